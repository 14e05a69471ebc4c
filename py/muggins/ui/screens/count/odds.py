"""The Count screen's answer while a card is unknown."""

from ....analysis.odds import odds_of
from ....referee.cards import FACES, PACK, SUITS, Card
from ....referee.errors import MugginsError
from ....referee.notation import parse_cards, parse_number
from ....referee.words import percent
from ...jobs import Working
from ...nodes import Child, Node, h
from ...screen import Context
from ...widgets import cards, charts, odds
from ...widgets.controls import button, field, fold, note, panel, row
from ...widgets.entry import Slots
from ...widgets.result import result, working
from .model import Model


def answer(model: Model, slots: Slots, context: Context) -> tuple[Node, Child]:
    layout = slots.layout
    found = context.jobs.ask(odds_of, layout, model.crib, context.rules, parse_cards(model.without))
    if isinstance(found, Working):
        return working("Counting every case…", found), None
    wanted = round(found.mean) + 1
    if model.at_least.strip():
        wanted = parse_number(model.at_least, '"At least"')
    chance = f"{percent(found.at_least(wanted), 1)} to score at least {wanted}."
    steps = row(
        button("−", "at_least", wanted - 1, aria_label="One fewer", disabled=wanted < 1),
        h("b.middle", f"{wanted} or more: {percent(found.at_least(wanted), 1)}"),
        button("+", "at_least", wanted + 1, aria_label="One more"),
    )
    cut = "" if layout.cut else " Add the cut for the count." * all(layout.held)
    said = result(
        f"Averages {found.mean:.2f}.",
        f"From {found.lowest} to {found.highest}.{cut}",
        found.assumptions[0] if found.assumptions else chance,
    )
    return said, [
        panel(
            "The odds",
            steps,
            charts.distribution(found.distribution, wanted),
            odds.parts(found),
            [note(text) for text in found.assumptions],
        ),
        None if layout.cut else panel("Which cuts give what", odds.cuts(found)),
    ]


def seen(model: Model, slots: Slots) -> Node:
    """The whole pack, to mark what cannot turn up."""
    try:
        marked = parse_cards(model.without)
    except MugginsError:
        marked = ()
    in_hand = [*slots.layout.held, slots.layout.cut, *slots.layout.thrown]

    def key(card: Card, label: str, name: str) -> Node:
        on, look = card in marked, f"mini.{cards.look(card)}"
        held = card in in_hand and bool(card.suit) and not on
        return button(label, "see", card, look, aria_label=name, aria_pressed=on, disabled=held)

    keys = [
        key(card, FACES[card.rank] + cards.suit_sign(card.suit), f"Seen: {card.name}")
        for card in sorted(PACK, key=lambda card: (SUITS.index(card.suit), card.rank))
    ]
    return fold(
        "Cards seen",
        field("Out of the pack", "without", model.without, "5C 5D K"),
        h("div.keys.numbers", keys),
    )
