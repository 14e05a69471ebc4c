"""What a player's own hand may score."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from muggins.referee.cards import JACK, RANK_KEY, RANKS, SUITS, Card
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import Rules
from muggins.referee.totals import RANK_POINTS, key_of

from .pack import NEGLIGIBLE, Pack

Hands = Mapping[tuple[int, int], float]  # (the cut's rank, the hand's score): chance


def hands_by_cut(keep: Sequence[Card], pack: Pack, rules: Rules) -> Hands:
    """The chance of each rank of cut together with each score of the hand."""
    base, found = key_of([card.rank for card in keep]), defaultdict[tuple[int, int], float](float)
    flush = keep[0].suit if len({card.suit for card in keep}) == 1 else ""
    jacks = [card for card in keep if card.rank == JACK]
    nobs_in = {suit: sum(pack.is_of(jack, suit) for jack in jacks) for suit in SUITS}
    for rank in RANKS:
        if not pack.left[rank]:
            continue
        points = RANK_POINTS[base + RANK_KEY[rank]]
        if not (flush or jacks):
            found[rank, points] = pack.left[rank] / pack.size
            continue
        for suit in pack.suits[rank]:
            chance = pack.holds(rank, suit) / pack.size
            suited = points + (rules.flush_points(False, suit == flush) if flush else 0)
            nobs = 0 if rank == JACK else nobs_in[suit]
            for score, share in ((suited, 1 - nobs), (suited + 1, nobs)):
                if share > NEGLIGIBLE:
                    found[rank, score] += chance * share
    return found


def hands_in_play(view: PlayerView) -> Hands:
    """Return `hands_by_cut` for a view of the play. A known cut and suits leave one case."""
    cut, seen = view.cut, [*view.keep, *view.thrown, *view.laid_by_others]
    pack = Pack(seen)
    if cut and cut.suit:
        pack.suits[cut.rank] = [cut.suit]
    hands = hands_by_cut(view.keep, pack, view.play.rules)
    possible = {case: p for case, p in hands.items() if not cut or case[0] == cut.rank}
    return {case: chance / sum(possible.values()) for case, chance in possible.items()}
