"""The facts that a reason can hold. Each compares the best move with one other.

Reviews store facts by their names and fields, so a change to either needs a migration.
"""

from dataclasses import dataclass
from enum import Enum, auto

from muggins.coach.board_position import Plan

Ranks = tuple[int, ...]


class Offset(Enum):
    """Why the attraction of the other move is not enough."""

    CUT = auto()
    CRIB = auto()
    PLAY = auto()
    SCORE = auto()
    ENOUGH = auto()  # either hand goes out
    TOO_LATE = auto()  # the game may end before the hand is counted
    NOTHING = auto()  # the moves are a tie


# What the other move has in its favour.


@dataclass(frozen=True)
class PegsMore:
    pile: Ranks  # with the other card on it
    points: int
    offset: Offset


@dataclass(frozen=True)
class HoldsMore:
    points: int  # how many more, before the cut
    offset: Offset


@dataclass(frozen=True)
class SureToGoOut:
    cuts: int
    offset: Offset


@dataclass(frozen=True)
class BetterForPoints:
    """With no score, the other move would be the better."""


# What the score asks for.


@dataclass(frozen=True)
class Needs:
    is_ours: bool
    points: int
    counts_first: bool
    plan: Plan | None


@dataclass(frozen=True)
class MustPeg:
    ours: int
    theirs: int


@dataclass(frozen=True)
class HandIsEnough:
    theirs: int  # what they must peg to go out first


@dataclass(frozen=True)
class HandIsShort:
    points: int


@dataclass(frozen=True)
class AgainstPar:
    ours: int  # holes past par
    theirs: int


@dataclass(frozen=True)
class SameAtPar:
    """Par matters here, but the best throw is the one that is best with no score."""

    ours: int  # holes past par
    theirs: int


@dataclass(frozen=True)
class Lead:
    holes: int  # negative for a player who trails


@dataclass(frozen=True)
class SkunkLine:
    is_ours: bool  # we are the side that may be skunked
    points: int  # still needed to pass it


# Why one throw beats another.


class Shape(Enum):
    RUN = auto()
    DOUBLE_RUN = auto()
    FLUSH = auto()


@dataclass(frozen=True)
class Holds:
    points: int  # before the cut
    other_points: int
    shape: Shape | None  # what the other throw breaks up


@dataclass(frozen=True)
class Nobs:
    cuts: int
    of_cuts: int


@dataclass(frozen=True)
class GoodCuts:
    ranks: Ranks
    scores: tuple[int, ...]  # in rising order: a cut's suit may add to a hand
    other_scores: tuple[int, ...]


@dataclass(frozen=True)
class Reaches:
    points: int
    cuts: int
    other_cuts: int
    of_cuts: int
    short: int | None  # how far these points are from the game hole, if that is why they matter


class Help(Enum):
    """What the richer of two throws does for a crib. The last two say what the poorer lacks."""

    FIFTEEN = auto()
    FIVE = auto()
    PAIR = auto()
    ADDS_TO_FIVE = auto()
    TOUCHING = auto()
    ONE_GAP = auto()
    JACK = auto()
    END_CARD = auto()
    FEWER_CARDS = auto()


@dataclass(frozen=True)
class InTheCrib:
    help: Help
    ranks: Ranks = ()


class Asset(Enum):
    """What the best keep has for the play, and the other lacks."""

    SAFE_LEAD = auto()
    ANSWERS = auto()
    LOW_CARDS = auto()
    PAIR_TO_LEAD = auto()
    CLOSE_CARDS = auto()
    NO_FIVE = auto()
    VARIETY = auto()


@dataclass(frozen=True)
class ForThePlay:
    asset: Asset
    ranks: Ranks = ()


# Why one card beats another.


@dataclass(frozen=True)
class Takes:
    pile: Ranks  # with the best card on it
    points: int
    other_points: int
    wins: bool


class Safer(Enum):
    """How the best card stands against a reply that scores on the other."""

    UNSAID = auto()
    FEW_SCORE = auto()
    FEWER_UNSEEN = auto()  # it runs the same risk, from fewer cards
    LESS_LIKELY = auto()  # it runs the same risk, from cards that they are less likely to hold


@dataclass(frozen=True)
class Offers:
    """These replies score on the other card."""

    pile: Ranks  # with the other card on it
    ranks: Ranks
    safer: Safer
    on_best: Ranks = ()  # with FEW_SCORE, every rank that scores on the best card


@dataclass(frozen=True)
class PutsThemOut:
    ranks: Ranks
    on_best: Ranks


@dataclass(frozen=True)
class PegsOut:
    ranks: Ranks  # the replies after which our next card goes out


@dataclass(frozen=True)
class Trap:
    pile: Ranks  # with the best card on it
    ranks: Ranks  # the replies
    answer: int


@dataclass(frozen=True)
class ForTheGo:
    count: int
    highest: int  # the highest unseen rank that still fits, or 0


@dataclass(frozen=True)
class GivesTheGo:
    is_last_card: bool


@dataclass(frozen=True)
class RunsOn:
    """With nobody else able to play, the order of our own cards decides."""

    pile: Ranks  # up to the card that scores
    between: Ranks  # our cards between the best card and that one
    is_sure: bool  # they have said go, or have no cards


class Use(Enum):
    """What the cards that stay in hand are good for."""

    LOW_CARD = auto()
    NO_FIVE_TO_LEAD = auto()
    FIVE_FOR_A_TEN = auto()
    TOGETHER = auto()


@dataclass(frozen=True)
class Saves:
    use: Use
    ranks: Ranks = ()


# For when the cards show no cause.


class Part(Enum):
    HAND = auto()
    CRIB = auto()
    PLAY = auto()
    REPLY = auto()
    ANSWER = auto()
    LATER = auto()


@dataclass(frozen=True)
class Measured:
    """The engine finds the difference in this part of the deal."""

    part: Part
    halves: int  # of a point


class Margin(Enum):
    TIE = auto()
    CLOSE = auto()
    ANY_MOVE = auto()  # at this score, every move ties
    ALL_BUT_WON = auto()
    ALL_BUT_LOST = auto()
    ONLY_POINTS = auto()  # the result is hardly in doubt
    FORCED = auto()
    GO = auto()


@dataclass(frozen=True)
class LittleInIt:
    margin: Margin


# A fault that a player can see and drop, whatever else the move cost.


@dataclass(frozen=True)
class GivesAFive:
    """The other throw puts a 5 in an opponent's crib."""


@dataclass(frozen=True)
class LeavesATen:
    count: int  # 5 or 21


PassedUp = PegsMore | HoldsMore | SureToGoOut | BetterForPoints
Score = Needs | MustPeg | HandIsEnough | HandIsShort | AgainstPar | SameAtPar | Lead | SkunkLine
OfAThrow = Holds | Nobs | GoodCuts | Reaches | InTheCrib | ForThePlay
OfACard = Takes | Offers | PutsThemOut | PegsOut | Trap | ForTheGo | GivesTheGo | RunsOn | Saves
Cause = OfAThrow | OfACard | Measured | LittleInIt
Aside = GivesAFive | LeavesATen
Fact = PassedUp | Score | Cause | Aside
