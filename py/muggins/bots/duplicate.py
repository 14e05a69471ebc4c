"""A match of duplicate games between two bots."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from muggins.game.terms import Player, Terms
from muggins.notation.game.writer import write_transcript
from muggins.referee.cards import Card
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import Rules
from muggins.referee.words import LONGEST_NAME
from muggins.solo.levels import choose
from muggins.work import Work, finish

from .table import Bot, RandomPacks, from_both_seats, name_of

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


def play_match(
    first: Bot, second: Bot, games: int, seed: str, rules: Rules, scoring: str | None
) -> Work[Match]:
    one, other = (name_of(bot)[: LONGEST_NAME - 2] for bot in (first, second))
    names = one, other if other.casefold() != one.casefold() else f"{other} 2"
    won: list[bool] = []
    texts: list[str] = []
    for number in range(games // 2):
        yield len(won) / games
        terms = Terms(tuple(map(Player, names)), rules, RandomPacks(f"{seed} {number}"), scoring)
        for game in from_both_seats(first, second, terms):
            won.append(game.winner == 0)
            texts.append(write_transcript(game))
    return Match(names, tuple(won), tuple(texts))
