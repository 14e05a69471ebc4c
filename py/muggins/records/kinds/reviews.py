"""The verdicts on a game against Muggins, stored as it is played."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from muggins.coach.drills.learner import from_mistakes
from muggins.coach.review.accuracy import PERFECT, Stake
from muggins.coach.review.review import KINDS, Review, review_from
from muggins.coach.review.verdicts import Verdict
from muggins.coach.themes import Reason, Theme
from muggins.engine.advice import ENGINE
from muggins.notation.cards import parse_cards, write_cards
from muggins.records.migrations.versions import Document
from muggins.records.storage.documents import Write, take
from muggins.records.storage.index import Index
from muggins.records.storage.shelf import Shelf
from muggins.records.storage.store import Store
from muggins.referee.errors import NotationError
from muggins.solo.game import SoloGame
from muggins.work import finish

from . import practice

_BEST_CARDS = {"t": 2, "l": 1, "c": 0}  # by the letter of its kind, in a choice's key
_MOST_POINTS = 999
_KEPT_WHOLE = 30  # reviews. Older ones keep their summaries, and are judged again when opened.
_VALUES = -1.5, 2.5  # of losing and of winning by a double skunk, at 1/2/4


class Summary(NamedTuple):
    """The player's figures so far, which a list can read without replaying the game."""

    accuracy: float | None
    by_kind: tuple[float | None, ...]  # the accuracy in throwing, pegging and counting
    by_theme: dict[Theme, float]  # the points that mistakes cost
    waiting: int  # the decisions, of either player, that are still to be judged


class Stored(NamedTuple):
    engine: str
    verdicts: dict[str, Verdict]
    costs: tuple[float, ...]  # of the player's errors so far, by kind
    summary: Summary
    judged: int = 0  # when, in seconds since 1970


class Row(NamedTuple):
    """A review in the index."""

    accuracy: float | None
    by_kind: Sequence[float | None]
    judged: int
    is_whole: bool  # it still has its verdicts
    by_theme: Mapping[
        str, float
    ]  # by a theme's name. It is left empty once the verdicts have gone.


def _row_of(stored: Stored) -> Row:
    summary, is_whole = stored.summary, bool(stored.verdicts)
    by_theme = {theme.name: cost for theme, cost in summary.by_theme.items() if is_whole}
    return Row(summary.accuracy, summary.by_kind, stored.judged, is_whole, by_theme)


def _summary_of(review: Review, player: int) -> Summary:
    by_kind = tuple(review.accuracy_of(player, kind) for kind in KINDS)
    by_theme = {theme: round(cost, 2) for theme, cost in review.cost_by_theme(player).items()}
    return Summary(review.accuracy_of(player), by_kind, by_theme, review.waiting)


def _written(one: Verdict) -> list[object]:
    figures = one.best_value, one.chosen_value, one.points, one.after_cut
    judged = [write_cards(one.best), *figures, one.is_right, one.wins_lost]
    return [*judged, one.reason.theme.name, one.reason.text, *one.stake, one.edge]


def encode(stored: Stored) -> Document:
    verdicts = {key: _written(one) for key, one in stored.verdicts.items()}
    by_theme = {theme.name: cost for theme, cost in stored.summary.by_theme.items()}
    summary = stored.summary._asdict() | {"by_theme": by_theme}
    return stored._asdict() | {"verdicts": verdicts, "summary": summary}


def _are_numbers(values: list[Any], lowest: float, highest: float) -> bool:
    return all(type(n) in (int, float) and lowest <= n <= highest for n in values)


def _theme(name: str) -> Theme:
    if name not in Theme.__members__:
        raise NotationError("A review names a theme that Muggins does not have.")
    return Theme[name]


def _explained(stored: list[Any]) -> tuple[Reason, Stake, float]:
    match stored:
        case [str(theme), str(why), size, lost, edge] if _are_numbers(stored[2:], 0, _MOST_POINTS):
            return Reason(_theme(theme), why), Stake(size, lost), edge
        case _:
            raise NotationError("A verdict does not end in a theme, a reason and three numbers.")


def _summary(stored: Document) -> Summary:
    overall, by_kind = stored.get("accuracy"), take(stored, "by_kind", list)
    by_theme = take(stored, "by_theme", dict)
    known = [figure for figure in (overall, *by_kind) if figure is not None]
    if len(by_kind) != len(KINDS) or not _are_numbers(known, 0, PERFECT):
        raise NotationError("A review's accuracies are four numbers from 0 to 100.")
    if not _are_numbers([*by_theme.values()], 0, _MOST_POINTS**2):
        raise NotationError("A review's costs by theme are not numbers.")
    costs = {_theme(name): cost for name, cost in by_theme.items()}
    return Summary(overall, tuple(by_kind), costs, take(stored, "waiting", int))


def _verdict(key: str, stored: Any) -> Verdict:
    match stored:
        case [str(cards), best, chosen, points, after_cut, bool(is_right), wins_lost, *rest] if (
            _are_numbers([best, chosen, after_cut or 0], *_VALUES)
            and _are_numbers([wins_lost], 0, 1)
            and chosen <= best
            and _are_numbers([points], -_MOST_POINTS, _MOST_POINTS)
            and len(parse_cards(cards)) == _BEST_CARDS.get(key.lstrip("0123456789")[:1])
        ):
            figures = best, chosen, points, after_cut
            return Verdict(parse_cards(cards), *figures, is_right, wins_lost, *_explained(rest))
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
        _summary(take(document, "summary", dict)),
        take({"judged": 0} | document, "judged", int),
    )


INDEX = Index("review", decode, _row_of, Row)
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
    stored = Stored(ENGINE, kept, tuple(costs), _summary_of(review, game.player), int(now))
    writes = [saved(game.id, stored)]
    if game.winner is not None and not review.waiting:
        writes += _slimmed(store, game.id)
    mistakes = [one for one in review.mistakes_of(game.player) if one.choice.key in verdicts]
    return [*writes, *practice.added(store, from_mistakes(mistakes, now))]


def _slimmed(store: Store, latest: str) -> list[Write]:
    """Verdicts take most of a game's room, and can be worked out again."""
    rows = finish(INDEX.read(store))
    whole = [key for key in sorted(rows) if rows[key].is_whole and key != latest]
    whole.sort(key=lambda key: -rows[key].judged)
    older = ((key, get(store, key)) for key in whole[_KEPT_WHOLE - 1 :])
    return [saved(key, one._replace(verdicts={})) for key, one in older if one]
