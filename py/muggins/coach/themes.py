"""What a reason can be about. The same themes name a player's habits."""

from enum import Enum


class Theme(Enum):
    """A theme's name is stored with a review. Its value is what a player reads."""

    POINTS_IN_HAND = "Points in hand"
    CUTS = "Cuts that help"
    RUN_OR_FLUSH = "Keeping a run or a flush together"
    FEEDING = "Feeding your crib"
    STARVING = "Starving their crib"
    PEGGING_HAND = "A hand that pegs well"
    TAKING = "Taking points"
    DECLINING = "Declining points"
    LEAD = "A safe lead"
    FIVE_OR_21 = "Leaving 5 or 21"
    OFFERING = "Offering points"
    TRAP = "Traps"
    LOW_CARDS = "Low cards for the go and 31"
    COUNTING_OUT = "Counting out first"
    PEGGING_OUT = "Pegging out, and stopping them"
    PAR = "Playing on and playing off"
    SKUNK = "Skunks"
    COUNTING = "Counting and calling"
    CLOSE = "A close choice"
    GENERAL = "Several small things"


ON_THE_BOARD = (Theme.COUNTING_OUT, Theme.PEGGING_OUT, Theme.PAR, Theme.SKUNK)
