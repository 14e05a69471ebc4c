"""The commands that say what is likely, and what is best."""

from argparse import Namespace
from collections.abc import Iterable

from muggins import api
from muggins.coach.figures import lay_figures
from muggins.engine.advice import Option, ThrowOption
from muggins.referee.cards import faces
from muggins.referee.errors import NotationError
from muggins.referee.game_points import counts_skunks
from muggins.referee.words import capital, percent, signed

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


def _results(option: Option) -> dict[str, object]:
    return picked(option, "win skunk skunked value") if option.chances else {}


def _columns(option: Option, scoring: str | None) -> dict[str, str]:
    """What a score adds to a move's line, by heading."""
    if not (chances := option.chances):
        return {}
    columns = {"Wins": percent(chances.win, 1)}
    if counts_skunks(scoring):
        columns["Skunks"] = percent(chances.skunk, 1)
        columns["Skunked"] = percent(chances.skunked, 1)
        columns["Value"] = f"{option.worth:.3f}"
    return columns


def _aligned(cells: Iterable[str]) -> str:
    return "".join(f"{cell:>8}" for cell in cells)


def _check_role(args: Namespace) -> None:
    if args.dealer is None and not args.seat and "*" not in (args.score or ""):
        flags = "--seat" if rules_of(args).form.players > 2 else "--dealer or --pone"
        raise NotationError(f"Give {flags}, or mark the dealer's score with a *.")


def _distinct(options: Iterable[ThrowOption]) -> Iterable[ThrowOption]:
    """Returns the first of any throws that only unknown suits could tell apart."""
    firsts: dict[tuple[str, ...], ThrowOption] = {}
    for option in options:
        firsts.setdefault(tuple(sorted(map(str, option.throw))), option)
    return firsts.values()


def discard(args: Namespace) -> Report:
    """Rank every throw."""
    _check_role(args)
    terms = dict(dealer=args.dealer, seat=args.seat, score=args.score, scoring=args.scoring)
    found = api.discard(args.cards, **terms, opponent=args.opponent, rules=rules_of(args))
    best = found.options[0]
    lines = [
        f"Throw {faces(best.throw, ' and ')}. {found.at_the_hole or found.why}",
        *found.assumptions,
        f"{'Throw':9}{'Keep':19}  Hand   Crib   Play     Net"
        + _aligned(_columns(best, args.scoring)),
    ]
    for one in _distinct(found.options):
        lines.append(
            f"{faces(one.throw):9}{faces(one.keep):19}{one.hand:6.2f}{one.crib:7.2f}"
            f"{signed(one.pegging):>7}{signed(one.net):>8}"
            f"{_aligned(_columns(one, args.scoring).values())}"
        )
    options = [
        {"throw": written(one.throw), "keep": written(one.keep)}
        | picked(one, "hand crib pegging net")
        | _results(one)
        for one in found.options
    ]
    return Report(
        lines, {"options": options} | picked(found, "why opponent assumptions at_the_hole")
    )


def play(args: Namespace) -> Report:
    """Rank the cards that you can lay next."""
    _check_role(args)
    known = dict(played=args.played, thrown=args.thrown, cut=args.cut, score=args.score)
    advice = api.play(
        args.cards,
        dealer=args.dealer,
        seat=args.seat,
        **known,
        scoring=args.scoring,
        rules=rules_of(args),
    )
    found = advice.options
    lines = ["Say go: none of your cards fits."]
    if found:
        lines = [f"Play the {found[0].card.face}. {advice.at_the_hole or advice.why}"]
    if found and found[0].chances and counts_skunks(args.scoring):
        lines.append(f"Card   Net{_aligned(_columns(found[0], args.scoring))}")
    options = []
    for lay in found:
        why = " ".join(lay_figures(lay, advice.view))
        figures = _aligned(_columns(lay, args.scoring).values())
        lines.append(f"{lay.card.face:4}{signed(lay.net):>6}{figures}  {why}")
        options.append({"card": str(lay.card), "net": lay.net, "reason": why} | _results(lay))
    return Report(
        [*lines, *advice.notes], {"options": options} | picked(advice, "why notes at_the_hole")
    )
