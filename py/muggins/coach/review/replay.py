"""A game as steps to go through: every move that is known, with the choice that it was."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from muggins.game.game import Game
from muggins.game.played_deal import PlayedDeal
from muggins.game.terms import Terms
from muggins.referee.deal import Deal
from muggins.referee.moves import Call, Claim, Cut, EndPlay, Move, Throw

from .choices import Choice, choices_in

_DEAL_IN_KEY = re.compile("[0-9]{1,4}")


class ReplayStep(NamedTuple):
    key: str  # for a link. It starts with the deal's number, and a choice's step has its key.
    deal: int  # from 1
    seat: int  # who moved
    player: int  # who is in that seat
    move: Move
    before: Deal
    after: Deal
    choice: Choice | None = None  # None where there is nothing to grade


def _is_worth_a_step(move: Move, before: Deal, after: Deal) -> bool:
    match move:
        case Throw(cards):
            return None not in (*cards, *before.keep(before.to_act or 0))
        case Cut():  # the next step shows the card anyway
            return after.scores != before.scores
        case _:
            return not isinstance(move, EndPlay)


def _shown(choices: list[Choice]) -> list[Choice]:
    """Return which of one move's choices get a step. A right count of a card gets none."""
    return choices[:1] + [
        one for one in choices[1:] if one.kind == "call" or (one.counted and one.counted.gap)
    ]


@lru_cache(maxsize=4)
def _steps(
    number: int, dealt: PlayedDeal, terms: Terms, graded: tuple[Choice, ...]
) -> tuple[ReplayStep, ...]:
    steps: list[ReplayStep] = []
    after = Deal.begin(dealt.deal.setup)
    for at, move in enumerate(dealt.deal.moves):
        before, after = after, after.after(move)
        latest = steps[-1].choice if steps else None
        if isinstance(move, Call) and latest and latest.kind == "call":
            continue  # it has its step already
        choices = _shown([one for one in graded if len(one.before.moves) == at])
        if not choices or choices[0].kind == "call":
            seat = move.seat if isinstance(move, Call | Claim) else before.to_act or 0
            if _is_worth_a_step(move, before, after):
                key, player = f"{number}m{at}", terms.player_at(seat, number)
                steps.append(ReplayStep(key, number, seat, player, move, before, after))
        for one in choices:
            then = one.after if one.kind == "call" else after
            steps.append(ReplayStep(one.key, number, one.seat, one.player, move, before, then, one))
    return tuple(steps)


def steps_of(game: Game, deal: int) -> tuple[ReplayStep, ...]:
    """Return one deal's steps. A long game is never worked out whole, so it opens quickly."""
    return _steps(deal, game.deals[deal - 1], game.terms, choices_in(game)[deal - 1].graded)


def step_at(game: Game, key: str) -> ReplayStep | None:
    """Return the step for a link's key. A bare number means the first step from that deal on."""
    number = _DEAL_IN_KEY.match(key)
    if not number or not 1 <= (deal := int(number[0])) <= len(game.deals):
        return None
    if key == number[0]:
        return next(_from_deal(game, deal, 1), None)
    steps = steps_of(game, deal)
    # A choice that has no step of its own is shown by its move's.
    moves = [len(one.before.moves) for one in choices_in(game)[deal - 1].graded if one.key == key]
    found = [step for step in steps if step.key == key]
    found += [step for step in steps if len(step.before.moves) in moves]
    return found[0] if found else None


def beside(game: Game, step: ReplayStep, way: int) -> ReplayStep | None:
    """Return the next step if the way is 1, and the one before if it is -1."""
    steps = _from_deal(game, step.deal, way)
    next(one for one in steps if one.key == step.key)
    return next(steps, None)


def _from_deal(game: Game, deal: int, way: int) -> Iterator[ReplayStep]:
    while 1 <= deal <= len(game.deals):
        yield from steps_of(game, deal)[::way]
        deal += way
