"""What each player has done over the games that count."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from muggins.board.log import BoardGame
from muggins.notation.names import player_key
from muggins.records.kinds.events import TypedResult
from muggins.referee.errors import ImpossibleError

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


def players_in(played: Iterable[BoardSummary | TypedResult]) -> dict[str, PlayerStats]:
    """Return each player's results by player_key, with the most wins first."""
    stats: dict[str, PlayerStats] = {}
    results = Counter((tuple(game.names), game.winner, game.skunk_level) for game in played)
    for (names, winner, skunk_level), games in results.items():
        keys = [player_key(name) for name in names]
        for key, name in zip(keys, names, strict=True):
            stats.setdefault(key, PlayerStats(name.strip()))
        if winner is not None:
            stats[keys[winner]].wins += games
            stats[keys[winner]].skunks += games if skunk_level else 0
            for side, key in enumerate(keys):
                stats[key].games += games
                if side != winner:
                    stats[keys[winner]].won_against[key] += games
                    stats[key].lost_to[keys[winner]] += games
    return dict(sorted(stats.items(), key=lambda item: -item[1].wins))


def figures_of(played: Iterable[BoardSummary], name: str) -> Figures | None:
    """Return one player's figures over these games, or None if they played in none."""
    key = player_key(name)
    own = [
        game.figures_of(side)
        for game in played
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


def renamed(game: BoardGame, old: str, new: str) -> BoardGame:
    """Return the game with one player renamed. Taking another's name merges their records."""
    names = tuple(new.strip() if player_key(n) == player_key(old) else n for n in game.names)
    if len(set(map(player_key, names))) < len(names) and names != game.names:
        raise ImpossibleError(f"{old} and {new} have played each other, so they are two people.")
    return replace(game, names=names)
