"""The Count screen's answer while a card is unknown."""

from muggins.notation.cards import Layout, parse_cards, parse_number
from muggins.odds.odds import Odds, odds_of
from muggins.referee.cards import PACK, SUITS, Card
from muggins.referee.errors import MugginsError
from muggins.referee.rules import Rules
from muggins.referee.words import capital, percent, plural
from muggins.ui.runtime.jobs import Job, Working, job, outcome_of
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets import cards, charts, odds
from muggins.ui.widgets.card_input import Slots
from muggins.ui.widgets.controls import button, field, note, panel, row
from muggins.ui.widgets.result import result, working
from muggins.work import Work

from .messages import StepAtLeast, ToggleSeen, TypeSeen
from .model import Model


def has_unknowns(slots: Slots) -> bool:
    return not slots.missing and not all([*slots.layout.held, slots.layout.cut])


def odds_job(model: Model, rules: Rules) -> Job[Odds] | None:
    slots = model.slots(rules)
    if model.worksheet or slots.error or not has_unknowns(slots):
        return None
    return job(_odds, slots.layout, model.crib, rules, model.without)


def _odds(layout: Layout, crib: bool, rules: Rules, without: str) -> Work[Odds]:
    return (yield from odds_of(layout, crib, rules, parse_cards(without)))


def _wanted(model: Model, found: Odds) -> int:
    if model.at_least.strip():
        return parse_number(model.at_least, '"At least"')
    return round(found.mean) + 1


def stepped(model: Model, step: int) -> str:
    found = outcome_of(model.odds)
    return (
        model.at_least if isinstance(found, Working) else str(max(0, _wanted(model, found) + step))
    )


def wants_the_cut(*lines: str) -> Node:
    return result("Now the cut", *lines, tone="prompt")


def headline(model: Model, slots: Slots) -> Node:
    found = outcome_of(model.odds)
    if isinstance(found, Working):
        return working("Counting every case…", found)
    wanted, spread = _wanted(model, found), f"From {found.lowest} to {found.highest}."
    chance = f"{percent(found.at_least(wanted), 1)} to score at least {wanted}."
    last = found.assumptions[0] if found.assumptions else chance
    if seen := parse_cards(model.without):
        spread += f" {capital(plural(len(seen), 'card'))} seen."
    if all(slots.layout.held):
        return wants_the_cut(f"Averages {found.mean:.2f}. {spread}", last)
    return result(f"Averages {found.mean:.2f}.", spread, last)


def detail(model: Model, slots: Slots) -> Child:
    try:
        found = outcome_of(model.odds)
        if isinstance(found, Working):
            return None
        wanted = _wanted(model, found)
    except MugginsError:  # the headline says what is wrong, which may be a card marked as seen
        return None
    steps = row(
        button(
            "−", StepAtLeast(-1), aria_label="One fewer", disabled=wanted < 1, data_repeats=True
        ),
        h("b.middle", f"{wanted} or more: {percent(found.at_least(wanted), 1)}"),
        button("+", StepAtLeast(1), aria_label="One more", data_repeats=True),
    )
    return [
        panel(
            "The odds",
            charts.distribution(found.distribution, wanted),
            steps,
            odds.parts(found),
            [note(text) for text in found.assumptions],
        ),
        None if slots.layout.cut else panel("Which cuts give what", odds.cuts(found)),
    ]


def seen(model: Model, slots: Slots) -> Node:
    """Return the whole pack as keys, to mark the cards that cannot turn up."""
    try:
        marked = parse_cards(model.without)
    except MugginsError:
        marked = ()
    in_hand = [*slots.layout.held, slots.layout.cut, *slots.layout.thrown]

    def key(card: Card, label: str, name: str) -> Node:
        on, look = card in marked, f"mini.{cards.look(card)}"
        held = card in in_hand and bool(card.suit) and not on
        return button(
            label, ToggleSeen(card), look, aria_label=name, aria_pressed=on, disabled=held
        )

    keys = [
        key(card, card.face, f"Seen: {card.name}")
        for card in sorted(PACK, key=lambda card: (SUITS.index(card.suit), card.rank))
    ]
    return panel(
        "Cards seen",
        field("Out of the pack", "without", TypeSeen, model.without, "5C 5D K"),
        h("div.keys.numbers", keys),
    )
