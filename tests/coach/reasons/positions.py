"""One seeded set of positions in every form, with each move's reason. It is worked out once."""

import random
from functools import cache
from typing import NamedTuple

from muggins import Rules, discard, play
from muggins.coach.reasons import Reason, reason
from muggins.engine.advice import Advice, Option
from muggins.referee.rules import FORMS
from tools.positions import answer

SIZES = dict.fromkeys(FORMS, 24) | {"six-card": 80}


class Case(NamedTuple):
    advice: Advice
    other: Option  # the move that the best is compared with
    reason: Reason
    is_hint: bool


def _rare(game):
    """Return positions with facts that a small sample may not have."""
    if game != "six-card":
        spare = {"five-card": "2S 3H 7D 8C QH", "seven-card": "2S 2H 3D 3C QH 7D 9C"}
        return [discard(spare.get(game, "2S 2H 3D 3C QH"), dealer=False, rules=Rules(game=game))]
    return [
        play("3 5 J Q", dealer=True, played="Q", score="106-115"),
        play("5 6 J", dealer=False, played="4 2", thrown="A 8", cut="5", score="115-119"),
        play("A K K K", dealer=True, played="10", score="119-107"),
        play("7 5 9 K", dealer=True, played="7", score="119-120"),
        play("2 3 4", dealer=True, played="Q 6 Q", score="114-117"),
        play("2 3 4", dealer=True, played="Q 6 Q"),
        play("A 7 9", dealer=False, played="K 4", thrown="2 8"),
        play("6 8", dealer=True, played="2 8 2 3 7"),
        play("4 5 J K", dealer=False, thrown="A 8", cut="2", score="110-112"),
        play("5 5 J", dealer=False, played="Q 10", thrown="A 8", cut="5", score="115-119"),
        play("4 6 7", dealer=True, played="K 5 5"),
        play("A 2 3", dealer=True, played="K 6 Q"),
        discard("AS 4C 5S 7C 9D JD", dealer=False, score="108-84"),
        discard("3H 5D 6D 8C 8H KC", dealer=False, score="99-88"),
        discard("3 5 5 J J K", dealer=True, score="109-115"),
        discard("2C 4D 6H 8S JD KC", dealer=False),
        discard("2C 2D 7H 8S JD KC", dealer=True),
        discard("3H 5D 6D 8C 8H KC", dealer=False, score="99-70"),
        *(
            discard("AC 4D 7H 8S JD QC", dealer=False, score=(ours, 112), scoring="1/2/3")
            for ours in (82, 84, 86)
        ),
        *(
            discard("2C 3D 4H 5S JD QC", dealer=False, score=score)
            for score in ("88-96", "80-60", "60-80")
        ),
    ]


@cache
def answers(game):
    rng = random.Random(game)
    found = [
        answer(rng, game, at % 4 == 0 or at % 8 == 1, at % 2 == 0) for at in range(SIZES[game])
    ]
    return found + _rare(game)


@cache
def cases(game):
    """Return each hint, and the reason against each wrong move."""
    found = []
    for advice in answers(game):
        wrong = [one.cards for one in advice.options if not advice.is_right(one.cards)]
        for cards in [(), *wrong]:
            why = reason(advice, cards)
            found.append(Case(advice, advice.option(why.other.cards), why, not cards))
    return found
