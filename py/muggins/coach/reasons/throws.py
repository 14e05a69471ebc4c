"""Why one throw beats another: in the hand, in the crib, or in the play."""

from collections.abc import Callable, Sequence
from itertools import combinations

from muggins.coach.board_position import Plan
from muggins.coach.phrases import TEN_CARDS
from muggins.coach.themes import Theme
from muggins.engine.advice import crib_share
from muggins.odds.pack import Pack
from muggins.referee.cards import ACE, JACK, KING, RANKS, Card
from muggins.referee.play_scoring import pegs_for
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import PONE
from muggins.referee.totals import RANK_POINTS, key_of

from . import facts as f
from .facts import Asset, Help, Part, Shape
from .finding import Finding, Share, is_explained, largest
from .keeps import Keep
from .race import USUAL_PEGS, Race

LOW = 4  # no reply can make fifteen on a lead of this or less
RUN_REACH = 2  # cards this close can be in one run of three
_MOST_CUTS_NAMED = 4
_MOST_EXAMPLES = 2
_LEAST_FROM_CUTS = 0.15  # in points: between closer hands, the other has good cuts of its own
_FEWEST_CUTS = 3  # a smaller difference in the number of good cuts is no reason


def why_throw(best: Keep, other: Keep, view: PlayerView, race: Race | None) -> Finding | None:
    ours, theirs = best.option, other.option
    in_play = ours.pegging - theirs.pegging
    for_the_play = _in_the_play(best, other, view, race)
    play = Share(Part.PLAY, in_play, None, for_the_play)
    if race and race.turns_on_the_play(other):
        found = for_the_play or largest([play], 0)
        if found or other.is_enough(race.ours):  # A sure keep needs no crib and no cut.
            return found
        return _for_the_score(best, other, view)
    if race and (found := _counting_out(best, other, view, race)):
        return found
    shares = [Share(Part.HAND, ours.hand - theirs.hand, Plan.ON, _in_the_hand(best, other, view))]
    if not race or race.crib_matters:
        in_crib = crib_share(view) * (ours.crib - theirs.crib)
        plan = Plan.ON if view.has_crib else Plan.OFF
        shares.append(Share(Part.CRIB, in_crib, plan, _in_the_crib(best, other, view)))
    found = largest([*shares, play], ours.net - theirs.net)
    if race and ours.net < theirs.net and not is_explained(found):
        return _for_the_score(best, other, view) or for_the_play or found
    return found


def _for_the_score(best: Keep, other: Keep, view: PlayerView) -> Finding | None:
    """Return what a throw that loses points has: the better crib, or more big hands."""
    in_crib = crib_share(view) * (best.option.crib - other.option.crib)
    if in_crib > 0 and (found := _in_the_crib(best, other, view)):
        return found
    fact = _reaches_more_often(best, other)
    return Finding(Theme.CUTS, fact) if fact else None


def gives_a_five(best: Keep, other: Keep, view: PlayerView) -> bool:
    ours, theirs = best.option, other.option
    is_given = _has(5, theirs.throw) and not _has(5, ours.throw)
    return is_given and not view.has_crib and theirs.crib > ours.crib


def _reaches(best: Keep, other: Keep, points: int, short: int | None = None) -> f.Reaches:
    return f.Reaches(points, best.reaching(points), other.reaching(points), len(best.cuts), short)


def _counting_out(best: Keep, other: Keep, view: PlayerView, race: Race) -> Finding | None:
    gap = best.option.worth - other.option.worth
    # With the crib to come, only a hand that is usually enough by itself is the point.
    for short in range(1 if view.has_crib else min(race.ours, USUAL_PEGS + 1)):
        fact = _reaches(best, other, race.ours - short, short)
        more = fact.cuts - fact.other_cuts
        is_the_point = race.is_tight and (2 * fact.cuts > fact.of_cuts or not view.has_crib)
        if is_the_point and more >= _FEWEST_CUTS and 2 * more / fact.of_cuts >= gap:
            return Finding(Theme.COUNTING_OUT, fact, Plan.ON)
    return None


