"""The chance of winning, for two or three sides and any target.

The sides' points are taken as independent. At each step of this deal and of those to come, we
find the chance that each side is still short of the target. A side wins if it goes out at a step
when the others are still short. Sides are numbered from this deal's pone.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, product
from math import prod, sqrt
from operator import mul

from muggins.engine.tables import HUNDREDTHS
from muggins.engine.winning.results import KINDS, RESULTS, Chances
from muggins.referee.cards import RANKS
from muggins.referee.game_points import SKUNK, skunks_at
from muggins.referee.rules import HEELS, Rules
from muggins.referee.score_sheet import Scores
from muggins.work import Work

from .shows import any_crib, any_hand
from .spreads import Spread, added, exactly, with_mean
from .table import table_of

Step = dict[int, Spread]  # the points of each side that scores in it
# The chances that a side is short of the target, of the skunk line and of the double skunk line.
Short = list[float]

_REACH = 181  # A longer race is scaled down to this.
_SETTLED = 1e-7  # Once the game is this unlikely to be going on, the rest is left out.
_DOUBT = 1e-12  # An estimate leaves at least this chance of a win, and of a loss.


def heels(rules: Rules, chance: float) -> Step:
    return {rules.form.dealer % rules.form.sides: [1 - chance, *[0.0] * (HEELS - 1), chance]}


def whole_play(rules: Rules, means: Sequence[float]) -> Step:
    samples = table_of(rules.game).whole_plays
    return {side: with_mean(mean, samples[side]) for side, mean in enumerate(means)}


def the_show(rules: Rules, shows: Sequence[Spread]) -> list[Step]:
    """Return a step for each show. The shows are each seat's hand, and then the crib."""
    form = rules.form
    return [{seat % form.sides: show} for seat, show in zip(form.show_order, shows, strict=True)]


@cache
def any_deal(game: str) -> list[Step]:
    rules = Rules(game=game)
    play = whole_play(rules, [mean / HUNDREDTHS for mean in table_of(game).pegging])
    hands = [any_hand(rules, seat, None) for seat in range(rules.form.players)]
    return [heels(rules, 1 / len(RANKS)), play, *the_show(rules, [*hands, any_crib(rules, None)])]


@cache
def _under(game: str, side: int, steps: int) -> list[float]:
    """Return the chance of at most each number of points, so many steps into the later deals."""
    if not steps:
        return [1.0] * _REACH
    before, spread = _under(game, side, steps - 1), _later_step(game, steps - 1).get(side)
    if spread is None:
        return before
    backwards = before[::-1]
    return [sum(map(mul, spread, backwards[-1 - most :])) for most in range(_REACH)]


@cache
def _later_step(game: str, number: int) -> Step:
    """Return a step of the deals to come. Each has the next side as pone."""
    steps = any_deal(game)
    deals, place = divmod(number, len(steps))
    sides = len(table_of(game).pegging)
    return {(side + deals + 1) % sides: spread for side, spread in steps[place].items()}


def prepare(rules: Rules, scores: Scores) -> Work[None]:
    """Work out the later deals a step at a time, so that a first answer does not stop the page."""
    need = min(_REACH, rules.game_hole - max(scores))
    for steps in count(1):
        yield 0
        going_on = prod(_under(rules.game, side, steps)[need - 1] for side in range(len(scores)))
        if going_on < _SETTLED:
            return


def _short(need: int, this_deal: Spread, later: list[float]) -> Short:
    lines = [need - kind * SKUNK for kind in range(KINDS)]
    return [sum(map(mul, this_deal, later[line - 1 :: -1])) if line > 0 else 0.0 for line in lines]


def _shorts(game: str, needs: Scores, steps: Sequence[Step]) -> Iterator[list[Short]]:
    """Yield how short each side is at the start, and then after each step without end."""
    totals = [exactly(0) for _ in needs]
    shorts = [_short(need, totals[0], _under(game, 0, 0)) for need in needs]
    yield shorts.copy()
    for step in steps:
        for side, spread in step.items():
            totals[side] = added(totals[side], spread)[: needs[side]]
            shorts[side] = _short(needs[side], totals[side], _under(game, side, 0))
        yield shorts.copy()
    for number in count():
        for side in _later_step(game, number):
            shorts[side] = _short(needs[side], totals[side], _under(game, side, number + 1))
        yield shorts.copy()


def _winners(before: list[Short], now: list[Short]) -> list[float]:
    """Return each side's chance of winning at one step.

    Where several go out in the same play, the likelier to go out is the likelier to be first.
    """
    outs = [max(0.0, was[0] - short[0]) for was, short in zip(before, now, strict=True)]
    if sum(map(bool, outs)) < 2:
        going_on = [short[0] for short in now]
        return [out * prod(going_on[:at] + going_on[at + 1 :]) for at, out in enumerate(outs)]
    wins = [0.0] * len(outs)
    for are_out in product(*[(False, True) if out else (False,) for out in outs]):
        chance = prod(outs[side] if is_out else now[side][0] for side, is_out in enumerate(are_out))
        speeds = {side: outs[side] / before[side][0] for side, out in enumerate(are_out) if out}
        for side, speed in speeds.items():
            wins[side] += chance * speed / sum(speeds.values())
    return wins


def _within_reach(needs: Scores) -> Scores:
    """Return needs that give the same chances, and are no larger than `_REACH`.

    Luck grows as the root of the distance, so a longer race is like a closer short one.
    """
    if (most := max(needs)) <= _REACH:
        return needs
    scaled = [_REACH - round((most - need) * sqrt(_REACH / most)) for need in needs]
    return tuple(max(new, min(old, _REACH // 2)) for old, new in zip(needs, scaled, strict=True))


def _losers(winner: int, side: int, sides: int) -> list[int]:
    """Return the sides that must be skunked, for the result to be a skunk for this side."""
    return [other for other in range(sides) if other != side] if winner == side else [side]


def chances_of(rules: Rules, needs: Scores, steps: Sequence[Step], side: int) -> Chances:
    """Return how the game may end for one side. The steps are what is left of this deal."""
    results, shorts = [0.0] * RESULTS, _shorts(rules.game, _within_reach(needs), steps)
    before = next(shorts)
    while (going_on := prod(short[0] for short in before)) > _SETTLED:
        now = next(shorts)
        for winner, chance in enumerate(_winners(before, now)):
            if chance:
                losers = _losers(winner, side, len(needs))
                # A loser has pegged about half of the points of a play that ends the game.
                short = [
                    prod(before[loser][kind] + now[loser][kind] for loser in losers)
                    for kind in range(KINDS)
                ] + [0.0]
                for kind in range(KINDS):
                    share = max(0.0, short[kind] - short[kind + 1]) / short[0]
                    results[kind + (0 if winner == side else KINDS)] += chance * share
        before = now
    total = sum(results)
    chances = Chances(*[result / total for result in results])
    return in_doubt(chances) if going_on else chances


def in_doubt(chances: Chances) -> Chances:
    """Leave room for a win and a loss, so that an estimate is not stated as a certainty."""
    return chances._replace(
        plain_win=max(chances.plain_win, _DOUBT), plain_loss=max(chances.plain_loss, _DOUBT)
    ).with_odds(1)


def result_of(needs: Scores, winner: int, side: int) -> Chances:
    """Return the certainty of a game that is over."""
    kind = min(skunks_at(needs[loser]) for loser in _losers(winner, side, len(needs)))
    place = kind + (0 if winner == side else KINDS)
    return Chances(*[float(at == place) for at in range(RESULTS)])
