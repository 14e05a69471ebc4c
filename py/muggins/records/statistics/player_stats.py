"""What each player has done over the games that count."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from muggins.board.log import BoardGame
from muggins.notation.names import player_key
from muggins.records.kinds.events import TypedResult
from muggins.referee.errors import ImpossibleError
from muggins.table.game import TableGame
from muggins.table.summary import TableSummary

from .board_summary import KINDS, BoardSummary, Figures

# Points a deal among experts, as pone and as dealer. The totals are DeLynn Colvert's, and the
# pegging is John Chambers's.
EXPERTS = {"play": (2.0, 3.5), "deal": (10.2, 16.2)}


@dataclass
class PlayerStats:
    name: str
    games: int = 0
    wins: int = 0
    skunks: int = 0
    won_against: Counter[str] = field(default_factory=Counter)  # these two are by player_key
    lost_to: Counter[str] = field(default_factory=Counter)


class _Result(NamedTuple):
    sides: tuple[tuple[str, ...], ...]  # the people on each side
    winner: int | None
    skunk_level: int


def _people_by_side(game: TableSummary) -> tuple[tuple[str, ...], ...]:
    """Return the people on each side. Muggins' seats have no record, and nor has a lone player."""
    people = [(at, name) for at, name in enumerate(game.names) if not game.levels[at]]
    sides = 0 if game.is_alone else len(game.sides)
    return tuple(tuple(name for at, name in people if at % sides == side) for side in range(sides))


def sat_at(game: TableSummary, name: str) -> bool:
    return any(player_key(name) in map(player_key, side) for side in _people_by_side(game))


def players_in(
    played: Iterable[BoardSummary | TypedResult], at_table: Iterable[TableSummary] = ()
) -> dict[str, PlayerStats]:
    """Return each player's results by player_key, with the most wins first.

    At the table each partner has a name, so each has the side's result.
    """
    results = Counter(_Result(tuple(zip(g.names)), g.winner, g.skunk_level) for g in played)
    results.update(
        _Result(_people_by_side(g), g.winner, g.skunk_level) for g in at_table if not g.is_alone
    )
    stats: dict[str, PlayerStats] = {}
    for (sides, winner, skunk_level), games in results.items():
        for name in chain(*sides):
            stats.setdefault(player_key(name), PlayerStats(name.strip()))
        if winner is None:
            continue
        winners = [*map(player_key, sides[winner])]
        losers = [key for key in map(player_key, chain(*sides)) if key not in winners]
        for key in (*winners, *losers):
            stats[key].games += games
        for key in winners:
            stats[key].wins += games
            stats[key].skunks += games if skunk_level else 0
            for loser in losers:
                stats[key].won_against[loser] += games
                stats[loser].lost_to[key] += games
    return dict(sorted(stats.items(), key=lambda item: -item[1].wins))


def figures_of(
    played: Iterable[BoardSummary], name: str, at_table: Iterable[TableSummary] = ()
) -> Figures | None:
    """Return one player's figures over the games where they had a peg of their own, or None."""
    key = player_key(name)
    sheets = (BoardSummary(*json.loads(game.as_board)) for game in at_table if sat_at(game, name))
    own = [
        game.figures_of(side)
        for game in chain(played, sheets)
        for side, other in enumerate(game.names)
        if player_key(other) == key
    ]
    if not own:
        return None
    missed, claimed, best, cards, *seats = zip(*own, strict=True)
    sums = ([sum(column) for column in zip(*seat, strict=True)] for seat in seats)
    return Figures(sum(missed), sum(claimed), *max(zip(best, cards, strict=True)), *sums)


def mean(figures: Figures, dealt: bool, kind: str) -> float | None:
    deals, *points = figures.as_dealer if dealt else figures.as_pone
    return points[KINDS.index(kind)] / deals if deals and (dealt or kind != "crib") else None


def _renamed(names: tuple[str, ...], old: str, new: str) -> tuple[str, ...]:
    changed = tuple(new.strip() if player_key(n) == player_key(old) else n for n in names)
    if len(set(map(player_key, changed))) < len(changed) and changed != names:
        raise ImpossibleError(f"{old} and {new} have played each other, so they are two people.")
    return changed


def renamed(game: BoardGame, old: str, new: str) -> BoardGame:
    """Return the game with one player renamed. Taking another's name merges their records."""
    return replace(game, names=_renamed(game.names, old, new))


def renamed_at_table(table: TableGame, old: str, new: str) -> TableGame:
    names = zip(table.terms.players, _renamed(table.game.terms.names, old, new), strict=True)
    terms = table.terms._replace(players=tuple(replace(one, name=name) for one, name in names))
    return replace(table, game=replace(table.game, terms=terms.in_full()))
