"""Why one throw beats another: in the hand, in the crib, or in the play."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from muggins.odds.pack import Pack
from muggins.referee.cards import ACE, JACK, KING, RANKS, SUIT_NAMES, Card
from muggins.referee.play_scoring import pegs_for
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import PONE
from muggins.referee.totals import RANK_POINTS, key_of
from muggins.referee.words import capital, listed

from .keeps import Keep, cuts_compared
from .phrases import TEN_CARDS, any_of, fitted, how_often, joined, opened, rank_word, the
from .themes import Finding, Theme

LOW = 4  # no reply can make fifteen on a lead of this or less
_MOST_CUTS_NAMED = 5
_MOST_EXAMPLES = 3
_DOUBLE_RUNS = (6, 8)  # the points for the runs in one
RUN_REACH = 2  # cards this close can be in one run of three


def _span(scores: Sequence[int]) -> str:
    return listed(scores, "or") if len(scores) <= 2 else f"{scores[0]} to {scores[-1]}"


def _best_cuts(keep: Keep) -> str:
    """The cuts that do the most for a hand, taken together."""
    by_score: dict[int, list[int]] = {}
    for rank in sorted({cut.rank for cut in keep.cuts}):
        by_score.setdefault(keep.with_ranks([rank])[0], []).append(rank)
    top = max(by_score, key=lambda score: (score - keep.sure) ** 2 * len(by_score[score]))
    if top == keep.sure or len(ranks := by_score[top]) > _MOST_CUTS_NAMED:
        return ""
    return f"Cut {any_of(ranks)} and it is {_span(keep.with_ranks(ranks))}."


def _points_held(best: Keep, other: Keep) -> Finding:
    theme, kept = Theme.POINTS_IN_HAND, ""
    if best.flush > other.flush:
        theme, kept = Theme.RUN_OR_FLUSH, "flush"
    elif 2 * (best.runs - other.runs) >= best.sure - other.sure:
        theme, kept = Theme.RUN_OR_FLUSH, "run"
    less = f"only {other.sure}" if other.sure else "nothing"
    has = f"{best.name} has {best.sure} already"
    praise = f"Keep {best.name}: it has {best.sure} already, and {other.name} has {less}."
    blame = f"{other.name} has {less} before the cut, and {has}."
    if kept:
        what = f"the {SUIT_NAMES[best.cards[0].suit]}" if kept == "flush" else "the run"
        what = "the double run" if kept == "run" and best.runs in _DOUBLE_RUNS else what
        praise = f"Keep {what} together: {has}."
        blame = f"That breaks up {'the flush' if kept == 'flush' else what}. {blame}"
        return Finding(theme, fitted(praise, _best_cuts(best)), blame)
    if cuts := _best_cuts(best):
        praise = f"Keep {best.name}: it has {best.sure} already. {cuts}"
    return Finding(theme, praise, blame)


def _nobs(best: Keep, other: Keep, view: PlayerView, gap: float) -> Finding | None:
    pack = Pack(view.held)
    ours, theirs = (
        sum(pack.nobs(card, cut) for card in keep.cards for cut in keep.cuts) / len(keep.cuts)
        for keep in (best, other)
    )
    if theirs or 2 * ours < gap:
        return None
    said = f"scores 1 for nobs {how_often(ours)}."
    return Finding(Theme.CUTS, f"Keep the jack: it {said}", f"That gives up the jack, which {said}")


def _cuts_that_help(best: Keep, other: Keep, gap: float) -> Finding | None:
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
        cut = f"Cut {any_of(ranks)} and"
        return Finding(
            Theme.CUTS,
            f"Keep {best.name} for the cut. {cut} it is {_span(ours)}, "
            f"where {other.name} is {_span(theirs)}.",
            f"{other.name} gets less from the cut. {cut} it is {_span(theirs)}, "
            f"where {best.name} is {_span(ours)}.",
        )
    points = max(sorted({*best.scores}), key=lambda n: (best.reaching(n) - other.reaching(n), n))
    if best.reaching(points) <= other.reaching(points):
        return None
    reaches = f"reaches {points} {cuts_compared(best, other, points)}."
    praise = f"Keep {best.name} for the cut: it {reaches}"
    return Finding(Theme.CUTS, praise, f"That hand gets less from the cut. {best.name} {reaches}")


def in_the_hand(best: Keep, other: Keep, view: PlayerView) -> Finding | None:
    gap = best.option.hand - other.option.hand
    if 2 * (best.sure - other.sure) >= gap:
        return _with_the_five(_points_held(best, other), best, other, view)
    found = _nobs(best, other, view, gap) or _cuts_that_help(best, other, gap)
    return found and _with_the_five(found, best, other, view)


def _with_the_five(found: Finding, best: Keep, other: Keep, view: PlayerView) -> Finding:
    """A 5 that goes to their crib is missed in the hand too, and both losses are one mistake."""
    ours, theirs = best.option, other.option
    is_given = _has(5, theirs.throw) and not _has(5, ours.throw) and theirs.crib > ours.crib
    if view.has_crib or not is_given:
        return found
    gives = f"{capital(joined(theirs.throw))} gives their crib a 5."
    blame = opened(gives, found.blame)
    if blame == found.blame:
        return found
    return Finding(Theme.STARVING, fitted(found.praise, gives), blame)


class _Help(NamedTuple):
    """Something in a throw that helps a crib."""

    does: str  # to follow the throw's name
    is_in: Callable[[Sequence[Card]], bool]


def _apart(throw: Sequence[Card]) -> int | None:
    return abs(throw[0].rank - throw[1].rank) if len(throw) == 2 else None


def _pips(throw: Sequence[Card]) -> int:
    return sum(card.value for card in throw)


def _has(rank: int, throw: Sequence[Card]) -> bool:
    return any(card.rank == rank for card in throw)


# The strongest comes first. A weaker one also holds for a throw that has more of the same.
_HELPS = (
    _Help("gives {crib} a fifteen", lambda throw: _pips(throw) == 15),
    _Help("gives {crib} a 5, which makes fifteen with any ten-card", lambda throw: _has(5, throw)),
    _Help("gives {crib} a pair", lambda throw: _apart(throw) == 0),
    _Help("gives {crib} a fifteen with any ten-card", lambda t: _pips(t) == 5 or _has(5, t)),
    _Help("gives {crib} touching cards, which start a run", lambda throw: _apart(throw) == 1),
    _Help("needs only {middle} for a run in {crib}", lambda t: _apart(t) in (1, RUN_REACH)),
    _Help("gives {crib} a jack, which may score nobs", lambda throw: _has(JACK, throw)),
)


def _scoring_with(throw: Sequence[Card], cuts: Sequence[Card]) -> list[int]:
    """The rank of each unseen card that makes a fifteen, a pair or a run with a throw."""
    ranks = [card.rank for card in throw]
    held = RANK_POINTS[key_of(ranks)]
    return [cut.rank for cut in cuts if RANK_POINTS[key_of([*ranks, cut.rank])] > held]


def _examples(ranks: set[int]) -> str:
    return any_of(TEN_CARDS if ranks >= TEN_CARDS else sorted(ranks)[:_MOST_EXAMPLES])


def _weakness(poor: Sequence[Card], rich: Sequence[Card]) -> str:
    """What makes a throw do less for a crib than another."""
    if (_apart(poor) or 0) > RUN_REACH >= (_apart(rich) or 0):
        return f"The cards of {joined(poor)} are too far apart to start a run."
    for end in (KING, ACE):
        if _has(end, poor) and not (_has(KING, rich) or _has(ACE, rich)):
            return f"The {rank_word(end)} in {joined(poor)} can only end a run."
    return ""


def in_the_crib(best: Keep, other: Keep, view: PlayerView) -> Finding | None:
    ours, theirs = best.option.throw, other.option.throw
    rich, poor = (ours, theirs) if view.has_crib else (theirs, ours)
    good, bad = joined(ours), joined(theirs)
    if good == bad:
        return None
    theme, whose = (Theme.FEEDING, "your") if view.has_crib else (Theme.STARVING, "their")
    given_up = other.sure - best.sure
    in_crib, in_hand = best.option.crib - other.option.crib, other.option.hand - best.option.hand
    is_worth_it = given_up > 0 and abs(in_crib) > in_hand > 0
    price = f"That is worth giving up {given_up} in hand." if is_worth_it else ""
    strongest = next((one for one in _HELPS if one.is_in(rich) and not one.is_in(poor)), None)
    if strongest:
        middle = any_of([sum(card.rank for card in rich) // len(rich)])
        does = strongest.does.format(crib=f"{whose} crib", middle=middle)
        gives = f"{capital(joined(rich))} {does}."
        if not view.has_crib:
            said = fitted(f"Don't throw {bad}: it {does}.", f"Throw {good}.", price)
            return Finding(theme, fitted(f"Throw {good}, since {bad} {does}.", price), said)
        less = f"{capital(bad)} does less for it."
        blame = fitted(f"{capital(bad)} does less for your crib. {gives}", price)
        return Finding(theme, fitted(gives, price or less), blame)
    more, fewer = (_scoring_with(throw, best.cuts) for throw in (rich, poor))
    fact = _weakness(poor, rich) if len(poor) == 2 else ""
    if len(more) > len(fewer) + 1:
        fact = f"More cards score with {joined(rich)} than with {joined(poor)}"
        fact += f", such as {_examples({*more} - {*fewer})}."
    if not fact:
        return None
    if view.has_crib:
        return Finding(theme, f"Feed your crib. {fact}", f"That does less for your crib. {fact}")
    return Finding(theme, f"Starve their crib. {fact}", f"That gives their crib more. {fact}")


def _leads_answered(keep: Keep) -> set[int]:
    return {led for led in RANKS if any(pegs_for((led, card.rank)) for card in keep.cards)}


def _width(keep: Keep) -> int:
    return max(keep.cards).rank - min(keep.cards).rank


def _close_cards(keep: Keep) -> int:
    return sum(abs(a.rank - b.rank) <= RUN_REACH for a, b in combinations(keep.cards, 2))


def _can_lead_from_a_pair(keep: Keep) -> bool:
    return any(a.rank == b.rank != 5 for a, b in combinations(keep.cards, 2))


def in_the_play(best: Keep, other: Keep, view: PlayerView) -> Finding | None:
    ours, theirs = ([c for c in keep.cards if c.value <= LOW] for keep in (best, other))
    leads = _leads_answered(best), _leads_answered(other)
    if ours and not theirs and view.seat == PONE:
        fact = f"it has {the(max(ours))} for a safe lead"
    elif view.seat == PONE + 1 and len(leads[0]) > len(leads[1]) + 1:
        fact = f"it can score on more leads, such as {_examples(leads[0] - leads[1])}"
    elif len(ours) > len(theirs):
        fact = "it has more low cards, for the go and 31"
    elif view.seat == PONE and _can_lead_from_a_pair(best) > _can_lead_from_a_pair(other):
        fact = "it has a pair to lead from"
    elif _close_cards(best) > _close_cards(other) + 1 and _width(best) < _width(other):
        fact = "its cards are closer together, for pairs and runs"
    else:
        return None
    return Finding(
        Theme.PEGGING_HAND,
        f"{best.name} pegs better than {other.name}: {fact}.",
        f"{other.name} pegs less well. Keep {best.name}: {fact}.",
    )
