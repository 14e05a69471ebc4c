"""The chance of winning a two-player six-card game, from the points that each player needs."""

from math import sqrt

from ...referee.errors import ImpossibleError, quoted
from ...referee.rules import Rules
from ...referee.score_sheet import Score
from .. import tables

_DIGITS = 6  # chances that agree this far are equal, so that points break the tie
REACH = 121  # the table's largest need


def needs_of(score: Score, rules: Rules) -> Score:
    for points in score:
        if type(points) is not int or points < 0:
            raise ImpossibleError(f"A score is a whole number, 0 or more, not {quoted(points)}.")
        if points >= rules.game_hole:
            raise ImpossibleError(
                f"A score of {points} has reached the target of {rules.game_hole}, "
                "so that game is over."
                + (" For a longer game, change the target." if rules.target else "")
            )
    return rules.game_hole - score[0], rules.game_hole - score[1]


def rules_ignored(score: Score | None, rules: Rules) -> tuple[str, ...]:
    """A sentence for each house rule that bears on the chance of winning, and is left out of it."""
    if not score or rules.pegs_heels(rules.game_hole - 1):
        return ()
    return (
        f"The chances of winning ignore the house rule of no heels from {rules.no_heels_from}: "
        "they take every jack still to be cut as 2 to the dealer.",
    )


def is_near(needs: Score) -> bool:
    return max(needs) <= tables.NEAR


def as_chance(total: float) -> float:
    """A sum of chances, without its rounding error."""
    return round(min(1.0, max(0.0, total)), _DIGITS)


def worth_in_words(net: float, win: float | None) -> str:
    return f"net {net:+.2f}" if win is None else f"net {net:+.2f}, win {win:.1%}"


def pone_wins(pone: int, dealer: int) -> float:
    """Before a deal, given what each needs."""
    if max(pone, dealer) > REACH:
        # Luck grows as the root of the distance, so a longer race is like a closer short one.
        shrink = sqrt(REACH / max(pone, dealer))
        lead = round((dealer - pone) * shrink)
        pone, dealer = max(1, REACH - max(0, lead)), max(1, REACH + min(0, lead))
    return tables.winning().pone_wins[pone - 1][dealer - 1] / tables.WIN_SCALE


def pone_wins_after(pone: int, dealer: int) -> float:
    """Given what each still needs once a whole deal is counted. Pone's hand counted first."""
    if pone <= 0:
        return 1
    return 0 if dealer <= 0 else 1 - pone_wins(dealer, pone)


def pone_wins_by_dealers_points(pone: int, dealer: int, most: int) -> list[float]:
    """`pone_wins_after` for each number of points below `most` that the dealer may yet score."""
    if pone <= 0 or max(pone, dealer) > REACH:
        return [pone_wins_after(pone, dealer - points) for points in range(most)]
    rows = tables.winning().pone_wins[max(0, dealer - most) : dealer]
    return [1 - row[pone - 1] / tables.WIN_SCALE for row in rows[::-1]] + [0] * (most - dealer)
