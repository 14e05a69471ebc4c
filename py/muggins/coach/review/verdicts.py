"""The judging of one decision: the best move, what the chosen one gave up, and why."""

from dataclasses import replace
from typing import NamedTuple

from muggins.coach.reasons import Reason, reason_for
from muggins.coach.themes import Theme
from muggins.engine.advice import (
    Discards,
    LayOption,
    Lays,
    Payoff,
    advise,
    after_cut,
    from_the_pegs,
)
from muggins.referee.cards import Card
from muggins.referee.deal import Deal
from muggins.referee.moves import Lay
from muggins.work import Work

from .accuracy import Stake, mean, stake_of
from .choices import Choice, Counted

_DIGITS = 6


class Verdict(NamedTuple):
    """The values are those of the player who chose, under the game's scoring."""

    best: tuple[Card, ...]  # empty for a count or a call
    best_value: float
    chosen_value: float
    points: float  # given up
    after_cut: float | None  # for a throw
    is_right: bool  # the best move, or one that ties with it
    reason: Reason
    stake: Stake
    edge: float  # the points that a right choice gained over the obvious one


def judge(choice: Choice) -> Work[Verdict]:
    if choice.counted and choice.best_after:
        return (yield from _judge_pegs(choice, choice.counted, choice.best_after))
    advice = yield from advise(choice.view, choice.scoring)
    yield 1  # the page draws between the search and the wording
    best, chosen, with_the_cut = advice.best, advice.option(choice.cards), None
    if choice.kind == "throw" and choice.after.cut:
        chances = after_cut(choice.after.seen_by(choice.seat), choice.view.scores)
        with_the_cut = Payoff(choice.scoring).value(chances)
    best = chosen if (best.worth, best.net) == (chosen.worth, chosen.net) else best
    is_right, stake = advice.is_right(choice.cards), stake_of(advice, choice.cards)
    return Verdict(
        best=best.cards,
        best_value=max(best.worth, chosen.worth),
        chosen_value=chosen.worth,
        points=round(best.net - chosen.net, _DIGITS),
        after_cut=with_the_cut,
        is_right=is_right,
        reason=reason_for(advice, choice.cards, loses_points=stake.lost > 0),
        stake=stake,
        edge=_edge(advice) if is_right and not stake.lost else 0,
    )


def _edge(advice: Discards | Lays) -> float:
    """Return the points that the best move gains over the obvious one.

    The obvious move keeps the best hand, or does best as far as the next card.
    """
    if isinstance(advice, Discards):
        obvious = max(advice.options, key=lambda throw: throw.hand).cards
    else:
        obvious = max(advice.options, key=_at_first_sight).cards
    return 0 if advice.is_right(obvious) else stake_of(advice, obvious).lost


def _at_first_sight(lay: LayOption) -> tuple[int, float]:
    return lay.points, -sum(reply.chance * reply.points for reply in lay.replies)


def _judge_pegs(choice: Choice, counted: Counted, best_after: Deal) -> Work[Verdict]:
    values = []
    for deal in (best_after, choice.after):
        values.append(round((yield from _choosers_value(choice, counted, deal)), _DIGITS))
    as_it_went, at_best = (deal.seen_by(choice.seat).scores for deal in (choice.after, best_after))
    ours, *theirs = (went - best for went, best in zip(as_it_went, at_best, strict=True))
    points, is_count = max(0, mean(theirs) - ours), choice.kind == "count"
    is_right = not (counted.gap if is_count else points) and values[0] == min(values)
    # A miscount is wrong by its gap, even where the pegs came out the same.
    lost = 0 if is_right else max(points, counted.gap if is_count else 0)
    return Verdict(
        best=(),
        best_value=values[0],
        chosen_value=min(values),
        points=points,
        after_cut=None,
        is_right=is_right,
        reason=Reason((Theme.COUNTING,)),
        stake=Stake(max(counted.worth if is_count else counted.gap, lost, 1), lost),
        edge=counted.gap if is_right and not is_count else 0,
    )


def _choosers_value(choice: Choice, counted: Counted, after: Deal) -> Work[float]:
    """Return the value of the pegs in `after`, for the player who counted or called.

    With two sides, a call is judged as the counter saw the deal, so that it adds up with the
    count. With three, one player's value does not give another's.
    """
    if choice.seat == counted.seat:
        return (yield from _counters_value(choice, counted, after))
    if after.rules.form.sides == 2:
        return 1 - (yield from _counters_value(choice, counted, after))
    return Payoff(choice.scoring).value(from_the_pegs(after, choice.seat))


def _counters_value(choice: Choice, counted: Counted, after: Deal) -> Work[float]:
    before, seat, move = choice.before, counted.seat, counted.move
    if not isinstance(move, Lay) or None in before.keep(seat) or after.winner is not None:
        return Payoff(choice.scoring).value(from_the_pegs(after, seat))
    # The value is the card's own, from where the pegs would have had to stand before it.
    own, *others = after.seen_by(seat).scores
    off_the_board, last_hole = max(0, counted.worth - own), after.rules.game_hole - 1
    pegs = (own - counted.worth, *others)
    scores = tuple(min(peg + off_the_board, last_hole) for peg in pegs)
    advice = yield from advise(replace(before.seen_by(seat), scores=scores), choice.scoring)
    return advice.option([move.card]).worth
