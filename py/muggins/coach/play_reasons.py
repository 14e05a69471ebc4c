"""Why one card beats another: now, on their reply, on our answer, or later in the play."""

from collections.abc import Callable, Iterable, Sequence
from itertools import permutations
from typing import NamedTuple, TypeVar

from muggins.engine.advice import LayOption, Reply
from muggins.referee.cards import Card
from muggins.referee.play_scoring import LIMIT, count_of, pegs_for
from muggins.referee.player_view import PlayerView
from muggins.referee.words import capital, listed

from . import next_card
from .facts import next_card_pegs
from .next_card import kept_after, peg_names, pile_after, points_for, unseen
from .phrases import any_of, fitted, joined, opened, rank_word, the
from .themes import Finding, Theme
from .throw_reasons import LOW, RUN_REACH

T = TypeVar("T")
_A_TEN_SHORT = (5, 21)  # of 15 and of 31
_GO = "takes the go"
_FEW_RANKS = 2
_MOST_LISTED = 3  # more ranks than this are said as "a 6 or lower"
_RARE = 0.005  # a rarer reply is not named


def makes(ranks: Sequence[int]) -> str:
    """What the last of these cards does, such as "makes 15 for 2". With no pegs, it has the go."""
    names = peg_names(ranks)
    return f"makes {listed(names)} for {points_for(ranks)}" if names else _GO


def verb(view: PlayerView) -> str:
    return "Lay" if view.play.count else "Lead"


def risk(lay: LayOption) -> float:
    """What their next card pegs, on average."""
    return _cost(lay.replies) + lay.last_card


def comeback(lay: LayOption) -> float:
    """What our answer to their next card pegs, on average."""
    return sum(reply.chance * reply.answer_points for reply in lay.replies)


def _grouped(replies: Iterable[Reply], key: Callable[[Reply], T]) -> dict[T, list[Reply]]:
    groups: dict[T, list[Reply]] = {}
    for reply in replies:
        if reply.chance >= _RARE:
            groups.setdefault(key(reply), []).append(reply)
    return groups


def _any_of(replies: Iterable[Reply]) -> str:
    return any_of(reply.rank for reply in replies)


def pegs_now(lay: LayOption, view: PlayerView) -> str:
    """Such as "the 5 makes 15 for 2"."""
    pile = (*view.play.ranks, lay.card.rank)
    has_go_too = 0 < points_for(pile) < lay.points
    return f"{the(lay.card)} {makes(pile)}{' and takes the go' if has_go_too else ''}"


def taking(best: LayOption, other: LayOption, view: PlayerView) -> Finding:
    does, less = pegs_now(best, view), f"only {other.points}" if other.points else "nothing"
    beside = f", and {the(other.card)} pegs {less}" if other.points else ""
    return Finding(
        Theme.TAKING,
        f"Take the {'points' if best.points > 1 else 'point'}: {does}{beside}.",
        f"{capital(the(other.card))} pegs {less}, but {does}.",
    )


def _safety(best: LayOption, other: LayOption, view: PlayerView) -> str:
    """How little the best card offers, if a plain count bears it out."""
    good, ranks = the(best.card), {*next_card.scoring_on(view, best)}
    if not ranks and not next_card_pegs(best):
        return f"{capital(good)} gives nothing away."
    if not next_card.is_safer(view, best, other):
        return ""
    ranks |= {reply.rank for reply in best.replies if reply.points}
    if best.last_card or len(ranks) > _FEW_RANKS:
        return f"{capital(good)} is safer."
    if ranks == {best.card.rank}:
        return f"{capital(good)} can only be paired."
    return f"Only {any_of(ranks)} scores on {good}."


def _dangers(lay: LayOption, view: PlayerView) -> dict[str, list[Reply]]:
    scoring = [reply for reply in lay.replies if reply.points]
    return _grouped(scoring, lambda reply: makes((*pile_after(view, lay), reply.rank)))


def _cost(replies: Iterable[Reply]) -> float:
    return sum(reply.chance * reply.points for reply in replies)


def _on(lay: LayOption, ranks: Sequence[int]) -> str:
    is_alike = list(ranks) == [lay.card.rank]
    return f"another {rank_word(lay.card.rank)}" if is_alike else any_of(ranks)


class _Danger(NamedTuple):
    """Something that their reply can do on the worse card."""

    ranks: list[int]
    on_best: list[int]  # the ranks that do as much on the best card
    excess: float  # how much more it costs than it does on the best card


def _dangers_apart(best: LayOption, other: LayOption, view: PlayerView) -> dict[str, _Danger]:
    """The dangers that the best card avoids, or leaves to fewer of the unseen cards."""
    ours, found = _dangers(best, view), {}
    for does, replies in _dangers(other, view).items():
        ranks = [reply.rank for reply in replies]
        on_best: list[int]
        if does == _GO:
            on_best, is_apart = [], does not in ours
        else:
            pile = (*pile_after(view, other), ranks[0])
            on_best = next_card.doing_as_much(view, best, pile)
            is_on_both = next_card.least_on(view, best, ranks) >= points_for(pile)
            is_apart = unseen(view, on_best) < unseen(view, ranks) and not is_on_both
        if is_apart and (excess := _cost(replies) - _cost(ours.get(does, []))) > 0:
            found[does] = _Danger(ranks, on_best, excess)
    return found


