"""Plays out pone's throw in the last deal, where the advice and a rival's differ."""

import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from muggins.bots.table import deal_from, play_deal
from muggins.engine.advice import advise, before_deal
from muggins.referee.deal import Deal
from muggins.referee.moves import Throw
from muggins.referee.rules import DEALER, PONE, STANDARD
from muggins.referee.score_sheet import Score
from muggins.work import finish
from tools.arena import figures
from tools.arena.players import PLAYERS, player
from tools.arena.table import seeds_in_batches
from tools.batches import in_batches

_MOST_DEALS = 200  # in the search for one on which they differ
Trial = list[tuple[float, float]]  # for our throw and then the rival's: stated, and won


def _won(deal: Deal) -> float:
    """Return pone's result when both follow the advice. The table settles a game that goes on."""
    deal = play_deal(deal, [PLAYERS["score"]] * 2)
    if deal.winner is None:
        return before_deal((deal.scores[DEALER], deal.scores[PONE]), STANDARD, DEALER).win
    return float(deal.winner == PONE)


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


def _trials(rival: str, scores: Sequence[Score], seeds: list[str]) -> list[Trial]:
    return [_trial(rival, scores, seed) for seed in seeds]


def play_out(seed: str, deals: int, rival: str, scores: Sequence[Score]) -> None:
    name = f"{seed} last-deal {Path(rival).name} {scores}"
    batches = in_batches(name, partial(_trials, rival, scores), seeds_in_batches(name, deals))
    trials = [trial for batch in batches for trial in batch]
    for whose, cases in zip(("Our", "Their"), zip(*trials, strict=True), strict=True):
        stated, won = zip(*cases, strict=True)
        print(f"{whose} throw: we stated {figures.share(stated)}, and it won {figures.share(won)}")
    print(f"Ours won {figures.gap([ours[1] - theirs[1] for ours, theirs in trials])} points more")
