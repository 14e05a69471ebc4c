"""Generates every table from nothing. Each round answers the opponent that the last one made."""

import json

import numpy as np

from muggins.engine import tables
from muggins.engine.pegging.opponent import Opponent
from muggins.odds.holdings import HOLDINGS
from muggins.referee.cards import RANKS
from tools.generate import near_the_hole, openings, outcomes, results, selfplay, throwing

SEED = 121
DEALS = (6_000, 30_000)  # of self-play, in each round
NEAR_DEALS = (2_500, 6_000)  # near the hole: to fit the opponent, and then the correction
# Where the rounds start: points now less the expected best reply, at a temperature of 0.3.
PLAIN = Opponent([], tables.OpponentTable([], [1 / 0.3, -1 / 0.3, 0], [[0] * len(RANKS)] * 2))
PLAIN_SHARE = 0.5  # of first cards, since a real opponent may be either kind of player


def write(name: str, table: dict[str, object]) -> None:
    text = json.dumps(table, separators=(",", ":"))
    (tables.folder / f"{name}.json").write_text(text + "\n", encoding="utf-8")
    print(f"Wrote {name}.json", flush=True)


def main() -> None:
    plain = openings.policy_of(PLAIN)
    habits: dict[str, object] = {"weights": PLAIN.weights, "liking": PLAIN.liking}
    write("opponent", habits | {"openings": openings.as_table(plain)})
    for_the_show = throwing.settle(np.zeros((2, len(HOLDINGS[4]))), SEED)
    write("discards", for_the_show)
    policies = []
    for number, size in enumerate(DEALS, 1):
        book = openings.search_all(f"openings {number}")
        net, own = book.means()
        write("discards", throwing.settle(net, SEED))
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
    write("discards", throwing.settle(net, SEED) | of_the_crib)
    write("leads", openings.lead_table())
    write("winning", outcomes.table(deals, net, own))
    score = near_the_hole.unfitted()
    write("score", score)
    write("results", results.table())
    score |= near_the_hole.fit_opponent(near_the_hole.play("for the opponent", NEAR_DEALS[0]))
    write("score", score)
    score |= near_the_hole.fit_corrections(near_the_hole.play("for the correction", NEAR_DEALS[1]))
    write("score", score)
    tables.score.cache_clear()
    write("results", results.table())


if __name__ == "__main__":
    main()
