"""Plays out pone's throw in the last deal, where the advice and a rival's differ."""

import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from muggins.bots.table import deal_from, play_deal
from muggins.engine.advice import advise
from muggins.referee.deal import Deal
from muggins.referee.moves import Throw
from muggins.referee.rules import PONE
from muggins.referee.score_sheet import Score
from muggins.work import finish
from tools.arena import figures
from tools.arena.players import PLAYERS, player
from tools.arena.table import pones_chance
from tools.batches import for_each_seed

_MOST_DEALS = 200  # in the search for one on which they differ
Trial = list[tuple[float, float]]  # for our throw and then the rival's: stated, and won


def _won(deal: Deal) -> float:
    """Return pone's result when both follow the advice."""
    return pones_chance(play_deal(deal, [PLAYERS["score"]] * 2))


def _trial(rival: str, scores: Sequence[Score], seed: str) -> Trial:
    """Deal until the rival's throw is one that the advice calls wrong."""
    rng = random.Random(seed)
    for _ in range(_MOST_DEALS):
        deal = deal_from(rng, rng.choice(scores))
        advice, theirs = finish(advise(deal.seen_by(PONE))), player(rival)(deal.seen_by(PONE))
        if not advice.is_right(theirs):
            throws = advice.best, advice.option(theirs)
            return [(one.worth, _won(deal.after(Throw(one.cards)))) for one in throws]
    raise ValueError(f"{rival} throws as the advice does at these scores.")


def play_out(seed: str, deals: int, rival: str, scores: Sequence[Score]) -> None:
    name = f"{seed} last-deal {Path(rival).name} {scores}"
    trials = for_each_seed(name, partial(_trial, rival, scores), deals)
    for whose, cases in zip(("Our", "Their"), zip(*trials, strict=True), strict=True):
        stated, won = zip(*cases, strict=True)
        print(f"{whose} throw: we stated {figures.share(stated)}, and it won {figures.share(won)}")
    print(f"Ours won {figures.gap([ours[1] - theirs[1] for ours, theirs in trials])} points more")
