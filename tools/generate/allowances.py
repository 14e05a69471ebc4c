"""How many points the search expects beyond what a throw states, which is what self-play gets."""

import random
from collections import defaultdict
from statistics import fmean

from muggins.bots.table import deal_from, play_deal
from muggins.engine import tables
from muggins.engine.advice import advise
from muggins.engine.winning.correction import moment_of
from muggins.odds.holdings import place_of
from muggins.referee.cards import Card
from muggins.referee.player_view import PlayerView
from muggins.work import finish
from tools.batches import for_each_seed

_LEAST_ALLOWED_FOR = 3  # with fewer cards, the opponent has too little choice to matter


def _excesses_in(seed: str) -> dict[str, float]:
    """Return, by moment, the net pegging of the whole play as it then looks, less the throw's."""
    found: dict[str, float] = {}

    def best(view: PlayerView) -> tuple[Card, ...]:
        option = finish(advise(view)).best
        if not view.is_throwing and view.play.left(view.next_seat) >= _LEAST_ALLOWED_FOR:
            so_far = view.play.totals[view.seat] - view.play.totals[view.next_seat]
            kept = place_of(card.rank for card in view.keep)
            at_the_throw = tables.discards().pegging[view.seat][kept] / tables.HUNDREDTHS
            found.setdefault(moment_of(view), so_far + option.net - at_the_throw)
        return option.cards

    play_deal(deal_from(random.Random(seed)), [best] * 2)
    return found


def table(deals: int) -> dict[str, object]:
    """Return the allowances. The tables in use must have none yet."""
    by_moment = defaultdict(list)
    for deal in for_each_seed("allowances", _excesses_in, deals):
        for moment, excess in deal.items():
            by_moment[moment].append(excess)
    means = {moment: round(fmean(by_moment[moment]), 2) for moment in sorted(by_moment)}
    return {"allowances": {moment: max(0, mean) for moment, mean in means.items()}}
