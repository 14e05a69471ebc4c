"""The adviser's situations. Its words, its keys, its work and what it shares depend on these."""

from dataclasses import dataclass, replace

from muggins.notation.cards import parse_cards
from muggins.records.kinds.settings import Settings
from muggins.referee.cards import Card
from muggins.referee.errors import MugginsError
from muggins.referee.play import Play, Renege
from muggins.referee.position import still_held
from muggins.referee.rules import Rules
from muggins.referee.score_sheet import Scores
from muggins.ui.runtime.nodes import Node
from muggins.ui.widgets.play_entry.answer import dispute

from .model import Model


@dataclass(frozen=True)
class Disputed:
    """There is a bad line, a card in question or a renege, so the referee has the headline."""

    said: Node


@dataclass(frozen=True)
class Mistaken:
    """The hand, the throw or the score cannot be right."""

    error: MugginsError


@dataclass(frozen=True)
class GameOver:
    score: Scores


@dataclass(frozen=True)
class Entering:
    missing: int  # cards of the hand


@dataclass(frozen=True)
class FalseGo:
    """The player said go with a card that fits, and only their own hand shows it."""

    renege: Renege


@dataclass(frozen=True)
class PlayOver:
    pass


@dataclass(frozen=True)
class TheirTurn:
    pass


@dataclass(frozen=True)
class MyTurn:
    """It is the player's turn. The fields are all that the advice depends on."""

    seat: int
    held: tuple[Card, ...]
    play: Play
    thrown: tuple[Card, ...]
    cut: Card | None
    score: Scores | None


Situation = Disputed | Mistaken | GameOver | Entering | FalseGo | PlayOver | TheirTurn | MyTurn


def situation(model: Model, settings: Settings) -> Situation:
    if said := dispute(model.standing(settings).entry, settings):
        return Disputed(said)
    try:
        return _undisputed(model, settings)
    except MugginsError as error:
        return Mistaken(error)


def _undisputed(model: Model, settings: Settings) -> Situation:
    rules = settings.rules
    play, slots, seat = model.entry.play(rules), model.slots(rules), model.seat(rules)
    if slots.error:
        raise slots.error
    score = model.standing(settings).pegs.read(rules.form)
    if score and model.standing(settings).is_game_over:
        return GameOver(score)
    if missing := model.missing(rules):
        return Entering(missing)
    held = still_held(model.cards(rules), play, seat)
    if renege := replace(play, withheld=(seat, held)).renege:
        return FalseGo(renege)
    if play.turn is None:
        # A show that is no number is refused here, or Next deal would drop the score.
        model.show_points(rules.form)
        return PlayOver()
    if play.turn != seat:
        return TheirTurn()
    thrown = tuple(parse_cards(model.thrown) or slots.layout.thrown)
    return MyTurn(seat, held, play, thrown, slots.layout.cut, score)


def unplayed(model: Model, play: Play) -> tuple[Card, ...] | None:
    """Returns the cards still held, or None until the hand is whole and agrees with the play."""
    rules = play.rules
    if model.slots(rules).error or model.missing(rules):
        return None
    try:
        return still_held(model.cards(rules), play, model.seat(rules))
    except MugginsError:
        return None


def ranks_are_for_hand(model: Model, now: Situation) -> bool:
    return isinstance(now, Entering) or model.hand.picked is not None


def suits_are_for_hand(model: Model, now: Situation, rules: Rules) -> bool:
    """Returns whether a suit or Delete applies to the hand, which it does if that came last."""
    is_latest = model.hand.latest is not None or not model.entry.played
    return (
        is_latest
        or model.hand.picked is not None
        or (isinstance(now, Entering) and bool(model.cards(rules)))
    )
