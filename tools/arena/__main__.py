"""Measures the advice. Tune on the default seed, and keep `--seed final` for what is reported."""

from argparse import ArgumentParser
from pathlib import Path

from muggins.notation.scores import parse_score
from muggins.referee.game_points import GAME_POINTS
from muggins.referee.rules import FORMS, STANDARD, Rules
from tools.arena import accuracy, cribs, duels, forms, hole, last_deal, luck, steady
from tools.arena.players import PLAYERS

SCORES = (
    "120-120 120-119 119-117 117-118 115-119 114-116 113-115 112-116 110-110 116-112 "
    "120-110 110-120 104-76 76-104"
)
ANY_FORM = ("pegging", "levels", "hole")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    commands = "pegging games duel game-points hole steady last-deal luck accuracy cribs levels"
    parser.add_argument("what", choices=commands.split())
    parser.add_argument("--seed", default="tuning")
    parser.add_argument(
        "--game", choices=FORMS, default=STANDARD.game, help="for " + ", ".join(ANY_FORM)
    )
    parser.add_argument("--pairs", type=int, default=4000, help="of duplicate deals or games")
    parser.add_argument("--games", type=int, default=600, help="of self-play, from each score")
    parser.add_argument("--hands", type=int, default=30_000, help="dealt, for the cribs")
    who = f"one of {', '.join(PLAYERS)}, or the folder of another checkout"
    parser.add_argument("--player", default="score", help=who)
    parser.add_argument("--against", nargs="+", default=["greedy", "one-ply", "book"], help=who)
    parser.add_argument("--lowest", type=int, help="a duel starts with both on this or more")
    parser.add_argument("--scores", nargs="+", help="to start from: pone's–the dealer's")
    parser.add_argument("--scoring", choices=GAME_POINTS, help="for game-points, or for hole")
    parser.add_argument("--table", type=Path, help="a CSV of mean cribs, by a `discard` column")
    parser.add_argument("--columns", nargs=2, default=["schell_opp", "schell_own"])
    args = parser.parse_args()
    usual = SCORES if args.what == "hole" else "0-0"
    written = map(parse_score, args.scores or usual.split())
    scores = [(pone, dealer) for (pone, dealer), _ in written]
    rules = Rules(game=args.game)
    if rules != STANDARD and args.what not in ANY_FORM:
        parser.error(f"{args.what} is for six-card only")
    if args.what == "levels":
        forms.levels(args.seed, args.pairs, rules)
    elif args.what == "pegging" and rules != STANDARD:
        forms.pegging(args.seed, args.pairs, rules, args.against)
    elif args.what == "hole" and rules != STANDARD:
        forms.chances(args.seed, args.games, rules)
    elif args.what == "pegging":
        duels.pegging(args.seed, args.pairs, args.player, args.against)
    elif args.what == "games":
        duels.calibration(args.seed, args.games)
    elif args.what == "duel":
        duels.duel(args.seed, args.pairs, args.player, args.against, args.lowest)
    elif args.what == "game-points":
        duels.game_points(args.seed, args.pairs, args.scoring or "2/3/3", scores)
    elif args.what == "hole":
        hole.calibration(args.seed, args.games, scores, args.scoring)
    elif args.what == "steady":
        steady.report(args.seed, args.games)
    elif args.what == "last-deal":
        last_deal.play_out(args.seed, args.pairs, args.against[0], scores)
    elif args.what == "luck":
        luck.luck(args.seed, args.pairs, args.player, args.against)
    elif args.what == "accuracy":
        accuracy.usual(args.seed, args.games)
    else:
        cribs.stated(args.seed, args.hands)
        cribs.compare(args.seed, args.hands, args.table, args.columns)


if __name__ == "__main__":
    main()
