"""The generated tables, parsed on first use. tools/generate writes them.

A list "by seat" has pone's part first, then the dealer's. A list "by holding" is in the order of
`holdings.HOLDINGS`. A list "by rank" starts at the ace.
"""

import json
from collections.abc import Callable
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple, TypeVar

from muggins.referee.cards import RANKS

# The page keeps them apart from the code, so that an update of one does not fetch the other.
folder = Path(__file__).parent / "data"

TENTHS = 10
HUNDREDTHS = 100
THOUSANDTHS = 1000
OPENING_SCALE = 60
WIN_SCALE = 10_000
DEFENDED = 4  # pone's defence is known against a dealer who needs up to this many
_NEVER_SEEN = 0.001  # the count that stands for a show which self-play never made

Table = TypeVar("Table")


class DiscardTable(NamedTuple):
    # By seat and two-card holding: how readily it is thrown, where 1,000 is a random choice.
    throws: list[list[int]]
    # By seat and four-card holding: how readily it is kept, where 100 is a random choice.
    keeps: list[list[int]]
    # By seat and four-card holding: its net points in the play, in HUNDREDTHS.
    pegging: list[list[int]]
    # Likewise, its own points in the play, in TENTHS.
    pegs: list[list[int]]
    # By seat, rank and two-card holding: how one card of that rank in the other player's hand
    # changes the rate of that throw, in THOUSANDTHS.
    seen: list[list[list[int]]]


class OpponentTable(NamedTuple):
    # By the rank led (0 for the lead itself), the rank laid and the three-card holding that is
    # left: the chance of that first card, out of OPENING_SCALE.
    openings: list[list[list[int]]]
    # For later cards: the log-odds for each point pegged, each point risked, and a sure go.
    weights: list[float]
    # For later cards, first as replies and then as leads, by rank: the log-odds for the rank alone.
    liking: list[list[float]]


class LeadTable(NamedTuple):
    # By four-card holding, a digit for each rank led and then each rank of reply: the place in the
    # holding of the answer that pegs best.
    answers: list[str]


class WinningTable(NamedTuple):
    # These three are by the cut's rank and the score: how many self-played shows made it.
    pone_hand: list[list[int]]
    dealer_hand: list[list[int]]
    crib: list[list[int]]
    # The share of unpaired keeps that are flushes.
    flush_rate: float
    # The common results of the play: pone's points, the dealer's, and how many deals ended so.
    pegged: list[list[int]]
    # By pone's need and the dealer's, from 1: how often pone is out first when both peg enough,
    # in HUNDREDTHS.
    pone_first: list[list[int]]
    # By seat and four-card holding: the log-odds that the keep adds to a result in `pegged`, for
    # each of pone's points and each of the dealer's, in HUNDREDTHS.
    tilts: list[list[list[int]]]
    # By pone's four-card holding: the log-odds that pegging for defence adds to a result in which
    # the dealer pegs 1, 2 and so on, short of DEFENDED, in HUNDREDTHS.
    defence: list[list[int]]
    # Likewise, where pone's cards are not known.
    usual_defence: list[int]


class ResultTable(NamedTuple):
    """Each is by pone's need and the dealer's, from 1: a chance before a deal, out of WIN_SCALE."""

    pone_wins: list[list[int]]
    pone_skunks: list[list[int]]  # a double skunk is a skunk too
    pone_double_skunks: list[list[int]]
    dealer_skunks: list[list[int]]
    dealer_double_skunks: list[list[int]]


class ScoreTable(NamedTuple):
    """This table holds what changes near the game hole, and the corrections."""

    # By seat, then for the keeper's nearness to the hole and the other player's: the log-odds of a
    # keep for each of `keeps.features_of`.
    keeps: list[list[list[float]]]
    # For the layer's nearness and the other player's: what is added to each of OpponentTable's
    # weights, and then to each of its likings.
    lays: list[list[float]]
    # By `correction.moment_of`: the log-odds for each of `correction.terms`.
    corrections: dict[str, list[float]]
    # By `correction.moment_of`: the net points that the search expects and does not get.
    allowances: dict[str, float]


def show_chances(shows: list[list[int]], cut: int) -> list[float]:
    """Return the chance of each score with this rank of cut, from a table of self-played shows."""
    counts = [count or _NEVER_SEEN for count in shows[cut - 1]]
    cases = sum(counts)
    return [count / cases for count in counts]


def any_show(shows: list[list[int]], cut: int | None) -> list[float]:
    """Return `show_chances` for a cut of this rank, or over all ranks if the cut is not known."""
    by_cut = [show_chances(shows, rank) for rank in ([cut] if cut else RANKS)]
    return [sum(chances) / len(by_cut) for chances in zip_longest(*by_cut, fillvalue=0.0)]


def _read(name: str, table: Callable[..., Table]) -> Table:
    return table(**json.loads((folder / f"{name}.json").read_bytes()))


@cache
def discards() -> DiscardTable:
    return _read("discards", DiscardTable)


@cache
def opponent() -> OpponentTable:
    return _read("opponent", OpponentTable)


@cache
def leads() -> LeadTable:
    return _read("leads", LeadTable)


@cache
def winning() -> WinningTable:
    return _read("winning", WinningTable)


@cache
def results() -> ResultTable:
    return _read("results", ResultTable)


@cache
def score() -> ScoreTable:
    return _read("score", ScoreTable)
