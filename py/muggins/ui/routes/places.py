"""The tabs, the places under them, and which place a link opens."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from muggins.referee.errors import NotationError, quoted

from . import links
from .links import Params


class Tab(Enum):
    COUNT = "Count"
    ADVICE = "Advice"
    BOARD = "Board"
    PLAY = "Play"
    LEARN = "Learn"


class Place(StrEnum):
    """A screen, by the name that a player sees. Its value is its key in the session's storage."""

    HAND = auto()
    THE_PLAY = "pegging"
    WHAT_TO_THROW = "throw"
    WHAT_TO_PLAY = "adviser"
    BOARD = auto()
    HAND_DOUBT = auto()
    PLAY_DOUBT = auto()
    PAST_GAMES = auto()
    CLUB = auto()
    SCORE_CARD = auto()
    PLAY_MUGGINS = "game"
    FRIEND = auto()
    DAILY = auto()
    TABLE = auto()
    REVIEW = auto()
    DRILLS = auto()
    LESSONS = auto()
    PROGRESS = auto()
    HELP = auto()
    SETTINGS = auto()


class Address(NamedTuple):
    word: str  # what its link starts with
    screen: str  # its module in screens/
    title: str
    tab: Tab | None = None


ADDRESSES = {
    Place.HAND: Address("count", "count.hand", "Count a hand", Tab.COUNT),
    Place.THE_PLAY: Address("pegging", "count.the_play", "Referee the play", Tab.COUNT),
    Place.WHAT_TO_THROW: Address("discard", "advice.throw", "What to throw", Tab.ADVICE),
    Place.WHAT_TO_PLAY: Address("pegging", "advice.the_play", "What to play", Tab.ADVICE),
    Place.BOARD: Address("board", "board.home", "Board", Tab.BOARD),
    Place.HAND_DOUBT: Address("count", "count.hand", "A doubt about a hand", Tab.BOARD),
    Place.PLAY_DOUBT: Address("recount", "board.doubt", "A doubt in the play", Tab.BOARD),
    Place.PAST_GAMES: Address("games", "board.past_games", "Past games", Tab.BOARD),
    Place.CLUB: Address("club", "board.club", "Club nights and matches", Tab.BOARD),
    Place.SCORE_CARD: Address("club", "board.score_card", "Score card", Tab.BOARD),
    Place.FRIEND: Address("friend", "play.friend", "Play a friend", Tab.PLAY),
    Place.DAILY: Address("daily", "play.daily", "Daily cribbage", Tab.PLAY),
    Place.PLAY_MUGGINS: Address("game", "play.home", "Play Muggins", Tab.PLAY),
    Place.TABLE: Address("game", "play.table", "A game against Muggins", Tab.PLAY),
    Place.REVIEW: Address("review", "play.review", "Review", Tab.PLAY),
    Place.DRILLS: Address("train", "learn.drills", "Learn", Tab.LEARN),
    Place.LESSONS: Address("lessons", "learn.lessons", "Lessons", Tab.LEARN),
    Place.PROGRESS: Address("progress", "learn.progress", "Progress", Tab.LEARN),
    Place.HELP: Address("help", "help", "Help"),
    Place.SETTINGS: Address("settings", "settings", "Settings"),
}
# Where each tab opens. A tab with two sides has a switch between them, with these labels.
SIDES: dict[Tab, dict[Place, str]] = {
    Tab.COUNT: {Place.HAND: "A hand", Place.THE_PLAY: "The play"},
    Tab.ADVICE: {Place.WHAT_TO_THROW: "Throw", Place.WHAT_TO_PLAY: "The play"},
    Tab.BOARD: {Place.BOARD: ""},
    Tab.PLAY: {Place.PLAY_MUGGINS: ""},
    Tab.LEARN: {Place.DRILLS: ""},
}
DOUBTS = (Place.HAND_DOUBT, Place.PLAY_DOUBT)  # these open only from the board
# Places share a word where a parameter tells them apart. Any of these leads on from the first.
SIGNS = {
    Place.HAND: {"doubt": Place.HAND_DOUBT},
    Place.THE_PLAY: dict.fromkeys(("advice", "hand", "cut", "thrown", "score"), Place.WHAT_TO_PLAY),
    Place.CLUB: dict.fromkeys(("id", "shared"), Place.SCORE_CARD),
    Place.PLAY_MUGGINS: {"id": Place.TABLE, "seed": Place.FRIEND},
}


def home_of(tab: Tab) -> Place:
    return next(iter(SIDES[tab]))


BY_WORD = {
    "": Place.HAND,
    "record": Place.PROGRESS,
    **{tab.value.lower(): home_of(tab) for tab in Tab},
    **{address.word: place for place, address in reversed(ADDRESSES.items())},
}


class Link(NamedTuple):
    """An address, split into the place that it opens and the text of its parameters."""

    place: Place
    params: Params

    @staticmethod
    def of(fragment: str) -> "Link":
        word, params = links.parse(fragment)
        if word not in BY_WORD:
            raise NotationError(f"There is no screen called {quoted(word)}.")
        place = BY_WORD[word]
        if params.get("advice", "on") != "on":
            del params["advice"]
        signs = SIGNS.get(place, {})
        return Link(next((signs[name] for name in signs if name in params), place), params)

    @property
    def fragment(self) -> str:
        params = self.params
        if self.place is Place.WHAT_TO_PLAY and not params.keys() & SIGNS[Place.THE_PLAY]:
            params = {"advice": "on"} | params
        return links.write(ADDRESSES[self.place].word, params)


def first_link(place: Place) -> str:
    """Returns the link to a place where nothing has been entered."""
    return Link(place, {}).fragment