def _in_the_hand(best: Keep, other: Keep, view: PlayerView) -> Finding | None:
    gap = best.option.hand - other.option.hand
    if gap <= 0:
        return None
    if 2 * (best.sure - other.sure) >= gap:
        shape = _broken(best, other)
        theme = Theme.RUN_OR_FLUSH if shape else Theme.POINTS_IN_HAND
        return Finding(theme, f.Holds(best.sure, other.sure, shape))
    fact: f.Cause | None = _nobs(best, other, view, gap)
    if not fact and gap >= _LEAST_FROM_CUTS:
        fact = _cuts_that_help(best, other, gap)
    return Finding(Theme.CUTS, fact) if fact else None


def _broken(best: Keep, other: Keep) -> Shape | None:
    if best.flush > other.flush:
        return Shape.FLUSH
    if 2 * (best.runs - other.runs) < best.sure - other.sure:
        return None
    ranks = [card.rank for card in best.cards]
    return Shape.DOUBLE_RUN if best.runs > len(ranks) else Shape.RUN


def _nobs(best: Keep, other: Keep, view: PlayerView, gap: float) -> f.Nobs | None:
    pack = Pack(view.held)
    ours, theirs = (
        sum(pack.nobs(card, cut) for card in keep.cards for cut in keep.cuts)
        for keep in (best, other)
    )
    is_the_cause = not theirs and 2 * ours / len(best.cuts) >= gap
    return f.Nobs(round(ours), len(best.cuts)) if is_the_cause else None


def _cuts_that_help(best: Keep, other: Keep, gap: float) -> f.GoodCuts | f.Reaches | None:
    groups: dict[tuple[int, int], list[int]] = {}
    for rank in sorted({cut.rank for cut in best.cuts}):
        pair = best.with_ranks([rank])[0], other.with_ranks([rank])[0]
        groups.setdefault(pair, []).append(rank)
    gains = {
        pair: (pair[0] - pair[1]) * sum(cut.rank in ranks for cut in best.cuts) / len(best.cuts)
        for pair, ranks in groups.items()
    }
    top = max(gains, key=gains.__getitem__)
    ranks = groups[top]
    ours, theirs = best.with_ranks(ranks), other.with_ranks(ranks)
    if 2 * gains[top] >= gap and len(ranks) <= _MOST_CUTS_NAMED and ours[0] > theirs[-1]:
        return f.GoodCuts(tuple(ranks), ours, theirs)
    return _reaches_more_often(best, other)


def _reaches_more_often(best: Keep, other: Keep) -> f.Reaches | None:
    facts = (_reaches(best, other, points) for points in {*best.scores})
    fact = max(facts, key=lambda one: (one.cuts - one.other_cuts, one.points))
    return fact if fact.cuts - fact.other_cuts >= _FEWEST_CUTS else None


def _apart(throw: Sequence[Card]) -> int | None:
    return abs(throw[0].rank - throw[1].rank) if len(throw) == 2 else None


def _pips(throw: Sequence[Card]) -> int:
    return sum(card.value for card in throw)


def _has(rank: int, cards: Sequence[Card]) -> bool:
    return any(card.rank == rank for card in cards)


# The strongest comes first. A weaker one also holds for a throw that has more of the same.
_HELPS: dict[Help, Callable[[Sequence[Card]], bool]] = {
    Help.FIFTEEN: lambda throw: _pips(throw) == 15,
    Help.FIVE: lambda throw: _has(5, throw),
    Help.PAIR: lambda throw: _apart(throw) == 0,
    Help.ADDS_TO_FIVE: lambda throw: _pips(throw) == 5 or _has(5, throw),
    Help.TOUCHING: lambda throw: _apart(throw) == 1,
    Help.ONE_GAP: lambda throw: _apart(throw) in (1, RUN_REACH),
    Help.JACK: lambda throw: _has(JACK, throw),
}


