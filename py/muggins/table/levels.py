"""How Muggins throws, lays and counts. It is given its own seat's view, and nothing more."""

from collections.abc import Callable
from typing import NamedTuple

from muggins.coach.drills.mistakes import Announcement, announcements
from muggins.engine.advice import advise
from muggins.odds import rules_of_thumb
from muggins.referee.cards import Card
from muggins.referee.player_view import PlayerView
from muggins.referee.show import Count
from muggins.work import Work

MISCOUNTS_ONE_IN = 4  # of the counts that invite a mistake, when that is switched on


class Style(NamedTuple):
    throw: Callable[[PlayerView], tuple[Card, ...]]
    lay: Callable[[PlayerView], Card]


# The top level has no rules of thumb: it follows the advice.
LEVELS = {
    "beginner": Style(rules_of_thumb.keep_sure_points, rules_of_thumb.take_what_is_there),
    "club": Style(rules_of_thumb.keep_the_best_hand, rules_of_thumb.by_the_book),
    "expert": None,
}


def choose(view: PlayerView, level: str, scoring: str | None = None) -> Work[tuple[Card, ...]]:
    """Return the level's throw, or the one card that it lays."""
    if not view.has_choice:
        return (view.playable[0],)
    if usual := LEVELS[level]:
        return usual.throw(view) if view.is_throwing else (usual.lay(view),)
    advice = yield from advise(view, scoring)
    return advice.best.cards


def ways_to_count(count: Count) -> list[Announcement]:
    """Return the true count, and then each mistake that could be called under the rules."""
    true, *wrong = announcements(count)
    return [true, *(one for one in wrong if count.rules.muggins or one.total > true.total)]


def miscounted(count: Count, dice: int) -> int:
    """Return what Muggins declares when it is asked to be careless."""
    true, *wrong = ways_to_count(count)
    which, turn = divmod(dice, MISCOUNTS_ONE_IN)
    return wrong[which % len(wrong)].total if wrong and not turn else true.total
