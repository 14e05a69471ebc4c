"""The verdicts on a game against Muggins, stored as it is played."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..coach.drills.learner import from_mistakes
from ..coach.review.choices import Verdict
from ..coach.review.review import KINDS, review_from
from ..engine.advice import ENGINE
from ..notation.cards import parse_cards, write_cards
from ..referee.errors import NotationError
from ..solo.game import SoloGame
from . import practice
from .documents import Write, take
from .shelf import Shelf
from .store import Store
from .versions import Document

_BEST_CARDS = {"t": 2, "l": 1, "c": 0}  # by the letter of its kind, in a choice's key
_MOST_POINTS = 999
_VALUES = -1.5, 2.5  # of losing and of winning by a double skunk, at 1/2/4


class Stored(NamedTuple):
    engine: str
    verdicts: dict[str, Verdict]
    costs: tuple[float, ...]  # of the player's errors so far, by kind


def encode(stored: Stored) -> Document:
    verdicts = {key: [write_cards(one.best), *one[1:]] for key, one in stored.verdicts.items()}
    return stored._asdict() | {"verdicts": verdicts}


def _are_numbers(values: list[Any], lowest: float, highest: float) -> bool:
    return all(type(n) in (int, float) and lowest <= n <= highest for n in values)


def _verdict(key: str, stored: Any) -> Verdict:
    match stored:
        case [str(cards), best, chosen, points, after_cut, bool(is_right), wins_lost] if (
            _are_numbers([best, chosen, after_cut or 0], *_VALUES)
            and _are_numbers([wins_lost], 0, 1)
            and chosen <= best
            and _are_numbers([points], -_MOST_POINTS, _MOST_POINTS)
            and len(parse_cards(cards)) == _BEST_CARDS.get(key.lstrip("0123456789")[:1])
        ):
            return Verdict(parse_cards(cards), best, chosen, points, after_cut, is_right, wins_lost)
        case _:
            raise NotationError("A verdict is not its best cards, five numbers and a flag.")


def decode(document: Document) -> Stored:
    costs, verdicts = take(document, "costs", list), take(document, "verdicts", dict)
    if len(costs) != len(KINDS) or not _are_numbers(costs, 0, _MOST_POINTS):
        raise NotationError("A review's costs are three numbers.")
    return Stored(
        take(document, "engine", str),
        {key: _verdict(key, stored) for key, stored in verdicts.items()},
        tuple(costs),
    )


SHELF = Shelf(kind="review", encode=encode, decode=decode)  # by the game's id
get, every, saved = SHELF.get, SHELF.by_identity, SHELF.saved_as


def verdicts_of(store: Store, game: SoloGame) -> dict[str, Verdict]:
    """Another engine's verdicts are left out, so that the game is judged afresh."""
    stored = get(store, game.id)
    return stored.verdicts if stored and stored.engine == ENGINE else {}


def added(store: Store, game: SoloGame, verdicts: Mapping[str, Verdict], now: float) -> list[Write]:
    """The player's mistakes go to the drills. A verdict on a move taken back is dropped."""
    review = review_from(game.transcript, {**verdicts_of(store, game), **verdicts})
    costs = [round(review.cost_of(game.player, kind), 4) for kind in KINDS]
    kept = {one.choice.key: one.verdict for one in review.decisions}
    mistakes = [one for one in review.mistakes_of(game.player) if one.choice.key in verdicts]
    stored = Stored(ENGINE, kept, tuple(costs))
    return [saved(game.id, stored), *practice.added(store, from_mistakes(mistakes, now))]
