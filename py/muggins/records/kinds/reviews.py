"""The verdicts on a game at the table, stored as it is played."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from muggins.coach.drills.learner import from_mistakes
from muggins.coach.review.accuracy import PERFECT, Stake
from muggins.coach.review.review import KINDS, Review, review_from
from muggins.coach.review.verdicts import Verdict
from muggins.coach.themes import Theme
from muggins.engine.advice import ENGINE
from muggins.notation.cards import parse_cards, write_cards
from muggins.records.storage.codec import as_object, as_row, codec_for, number, optional
from muggins.records.storage.documents import Write
from muggins.records.storage.index import Index
from muggins.records.storage.shelf import Shelf
from muggins.records.storage.store import Store
from muggins.referee.errors import NotationError
from muggins.table.game import TableGame
from muggins.work import finish

from . import practice
from .stored_reasons import REASON

_BEST_CARDS = {"t": (1, 2), "l": (1,), "c": (0,)}  # how many, by the kind's letter in a key
_MOST_POINTS = 999
_KEPT_WHOLE = 30  # reviews. Older ones keep their summaries, and are judged again when opened.
_VALUES = -1.5, 2.5  # of losing and of winning by a double skunk, at 1/2/4

_VALUE, _POINTS = number(*_VALUES), number(0, _MOST_POINTS)
_VERDICT = as_row(
    Verdict,
    best=codec_for(str).converted(parse_cards, write_cards),
    best_value=_VALUE,
    chosen_value=_VALUE,
    points=number(-_MOST_POINTS, _MOST_POINTS),
    after_cut=optional(_VALUE),
    reason=REASON,
    stake=as_row(Stake, size=_POINTS, lost=_POINTS),
    edge=_POINTS,
)
Accuracy = Annotated[float, number(0, PERFECT)]


class Performance(NamedTuple):
    """How well the player has played so far. It is kept when the verdicts are dropped."""

    accuracy: Accuracy | None
    by_kind: tuple[Accuracy | None, ...]  # in throwing, pegging and counting
    by_theme: dict[Theme, Annotated[float, number(0, _MOST_POINTS**2)]]  # the points lost
    waiting: int  # the decisions, of either player, that are still to be judged


class Stored(NamedTuple):
    engine: str
    verdicts: dict[str, Annotated[Verdict, _VERDICT]]
    costs: tuple[Annotated[float, _POINTS], ...]  # of the player's errors so far, by kind
    summary: Annotated[Performance, as_object(Performance)]
    judged: int = 0  # when, in seconds since 1970
    others: tuple[Accuracy | None, ...] = ()  # of each player after the host


class ReviewSummary(NamedTuple):
    """What a list needs to know of a review, without its verdicts."""

    accuracy: float | None
    by_kind: Sequence[float | None]
    judged: int
    is_whole: bool  # it still has its verdicts
    by_theme: Mapping[str, float]  # by a theme's name, and empty once the verdicts have gone
    by_player: Sequence[float | None] = ()  # each one's accuracy. An older review has the host's.


def _summary_of(stored: Stored) -> ReviewSummary:
    summary, is_whole = stored.summary, bool(stored.verdicts)
    by_theme = {theme.name: cost for theme, cost in summary.by_theme.items() if is_whole}
    by_player = [summary.accuracy, *stored.others]
    return ReviewSummary(
        summary.accuracy, summary.by_kind, stored.judged, is_whole, by_theme, by_player
    )


def _performance_in(review: Review, player: int) -> Performance:
    by_kind = tuple(review.accuracy_of(player, kind) for kind in KINDS)
    by_theme = {theme: round(cost, 2) for theme, cost in review.cost_by_theme(player).items()}
    return Performance(review.accuracy_of(player), by_kind, by_theme, review.waiting)


def _check(stored: Stored) -> None:
    if not len(stored.costs) == len(stored.summary.by_kind) == len(KINDS):
        raise NotationError("A review has a cost and an accuracy for each of three kinds.")
    for key, verdict in stored.verdicts.items():
        if len(verdict.best) not in _BEST_CARDS.get(key.lstrip("0123456789")[:1], ()):
            raise NotationError("A verdict has the wrong number of best cards.")
        if verdict.chosen_value > verdict.best_value:
            raise NotationError("A verdict's chosen move is worth more than its best.")


_CODEC = as_object(Stored, may_lack=("judged", "others")).checked(_check)
encode, decode = _CODEC.encode, _CODEC.decode
INDEX = Index("review", decode, _summary_of, ReviewSummary)
SHELF = Shelf(kind="review", encode=encode, decode=decode)  # by the game's id
get, every, saved = SHELF.get, SHELF.by_identity, SHELF.saved_as


def verdicts_of(store: Store, game: TableGame) -> dict[str, Verdict]:
    """Return the stored verdicts, or none if another engine made them."""
    stored = get(store, game.id)
    return stored.verdicts if stored and stored.engine == ENGINE else {}


def added(
    store: Store, game: TableGame, verdicts: Mapping[str, Verdict], now: float
) -> list[Write]:
    """Return the writes that save these verdicts, and send a lone player's mistakes to the drills.

    A verdict on a move that was taken back is dropped.
    """
    review = review_from(game.for_review, {**verdicts_of(store, game), **verdicts})
    costs = [round(review.cost_of(game.player, kind), 4) for kind in KINDS]
    kept = {one.choice.key: one.verdict for one in review.decisions}
    _, *others = (review.accuracy_of(game.in_review(one)) for one in range(len(game.terms.players)))
    performance = _performance_in(review, game.player)
    stored = Stored(ENGINE, kept, tuple(costs), performance, int(now), tuple(others))
    writes = [saved(game.id, stored)]
    if game.winner is not None and not review.waiting:
        writes += _slimmed(store, game.id)
    if not game.terms.is_alone:  # a drill would show one person's cards to whoever opened it
        return writes
    mistakes = [one for one in review.mistakes_of(game.player) if one.choice.key in verdicts]
    return [*writes, *practice.added(store, from_mistakes(mistakes, now))]


def _slimmed(store: Store, latest: str) -> list[Write]:
    """Return the writes that drop older reviews' verdicts, which are large and can be redone."""
    rows = finish(INDEX.read(store))
    whole = [key for key in sorted(rows) if rows[key].is_whole and key != latest]
    whole.sort(key=lambda key: -rows[key].judged)
    older = ((key, get(store, key)) for key in whole[_KEPT_WHOLE - 1 :])
    return [saved(key, one._replace(verdicts={})) for key, one in older if one]