def offering(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    dangers, safer = _dangers_apart(best, other, view), _safety(best, other, view)
    good, bad, count = the(best.card), the(other.card), view.play.count + other.card.value
    instead = f"{verb(view)} {good}."
    worst = max((danger.excess for danger in dangers.values()), default=0)
    if not best.last_card and other.last_card > worst:
        said = f"After {bad} they can wait out a go, and take the last card."
        return Finding(Theme.LOW_CARDS, f"{instead} {said}", said)
    if not dangers:
        return None
    does = max(dangers, key=lambda one: dangers[one].excess)
    theme = Theme.OFFERING if view.play.count else Theme.LEAD
    by_a_ten = f"makes {count + 10} for 2" if count in _A_TEN_SHORT else ""
    ten_costs = _cost(_dangers(other, view).get(by_a_ten, []))
    if by_a_ten in dangers and 2 * ten_costs >= risk(other) - risk(best):
        does, theme = by_a_ten, Theme.FIVE_OR_21 if view.play.count else Theme.LEAD
    hurts, rarer = f"{_on(other, dangers[does].ranks)} {does}", ""
    if does == _GO:
        theme, hurts = Theme.LOW_CARDS, "they may take the go"
    elif on_best := dangers[does].on_best:
        rarer = f"On {good} that takes {_on(best, on_best)}, and fewer of those are left."
    if other.points > best.points:
        said = f"{capital(bad)} pegs {other.points}, but then {hurts}."
        theme, praise = Theme.DECLINING, f"Pass up the points. {said}"
    elif other.points == best.points > 0:
        said = f"{capital(bad)} pegs {other.points} too, but then {hurts}."
        praise = opened(f"{capital(pegs_now(best, view))}.", said)
    else:
        said = f"{capital(bad)} takes the count to {count}, and then {hurts}."
        said = said if view.play.count else f"Don't lead {bad}: {hurts}."
        praise = opened(safer if safer and not rarer else instead, f"On {bad}, {hurts}.")
    blame = fitted(said, rarer or safer or instead)
    praise = fitted(praise, rarer or ((safer or instead) if theme is Theme.DECLINING else ""))
    # A danger that both cards run is no reason without the words that set them apart.
    return Finding(theme, praise, blame) if rarer in praise and rarer in blame else None


def with_the_ten(found: Finding, best: LayOption, other: LayOption, view: PlayerView) -> Finding:
    """Leaving 5 or 21 is a habit that a player can see and drop, whatever else the card cost."""
    count = view.play.count + other.card.value
    if found.theme is Theme.FIVE_OR_21 or not view.play.count or count not in _A_TEN_SHORT:
        return found
    if not next_card.is_reply_against_us(view, other):
        return found
    is_danger = f"makes {count + 10} for 2" in _dangers_apart(best, other, view)
    blame = fitted(found.blame, f"{capital(the(other.card))} also leaves {count} for a ten-card.")
    if not is_danger or risk(other) <= risk(best) or blame == found.blame:
        return found
    return Finding(Theme.FIVE_OR_21, found.praise, blame)


def _answer_instead(rank: int, best: LayOption, other: LayOption, view: PlayerView) -> int:
    """What we could peg after the other card, on this reply or on its mirror image.

    With 6-9, a 6 on our 9 is the mirror image of a 9 on our 6: either way, we pair it.
    """
    ranks = {best.card.rank, other.card.rank}
    ranks = ranks if rank in ranks else {rank}
    with_go = [reply.answer_points for reply in other.replies if reply.rank in ranks]
    return max(with_go + [next_card.answer_to(view, other, one) for one in ranks])


def trapping(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    def answered(reply: Reply) -> tuple[int, ...]:
        under = (*pile_after(view, best), reply.rank)
        return (*under, reply.answer) if count_of(under) < LIMIT else (reply.answer,)

    def gain(reply: Reply) -> int:
        said = points_for(answered(reply)) or reply.answer_points
        return said - _answer_instead(reply.rank, best, other, view)

    groups = _grouped(
        (reply for reply in best.replies if reply.answer_points and gain(reply) > 0),
        lambda reply: (reply.points > 0, reply.answer, pegs_for(answered(reply))),
    )
    if not groups:
        return None
    key = max(groups, key=lambda key: sum(reply.chance * gain(reply) for reply in groups[key]))
    (is_cover, rank, pegs), replies, bad = key, groups[key], capital(the(other.card))
    they = f"{'score with' if is_cover else 'lay'} {_any_of(replies)}"
    if pile_after(view, best) and [reply.rank for reply in replies] == [best.card.rank]:
        they = "pair it"
    ours = f"{'other ' if rank == best.card.rank else ''}{rank_word(rank)}"
    does = makes(answered(replies[0]))
    plan = f"{verb(view)} {the(best.card)}: if they {they}, your {ours} {does}."
    blame = fitted(plan, f"{bad} gives up that chance.")
    if not pegs:
        return Finding(Theme.LOW_CARDS, plan, blame)
    if not is_cover:
        return Finding(Theme.TRAP, opened("Set a trap.", plan), blame)
    if next_card.hitting_back(view, best) > next_card.hitting_back(view, other):
        blame = opened(f"{bad} leaves you less to hit back with.", plan)
    return Finding(Theme.TRAP if view.play.count else Theme.LEAD, plan, blame)


def for_the_go(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    count, ranks = view.play.count + best.card.value, next_card.fitting(view, best)
    if count == LIMIT or not {*ranks} < {*next_card.fitting(view, other)}:
        return None
    unless = "nothing of theirs can fit, so"
    if ranks:
        cards = any_of(ranks) if len(ranks) <= _MOST_LISTED else f"{any_of(ranks[-1:])} or lower"
        unless = f"unless they hold {cards},"
    said = f"{capital(the(best.card))} takes the count to {count}: {unless} the go is yours."
    more_room = f"{capital(the(other.card))} leaves them more room."
    return Finding(Theme.LOW_CARDS, said, opened(more_room, said))


def _follow_up(view: PlayerView, lay: LayOption) -> tuple[int, tuple[int, ...]]:
    """With nobody to interrupt: the most that our next cards peg in this count, and the pile."""
    start, found = (*view.play.ranks, lay.card.rank), [(0, tuple[int, ...]())]
    for order in permutations(card.rank for card in kept_after(view, lay)):
        for size in range(1, len(order) + 1):
            if count_of(pile := (*start, *order[:size])) <= LIMIT:
                found.append((points_for(pile), pile))
    return max(found)


def later(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    """What the cards that stay in hand are good for."""
    good, bad = the(best.card), the(other.card)
    if view.play.alone:
        (ours, pile), (theirs, _) = _follow_up(view, best), _follow_up(view, other)
        if ours > theirs:
            *between, last = map(rank_word, pile[len(view.play.ranks) + 1 :])
            first = listed([good, *(f"the {word}" for word in between)], "and then")
            said = f"They cannot play. {verb(view)} {first}, and your {last} {makes(pile)}."
            return Finding(Theme.TAKING, said, fitted(f"{capital(bad)} is the wrong order.", said))
    kept, rival = kept_after(view, best), kept_after(view, other)
    # Of two last cards, the second fits after a reply in either order, or in neither.
    saves_lower = len(kept) > 1 and other.card.value < best.card.value
    if saves_lower and other.card.value <= LOW:
        use = "a low card is likelier to fit, for a go or 31"
        praise = f"{verb(view)} {good}, and save {bad}: {use}."
        blame = f"That spends {bad} too soon: {use}. {verb(view)} {good} first."
        return Finding(Theme.LOW_CARDS, praise, blame)
    # They must have a card left for the next count, after any reply to this one.
    goes_on = view.play.count and view.play.left(view.next_seat) > (not view.play.alone)
    goes_on = goes_on and not view.rules.form.one_count
    if goes_on and best.card.rank == 5 and all(card.rank != 5 for card in kept):
        why = "If you have to lead it later, any ten-card makes 15."
        blame = f"{capital(bad)} leaves you holding the 5. {why}"
        return Finding(Theme.FIVE_OR_21, f"Get rid of the 5 now. {why}", blame)
    if goes_on and other.card.rank == 5 and all(card.rank != 5 for card in rival):
        use = "if they lead a ten-card later, it makes 15"
        return Finding(Theme.TRAP, f"Save the 5: {use}.", f"That spends the 5 too soon: {use}.")
    if len(kept) > 1 and _spread(kept) < min(_spread(rival), RUN_REACH + 1):
        near = next(p for p in permutations(kept, 2) if abs(p[0].rank - p[1].rank) == _spread(kept))
        aim = f"{joined(near)} together, for a {'run' if _spread(kept) else 'pair'} later"
        praise = f"{capital(good)} keeps {aim}."
        return Finding(Theme.TRAP, praise, f"{capital(bad)} splits your cards. {praise}")
    if saves_lower and view.play.count + best.card.value > 15:
        use = "the lower card is likelier to fit, for a go or 31"
        praise = f"Lay {good} while it fits, and save {bad}: {use}."
        return Finding(Theme.LOW_CARDS, praise, f"Save {bad}, and lay {good} while it fits: {use}.")
    return None


def _spread(cards: Sequence[Card]) -> int:
    """How far apart the two closest cards are."""
    return min(abs(one.rank - other.rank) for one, other in permutations(cards, 2))
