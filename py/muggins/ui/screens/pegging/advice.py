"""The Pegging screen's answer when the player has shown us their cards."""

from typing import NamedTuple

from ....analysis.hole_reasons import explained_lays
from ....analysis.incremental import Work
from ....analysis.pegging import LayOption, Lays
from ....analysis.reasons import why_lay
from ....notation.cards import Layout, parse_cards
from ....referee.cards import Card
from ....referee.play import Play
from ....referee.position import check_advisable, described, still_held
from ....referee.rules import Rules
from ....referee.words import percent, plural, signed
from ...jobs import Job, Working, job, outcome_of
from ...nodes import Child, Node, h
from ...widgets.cards import face, look, small
from ...widgets.controls import button, classes, note, panel
from ...widgets.result import result, working
from ...widgets.scores import Scores
from .answer import scored, totals
from .messages import LayCard
from .model import Model


def advice_job(model: Model, rules: Rules) -> Job[Lays] | None:
    line, slots = model.input(rules).line, model.own_slots
    if line.error or slots.error or line.play.turn != model.seat:
        return None
    return job(_advise, model.seat, slots.layout, line.play, model.thrown, model.pegs(line.play))


def _advise(seat: int, layout: Layout, play: Play, thrown: str, score: Scores) -> Work[Lays]:
    held = still_held([card for card in layout.held if card], play, seat)
    view = described(seat, held, play, parse_cards(thrown) or layout.thrown, layout.cut)
    return (yield from explained_lays(view, score.read()))


class Advice(NamedTuple):
    result: Node
    hand: Node | None = None  # None while the cards are still being entered
    choices: Child = None


def own_names(model: Model) -> list[str]:
    return ["your opponent", "you"] if model.dealer == "me" else ["you", "your opponent"]


def _hand(model: Model, held: tuple[Card, ...], options: tuple[LayOption, ...] = ()) -> Node | None:
    """The cards still held. While there is advice, a tap lays one."""
    if model.hand.picked is not None:
        return None
    slots, playable = model.own_slots, [lay.card for lay in options]
    cards = [
        button(
            face(card),
            LayCard(card),
            f"card.{look(card)}.{classes(lit=card == playable[0])}",
            aria_label=f"Lay the {card.name}",
        )
        if card in playable
        else slots.slot(place)
        for card, place in zip(held, slots.places(held), strict=True)
    ]
    cut = slots.slot(slots.size, ringed=False)
    return h("div.hand", cards, cut, role="group", aria_label="Your cards")


def answer(model: Model, play: Play) -> Advice:
    slots, seat, names = model.own_slots, model.seat, own_names(model)
    if slots.error:
        raise slots.error
    check_advisable(play.rules)
    entered = [card for card in slots.layout.held if card]
    if (pegs := model.pegs(play).read()) and model.is_over(play):
        winner = "You have" if pegs[0] >= pegs[1] else "Your opponent has"
        said = result("The game is over.", f"{winner} gone out, at {pegs[0]}–{pegs[1]}.")
        is_whole = not model.missing(play)
        return Advice(said, _hand(model, still_held(entered, play, seat)) if is_whole else None)
    if missing := model.missing(play):
        headline = plural(missing, "more card") if entered else "Your cards"
        return Advice(result(headline, "Tap the cards that you hold.", tone="prompt"))
    held = still_held(entered, play, seat)
    last = scored(play.plays[-1], names) if play.plays and play.plays[-1].points else None
    if play.turn is None:
        return Advice(result("The play is over.", last, totals(play, names)), _hand(model, held))
    if play.turn != seat:
        asked = "Tap their card, or Go." if play.go_possible else "Tap the card that they laid."
        return Advice(result("Not your turn.", last, asked), _hand(model, held))
    found = outcome_of(model.advice)
    if isinstance(found, Working):
        return Advice(working("Thinking ahead…", found), _hand(model, held))
    if not found.options:
        return Advice(
            result("Say go.", last, "None of your cards fits.", tone="good"), _hand(model, held)
        )
    best, by_rank = found.options[0], {lay.card.rank: lay for lay in found.options}
    why = found.at_the_hole or why_lay(best)[0]
    said = result(f"Play the {best.card.face}.", h("strong", _worth(best)), why, tone="good")
    choices = panel(
        "Your choices",
        h("ol#choices.lines", map(_choice, by_rank.values())),
        note("Net is your points less theirs, to the end of the play. Tap a card to lay it."),
        [note(text) for text in found.notes],
    )
    return Advice(said, _hand(model, held, found.options), choices)


def _worth(lay: LayOption) -> str:
    net = f"Net {signed(lay.net)} points."
    return net if lay.win is None else f"Wins {percent(lay.win, 1)}. {net}"


def _choice(lay: LayOption) -> Node:
    label: list[Child] = [
        small(lay.card),
        h("b.grow", _worth(lay)),
        [h("span.note.whole", s) for s in why_lay(lay)],
    ]
    return h("li", button(label, LayCard(lay.card), "line"))
