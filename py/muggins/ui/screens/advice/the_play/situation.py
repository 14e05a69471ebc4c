"""The adviser's situations. Its words, its keys, its work and what it shares depend on these."""

from dataclasses import dataclass, replace

from muggins.notation.cards import parse_cards
from muggins.records.kinds.settings import Settings
from muggins.referee.cards import Card
from muggins.referee.errors import MugginsError
from muggins.referee.play import Play, Renege
from muggins.referee.position import is_advisable, still_held
from muggins.referee.score_sheet import Score
from muggins.ui.runtime.nodes import Node
from muggins.ui.widgets.play_entry.answer import dispute

from .model import HAND, Model


@dataclass(frozen=True)
class NotOffered:
    """This form of the game has no advice on the play."""


@dataclass(frozen=True)
class Disputed:
    """The referee is speaking."""

    said: Node


@dataclass(frozen=True)
class Mistaken:
    """The hand, the throw or the score cannot be right."""

    error: MugginsError


@dataclass(frozen=True)
class GameOver:
    score: Score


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
    """All that the advice depends on."""

    seat: int
    held: tuple[Card, ...]
    play: Play
    thrown: tuple[Card, ...]
    cut: Card | None
    score: Score | None


Situation = (
    NotOffered | Disputed | Mistaken | GameOver | Entering | FalseGo | PlayOver | TheirTurn | MyTurn
)


def situation(model: Model, settings: Settings) -> Situation:
    if not is_advisable(settings.rules):
        return NotOffered()
    if said := dispute(model.standing(settings).entry, settings):
        return Disputed(said)
    try:
        return _undisputed(model, settings)
    except MugginsError as error:
        return Mistaken(error)


def _undisputed(model: Model, settings: Settings) -> Situation:
    play, slots = model.entry.play(settings.rules), model.slots
    if slots.error:
        raise slots.error
    score = model.standing(settings).pegs.read()
    if score and model.standing(settings).is_game_over:
        return GameOver(score)
    if missing := HAND - len(model.cards):
        return Entering(missing)
    held = still_held(model.cards, play, model.seat)
    if renege := replace(play, withheld=(model.seat, held)).renege:
        return FalseGo(renege)
    if play.turn is None:
        model.show_points()  # what cannot be added is refused here, so the score is never dropped
        return PlayOver()
    if play.turn != model.seat:
        return TheirTurn()
    thrown = tuple(parse_cards(model.thrown) or slots.layout.thrown)
    return MyTurn(model.seat, held, play, thrown, slots.layout.cut, score)


def unplayed(model: Model, play: Play) -> tuple[Card, ...] | None:
    """Returns the cards still held, or None until the hand is whole and agrees with the play."""
    if model.slots.error or len(model.cards) < HAND or not is_advisable(play.rules):
        return None
    try:
        return still_held(model.cards, play, model.seat)
    except MugginsError:
        return None


def ranks_are_for_hand(model: Model, now: Situation) -> bool:
    return isinstance(now, Entering) or model.hand.picked is not None


def suits_are_for_hand(model: Model, now: Situation) -> bool:
    """Returns whether a suit or Delete applies to the hand, which it does if that came last."""
    is_latest = model.hand.latest is not None or not model.entry.played
    return (
        is_latest
        or model.hand.picked is not None
        or (isinstance(now, Entering) and bool(model.cards))
    )
