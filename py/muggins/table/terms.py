"""The terms that a player can choose for a game against Muggins, and those of the daily game."""

from dataclasses import replace
from typing import NamedTuple

from muggins.game.shuffle import Packs, check_seed, cut_for_deal, draw
from muggins.game.terms import Counting, Player, Terms
from muggins.referee.errors import ImpossibleError
from muggins.referee.game_points import GAME_POINTS
from muggins.referee.rules import DEALER, STANDARD, Rules, check_choice, check_number

from .levels import LEVELS

YOU, MUGGINS = 0, 1  # the players, each of whom is a side
NAMES = ("You", "Muggins")
COUNTING = ("automatic", "hands", "all")  # what the player counts by hand
_DAILY = "daily"  # a day's seed is this and the date's digits
_ID_DIGITS = 12


class TableTerms(NamedTuple):
    """A game's `Terms` in the flat form that Settings, links and stored games give them."""

    seed: str
    first_dealer: int
    rules: Rules = STANDARD
    level: str = "club"
    scoring: str = "1/2/3"
    miscounts: bool = False  # Muggins makes some, for the player to call
    counting: str = "automatic"

    @staticmethod
    def of(terms: Terms) -> "TableTerms":
        you, muggins = terms.players
        assert terms.packs and terms.scoring and muggins.level  # noqa: PT018
        return TableTerms(
            seed=terms.packs.seed,
            first_dealer=terms.player_at(DEALER, 1),
            rules=terms.rules,
            level=muggins.level,
            scoring=terms.scoring,
            miscounts=muggins.counting is Counting.CARELESS,
            counting=you.counting.value,
        )

    def in_full(self) -> Terms:
        """Return the terms of the game, or raise an error if there can be no such game."""
        check_seed(self.seed)
        check_number("The first dealer", self.first_dealer, YOU, MUGGINS)
        check_choice("The level", self.level, LEVELS)
        check_choice("The counting", self.counting, COUNTING)
        check_choice("The scoring", self.scoring, GAME_POINTS)
        if self.rules.game != STANDARD.game:
            raise ImpossibleError("A game against Muggins is six-card.")
        its_counting = Counting.CARELESS if self.miscounts else Counting.AUTOMATIC
        players = (
            Player(NAMES[YOU], counting=Counting(self.counting)),
            Player(NAMES[MUGGINS], self.level, its_counting),
        )
        first_pone = MUGGINS if self.first_dealer == YOU else YOU
        return Terms(players, self.rules, Packs(self.seed), self.scoring, first_pone)

    @property
    def shared(self) -> "TableTerms":
        """The terms that two people's games must share to be compared.

        Counting by hand wins a player nothing, and the next game's dealer is no part of this one.
        """
        rules = replace(self.rules, next_dealer=STANDARD.next_dealer)
        return self._replace(rules=rules, counting="automatic")

    @property
    def day(self) -> str:
        """The date, if these are the terms of a daily game."""
        digits = self.seed.removeprefix(_DAILY)
        day = f"{digits[:4]}-{digits[4:6]}-{digits[6:]}"
        return day if digits.isdigit() and len(digits) == 8 and self == daily_terms(day) else ""

    @property
    def id(self) -> str:
        """A name that is the same on every device. It is stored, so no new rule may change it."""
        if self.day:
            return self.seed
        rules = [f"{name}={getattr(self.rules, name)}" for name in sorted(self.rules.unusual())]
        facts = [self.first_dealer, self.level, self.scoring, self.miscounts, *rules]
        return id_from(self.seed, *facts)


def id_from(seed: str, *facts: object) -> str:
    """Return an id for a game, which is always the same for the same seed and facts."""
    return f"{draw(seed, ' '.join(map(str, facts))):064x}"[:_ID_DIGITS]


def dealer_by_cut(seed: str) -> int:
    ours, theirs = cut_for_deal(seed)
    return YOU if ours.rank < theirs.rank else MUGGINS


def daily_terms(day: str) -> TableTerms:
    seed = _DAILY + day.replace("-", "")
    return TableTerms(seed, dealer_by_cut(seed))
