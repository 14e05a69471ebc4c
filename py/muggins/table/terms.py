"""The terms that can be chosen for a game at the table, and those of the daily game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from muggins.game.shuffle import Packs, check_seed, cut_for_deal, draw
from muggins.game.terms import Counting, Player, Terms
from muggins.referee.game_points import GAME_POINTS
from muggins.referee.rules import STANDARD, Rules, check_choice, check_number

from .levels import LEVELS
from .players import HOST, check_players, muggins, person

_DAILY = "daily"  # a day's seed is this and the date's digits
_ID_DIGITS = 12


class TableTerms(NamedTuple):
    """A game's `Terms` in the flat form that Settings, links and stored games give them."""

    seed: str
    first_dealer: int  # a player
    rules: Rules = STANDARD
    players: tuple[Player, ...] = (person(), muggins())
    scoring: str = "1/2/3"

    @staticmethod
    def alone(
        seed: str,
        first_dealer: int,
        rules: Rules = STANDARD,
        level: str = "club",
        scoring: str = "1/2/3",
        miscounts: bool = False,
        counting: str = "automatic",
    ) -> "TableTerms":
        """Return the terms for one person, with Muggins in every other seat."""
        others = (muggins(level, face) for face in range(rules.form.players - 1))
        players = person(counting=counting), *others
        return TableTerms(seed, first_dealer, rules, players, scoring).with_miscounts(miscounts)

    @staticmethod
    def by_cut(seed: str, rules: Rules, players: Sequence[Player], scoring: str) -> "TableTerms":
        return TableTerms(seed, dealer_by_cut(seed, len(players)), rules, tuple(players), scoring)

    @staticmethod
    def of(terms: Terms) -> "TableTerms":
        assert terms.packs and terms.scoring  # noqa: PT018
        first_dealer = terms.player_at(terms.rules.form.dealer, 1)
        return TableTerms(terms.packs.seed, first_dealer, terms.rules, terms.players, terms.scoring)

    def in_full(self) -> Terms:
        """Return the terms of the game, or raise an error if there can be no such game."""
        seats = self.rules.form.players
        check_seed(self.seed)
        check_number("The first dealer", self.first_dealer, 0, seats - 1)
        check_choice("The scoring", self.scoring, GAME_POINTS)
        first_pone = (self.first_dealer + 1) % seats
        terms = Terms(self.players, self.rules, Packs(self.seed), self.scoring, first_pone)
        check_players(terms.players)
        return terms

    @property
    def is_alone(self) -> bool:
        """Whether only one person is at the table."""
        return sum(one.is_person for one in self.players) == 1

    @property
    def level(self) -> str:
        """The strongest level that Muggins plays against the host, or "" if it plays none."""
        opponents = (one for at, one in enumerate(self.players) if at % self.rules.form.sides)
        levels = (one.level for one in opponents if one.level)
        return max(levels, key=[*LEVELS].index, default="")

    @property
    def miscounts(self) -> bool:
        """Whether Muggins makes some miscounts, for a person to call."""
        return any(one.counting is Counting.CARELESS for one in self.players)

    @property
    def counting(self) -> str:
        """What the host counts by hand."""
        return self.players[HOST].counting.value

    def with_level(self, level: str) -> "TableTerms":
        """Return these terms with Muggins playing that level in each of its seats."""
        players = (one if one.is_person else replace(one, level=level) for one in self.players)
        return self._replace(players=tuple(players))

    def with_counting(self, counting: str) -> "TableTerms":
        """Return these terms with every person counting that way."""
        players = (person(one.name, counting) if one.is_person else one for one in self.players)
        return self._replace(players=tuple(players))

    def with_miscounts(self, miscounts: bool) -> "TableTerms":
        """Return these terms with Muggins miscounting, or not, wherever a person could call it."""
        players, sides = list(self.players), self.rules.form.sides
        with_people = {at % sides for at, one in enumerate(players) if one.is_person}
        for at, one in enumerate(players):
            if not one.is_person:
                slips = miscounts and with_people - {at % sides}
                counting = Counting.CARELESS if slips else Counting.AUTOMATIC
                players[at] = replace(one, counting=counting)
        return self._replace(players=tuple(players))

    @property
    def shared(self) -> "TableTerms":
        """The terms that two people's games must share to be compared.

        Names, faces and counting by hand win a player nothing, and the next game's dealer is no
        part of this one.
        """
        rules = replace(self.rules, next_dealer=STANDARD.next_dealer)
        if not self.is_alone:
            return self._replace(rules=rules)
        others = (muggins(one.level or "", face) for face, one in enumerate(self.players[1:]))
        plain = self._replace(rules=rules, players=(person(), *others))
        return plain.with_miscounts(self.miscounts)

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
        others = [one.level or "person" for one in self.players[1:]]
        return id_from(self.seed, self.first_dealer, *others, self.scoring, self.miscounts, *rules)


def id_from(seed: str, *facts: object) -> str:
    """Return an id for a game, which is always the same for the same seed and facts."""
    return f"{draw(seed, ' '.join(map(str, facts))):064x}"[:_ID_DIGITS]


def dealer_by_cut(seed: str, players: int = 2) -> int:
    ranks = [card.rank for card in cut_for_deal(seed, players)]
    return ranks.index(min(ranks))


def daily_terms(day: str) -> TableTerms:
    seed = _DAILY + day.replace("-", "")
    return TableTerms(seed, dealer_by_cut(seed))
