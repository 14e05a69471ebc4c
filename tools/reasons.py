"""Prints a seeded sample of the coach's reasons, with all that a reader needs to check each.

python -m tools.reasons [--seed 1] [--size 100] [--answers FOLDER] [--brief]
"""

import argparse
import pickle
import random
from collections.abc import Iterator
from pathlib import Path

from muggins.coach.board_position import board_position
from muggins.coach.reasons import reason
from muggins.engine.advice import Advice, LayOption, Option, ThrowOption
from muggins.notation.seats import seat_words
from muggins.referee.cards import FACES, Card, faces
from muggins.referee.speaker import YOU, Speaker
from muggins.table.levels import choose
from muggins.work import finish
from tools.positions import answers

_SHOWN_THROWS = 4
_SHOWN_REPLY = 0.03  # a rarer reply is left out, unless it scores
_MUGGINS = Speaker("Muggins")


def _situation(advice: Advice) -> Iterator[str]:
    view, seats = advice.view, seat_words(advice.view.rules.form)
    yield f"{view.rules.form.title}. The mover is {seats[view.seat]}, holding {faces(view.held)}."
    if view.scores:
        ours, *theirs = view.scores
        yield (
            f"Score: mover {ours}, others {theirs}, game to {view.rules.game_hole}, "
            f"game points {advice.scoring or '1/1/1'}."
        )
    if (position := board_position(advice)) and position.by_par:
        yield f"Holes past par, the mover's first: {position.surpluses}."
    if not view.is_throwing:
        laid = ", ".join(f"{seats[seat]} {card.face}" for seat, card in view.laid) or "nothing"
        yield f"Threw {faces(view.thrown)}, cut {faces(filter(None, [view.cut]))}. Laid: {laid}."
        said_go = "".join(f" The {seats[seat]} has said go." for seat in view.play.passed)
        yield f"Count {view.count} ({faces(view.pile) or 'a new count'}).{said_go}"


def _figures(option: Option) -> str:
    worth = f"net {option.net:+.2f}"
    if option.chances:
        worth += f", win {option.win:.1%}, skunk {option.skunk:.0%}, skunked {option.skunked:.0%}"
    if isinstance(option, ThrowOption):
        parts = f"hand {option.hand:.2f}, crib {option.crib:.2f}, play {option.pegging:+.2f}"
        return f"throw {faces(option.throw)}, keep {faces(option.keep)}: {parts}, {worth}"
    assert isinstance(option, LayOption)
    replies = ", ".join(
        f"{FACES[one.rank]} {one.chance:.0%}"
        + (f" pegs {one.points}" if one.points else "")
        + (f" (answer {FACES[one.answer]} pegs {one.answer_points})" if one.answer_points else "")
        for one in option.replies
        if one.points or one.chance >= _SHOWN_REPLY
    )
    return f"lay {option.card.face}: pegs {option.points}, {worth}; go {option.go:.0%}; {replies}"


def _mistake(advice: Advice, rng: random.Random) -> tuple[Card, ...]:
    """Return the Beginner's move if it is wrong, or else one of the better wrong moves."""
    cards = finish(choose(advice.view, "beginner"))
    wrong = [one.cards for one in advice.options if not advice.is_right(one.cards)]
    return cards if not advice.is_right(cards) else rng.choice(wrong[:3] or [()])


def sample(found: list[Advice], seed: int, is_brief: bool) -> Iterator[str]:
    """Half are hints and half follow a mistake. One in five is Muggins' move, in a replay."""
    rng = random.Random(seed)
    for number, advice in enumerate(found, 1):
        made = _mistake(advice, rng) if rng.randrange(2) else ()
        why, mover = reason(advice, made), YOU if rng.randrange(5) else _MUGGINS
        yield f"\n{number}. {' '.join(_situation(advice))}"
        shown = advice.options[
            : 1 if is_brief else _SHOWN_THROWS if advice.view.is_throwing else None
        ]
        for option in dict.fromkeys([*shown, advice.option(why.other.cards)]):
            yield f"   {'Best: ' * (option is advice.best)}{_figures(option)}"
        occasion = f"after the mistake {faces(made)}" if made else "as advice"
        yield f"   Mover: {mover.name}. Told {occasion}:"
        yield f"   >> {why.told(mover, None if mover.is_you else YOU)}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Print a sample of the coach's reasons.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, default=100)
    parser.add_argument("--answers", type=Path, help="a folder that keeps each seed's advice")
    parser.add_argument("--brief", action="store_true", help="show only the two moves compared")
    args = parser.parse_args()
    kept = args.answers and args.answers / f"{args.seed}.pickle"
    found = pickle.loads(kept.read_bytes()) if kept and kept.exists() else []
    if len(found) < args.size:
        found = answers(args.seed, args.size)
        if kept:
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_bytes(pickle.dumps(found))
    print(*sample(found[: args.size], args.seed, args.brief), sep="\n")


if __name__ == "__main__":
    main()
