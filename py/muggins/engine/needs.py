"""The points that each side needs to win, and the house rules that this race leaves out."""

from muggins.referee.errors import ImpossibleError, quoted
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import Rules
from muggins.referee.score_sheet import Score, Scores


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
    return needs_of(view.scores, view.rules) if view.scores else None


def both_needs(scores: Scores, rules: Rules) -> Score:
    """Return `needs_of` as a pair, for a game of two sides."""
    first, second = needs_of(scores, rules)
    return first, second


def both_needs_in(view: PlayerView) -> Score | None:
    return both_needs(view.scores, view.rules) if view.scores else None


def rules_ignored(rules: Rules) -> tuple[str, ...]:
    """Return a sentence for each house rule in force that the chances of winning leave out."""
    if rules.pegs_heels(rules.game_hole - 1):
        return ()
    return (
        f"The chances of winning ignore the house rule of no heels from {rules.no_heels_from}: "
        "they take every jack still to be cut as 2 to the dealer.",
    )
