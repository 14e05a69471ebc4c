"""The commands that say what is likely, and what is best."""

from argparse import Namespace

from .. import api
from ..coach import reasons
from ..referee.cards import faces
from ..referee.errors import NotationError
from ..referee.words import capital, percent, signed
from .report import Report, picked, rules_of, written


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


def _won(win: float | None) -> dict[str, object]:
    return {} if win is None else {"win": win}


def _wins(win: float | None) -> str:
    return "" if win is None else f"{percent(win, 1):>8}"


def _check_role(args: Namespace) -> None:
    if args.dealer is None and "*" not in (args.score or ""):
        raise NotationError("Give --dealer or --pone, or mark the dealer's score with a *.")


def discard(args: Namespace) -> Report:
    """Rank every throw."""
    _check_role(args)
    terms = dict(dealer=args.dealer, score=args.score, opponent=args.opponent)
    found = api.discard(args.cards, **terms, rules=rules_of(args))
    best = found.options[0]
    others = [option for option in found.options if sorted(option.throw) != sorted(best.throw)]
    lines = [
        f"Throw {faces(best.throw, ' and ')}. {reasons.compare(best, others[0], found.dealer)}",
        *filter(None, [found.at_the_hole, reasons.score_matters(found)]),
        *found.assumptions,
        f"{'Throw':9}{'Keep':19}  Hand   Crib   Play     Net" + "    Wins" * bool(args.score),
    ]
    for one in found.options:
        pegging = "" if one.pegging is None else signed(one.pegging)
        lines.append(
            f"{faces(one.throw):9}{faces(one.keep):19}{one.hand:6.2f}{one.crib:7.2f}"
            f"{pegging:>7}{signed(one.net):>8}{_wins(one.win)}"
        )
    options = [
        {"throw": written(one.throw), "keep": written(one.keep)}
        | picked(one, "hand crib pegging net")
        | _won(one.win)
        for one in found.options
    ]
    return Report(lines, {"options": options} | picked(found, "opponent assumptions at_the_hole"))


def play(args: Namespace) -> Report:
    """Rank the cards that you can lay next."""
    _check_role(args)
    known = dict(played=args.played, thrown=args.thrown, cut=args.cut, score=args.score)
    advice = api.play(args.cards, dealer=args.dealer, **known, rules=rules_of(args))
    found = advice.options
    lines = [f"Play the {found[0].card.face}." if found else "Say go: none of your cards fits."]
    lines += filter(None, [advice.at_the_hole])
    options = []
    for lay in found:
        why = " ".join(reasons.why_lay(lay))
        lines.append(f"{lay.card.face:4}{signed(lay.net):>6}{_wins(lay.win)}  {why}")
        options.append({"card": str(lay.card), "net": lay.net, "reason": why} | _won(lay.win))
    return Report(
        [*lines, *advice.notes], {"options": options} | picked(advice, "notes at_the_hole")
    )
