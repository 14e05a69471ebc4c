"""The command that reviews a game."""

import json
import sys
from argparse import Namespace

from ..coach.review import summary
from ..coach.review.review import Decided, Review, review_game
from ..notation.game.lines import MOST_TEXT
from ..notation.game.reader import parse_transcript
from ..odds.work import Work
from ..referee.cards import Card
from ..referee.errors import MugginsError, NotationError
from .report import Report, picked, rules_of, written

_WIDEST = 4  # bytes to a character, so that a longer file is sure to be over the limit


def _read(file: str) -> str:
    try:
        with open(sys.stdin.fileno() if file == "-" else file, "rb", closefd=file != "-") as stream:
            data = stream.read(_WIDEST * MOST_TEXT + 1)
        if len(data) > _WIDEST * MOST_TEXT:
            raise NotationError(f"That game is too long: the limit is {MOST_TEXT:,} characters.")
        return data.decode(json.detect_encoding(data))
    except OSError as error:
        raise MugginsError(f"Cannot open {file}: {error.strerror}.") from None
    except UnicodeError:
        raise NotationError(f"{file} is not text in UTF-8 or UTF-16. Save it as UTF-8.") from None


def _with_progress(work: Work[Review]) -> Review:
    shown = ""
    try:
        while True:
            line = f"\rReviewing: {next(work):.0%}"
            if line != shown and sys.stderr.isatty():
                print(shown := line, end="", file=sys.stderr, flush=True)
    except StopIteration as done:
        found: Review = done.value
        return found
    finally:
        if shown:
            print("\r" + " " * len(shown) + "\r", end="", file=sys.stderr)


def _written(move: Decided) -> object:
    return (
        written(move) if isinstance(move, tuple) else str(move) if isinstance(move, Card) else move
    )


def review(args: Namespace) -> Report:
    """Grade every decision of a game, and tell its luck from its errors."""
    found = _with_progress(review_game(parse_transcript(_read(args.file), rules_of(args))))
    (first, second), lines = found.names, []
    lines.append(f"{first} {found.scores[0]}, {second} {found.scores[1]}.")
    for player in range(len(found.names)):
        lines += ["", summary.luck_and_play(found, player)]
        lines += [summary.whole_swing(found, player), summary.where_luck_fell(found, player)]
        lines += [
            f"  Deal {one.deal}, a {one.grade}: {one.told}. It cost {summary.cost(one)}."
            for one in sorted(found.mistakes_of(player), key=lambda one: -one.cost)
        ]
    decisions = [
        picked(one, "deal player kind")
        | {"chosen": _written(one.chosen), "best": _written(one.best)}
        | picked(one, "cost points grade")
        for one in found.decisions
    ]
    data = {"decisions": decisions} | picked(found, "start end errors luck scores names notes")
    return Report([*lines, "", *found.notes] if found.notes else lines, data)
