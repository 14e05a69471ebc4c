"""What a list or a player's record needs to know of a game on the board, without its sheet."""

import json
from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import NamedTuple

from muggins.board.as_game import can_review
from muggins.board.log import FIRST_HAND, BoardGame, Row
from muggins.referee.score_sheet import SHOWS

KINDS = ("play", "hand", "crib", "deal")
_MOMENTS = 20  # of a race, which is enough for a small chart


class Figures(NamedTuple):
    """One side's part in a game."""

    missed: int
    claimed: int  # by muggins
    best: int  # the best hand or crib
    best_cards: str  # if they were given
    # These are from whole deals of two-player six-card: how many, and the points of each of KINDS.
    as_pone: Sequence[int]
    as_dealer: Sequence[int]


class BoardSummary(NamedTuple):
    id: str
    started: int
    names: Sequence[str]
    scores: Sequence[int]
    winner: int | None
    skunk_level: int  # 1 for a skunk, and 2 for a double skunk
    can_review: bool
    race: Sequence[str]  # for each side, how far it had come at each moment: percentages in hex
    # Each side's Figures as JSON. Few screens need them, and text is quick to pass over.
    figures: str

    @property
    def race_shares(self) -> list[list[float]]:
        """How far each side had come at each moment, from 0 to 1."""
        return [[percent / 100 for percent in bytes.fromhex(side)] for side in self.race]

    def figures_of(self, side: int) -> Figures:
        return Figures(*json.loads(self.figures)[side])


def summary_of(game: BoardGame) -> BoardSummary:
    sides = range(len(game.names))
    deals = groupby((row for row in game.standing.rows if row.moves), lambda row: row.deal)
    by_deal = [list(rows) for _, rows in deals]
    figures = json.dumps([_figures(game, by_deal, side) for side in sides], separators=(",", ":"))
    result = game.scores, game.winner, game.skunk_level
    race = [_race(game, side) for side in sides]
    return BoardSummary(game.id, game.started, game.names, *result, can_review(game), race, figures)


def _race(game: BoardGame, side: int) -> str:
    scores = [game.start[side], *(row.scores[side] for row in game.standing.rows if row.moves)]
    moments = (scores[round(at * (len(scores) - 1) / _MOMENTS)] for at in range(_MOMENTS + 1))
    shares = (min(1, max(0, score / game.rules.game_hole)) for score in moments)
    return bytes(round(100 * share) for share in shares).hex()


def _worth(row: Row) -> int:
    return row.entry.ruling.actual if row.entry.ruling else row.entry.points


def _show_of(row: Row) -> Hashable:
    """Return a key that is shared by all the entries of one hand or crib.

    Only the board's step can say that pegs belong together. An entry with a ruling or cards is a
    whole count, and so is one from the first release, which kept no steps.
    """
    entry = row.entry
    is_whole = entry.ruling or entry.cards or row.step < FIRST_HAND
    return row.place if is_whole else (entry.side, entry.kind, row.step)


def _figures(game: BoardGame, deals: list[list[Row]], side: int) -> Figures:
    missed, claimed, best = 0, 0, (0, "")
    by_seat = [[0] * (1 + len(KINDS)) for _ in ("pone", "dealer")]
    for rows in deals:
        totals: Counter[str] = Counter()
        shows: Counter[Hashable] = Counter()
        for row in rows:
            claimed += sum(m.points for m in row.moves if (m.reason, m.side) == ("muggins", side))
            if (entry := row.entry).side == side:
                totals[entry.kind] += _worth(row)
                missed += max(0, _worth(row) - entry.points)
                if entry.kind in SHOWS:
                    shows[_show_of(row)] += _worth(row)
                    best = max(best, (shows[_show_of(row)], entry.cards))
        dealer, shown = rows[0].dealer, {(row.entry.side, row.entry.kind) for row in rows}
        if game.rules.game == "six-card" and {(0, "hand"), (1, "hand"), (dealer, "crib")} <= shown:
            totals["deal"] = sum(totals[kind] for kind in ("heels", "play", "hand", "crib"))
            for at, points in enumerate([1, *(totals[kind] for kind in KINDS)]):
                by_seat[side == dealer][at] += points
    return Figures(missed, claimed, *best, *by_seat)
