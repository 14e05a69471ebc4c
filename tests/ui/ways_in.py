"""The ways in to every place, on a phone that has been used for everything.

The sweeps for reloads, random taps and accessibility all start from this list.
"""

from functools import cache

from tests.records.test_third_release import from_the_store
from tests.ui.test_friend import link_of, sender

FRIENDS_GAME = "a friend's link"
# Each way is a link, and then the labels to tap.
WAYS_IN = {
    "a hand": ("#count",),
    "an audit": ("#count?hand=8-7-6-J&cut=A&declared=5",),
    "the play": ("#pegging?played=4-6",),
    "the throw": ("#discard?hand=5C5D6H7STDQC&role=dealer",),
    "advice in the play": ("#pegging?hand=4H5D7SJC&played=4&dealer=me",),
    "a throw with partners": ("#discard?hand=5C5D6H7SKD&seat=second&game=partners",),
    "advice for three": (
        "#pegging?hand=4-5-7-J&played=4&seat=second&score=9-8-7&game=three-player",
    ),
    "the board": ("#board",),
    "a doubted hand": ("#board", "Count the hands", "11", "Doubt a score", "A hand"),
    "a doubted play": ("#board", "+2 for Gil", "Doubt a score", "The play"),
    "past games": ("#games",),
    "the club": ("#club",),
    "a new round robin": ("#club", "Round robin"),
    "a player's card": ("#club", "Ann's card"),
    "a round robin": ("#club", "Round robin, "),
    "a match": ("#club", "Match of 5 legs"),
    "play": ("#game",),
    "a new game": ("#game", "Deal a new game"),
    "a game under way": ("#game", "Carry on"),
    "a finished game": ("#games", "You 20, Muggins 61"),
    "a friend's game": (FRIENDS_GAME,),
    "the daily game": ("#daily?day=2026-12-24",),
    "the games to review": ("#review",),
    "a review": ("#review", "You 20, Muggins 61"),
    "a replay": ("#review", "You 20, Muggins 61", "Replay"),
    "the record": ("#record",),
    "learn": ("#train",),
    "a drill": ("#train", "Count it"),
    "the lessons": ("#lessons",),
    "a lesson": ("#lessons", "Fifteens"),
    "progress": ("#progress",),
    "help": ("#help",),
    "settings": ("#settings",),
}


@cache
def _friends_link():
    return link_of(sender())


def go_in(way):
    """Returns a player who has come by this way."""
    link, *labels = WAYS_IN[way]
    return from_the_store().open(_friends_link() if link == FRIENDS_GAME else link).tap(*labels)
