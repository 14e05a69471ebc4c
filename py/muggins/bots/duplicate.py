"""A match of duplicate games between two bots."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from muggins.notation.game.writer import Dealt, Transcript, player_of
from muggins.referee.cards import Card
from muggins.referee.deal import Deal
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import Rules
from muggins.referee.words import LONGEST_NAME
from muggins.solo.levels import choose
from muggins.work import Work, finish

from .table import Bot, from_both_seats, name_of

_STANDARD_ERRORS = 1.96  # on each side of a mean, for 95%


def margin_of(values: Sequence[float]) -> float:
    return _STANDARD_ERRORS * stdev(values) / sqrt(len(values))


@dataclass(frozen=True)
class Match:
    names: tuple[str, str]
    won: tuple[bool, ...]  # by the first player
    games: tuple[str, ...]  # as text

    def __repr__(self) -> str:
        return f"<Match: {self.summary}>"

    @property
    def share(self) -> float:
        return fmean(self.won)

    @property
    def margin(self) -> float:
        """The games of a pair are not independent, so each pair counts once. One tells nothing."""
        pairs = [fmean(self.won[at : at + 2]) for at in range(0, len(self.won), 2)]
        return margin_of(pairs) if len(pairs) > 1 else 1.0

    @property
    def summary(self) -> str:
        won = f"won {sum(self.won)} of {len(self.won)} against {self.names[1]}"
        return f"{self.names[0]} {won}, which is {self.share:.1%} ± {self.margin:.1%}"


def at_level(level: str, scoring: str | None = None) -> Bot:
    def bot(view: PlayerView) -> tuple[Card, ...]:
        return finish(choose(view, level, scoring))

    bot.__name__ = level
    return bot


def wins_of(pair: Sequence[Sequence[Deal]]) -> list[bool]:
    """For the bot that was pone in the first game of a pair, and the dealer in the second."""
    winners = (player_of(deals[-1].winner or 0, len(deals)) for deals in pair)
    return [winner == seat for seat, winner in enumerate(winners)]


def play_match(
    first: Bot, second: Bot, games: int, seed: str, rules: Rules, scoring: str | None
) -> Work[Match]:
    one, other = (name_of(bot)[: LONGEST_NAME - 2] for bot in (first, second))
    names = one, other if other.casefold() != one.casefold() else f"{other} 2"
    won: list[bool] = []
    texts: list[str] = []
    for number in range(games // 2):
        yield len(won) / games
        pair = from_both_seats(first, second, f"{seed} {number}", rules=rules)
        won += wins_of(pair)
        for deals, seated in zip(pair, (names, names[::-1]), strict=True):
            texts.append(Transcript(tuple(map(Dealt, deals)), seated, scoring=scoring).text)
    return Match(names, tuple(won), tuple(texts))
