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
    """Each keeps a model and a link of its own."""

    HAND = auto()
    PEGGING = auto()
    THROW = auto()
    ADVISER = auto()
    BOARD = auto()
    HAND_RECOUNT = auto()
    PLAY_RECOUNT = auto()
    PAST_GAMES = auto()
    CLUB = auto()
    SCORE_CARD = auto()
    GAME = auto()
    FRIEND = auto()
    DAILY = auto()
    TABLE = auto()
    REVIEW = auto()
    RECORD = auto()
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
    Place.PEGGING: Address("pegging", "count.the_play", "Referee the play", Tab.COUNT),
    Place.THROW: Address("discard", "advice.throw", "What to throw", Tab.ADVICE),
    Place.ADVISER: Address("pegging", "advice.the_play", "What to play", Tab.ADVICE),
    Place.BOARD: Address("board", "board.home", "Board", Tab.BOARD),
    Place.HAND_RECOUNT: Address("count", "count.hand", "A doubt about a hand", Tab.BOARD),
    Place.PLAY_RECOUNT: Address("recount", "board.doubt", "A doubt in the play", Tab.BOARD),
    Place.PAST_GAMES: Address("games", "board.past_games", "Past games", Tab.BOARD),
    Place.CLUB: Address("club", "board.club", "Club nights and matches", Tab.BOARD),
    Place.SCORE_CARD: Address("club", "board.score_card", "Score card", Tab.BOARD),
    Place.FRIEND: Address("friend", "play.friend", "Play a friend", Tab.PLAY),
    Place.DAILY: Address("daily", "play.daily", "The daily game", Tab.PLAY),
    Place.GAME: Address("game", "play.home", "Play Muggins", Tab.PLAY),
    Place.TABLE: Address("game", "play.table", "A game against Muggins", Tab.PLAY),
    Place.REVIEW: Address("review", "play.review", "Review", Tab.PLAY),
    Place.RECORD: Address("record", "play.record", "Your record", Tab.PLAY),
    Place.DRILLS: Address("train", "learn.drills", "Learn", Tab.LEARN),
    Place.LESSONS: Address("lessons", "learn.lessons", "Lessons", Tab.LEARN),
    Place.PROGRESS: Address("progress", "learn.progress", "Progress", Tab.LEARN),
    Place.HELP: Address("help", "help", "Help"),
    Place.SETTINGS: Address("settings", "settings", "Settings"),
}
# Where each tab opens. A tab with two sides has a switch between them, with these labels.
SIDES: dict[Tab, dict[Place, str]] = {
    Tab.COUNT: {Place.HAND: "A hand", Place.PEGGING: "The play"},
    Tab.ADVICE: {Place.THROW: "Throw", Place.ADVISER: "The play"},
    Tab.BOARD: {Place.BOARD: ""},
    Tab.PLAY: {Place.GAME: ""},
    Tab.LEARN: {Place.DRILLS: ""},
}
RECOUNTS = (Place.HAND_RECOUNT, Place.PLAY_RECOUNT)  # these open only from the board
# Places share a word where a parameter tells them apart. Any of these leads on from the first.
SIGNS = {
    Place.HAND: {"doubt": Place.HAND_RECOUNT},
    Place.PEGGING: dict.fromkeys(("advice", "hand", "cut", "thrown", "score"), Place.ADVISER),
    Place.CLUB: dict.fromkeys(("id", "shared"), Place.SCORE_CARD),
    Place.GAME: {"id": Place.TABLE, "seed": Place.FRIEND},
}


def home_of(tab: Tab) -> Place:
    return next(iter(SIDES[tab]))


BY_WORD = {
    "": Place.HAND,
    **{tab.value.lower(): home_of(tab) for tab in Tab},
    **{address.word: place for place, address in reversed(ADDRESSES.items())},
}


class Route(NamedTuple):
    place: Place
    params: Params

    @staticmethod
    def of(fragment: str) -> "Route":
        word, params = links.parse(fragment)
        if word not in BY_WORD:
            raise NotationError(f"There is no screen called {quoted(word)}.")
        place = BY_WORD[word]
        if params.get("advice", "on") != "on":
            del params["advice"]
        signs = SIGNS.get(place, {})
        return Route(next((signs[name] for name in signs if name in params), place), params)

    @property
    def link(self) -> str:
        """Returns a link that will open. A text too long for any link is left out of it."""
        params = dict(self.params)
        while not links.fits(link := links.write(ADDRESSES[self.place].word, params)):
            del params[max(params, key=lambda name: len(params[name]))]
        return link


def first_link(place: Place) -> str:
    """The link to a place where nothing has been entered."""
    return Route(place, {"advice": "on"} if place is Place.ADVISER else {}).link
