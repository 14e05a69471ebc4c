"""Generates every table from nothing. Each round answers the opponent that the last one made."""

import json
import shutil
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from muggins.engine import tables
from muggins.engine.pegging.opponent import Opponent
from muggins.engine.winning.between_deals import REACH
from muggins.odds.holdings import HOLDINGS
from muggins.referee.cards import RANKS
from tools.batches import in_batches
from tools.generate import (
    allowances,
    defence,
    forms,
    near_the_hole,
    openings,
    outcomes,
    results,
    selfplay,
    throwing,
)
from tools.generate.throwing import Array

SEED = 121
TABLES = ("discards", "opponent", "leads", "winning", "results", "score")
# Where the rounds start: points now less the expected best reply, at a temperature of 0.3.
PLAIN = Opponent([], tables.OpponentTable([], [1 / 0.3, -1 / 0.3, 0], [[0] * len(RANKS)] * 2))
PLAIN_SHARE = 0.5  # of first cards, since a real opponent may be either kind of player
_ROUGHER = 4  # keeps that serve only the next round come from so many times fewer hands


class Sizes(NamedTuple):
    """These make the tables that ship."""

    throws: int = 1_500_000  # hands dealt, to find how often each throw is made
    every: int = 1  # one holding in so many has its first cards searched
    deals: tuple[int, ...] = (3_000, 20_000)  # of self-play, in each round
    allowance_deals: int = 600
    near_deals: tuple[int, int] = (800, 2_400)  # to fit the opponent, and then the correction
    reach: int = REACH  # the largest need in the table of results
    other_forms: forms.Sizes = forms.Sizes()


def _read_from(folder: Path) -> None:
    """Only the workers ask for advice, so this process has no answers to forget with the tables."""
    tables.folder = folder
    for name in TABLES:
        getattr(tables, name).cache_clear()


def write(name: str, table: dict[str, object]) -> None:
    text = json.dumps(table, separators=(",", ":"))
    (tables.folder / f"{name}.json").write_text(text + "\n", encoding="utf-8")
    _read_from(tables.folder)
    print(f"Drafted {name}.json", flush=True)


def _discards(name: str, hands: int, net: Array, own: Array) -> dict[str, object]:
    (settled,) = in_batches(f"throws {name}", partial(throwing.settle, net, SEED), [hands])
    return settled | {"pegs": np.rint(tables.TENTHS * own).astype(int).tolist()}


def _for_points(sizes: Sizes) -> None:
    """Write the opponent and the worth of each keep, from rounds of search and self-play."""
    plain = openings.policy_of(PLAIN)
    habits: dict[str, object] = {"weights": PLAIN.weights, "liking": PLAIN.liking}
    write("opponent", habits | {"openings": openings.as_table(plain)})
    net = own = np.zeros((2, len(HOLDINGS[4])))
    for_the_show = _discards("for the show", sizes.throws, net, own)
    write("discards", for_the_show)
    policies, book = [], None
    for number, size in enumerate(sizes.deals, 1):
        book = openings.search_all(f"openings {number}", sizes.every, book)
        net, own = book.means()
        write("discards", _discards(str(number), sizes.throws // _ROUGHER, net, own))
        policies.append(book.policy())
        policy = PLAIN_SHARE * plain + (1 - PLAIN_SHARE) * np.mean(policies, axis=0)
        first_cards = {"openings": openings.as_table(policy)}
        write("opponent", habits | first_cards)
        deals = selfplay.play(f"self-play {number}", book.net, size)
        habits = selfplay.fit_habits([choice for deal in deals for choice in deal.choices])
        write("opponent", habits | first_cards)
    net, own = outcomes.calibrated(deals, net, own)
    # The crib is priced against a player who throws for hand and crib alone. Experts' recorded
    # cribs look more like that player's than like those of one who also weighs the play.
    of_the_crib = {key: for_the_show[key] for key in ("throws", "seen")}
    write("discards", _discards("for the play", sizes.throws, net, own) | of_the_crib)
    write("leads", openings.lead_table(sizes.every))
    write("winning", outcomes.table(deals, net, own) | defence.unfitted())


def _for_the_score(sizes: Sizes) -> None:
    """Write what changes near the game hole, the corrections, and the table between deals."""
    near = min(sizes.reach, near_the_hole.MOST_NEEDED)
    score = near_the_hole.unfitted()
    write("score", score)
    score |= allowances.table(sizes.allowance_deals)
    write("score", score)
    write("results", results.table(near))
    played = near_the_hole.play("for the opponent", sizes.near_deals[0], near)
    score |= near_the_hole.fit_opponent(played)
    write("score", score)
    write("winning", tables.winning()._asdict() | defence.table(sizes.every))
    write("results", results.table(near))
    played = near_the_hole.play("for the correction", sizes.near_deals[1], near)
    write("score", score | near_the_hole.fit_corrections(played))
    write("results", results.table(sizes.reach))


def generate(into: Path, sizes: Sizes) -> None:
    """The stages work in a scratch folder, so a run that fails leaves `into` as it was."""
    usual = tables.folder
    with TemporaryDirectory() as scratch:
        try:
            _read_from(Path(scratch))
            _for_points(sizes)
            _for_the_score(sizes)
            write("forms", forms.table(sizes.other_forms))
        finally:
            _read_from(usual)
        for draft in Path(scratch).iterdir():
            shutil.copyfile(draft, into / draft.name)
    print(f"Wrote the tables in {into}")


if __name__ == "__main__":
    generate(tables.folder, Sizes())
