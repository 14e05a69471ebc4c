"""Measures the advice. Tune on the default seed, and keep `--seed final` for what is reported."""

from argparse import ArgumentParser
from pathlib import Path

from tools.arena import cribs, duels
from tools.arena.players import PLAYERS


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["pegging", "games", "endgames", "cribs"])
    parser.add_argument("--seed", default="tuning")
    parser.add_argument("--pairs", type=int, default=4000, help="of duplicate deals or games")
    parser.add_argument("--games", type=int, default=600, help="of self-play from 0–0")
    parser.add_argument("--hands", type=int, default=30_000, help="dealt, for the cribs")
    parser.add_argument("--player", choices=PLAYERS, default="points")
    parser.add_argument("--against", choices=PLAYERS, nargs="+", default=["greedy", "one-ply"])
    parser.add_argument("--table", type=Path, help="a CSV of mean cribs, by a `discard` column")
    parser.add_argument("--columns", nargs=2, default=["schell_opp", "schell_own"])
    args = parser.parse_args()
    if args.what == "pegging":
        duels.pegging(args.seed, args.pairs, args.player, args.against)
    elif args.what == "games":
        duels.calibration(args.seed, args.games)
    elif args.what == "endgames":
        duels.endgames(args.seed, args.pairs, args.games)
    else:
        cribs.compare(args.seed, args.hands, args.table, args.columns)


if __name__ == "__main__":
    main()
