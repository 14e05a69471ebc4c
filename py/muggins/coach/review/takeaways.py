"""What a player can take from a review: the best thing that they did, and their habits."""

from typing import NamedTuple

from muggins.coach.themes import Theme
from muggins.referee.speaker import Speaker
from muggins.referee.words import capital, number_word

from .review import Decision, Review

_MOST_TAKEAWAYS = 3
_LEAST_EDGE = 0.3  # in points: a right choice that gains less over the obvious one is no feat
VAGUE = (Theme.CLOSE, Theme.GENERAL)
_MOST_SPELLED = 20
# Each is true of any mistake of its theme, whichever way the right move lay.
DEEDS = {
    Theme.POINTS_IN_HAND: "kept too few points in hand",
    Theme.CUTS: "kept a hand that the cut helps less",
    Theme.RUN_OR_FLUSH: "broke up a run or a flush",
    Theme.FEEDING: "threw too little to {whose} own crib",
    Theme.STARVING: "gave the dealer's crib too much",
    Theme.PEGGING_HAND: "kept a hand that pegs poorly",
    Theme.TAKING: "missed points in the play",
    Theme.DECLINING: "took points that were better left",
    Theme.LEAD: "chose a weaker lead",
    Theme.FIVE_OR_21: "left an opening for a ten-card",
    Theme.OFFERING: "offered points in the play",
    Theme.TRAP: "missed a chance to set a trap",
    Theme.LOW_CARDS: "laid the wrong card for the go or 31",
    Theme.COUNTING_OUT: "missed the best chance to count out",
    Theme.PEGGING_OUT: "misjudged the race to peg out",
    Theme.PAR: "misjudged whether to play on or play off",
    Theme.SKUNK: "overlooked the skunk line",
    Theme.COUNTING: "miscounted or missed a call",
    Theme.CLOSE: "just missed the best move",
    Theme.GENERAL: "gave up a little in several ways",
}


class Takeaway(NamedTuple):
    theme: Theme
    text: str
    decisions: tuple[Decision, ...]  # the costliest first


def best_moment(review: Review, player: int) -> Decision | None:
    """Return the right choice that gained most over the obvious one, if it gained enough."""
    feats = [one for one in review.decisions_of(player) if one.verdict.edge >= _LEAST_EDGE]
    return max(feats, key=lambda one: (one.theme not in VAGUE, one.verdict.edge), default=None)


def takeaways_of(review: Review, player: int) -> list[Takeaway]:
    """Return the costliest themes first, with no mistake under two of them.

    A theme that names no habit is given only for want of any other.
    """
    themes = list(review.cost_by_theme(player))
    themes = [theme for theme in themes if theme not in VAGUE] or themes[:1]
    mistakes = sorted(review.mistakes_of(player), key=lambda one: -one.verdict.stake.lost)
    who, found = Speaker.named(review.names[player]), []
    for theme in themes:
        made = tuple(one for one in mistakes if theme in one.themes)
        if not made:
            continue
        mistakes = [one for one in mistakes if theme not in one.themes]
        habit = _habit(theme, made).format(whose="your" if who.is_you else "their")
        found.append(Takeaway(theme, f"{capital(_times(len(made)))} {who.name} {habit}.", made))
    found.sort(key=lambda each: -sum(one.verdict.stake.lost for one in each.decisions))
    return found[:_MOST_TAKEAWAYS]


def _times(number: int) -> str:
    """Say how many times. Without its comma, "once you" would read as "as soon as you"."""
    spelled = number_word(number) if number <= _MOST_SPELLED else number
    return {1: "once,", 2: "twice"}.get(number, f"{spelled} times")


def _habit(theme: Theme, made: tuple[Decision, ...]) -> str:
    kinds = {one.kind for one in made}
    if kinds == {"count"}:
        return "miscounted"
    if kinds == {"call"}:
        return "missed the right call"
    return DEEDS[theme]
