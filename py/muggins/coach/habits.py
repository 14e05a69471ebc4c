"""A player's habits: the themes whose mistakes come back, game after game."""

from collections.abc import Mapping
from typing import NamedTuple

from .review.review import Decision, Review
from .review.takeaways import DEEDS, VAGUE
from .themes import ON_THE_BOARD, Theme

LEAST_GAMES, MOST_GAMES = 3, 20
_MOST_HABITS = 3
_LEAST_REPEATS, _LEAST_SHARE = 2, 0.2  # of the games, in which a habit shows
_LEAST_POINTS = 1
# Each theme on the board comes up seldom, and a player who ignores the score errs in them all.
_GROUPS = (ON_THE_BOARD, *((one,) for one in Theme if one not in (*ON_THE_BOARD, *VAGUE)))

Costs = Mapping[Theme, float]  # the points that one game's mistakes gave up


class Habit(NamedTuple):
    theme: Theme  # of those on the board, the costliest
    points: float
    games: int  # in which it showed
    worst: str  # the game in which its theme cost most

    @property
    def told(self) -> str:
        deed = "did not play to the score" if self.theme in ON_THE_BOARD else DEEDS[self.theme]
        return f"You {deed.format(whose='your')}."


def habits_in(games: Mapping[str, Costs]) -> list[Habit]:
    """Return the costliest habits first, given each game's costs by its id."""
    found, least = [], max(_LEAST_REPEATS, _LEAST_SHARE * len(games))
    for group in _GROUPS:
        points = {theme: sum(costs.get(theme, 0) for costs in games.values()) for theme in group}
        repeats = sum(any(map(costs.get, group)) for costs in games.values())
        if repeats >= least and sum(points.values()) >= _LEAST_POINTS:
            theme = max(points, key=points.__getitem__)
            by_game = {identity: costs.get(theme, 0) for identity, costs in games.items()}
            worst = max(by_game, key=by_game.__getitem__)
            found.append(Habit(theme, sum(points.values()), repeats, worst))
    return sorted(found, key=lambda habit: -habit.points)[:_MOST_HABITS]


def example_of(habit: Habit, review: Review, player: int) -> Decision | None:
    """Return the player's costliest mistake of the habit's theme in one game."""
    made = (one for one in review.mistakes_of(player) if habit.theme in one.themes)
    return max(made, key=lambda one: one.verdict.stake.lost, default=None)
