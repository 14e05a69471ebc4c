"""The commands and their flags."""

from argparse import Action, ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any, NoReturn

from muggins.engine.advice import OPPONENTS
from muggins.notation.seats import SEAT_WORDS
from muggins.referee.audit import MODES
from muggins.referee.errors import NotationError
from muggins.referee.game_points import GAME_POINTS
from muggins.referee.rule_kinds import Choice, Hole, Switch
from muggins.referee.rules import HOUSE_RULES, STANDARD
from muggins.referee.worksheet import FIELDS
from muggins.version import __version__

from . import advising, hosting, matching, refereeing, reviewing
from .report import Report


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise NotationError(f"{message}. See: {self.prog} --help")


class _Words(Action):
    """The shell splits a line of cards at its spaces. This makes it one text again."""

    def __call__(self, _: ArgumentParser, args: Namespace, words: Any, flag: object = None) -> None:
        setattr(args, self.dest, " ".join(words))


def _add_rules(command: ArgumentParser) -> None:
    add = command.add_argument_group("rules").add_argument
    for name, rule in HOUSE_RULES.items():
        flag, usual = name.replace("_", "-"), getattr(STANDARD, name)
        match rule:
            case Switch() if usual:
                add(f"--no-{flag}", dest=name, action="store_false", help=rule.help)
            case Switch():
                add(f"--{flag}", action="store_true", help=rule.help)
            case Choice():
                add(f"--{flag}", choices=rule.options, default=usual, help=rule.help)
            case Hole():
                add(f"--{flag}", type=int, metavar="N", help=rule.help)


def _add_show(command: ArgumentParser, optional: bool = False) -> None:
    command.add_argument(
        "cards", nargs="*" if optional else "+", action=_Words, help="such as 5H 5D 5S JC 5C"
    )
    command.add_argument("--cut", metavar="CARD", help="the cut, if it is not among the cards")
    command.add_argument("--crib", action="store_true", help="count it as the crib")


def _add_mode(command: ArgumentParser) -> None:
    command.add_argument("--mode", choices=MODES, default="muggins", help="the audit mode")


def _add_position(command: ArgumentParser, cards: str) -> None:
    command.add_argument("cards", nargs="+", action=_Words, help=cards)
    role = command.add_mutually_exclusive_group()
    role.add_argument("--dealer", action="store_const", const=True, help="it is your crib")
    role.add_argument(
        "--pone", action="store_const", const=False, dest="dealer", help="it is theirs"
    )
    command.add_argument("--seat", choices=SEAT_WORDS, help="with three or four players")
    command.add_argument(
        "--score",
        metavar="MINE-THEIRS",
        help="play to win, from 64-61 or 64-61-58; * marks the dealer",
    )
    command.add_argument(
        "--scoring", choices=GAME_POINTS, help="play for these game points, given a score"
    )


def parser() -> ArgumentParser:
    top = _Parser(prog="muggins", description="A cribbage referee, calculator and coach.")
    top.add_argument("--version", action="version", version=f"muggins {__version__}")
    top.set_defaults(json=False)
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def add(
        run: Callable[[Namespace], Report], rules: bool = True, json: bool = True
    ) -> ArgumentParser:
        # No abbreviations: a later flag would make one ambiguous, and break a script.
        command = commands.add_parser(
            run.__name__, help=run.__doc__, description=run.__doc__, allow_abbrev=False
        )
        command.set_defaults(run=run)
        if json:
            command.add_argument("--json", action="store_true", help="print one JSON object")
        if rules:
            _add_rules(command)
        return command

    _add_show(add(refereeing.score))

    audit = add(refereeing.audit)
    _add_show(audit, optional=True)
    _add_mode(audit)
    audit.add_argument("--declared", required=True, metavar="N", help='a number, or "nineteen"')
    audit.add_argument("--called", type=int, metavar="N", help="the number that a caller named")
    subtotals = audit.add_argument_group("subtotals, in place of cards")
    for name, label in FIELDS.items():
        subtotals.add_argument("--" + name.replace("_", "-"), type=int, metavar="N", help=label)

    peg = add(refereeing.peg)
    peg.add_argument("play", nargs="+", action=_Words, help="such as 6 7 8 9 go A")
    peg.add_argument(
        "--held",
        nargs="+",
        action=_Words,
        default="",
        metavar="CARDS",
        help="in a renege: the offender's unplayed cards",
    )
    _add_mode(peg)

    odds = add(advising.odds)
    _add_show(odds)
    odds.add_argument(
        "--without", nargs="+", action=_Words, default="", metavar="CARDS", help="cards seen"
    )

    discard = add(advising.discard)
    _add_position(discard, "the cards dealt to you")
    discard.add_argument("--opponent", choices=OPPONENTS, default="skilled", help="how they throw")

    play = add(advising.play)
    _add_position(play, "the cards that you still hold")
    play.add_argument(
        "--played", nargs="+", action=_Words, default="", metavar="PLAY", help="the play so far"
    )
    play.add_argument(
        "--thrown", nargs="+", action=_Words, default="", metavar="CARDS", help="your throw"
    )
    play.add_argument("--cut", metavar="CARD", help="the cut")

    add(reviewing.review).add_argument("file", help="a game as text, or - for standard input")
    match = add(matching.match)
    for player in ("first", "second"):
        match.add_argument(player, help="a level, or a bot as module:function")
    match.add_argument(
        "--games",
        type=int,
        metavar="N",
        help="in pairs, or threes with three players; default: 100 or 99",
    )
    match.add_argument("--seed", default="0", help="the same seed deals the same cards")
    match.add_argument(
        "--scoring", choices=GAME_POINTS, help="the game points that Expert plays for"
    )
    match.add_argument("--save", metavar="DIR", help="write each game there, for review")
    add(refereeing.replay, rules=False).add_argument("file", help="a backup from the page")
    add(hosting.build, rules=False, json=False).add_argument("dir", help="where to write it")
    serve = add(hosting.serve, rules=False, json=False)
    serve.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")
    return top
