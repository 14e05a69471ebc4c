"""The Pegging screen's answer when the player has shown us their cards."""

from typing import NamedTuple

from ....analysis.pegging import Lay, rank_lays
from ....analysis.reasons import why_lay
from ....analysis.sight import Sight
from ....referee.cards import Card
from ....referee.errors import ImpossibleError
from ....referee.notation import parse_cards
from ....referee.play import ANY_CARD_FITS, Play
from ....referee.words import percent, plural, signed
from ...jobs import Working
from ...nodes import Child, Node, h
from ...screen import Context
from ...widgets.cards import face, look, small
from ...widgets.controls import button, note, panel
from ...widgets.result import result, working
from .model import Model


def _still_held(entered: list[Card], play: Play, seat: int) -> tuple[Card, ...]:
    """The cards stay as they were entered, so those laid since then are taken out here."""
    held, laid = list(entered), [one.card for one in play.plays if one.player == seat]
    while len(held) > play.left(seat):
        card = laid.pop()
        alike = [c for c in held if c.rank == card.rank and card.suit in (c.suit or card.suit, "")]
        if not alike:
            raise ImpossibleError(f"You laid the {card.name}, which is not among your cards.")
        held.remove(card if card in alike else alike[0])
    return tuple(held)


class Advice(NamedTuple):
    result: Node | None = None  # None when there is nothing to advise, and the referee's stands
    hand: Node | None = None
    choices: Child = None


def _hand(model: Model, held: tuple[Card, ...], options: tuple[Lay, ...] = ()) -> Node | None:
    """The cards still held. While there is advice, a tap lays one."""
    if model.hand.picked is not None:
        return None
    slots, playable = model.slots, [lay.card for lay in options]
    cards = [
        button(
            face(card),
            "lay",
            card,
            f"card.{look(card)}.{'lit' * (card == playable[0])}",
            aria_label=f"Lay the {card.name}",
        )
        if card in playable
        else slots.slot(place)
        for card, place in zip(held, slots.places(held), strict=True)
    ]
    cut = slots.slot(slots.size, ringed=False)
    return h("div#held.hand", cards, cut, role="group", aria_label="Your cards")


def answer(model: Model, play: Play, context: Context) -> Advice:
    slots, dealer = model.slots, model.dealer == "me"
    if slots.error:
        raise slots.error
    if play.rules.game != "six-card":
        raise ImpossibleError("Pegging advice is for two-player six-card only.")
    entered = [card for card in slots.layout.held if card]
    if (missing := play.left(dealer) - len(entered)) > 0:
        headline = plural(missing, "more card") if entered else "Your cards"
        return Advice(result(headline, "Tap the cards that you hold.", tone="prompt"))
    held = _still_held(entered, play, dealer)
    if play.turn is None:
        return Advice(hand=_hand(model, held))
    if play.turn != dealer:
        totals = f"You {play.totals[dealer]}, your opponent {play.totals[not dealer]}."
        asked = "Tap the card that they laid" + ", or Go" * (play.count > ANY_CARD_FITS)
        return Advice(result("Not your turn.", f"{asked}.", totals), _hand(model, held))
    sight = Sight(
        held, dealer, play, parse_cards(model.thrown) or slots.layout.thrown, slots.layout.cut
    )
    found = context.jobs.ask(rank_lays, sight, model.score.read())
    if isinstance(found, Working):
        return Advice(working("Thinking ahead…", found), _hand(model, held))
    if not found.options:
        return Advice(
            result("Say go.", "None of your cards fits.", tone="good"), _hand(model, held)
        )
    best, by_rank = found.options[0], {lay.card.rank: lay for lay in found.options}
    said = result(
        f"Play the {best.card.face}.", h("strong", _worth(best)), why_lay(best)[0], tone="good"
    )
    choices = panel(
        "Your choices",
        h("ol#choices.lines", map(_choice, by_rank.values())),
        note("Net is your points less theirs, to the end of the play. Tap a card to lay it."),
    )
    return Advice(said, _hand(model, held, found.options), choices)


def _worth(lay: Lay) -> str:
    net = f"Net {signed(lay.net)} points."
    return net if lay.win is None else f"Wins {percent(lay.win, 1)}. {net}"


def _choice(lay: Lay) -> Node:
    label: list[Child] = [
        small(lay.card),
        h("b.grow", _worth(lay)),
        [h("span.note.whole", s) for s in why_lay(lay)],
    ]
    return h("li", button(label, "lay", lay.card, "line"))