def _scoring_with(throw: Sequence[Card], cuts: Sequence[Card]) -> int:
    """Return how many unseen cards make a fifteen, a pair or a run with a throw."""
    ranks = [card.rank for card in throw]
    held = RANK_POINTS[key_of(ranks)]
    return sum(RANK_POINTS[key_of([*ranks, cut.rank])] > held for cut in cuts)


def _help(rich: Sequence[Card], poor: Sequence[Card], cuts: Sequence[Card]) -> f.InTheCrib | None:
    for kind, is_in in _HELPS.items():
        if is_in(rich) and not is_in(poor):
            middle = sum(card.rank for card in rich) // len(rich)
            return f.InTheCrib(kind, (middle,) if kind is Help.ONE_GAP else ())
    for end in (KING, ACE):
        if _has(end, poor) and not (_has(KING, rich) or _has(ACE, rich)):
            return f.InTheCrib(Help.END_CARD, (end,))
    if _scoring_with(rich, cuts) - _scoring_with(poor, cuts) >= _FEWEST_CUTS:
        return f.InTheCrib(Help.FEWER_CARDS)
    return None


def _in_the_crib(best: Keep, other: Keep, view: PlayerView) -> Finding | None:
    ours, theirs = best.option.throw, other.option.throw
    fact = _help(ours, theirs, best.cuts) if view.has_crib else _help(theirs, ours, best.cuts)
    return Finding(Theme.FEEDING if view.has_crib else Theme.STARVING, fact) if fact else None


def _leads_answered(keep: Keep) -> set[int]:
    return {led for led in RANKS if any(pegs_for((led, card.rank)) for card in keep.cards)}


def _close_cards(keep: Keep) -> int:
    return sum(0 < abs(a.rank - b.rank) <= RUN_REACH for a, b in combinations(keep.cards, 2))


def _width(keep: Keep) -> int:
    return max(keep.cards).rank - min(keep.cards).rank


def _can_lead_from_a_pair(keep: Keep) -> bool:
    return any(a.rank == b.rank != 5 for a, b in combinations(keep.cards, 2))


def _in_the_play(best: Keep, other: Keep, view: PlayerView, race: Race | None) -> Finding | None:
    ours, theirs = ([c.rank for c in keep.cards if c.value <= LOW] for keep in (best, other))
    leads, other_leads = _leads_answered(best), _leads_answered(other)
    is_pone, defends = view.seat == PONE, bool(race and race.only_defends(best))
    plan = Plan.ON
    if is_pone and ours and not theirs:
        fact, plan = f.ForThePlay(Asset.SAFE_LEAD, (max(ours),)), Plan.OFF
    elif view.seat == PONE + 1 and len(leads) > len(other_leads) + 1 and not defends:
        more = leads - other_leads
        examples = TEN_CARDS if more >= TEN_CARDS else sorted(more)[:_MOST_EXAMPLES]
        fact = f.ForThePlay(Asset.ANSWERS, tuple(sorted(examples)))
    elif len(ours) > len(theirs):
        fact = f.ForThePlay(Asset.LOW_CARDS)
    elif is_pone and _has(5, other.cards) and not _has(5, best.cards):
        fact, plan = f.ForThePlay(Asset.NO_FIVE), Plan.OFF
    elif defends:
        if len({card.rank for card in best.cards}) <= len({card.rank for card in other.cards}):
            return None
        fact, plan = f.ForThePlay(Asset.VARIETY), Plan.OFF
    elif is_pone and _can_lead_from_a_pair(best) > _can_lead_from_a_pair(other):
        fact = f.ForThePlay(Asset.PAIR_TO_LEAD)
    elif _close_cards(best) > _close_cards(other) and _width(best) < _width(other):
        fact = f.ForThePlay(Asset.CLOSE_CARDS)
    else:
        return None
    return Finding(Theme.PEGGING_HAND, fact, plan)
