"""A match of duplicate games between two bots."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from traceback import extract_tb

from muggins.game.game import Game
from muggins.game.terms import Player, Terms
from muggins.notation.cards import write_cards
from muggins.notation.game.writer import write_transcript
from muggins.notation.play import write_play
from muggins.notation.seats import spoken
from muggins.referee.cards import Card
from muggins.referee.errors import MugginsError
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import Rules
from muggins.referee.words import LONGEST_NAME
from muggins.table.levels import choose
from muggins.work import Work, finish

from .table import Bot, RandomPacks, as_move, bots_by_player, name_of, to_next_choice, view_to_move

_STANDARD_ERRORS = 1.96  # on each side of a mean, for 95%


def margin_of(values: Sequence[float]) -> float:
    return _STANDARD_ERRORS * stdev(values) / sqrt(len(values))


@dataclass(frozen=True)
class Match:
    names: tuple[str, str]
    won: tuple[bool, ...]  # by the first player
    games: tuple[str, ...]  # as text
    group: int = 2  # how many games in a row have the same cards

    def __repr__(self) -> str:
        return f"<Match: {self.summary}>"

    @property
    def share(self) -> float:
        return fmean(self.won)

    @property
    def margin(self) -> float:
        """Games on the same cards are not independent, so each group counts once."""
        starts = range(0, len(self.won), self.group)
        shares = [fmean(self.won[at : at + self.group]) for at in starts]
        return margin_of(shares) if len(shares) > 1 else 1.0

    @property
    def summary(self) -> str:
        won = f"won {sum(self.won)} of {len(self.won)} against {self.names[1]}"
        return f"{self.names[0]} {won}, which is {self.share:.1%} ± {self.margin:.1%}"


def at_level(level: str, scoring: str | None = None) -> Bot:
    def bot(view: PlayerView) -> tuple[Card, ...]:
        return finish(choose(view, level, scoring))

    bot.__name__ = level
    return bot


def _position(game: Game, view: PlayerView) -> str:
    """Return what a bot saw, in enough detail to ask it again."""
    facts = {
        "held": write_cards(view.held),
        "thrown": write_cards(view.thrown),
        "cut": view.cut,
        "played": write_play(view.play),
        "scores": "-".join(map(str, view.scores)),
    }
    known = "; ".join(f"{name} {fact}" for name, fact in facts.items() if fact)
    return f"deal {game.number}, as {spoken(view.seat, view.rules.form)} ({known})"


def _asked(bot: Bot, view: PlayerView) -> object:
    try:
        return bot(view)
    except Exception as error:
        # The first frame is this function's, and the next is the bot's own.
        frames = extract_tb(error.__traceback__)[1:2]
        at = "".join(f" at {Path(one.filename).name}, line {one.lineno}" for one in frames)
        said = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":.")
        raise MugginsError(f"{name_of(bot)} failed{at}, with {said}.") from error


def _played(game: Game, bots: Sequence[Bot], number: int) -> Game:
    """Play a match's game to its end. A bot's fault is told with the game and the position."""
    while game.winner is None:
        view = view_to_move(game.deal)
        bot = bots[game.player_at(view.seat)]
        try:
            move = as_move(_asked(bot, view), view, name_of(bot))
        except MugginsError as error:
            where = f"That was in game {number}, {_position(game, view)}."
            raise type(error)(f"{error} {where}") from error.__cause__
        game = to_next_choice(game.after(move))
    return game


def _names(bots: Sequence[Bot]) -> list[str]:
    """Return each bot's name. A name that is already taken gets a number."""
    names = [name_of(bot)[: LONGEST_NAME - 2] for bot in bots]
    folded = [name.casefold() for name in names]
    uses = [folded[: at + 1].count(name) for at, name in enumerate(folded)]
    return [f"{name} {use}" if use > 1 else name for name, use in zip(names, uses, strict=True)]


def play_match(
    first: Bot, second: Bot, games: int, seed: str, rules: Rules, scoring: str | None
) -> Work[Match]:
    """Each set of cards is played once for each side, and `first` is pone in the first game."""
    bots, sides = bots_by_player(first, second, rules), rules.form.sides
    names, won, texts = _names(bots), list[bool](), list[str]()
    for played in range(games):
        yield played / games
        cards, first_pone = divmod(played, sides)
        packs = RandomPacks(f"{seed} {cards}")
        terms = Terms(tuple(map(Player, names)), rules, packs, scoring, first_pone)
        game = _played(Game.begin(terms), bots, played + 1)
        won.append(game.winner == 0)
        texts.append(write_transcript(game))
    return Match((names[0], names[1]), tuple(won), tuple(texts), sides)
