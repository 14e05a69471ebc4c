"""The command that reviews a game."""

import json
import sys
from argparse import Namespace

from muggins.coach.review import summary
from muggins.coach.review.review import Decision, Review, review_game
from muggins.coach.review.takeaways import best_moment, takeaways_of
from muggins.notation.game.lines import MOST_TEXT
from muggins.notation.game.reader import parse_transcript
from muggins.referee.cards import Card
from muggins.referee.errors import MugginsError, NotationError
from muggins.terminal import with_progress

from .report import Report, picked, rules_of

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


def _written(part: object) -> object:
    """Return a value for JSON, with each card in it as text."""
    if isinstance(part, Card):
        return str(part)
    return [_written(one) for one in part] if isinstance(part, tuple) else part


def _in_words(found: Review, player: int) -> list[str]:
    """Return the summary that the page's review opens with."""
    who, accuracy = summary.speaker_of(found, player), found.accuracy[player]
    graded = "no decisions to grade" if accuracy is None else f"accuracy {accuracy:.0f}"
    lines = ["", f"{who.first.name}: {graded}."]
    if best := best_moment(found, player):
        lines.append(f"Best: in deal {best.deal}, {who.name} {best.done}. {best.why}")
    lines += [f"To learn: {one.text}" for one in takeaways_of(found, player)]
    lines.append(summary.luck_sentence(found, player))
    return lines


def _in_detail(found: Review, player: int) -> list[str]:
    lines = ["", *summary.luck_figures(found, player)]
    for one in sorted(found.mistakes_of(player), key=lambda one: -one.cost):
        lines.append(f"  Deal {one.deal}, a {one.grade}: {one.told}. It cost {summary.cost(one)}.")
        lines.append(f"    {one.why}")
    return lines


def _as_data(one: Decision) -> dict[str, object]:
    seen = {name: _written(part) for name, part in vars(one.position).items()}
    return (
        picked(one, "deal player kind")
        | {"chosen": _written(one.chosen), "best": _written(one.best)}
        | picked(one, "cost points grade accuracy why")
        | {"position": seen}
    )


def review(args: Namespace) -> Report:
    """Grade every decision of a game, and tell its luck from its errors."""
    found = with_progress(
        "Reviewing", review_game(parse_transcript(_read(args.file), rules_of(args)))
    )
    players = sorted(found.players, key=lambda one: not summary.speaker_of(found, one).is_you)
    lines = [summary.outcome(found, players[0])]
    for part in (_in_words, _in_detail):
        lines += [line for player in players for line in part(found, player)]
    data: dict[str, object] = {"decisions": [_as_data(one) for one in found.decisions]}
    data |= picked(found, "accuracy start end errors luck starts ends lucks scores names notes")
    return Report([*lines, "", *found.notes] if found.notes else lines, data)
