"""The points that each side needs to win."""

from muggins.referee.errors import ImpossibleError, quoted
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import Rules
from muggins.referee.score_sheet import Scores


def needs_of(scores: Scores, rules: Rules) -> Scores:
    """Return the needs in the order of the scores. A score that cannot be played on is refused."""
    if len(scores) != (sides := rules.form.sides):
        like = "-".join(("44", "41", "38")[:sides])
        raise ImpossibleError(
            f"A score in {rules.game} play is {sides} numbers, one for each side, like {like}."
        )
    for points in scores:
        if type(points) is not int or points < 0:
            raise ImpossibleError(f"A score is a whole number, 0 or more, not {quoted(points)}.")
        if points >= rules.game_hole:
            raise ImpossibleError(
                f"A score of {points} has reached the target of {rules.game_hole}, "
                "so that game is over."
                + (" For a longer game, change the target." if rules.target else "")
            )
    return tuple(rules.game_hole - points for points in scores)


def needs_in(view: PlayerView) -> Scores | None:
    """Return our need and then the others' in the order of play, if the view has a score."""
    return needs_of(view.scores, view.play.rules) if view.scores else None
