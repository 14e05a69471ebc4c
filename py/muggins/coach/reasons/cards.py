"""Why one card beats another: now, on their reply, on our answer, or later in the play."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from muggins.coach import next_card
from muggins.coach.board_position import Plan
from muggins.coach.measures import answer_points, next_card_pegs, reply_points
from muggins.coach.next_card import kept_after, pile_after, points_for, unseen
from muggins.coach.phrases import TEN_CARDS
from muggins.coach.themes import Theme
from muggins.engine.advice import LayOption, Reply
from muggins.referee.cards import Card
from muggins.referee.play_scoring import LIMIT, count_of, pegs_for
from muggins.referee.player_view import PlayerView

from . import facts as f
from .facts import Part, Safer, Use
from .finding import Finding, Share, is_explained, largest
from .race import NEAR, Race
from .throws import LOW, RUN_REACH

# The least chance of the replies that a trap rests on. One that scores is made whenever it is held.
_REALLY_MADE, _REALLY_HELD = 0.1, 0.05
_MUCH_LIKELIER = 0.15  # A reply that is likelier by this much is a real risk.
_TIMES_LIKELIER = 1.5
_ALL_BUT_SURE = 0.97  # as a chance of winning
_LIKELY_GO = 0.5
_A_TEN_SHORT = (5, 21)  # of 15 and of 31
_RARE = 0.015  # a rarer reply is not named
_FEW_RANKS = 2
_LEAST_CHANCE = 0.01  # A smaller change in who pegs out is no reason.


def why_card(
    best: LayOption, other: LayOption, view: PlayerView, race: Race | None
) -> Finding | None:
    wins = bool(race and best.points >= race.ours)
    takes = f.Takes((*view.play.ranks, best.card.rank), best.points, other.points, wins)
    if wins:
        return Finding(Theme.PEGGING_OUT, takes)
    if best.points > other.points and (best.win or 0) > _ALL_BUT_SURE:
        return Finding(Theme.TAKING, takes, Plan.ON)  # The win waits on no particular reply.
    if race and (found := _pegging_out(best, other, view, race)):
        return found
    safety, form = Share(Part.REPLY, 0, Plan.OFF, None), view.rules.form
    if _are_replies_against_us(best, other, view):
        saved = (reply_points(other) - reply_points(best)) / (form.sides - 1)
        safety = Share(Part.REPLY, saved, Plan.OFF, _offering(best, other, view))
    only_defends = race and race.has_enough and race.theirs <= NEAR
    if only_defends and (found := largest([safety], 0)):
        return found
    if best.points > other.points:
        return Finding(Theme.TAKING, takes, Plan.ON)
    shares = [safety]
    if form.players == 2:  # At a larger table, other cards come between the reply and our answer.
        answers = answer_points(best) - answer_points(other)
        go = best.go - other.go if not view.play.alone and view.play.left(view.next_seat) else 0
        if go > 0 and best.go >= _LIKELY_GO:  # The go that we take is also one that they lose.
            denied = _their_go(other, view) - _their_go(best, view)
            safety, go = safety._replace(points=safety.points - denied), go + denied
        shares = [
            safety,
            Share(Part.ANSWER, answers, Plan.ON, _trapping(best, other, view)),
            Share(Part.LATER, go, Plan.ON, _for_the_go(best, other, view)),
        ]
    gap = best.net - other.net
    rest = gap - (best.points - other.points) - sum(one.points for one in shares)
    # What the next two cards do is measured, so it comes before a guess at the later ones.
    if is_explained(found := largest(shares, gap)):
        return found
    shares.append(Share(Part.LATER, rest, None, _later(best, other, view)))
    found = largest(shares, gap)
    if race and gap < 0 and not is_explained(found):
        # The score has chosen a card that loses points, so its cause is no share of the points.
        return next((one.finding for one in shares if one.finding), found)
    return found


def _their_go(lay: LayOption, view: PlayerView) -> float:
    """Return the chance that their reply takes the go."""
    pile = pile_after(view, lay)
    return _chance(one for one in lay.replies if one.points > points_for((*pile, one.rank)))


def leaves_a_ten(best: LayOption, other: LayOption, view: PlayerView) -> f.LeavesATen | None:
    count, instead = (view.play.count + lay.card.value for lay in (other, best))
    if not view.play.count or count not in _A_TEN_SHORT or instead in _A_TEN_SHORT:
        return None
    is_open = any(reply.rank in TEN_CARDS and reply.chance >= _RARE for reply in other.replies)
    is_riskier = reply_points(other) > reply_points(best)
    is_fault = is_open and is_riskier and _are_replies_against_us(best, other, view)
    return f.LeavesATen(count) if is_fault else None


def _are_replies_against_us(best: LayOption, other: LayOption, view: PlayerView) -> bool:
    """Whether any reply to either card comes from an opponent, and never from a partner."""
    return all(next_card.is_reply_against_us(view, lay) for lay in (best, other) if lay.replies)


def _grouped(replies: Iterable[Reply], key: Callable[[Reply], Hashable]) -> list[list[Reply]]:
    groups: dict[Hashable, list[Reply]] = {}
    for reply in replies:
        if reply.chance >= _RARE:
            groups.setdefault(key(reply), []).append(reply)
    return list(groups.values())


def _ranks(replies: Iterable[Reply]) -> f.Ranks:
    return tuple(sorted(reply.rank for reply in replies))


def _chance(replies: Iterable[Reply]) -> float:
    return sum(reply.chance for reply in replies)


def _their_need(lay: LayOption, race: Race) -> int:
    side = 1 if lay.replier is None else (lay.replier - race.view.seat) % len(race.needs)
    return race.needs[side]


def _pegging_out(best: LayOption, other: LayOption, view: PlayerView, race: Race) -> Finding | None:
    if not _are_replies_against_us(best, other, view) or _their_need(other, race) != race.theirs:
        return None

    def our_outs(lay: LayOption) -> list[Reply]:
        going_on = (reply for reply in lay.replies if reply.points < race.theirs)
        return [reply for reply in going_on if lay.points + reply.answer_points >= race.ours]

    def their_outs(lay: LayOption) -> f.Ranks:
        return _ranks(reply for reply in lay.replies if reply.points >= _their_need(lay, race))

    safety = next_card_pegs(other, race.theirs) - next_card_pegs(best, _their_need(best, race))
    hope = 0 if race.has_enough else _chance(our_outs(best)) - _chance(our_outs(other))
    if 2 * max(hope, safety) < max(best.worth - other.worth, _LEAST_CHANCE):
        return None
    if hope > safety:
        likely = _ranks(reply for reply in our_outs(best) if reply.chance >= _RARE)
        return Finding(Theme.PEGGING_OUT, f.PegsOut(likely), Plan.ON) if likely else None
    ranks, on_best = their_outs(other), their_outs(best)
    if unseen(view, on_best) >= unseen(view, ranks):
        return None  # A plain count would not bear it out.
    return Finding(Theme.PEGGING_OUT, f.PutsThemOut(ranks, on_best), Plan.OFF)


def _deed(pile: f.Ranks, rank: int) -> Hashable:
    """Return what a reply pegs, and for what. Two replies that do the same give equal results."""
    return tuple((peg.kind, peg.points) for peg in pegs_for((*pile, rank)))


class _Threat(NamedTuple):
    """A threat is the replies that all peg in one way on the other card."""

    ranks: f.Ranks  # every unseen rank that pegs in that way
    is_go: bool  # they peg nothing but the go
    excess: float  # the points that they cost, beyond what the same deed costs on the best card
    on_best: Safer | None  # why the best card is safer, or None if it does not run this risk


def _threat(replies: list[Reply], best: LayOption, other: LayOption, view: PlayerView) -> _Threat:
    pile, best_pile = pile_after(view, other), pile_after(view, best)
    deed, chance = _deed(pile, replies[0].rank), _chance(replies)
    ranks = tuple(rank for rank in next_card.fitting(view, other) if _deed(pile, rank) == deed)
    on_best = [rank for rank in next_card.fitting(view, best) if _deed(best_pile, rank) == deed]
    best_chance = _chance(
        one for one in best.replies if one.points and _deed(best_pile, one.rank) == deed
    )
    cards, best_cards = unseen(view, ranks), unseen(view, on_best)
    # A risk is read from their play if it is far likelier than a count of the cards would make it.
    by_count = chance * min(1, best_cards / max(cards, 1))
    is_read = chance >= _REALLY_HELD and by_count > _TIMES_LIKELIER * best_chance
    is_rarer, is_go = best_cards < cards, not points_for((*pile, replies[0].rank))
    is_real = is_go or is_rarer or is_read or chance - best_chance >= _MUCH_LIKELIER
    excess = (chance - best_chance) * replies[0].points if is_real else 0
    safer = Safer.FEWER_UNSEEN if is_rarer and not is_read else Safer.LESS_LIKELY
    return _Threat(ranks, is_go, excess, safer if on_best else None)


def _offering(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    """Return the reply that costs most on the other card, beyond what it costs on the best."""
    pile = pile_after(view, other)
    scoring = (reply for reply in other.replies if reply.points)
    groups = _grouped(scoring, lambda reply: _deed(pile, reply.rank))
    threats = [_threat(replies, best, other, view) for replies in groups]
    worst = max(threats, key=lambda threat: threat.excess, default=None)
    cost = worst.excess if worst else 0
    if other.last_card - best.last_card > cost:
        return Finding(Theme.LOW_CARDS, f.GivesTheGo(is_last_card=True))
    if not worst or cost <= 0:
        return None
    if worst.is_go:
        return Finding(Theme.LOW_CARDS, f.GivesTheGo(is_last_card=False))
    ranks, theme = worst.ranks, Theme.OFFERING if view.play.count else Theme.LEAD
    if leaves_a_ten(best, other, view) and ranks[-1] in TEN_CARDS:
        theme = Theme.FIVE_OR_21
    if other.points > best.points:  # The reply is the price of those points.
        return Finding(theme, f.Offers(pile, ranks, Safer.UNSAID))
    if worst.on_best:
        return Finding(theme, f.Offers(pile, ranks, worst.on_best))
    few = _few_that_score(best, other, view)
    safer = Safer.UNSAID if few is None else Safer.FEW_SCORE
    return Finding(theme, f.Offers(pile, ranks, safer, few or ()))


def _few_that_score(best: LayOption, other: LayOption, view: PlayerView) -> f.Ranks | None:
    """Return the ranks that score on the best card, if they are few enough to be worth saying."""
    ranks = {*next_card.scoring_on(view, best), *(one.rank for one in best.replies if one.points)}
    is_safer = unseen(view, ranks) < unseen(view, next_card.scoring_on(view, other))
    if is_safer and len(ranks) <= _FEW_RANKS and pile_after(view, best) and not best.last_card:
        return tuple(sorted(ranks))
    return None


def _answer_instead(reply: Reply, best: LayOption, other: LayOption, view: PlayerView) -> int:
    """Return what we could peg after the other card, on this reply or on its mirror image.

    With 6-9, a 6 on our 9 is the mirror image of a 9 on our 6: either way, we pair it.
    A reply that is far less often made to the other card does not count.
    """
    cards = {best.card.rank, other.card.rank}
    made = {one.rank for one in other.replies if one.chance >= max(_RARE, reply.chance / 2)}
    ranks = ({reply.rank} & made) | (cards - {reply.rank} if reply.rank in cards else set())
    return max((next_card.answer_to(view, other, one) for one in ranks), default=0)


def _is_really_made(replies: list[Reply]) -> bool:
    least = _REALLY_HELD if all(one.points for one in replies) else _REALLY_MADE
    return _chance(replies) >= least


def _trapping(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    """Return the likely replies that our next card scores on."""
    pile = pile_after(view, best)

    def answered(reply: Reply) -> tuple[int, ...]:
        return (*pile, reply.rank, reply.answer)

    def gain(reply: Reply) -> int:
        if not pile or not reply.answer or count_of(answered(reply)) > LIMIT:
            return 0
        return points_for(answered(reply)) - _answer_instead(reply, best, other, view)

    groups = _grouped(
        (reply for reply in best.replies if gain(reply) > 0),
        lambda reply: (reply.answer, _deed((*pile, reply.rank), reply.answer)),
    )
    likely = [one for one in groups if _is_really_made(one)]
    if not likely:
        return None
    replies = max(likely, key=lambda some: sum(reply.chance * gain(reply) for reply in some))
    return Finding(Theme.TRAP, f.Trap(pile, _ranks(replies), replies[0].answer))


def _for_the_go(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    count, ranks = view.play.count + best.card.value, next_card.fitting(view, best)
    if count == LIMIT or not {*ranks} < {*next_card.fitting(view, other)}:
        return None
    return Finding(Theme.LOW_CARDS, f.ForTheGo(count, max(ranks, default=0)))


def _follow_up(view: PlayerView, lay: LayOption) -> tuple[int, tuple[int, ...]]:
    """Return the most that a later card of ours pegs if nobody interrupts, and its pile."""
    start, found = (*view.play.ranks, lay.card.rank), [(0, tuple[int, ...]())]
    for order in permutations(card.rank for card in kept_after(view, lay)):
        for size in range(1, len(order) + 1):
            if count_of(pile := (*start, *order[:size])) <= LIMIT:
                found.append((points_for(pile), pile))
    return max(found)


def _closest(cards: Sequence[Card]) -> tuple[int, f.Ranks]:
    """Return how far apart the two closest cards are, and their ranks."""
    return min((b.rank - a.rank, (a.rank, b.rank)) for a, b in combinations(sorted(cards), 2))


def _later(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    """Return what the cards that stay in hand are good for."""
    if view.play.alone or (best.go >= _LIKELY_GO and view.rules.form.players == 2):
        (ours, pile), (theirs, _) = _follow_up(view, best), _follow_up(view, other)
        if ours > theirs:
            between = pile[len(view.play.ranks) + 1 : -1]
            return Finding(Theme.TAKING, f.RunsOn(pile, between, view.play.alone))
    kept, rival, form = kept_after(view, best), kept_after(view, other), view.rules.form
    if best.go >= _LIKELY_GO and (found := _for_the_go(best, other, view)):
        return found
    # Of two last cards, the second fits after one reply in either order, or in neither.
    saves_lower = (len(kept) > 1 or form.players > 2) and not view.play.alone
    saves_lower &= other.card.value < best.card.value
    saves_lower &= all(card.rank != other.card.rank for card in rival)  # No twin stays anyway.
    if saves_lower and other.card.value <= LOW:
        return Finding(Theme.LOW_CARDS, f.Saves(Use.LOW_CARD))
    # They must have a card left for the next count, after any reply to this one.
    goes_on = view.play.count and view.play.left(view.next_seat) > (not view.play.alone)
    goes_on = goes_on and not form.one_count and form.players == 2
    if goes_on and best.card.rank == 5 and all(card.rank != 5 for card in kept):
        return Finding(Theme.FIVE_OR_21, f.Saves(Use.NO_FIVE_TO_LEAD))
    if goes_on and other.card.rank == 5 and all(card.rank != 5 for card in rival):
        return Finding(Theme.TRAP, f.Saves(Use.FIVE_FOR_A_TEN))
    if len(kept) > 1 and form.players == 2 and not form.one_count:
        apart, ranks = _closest(kept)
        if apart < min(_closest(rival)[0], RUN_REACH + 1):
            return Finding(Theme.TRAP, f.Saves(Use.TOGETHER, ranks))
    if saves_lower and (view.play.count + best.card.value > 15 or not form.one_count):
        return Finding(Theme.LOW_CARDS, f.Saves(Use.LOW_CARD))
    return None
