"""The commands that say what is likely, and what is best."""

from argparse import Namespace

from .. import api
from ..referee.words import capital
from .report import Report, picked, rules_of


def odds(args: Namespace) -> Report:
    """Give the exact odds of a hand or crib with unknown cards."""
    found = api.odds(
        args.cards, args.cut, crib=args.crib, without=args.without, rules=rules_of(args)
    )
    parts = found.parts._asdict()
    lines = [
        f"Averages {found.mean:.2f}, from {found.lowest} to {found.highest}.",
        capital(", ".join(f"{kind} {mean:.2f}" for kind, mean in parts.items())) + ".",
        *found.assumptions,
        "Score  Exactly  At least",
    ]
    for points, chance in found.distribution.items():
        lines.append(
            f"{points:5}{chance:9.2%}{found.at_least(points):10.2%}  {'#' * round(50 * chance)}"
        )
    cuts = [picked(cut, "chance mean") | {"card": str(cut.card)} for cut in found.cuts]
    keys = "mean distribution lowest highest assumptions"
    return Report(lines, picked(found, keys) | {"parts": parts, "cuts": cuts})
