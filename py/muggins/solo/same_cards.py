"""The terms that two people's games must share to be compared, and the terms of the daily game."""

from dataclasses import replace
from typing import NamedTuple

from muggins.game.shuffle import draw
from muggins.referee.rules import STANDARD, Rules

from .game import SoloGame
from .match import dealer_by_cut

_DAILY = "daily"  # a day's seed is this and the date's digits
_ID_DIGITS = 12


class Terms(NamedTuple):
    """Counting by hand is left to each player, since it can win them nothing."""

    seed: str
    first_dealer: int
    rules: Rules = STANDARD
    level: str = "club"
    scoring: str = "1/2/3"
    miscounts: bool = False

    @property
    def day(self) -> str:
        """The date, if these are the terms of a daily game."""
        digits = self.seed.removeprefix(_DAILY)
        day = f"{digits[:4]}-{digits[4:6]}-{digits[6:]}"
        return day if digits.isdigit() and len(digits) == 8 and self == daily_terms(day) else ""

    @property
    def id(self) -> str:
        """The same on every device. It is stored, so a new house rule must not change it."""
        if self.day:
            return self.seed
        rules = [f"{name}={getattr(self.rules, name)}" for name in sorted(self.rules.unusual())]
        facts = [self.first_dealer, self.level, self.scoring, self.miscounts, *rules]
        return f"{draw(self.seed, ' '.join(map(str, facts))):064x}"[:_ID_DIGITS]

    def game(self, started: int, counting: str) -> SoloGame:
        return SoloGame(self.id, started, counting=counting, **self._asdict())


def daily_terms(day: str) -> Terms:
    seed = _DAILY + day.replace("-", "")
    return Terms(seed, dealer_by_cut(seed))


def terms_of(game: SoloGame) -> Terms:
    """Who deals in the next game of a match makes no difference to this one."""
    rules = replace(game.rules, next_dealer=STANDARD.next_dealer)
    return Terms(game.seed, game.first_dealer, rules, game.level, game.scoring, game.miscounts)


def is_second_go(game: SoloGame) -> bool:
    return game.had_seen
