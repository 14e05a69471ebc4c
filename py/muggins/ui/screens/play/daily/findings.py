"""What the page for a day works out once its game is over."""

from typing import NamedTuple

from muggins.coach.review.review import judge_all, review_from, unjudged
from muggins.coach.review.verdicts import Verdict
from muggins.records.kinds import reviews
from muggins.records.kinds.expert_days import ExpertScore
from muggins.records.storage.store import Store
from muggins.table.game import TableGame
from muggins.table.stand_in import played_by
from muggins.table.terms import TableTerms
from muggins.ui.screens.play.daily_games import run_of_days
from muggins.work import Work, within

_JUDGING = 0.9  # its share of the progress bar


class Findings(NamedTuple):
    accuracy: float | None
    new_verdicts: dict[str, Verdict]  # those that the stored review lacked
    run: int  # of days in a row


def found(store: Store, game: TableGame, today: str, _games: int) -> Work[Findings]:
    """Return the player's own figures. `_games` only makes it a new job when a game is added."""
    accuracy, verdicts = yield from within(_accuracy(store, game), 0, _JUDGING)
    run = yield from within(run_of_days(store, today), _JUDGING, 1)
    return Findings(accuracy, verdicts, run)


def experts_game(terms: TableTerms) -> Work[ExpertScore]:
    return ExpertScore(*(yield from played_by(terms, "expert")).scores)


def _accuracy(store: Store, game: TableGame) -> Work[tuple[float | None, dict[str, Verdict]]]:
    stored = reviews.get(store, game.id)
    if stored and not stored.verdicts and not stored.summary.waiting:
        return stored.summary.accuracy, {}  # an old review keeps only its summary
    known = reviews.verdicts_of(store, game)
    new = yield from judge_all(unjudged(game.for_review, known))
    return review_from(game.for_review, known | new).accuracy_of(game.player), new
