"""Which card to lay, in two-player six-card."""

from contextlib import closing
from functools import cache

from muggins.engine.needs import both_needs_in, rules_ignored
from muggins.engine.options import LayOption, Lays
from muggins.engine.winning.correction import allowance, moment_of, odds_factor
from muggins.engine.winning.results import Chances, Payoff
from muggins.referee.cards import Card
from muggins.referee.player_view import PlayerView
from muggins.work import Work

from .belief import position_of
from .goal import NetPoints
from .lead_plans import plans_for
from .opponent import Opponent, skilled
from .pile import EMPTY, without
from .replies import leaves_them_the_last_card, our_points, replies_to
from .search import Branch, Position, Search
from .to_the_score import ToTheScore, read_worth

_NET_DIGITS = 6


@cache
def _search_for_points(opponent: Opponent) -> Search[float]:
    """Without a score the goal never changes, so each question builds on the last."""
    return Search(opponent, NetPoints())


def rank_lays(view: PlayerView, scoring: str | None = None) -> Work[Lays]:
    """Rank the cards of a player whose turn it is."""
    needs, opponent, payoff = both_needs_in(view), skilled(), Payoff(scoring)
    opponent.forget_if_full()
    position = position_of(view, opponent, needs)
    yield 0
    plans = plans_for(position.mine) if position.pile is EMPTY else None
    options = []
    if needs:
        goal = ToTheScore(view, position.belief, needs, payoff)
        with closing(goal), closing(Search(opponent, goal)) as search:
            yield 0
            outlooks = yield from search.outlooks(position, plans)
        factor = odds_factor(moment_of(view), needs)
        for card in view.playable:
            worth, branches = outlooks[card.rank]
            chances, net = read_worth(worth)
            chances = chances.with_odds(factor)
            options.append(
                _option(view, position, card, net, branches, chances, payoff.value(chances))
            )
    else:
        for_points = _search_for_points(opponent)
        for_points.forget_if_full()
        nets = yield from for_points.outlooks(position, plans)
        options = [_option(view, position, card, *nets[card.rank]) for card in view.playable]
    options.sort(key=lambda option: option.place(payoff), reverse=True)
    notes = rules_ignored(view.rules) if needs else ()
    return Lays(view=view, scoring=scoring, options=tuple(options), notes=notes)


def _option(
    view: PlayerView,
    position: Position,
    card: Card,
    net: float,
    branches: tuple[Branch, ...],
    chances: Chances | None = None,
    value: float | None = None,
) -> LayOption:
    """Return a card's figures, with what may come after it."""
    pile, needs = position.pile, both_needs_in(view)
    after, rest = pile.after(card.rank), without(position.mine, card.rank)
    replies = replies_to(after, rest, branches)
    go = sum(branch.chance for branch in branches if not branch.rank)
    points = our_points(pile, card.rank, position.mine, position.alone)
    need = needs[0] - pile.points[card.rank] if needs else None
    waits = 1.0 if position.alone and after.count else go
    last_card = waits if waits and leaves_them_the_last_card(after, rest, need) else 0.0
    if need is None or need > 0:  # a card that wins ends the play
        net -= allowance(moment_of(view))
    net = round(net, _NET_DIGITS)
    return LayOption((card,), net, chances, value, points, replies, go, last_card)
