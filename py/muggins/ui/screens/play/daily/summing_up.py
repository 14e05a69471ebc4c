"""The words for a daily game's result. The page and the shared result both use them."""

from muggins.records.kinds.expert_days import ExpertScore
from muggins.referee.words import plural
from muggins.table.game import TableGame
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.runtime.screen import Share
from muggins.ui.screens.play.wording import and_skunk, outcome, won_or_lost

from .findings import Findings


def own_result(game: TableGame) -> str:
    how = ", at a second go" if game.had_seen else ", with help" if game.had_help else ""
    return f"{outcome(game)}{and_skunk(game)}{how}"


def experts_result(score: ExpertScore) -> str:
    return won_or_lost(score.own > score.opponent, score)


def against_expert(game: TableGame, expert: ExpertScore) -> str:
    own, opponent = game.game.scores
    gap = (own - opponent) - (expert.own - expert.opponent)
    if not gap:
        return "Expert did just as well with your cards."
    how = "worse" if gap > 0 else "better"
    return f"With your cards, in your seat, Expert did {plural(abs(gap), 'hole')} {how}."


def shared_result(game: TableGame, findings: Findings | None, expert: ExpertScore | None) -> Share:
    """Return what the page says so far. It names no card, and its link holds only the day."""
    day = game.terms.shared.day
    said = [f"Muggins daily game, {day}: I {own_result(game)}."]
    if findings and findings.accuracy is not None:
        said.append(f"Accuracy {findings.accuracy:.0f}.")
    if expert:
        said.append(f"In my seat, Expert {experts_result(expert)}.")
    if findings and findings.run:
        said.append(f"{plural(findings.run, 'day')} in a row.")
    return Share(DailyRoute(day), " ".join(said))
