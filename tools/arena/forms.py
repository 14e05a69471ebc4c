"""Measures the advice in five-card, seven-card, three-player and partners."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from muggins.bots.table import deal_from, play_deal
from muggins.engine.advice import Option, ThrowOption, before_deal
from muggins.engine.forms.forecast import net_of
from muggins.referee.cards import Card
from muggins.referee.deal import Deal
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import PONE, Rules
from muggins.referee.score_sheet import Scores
from muggins.table.levels import LEVELS
from tools.arena import figures
from tools.arena.players import PLAYERS, advised, for_points
from tools.arena.table import Player, pones_chance
from tools.batches import for_each_seed

# What each side needs, from pone, where the chances are checked. Two sides take the first two.
NEEDS = ((3, 4, 4), (9, 14, 12), (36, 40, 38))


def _columns(
    name: str, measure: Callable[[str], list[float]], deals: int
) -> list[tuple[float, ...]]:
    """Measure each deal, and return the figures by kind."""
    return list(zip(*for_each_seed(name, measure, deals), strict=True))


def _gain(deal: Deal, ours: Player, theirs: Player) -> float:
    """Return our net points, as the mean of one play of these cards from each side."""
    form, nets = deal.rules.form, []
    for side in range(form.sides):
        seated = [ours if deal.side_of(seat) == side else theirs for seat in range(form.players)]
        points = [0] * form.sides
        for entry in play_deal(deal, seated).entries:
            points[(entry.side - side) % form.sides] += entry.points
        nets.append(net_of(points))
    return sum(nets) / len(nets)


def _peg(rules: Rules, rivals: Sequence[str], seed: str) -> list[float]:
    deal = deal_from(random.Random(seed), (), rules)
    seated = [Player(for_points, PLAYERS[rival].lay) for rival in rivals]
    return [_gain(deal, PLAYERS["points"], theirs) for theirs in seated]


def pegging(seed: str, deals: int, rules: Rules, rivals: Sequence[str]) -> None:
    """All throw as the advice does, so that only the play differs."""
    name = " ".join([seed, "pegging", rules.game, *rivals])
    by_rival = _columns(name, partial(_peg, rules, rivals), deals)
    for rival, nets in zip(rivals, by_rival, strict=True):
        print(f"{rules.game} against {rival}: {figures.points(nets)} a deal, over {deals:,} deals")


def _steps_up(rules: Rules, seed: str) -> list[float]:
    deal = deal_from(random.Random(seed), (), rules)
    return [_gain(deal, PLAYERS[upper], PLAYERS[lower]) for lower, upper in pairwise(LEVELS)]


def levels(seed: str, deals: int, rules: Rules) -> None:
    """Each level plays a table of the level below it."""
    gains = _columns(f"{seed} levels {rules.game}", partial(_steps_up, rules), deals)
    for (lower, upper), nets in zip(pairwise(LEVELS), gains, strict=True):
        print(f"{rules.game}: {upper} against {lower}: {figures.points(nets)} a deal")


def _stated(rules: Rules, scores: Scores, seed: str) -> list[float]:
    """Return pone's chance before the deal, at the throw, at the lead and after the deal."""
    said: list[Option] = []

    def expert(view: PlayerView) -> tuple[Card, ...]:
        if view.seat == PONE and not view.play.plays:
            said.append(advised(view))
        return PLAYERS["score"](view)

    deal = play_deal(deal_from(random.Random(seed), scores, rules), [expert] * rules.form.players)
    won = pones_chance(deal)
    throw, *lead = said  # His heels may end the game before a lead.
    assert isinstance(throw, ThrowOption)
    at_the_lead = lead[0].win or 0 if lead else won
    return [before_deal(scores, rules).win, throw.win or 0, at_the_lead, won]


def chances(seed: str, deals: int, rules: Rules) -> None:
    """All follow the advice for one deal. A game that goes on counts at its chance after that."""
    for needs in NEEDS:
        scores = tuple(rules.game_hole - need for need in needs[: rules.form.sides])
        start = "-".join(map(str, scores))
        name = f"{seed} chances {rules.game} {start}"
        *stated, won = _columns(name, partial(_stated, rules, scores), deals)
        gaps = [figures.gap([a - b for a, b in zip(said, won, strict=True)]) for said in stated]
        said = "before the deal {}, at the throw {}, at the lead {}".format(*gaps)
        print(f"{rules.game} from {start}: pone won {figures.share(won)}. Stated less that, {said}")
