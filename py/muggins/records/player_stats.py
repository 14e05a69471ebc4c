"""What each player has done over the games that count."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby

from ..board.log import FIRST_HAND, Game, Row, player_key
from ..referee.errors import ImpossibleError

# Points a deal among experts, as pone and as dealer. The totals are DeLynn Colvert's, and the
# pegging is John Chambers's.
EXPERTS = {"play": (2.0, 3.5), "deal": (10.2, 16.2)}


@dataclass
class PlayerStats:
    name: str
    games: int = 0
    wins: int = 0
    skunks: int = 0
    missed: int = 0
    claimed: int = 0
    won_against: Counter[str] = field(default_factory=Counter)  # these two are by player_key
    lost_to: Counter[str] = field(default_factory=Counter)
    best: tuple[int, str] = (0, "")  # the best hand or crib, and its cards if they were given
    # By whether they dealt, and by kind: the points in each whole deal of two-player six-card.
    points: dict[tuple[bool, str], list[int]] = field(default_factory=lambda: defaultdict(list))

    def mean(self, dealt: bool, kind: str) -> float | None:
        found = self.points.get((dealt, kind))
        return sum(found) / len(found) if found else None


def _worth(row: Row) -> int:
    return row.entry.ruling.actual if row.entry.ruling else row.entry.points


def _show_of(row: Row) -> Hashable:
    """The same for all the pieces of one hand or crib.

    Only the board's step can say that pegs belong together. An entry with a ruling or cards is a
    whole count, and so is one from the first release, which kept no steps.
    """
    entry = row.entry
    is_whole = entry.ruling or entry.cards or row.step < FIRST_HAND
    return row.place if is_whole else (entry.side, entry.kind, row.step)


def _add_deal(rows: list[Row], players: list[PlayerStats], takes_means: bool) -> None:
    totals: Counter[tuple[int, str]] = Counter()
    shows: Counter[Hashable] = Counter()
    for row in rows:
        entry, player = row.entry, players[row.entry.side]
        totals[entry.side, entry.kind] += _worth(row)
        player.missed += max(0, _worth(row) - entry.points)
        if entry.kind in ("hand", "crib"):
            shows[_show_of(row)] += _worth(row)
            player.best = max(player.best, (shows[_show_of(row)], entry.cards))
        for move in row.moves:
            if move.reason == "muggins":
                players[move.side].claimed += move.points
    dealer = rows[0].dealer
    is_whole = {(0, "hand"), (1, "hand"), (dealer, "crib")} <= totals.keys()
    for side, player in enumerate(players if takes_means and is_whole else []):
        for kind in ("play", "hand", "crib") if side == dealer else ("play", "hand"):
            player.points[side == dealer, kind].append(totals[side, kind])
        whole = sum(totals[side, kind] for kind in ("heels", "play", "hand", "crib"))
        player.points[side == dealer, "deal"].append(whole)


def add_game(stats: dict[str, PlayerStats], game: Game) -> None:
    """`stats` is by player_key. The name that is met first is the one shown."""
    keys = [player_key(name) for name in game.names]
    players = [
        stats.setdefault(k, PlayerStats(n.strip())) for k, n in zip(keys, game.names, strict=True)
    ]
    for _, rows in groupby((row for row in game.standing.rows if row.moves), lambda row: row.deal):
        _add_deal(list(rows), players, takes_means=game.rules.game == "six-card")
    if game.winner is not None:
        winner = players[game.winner]
        winner.wins += 1
        winner.skunks += 1 if game.margin else 0
        for side, player in enumerate(players):
            player.games += 1
            if side != game.winner:
                winner.won_against[keys[side]] += 1
                player.lost_to[keys[game.winner]] += 1


def renamed(played: Iterable[Game], old: str, new: str) -> list[Game]:
    """The games that change. Giving a player another's name merges the two."""
    changed = []
    for game in played:
        names = tuple(new.strip() if player_key(n) == player_key(old) else n for n in game.names)
        if names != game.names:
            if len(set(map(player_key, names))) < len(names):
                raise ImpossibleError(
                    f"{old} and {new} have played each other, so they are two people."
                )
            changed.append(replace(game, names=names))
    return changed
