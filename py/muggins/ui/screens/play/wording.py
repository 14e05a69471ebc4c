"""The words for a table, its scores and its result, which Play's screens share."""

from collections.abc import Iterable, Sequence

from muggins.game.terms import Player, Terms
from muggins.referee.game_points import AND_SKUNK
from muggins.referee.rules import FORMS, STANDARD, Rules
from muggins.referee.speaker import Speaker
from muggins.referee.words import listed
from muggins.table.game import TableGame
from muggins.table.players import HOST
from muggins.table.summary import TableSummary


def form_and_target(rules: Rules) -> str:
    return f"{rules.form.title} to {rules.game_hole}"


def line_up(players: Sequence[Player], rules: Rules) -> str:
    """Return who plays whom, such as "You against Muggins (Club)"."""
    names = [f"{one.name} ({one.level.title()})" if one.level else one.name for one in players]
    first, *others = (listed(names[side :: rules.form.sides]) for side in range(rules.form.sides))
    return f"{first} against {listed(others)}"


def whose_crib(terms: Terms, deal: int) -> str:
    dealer = terms.player_at(terms.rules.form.dealer, deal)
    return f"{Speaker.named(terms.names[dealer]).whose} crib"


def dashed(scores: Iterable[int]) -> str:
    return "–".join(map(str, scores))


def accuracy_figure(accuracy: float | None) -> str:
    return "–" if accuracy is None else f"{accuracy:.0f}"


def named_scores(sides: Iterable[str], scores: Iterable[int]) -> str:
    return ", ".join(f"{side} {score}" for side, score in zip(sides, scores, strict=True))


def kind_of_table(game: TableSummary) -> str:
    """Return words such as "Partners, Club level". Against Muggins, six-card goes unsaid."""
    form = FORMS[game.form].title
    if not game.is_alone:
        return form
    level = f"{game.level.title()} level"
    return level if game.form == STANDARD.game else f"{form}, {level}"


def won_or_lost(is_won: bool, scores: Iterable[int]) -> str:
    return f"{'won' if is_won else 'lost'} {dashed(scores)}"


def outcome(game: TableGame) -> str:
    """Return the result of a game that was played alone, such as "won 121–99"."""
    return won_or_lost(game.winner == HOST, game.game.scores)


def and_skunk(game: TableGame) -> str:
    """Return the words that follow the outcome, if it was a skunk."""
    return AND_SKUNK[game.game.skunk_level]
