"""How long six-card advice takes natively, by turns with another checkout."""

import random
from argparse import ArgumentParser
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import median

from muggins.bots.table import deal_from, play_deal
from muggins.referee.cards import Card
from muggins.referee.player_view import PlayerView
from tools.arena.players import PLAYERS
from tools.arena.rival import ask
from tools.arena.table import TARGET
from tools.dev import ROOT


def _kind(view: PlayerView) -> str:
    if view.is_throwing:
        return "throw"
    return {0: "lead", 1: "reply"}.get(len(view.play.plays), "later card")


def questions(deals: int) -> list[tuple[str, PlayerView]]:
    """Return each choice of some seeded deals, without a score and with one."""
    rng, found = random.Random(1), []

    def note(view: PlayerView) -> tuple[Card, ...]:
        if view.is_throwing or view.has_choice:
            ours = rng.randrange(TARGET)
            theirs = min(TARGET - 1, max(0, ours + rng.randint(-15, 15)))
            found.append((_kind(view), view))
            found.append((f"{_kind(view)}, with a score", replace(view, scores=(ours, theirs))))
        return PLAYERS["one-ply"](view)

    for _ in range(deals):
        play_deal(deal_from(rng), [note] * 2)
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("against", type=Path, help="the folder of another checkout")
    parser.add_argument("--deals", type=int, default=60)
    args, times = parser.parse_args(), defaultdict[str, list[list[float]]](list)
    for kind, view in questions(args.deals):
        step = -1 if len(times[kind]) % 2 else 1  # each goes first as often as the other
        turns = (ROOT, args.against)[::step]
        times[kind].append([ask(checkout, view).seconds for checkout in turns][::step])
    for kind, pairs in times.items():
        ours, theirs = (1000 * median(column) for column in zip(*pairs, strict=True))
        print(f"{kind:26}{ours:6.1f} ms, {ours / theirs:.2f} of the other's {theirs:.1f}")


if __name__ == "__main__":
    main()
