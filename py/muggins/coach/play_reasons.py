"""Why one card beats another: now, on their reply, on our answer, or later in the play."""

from collections.abc import Callable, Iterable, Sequence
from itertools import permutations
from typing import TypeVar

from ..engine.advice import LayOption, Reply
from ..odds.pack import Pack
from ..referee.cards import RANKS, Card
from ..referee.play_scoring import LIMIT, PegKind, count_of, fits, pegs_for
from ..referee.player_view import PlayerView
from ..referee.words import capital, listed
from .facts import next_card_pegs
from .phrases import any_of, fitted, how_often, joined, opened, rank_word, the
from .themes import Finding, Theme
from .throw_reasons import LOW, RUN_REACH

T = TypeVar("T")
_A_TEN_SHORT = (5, 21)  # of 15 and of 31
_ALIKE = {2: "a pair", 3: "three alike", 4: "four alike"}
_GO = "takes the go"
_FEW_RANKS = 2
_RARE = 0.005  # a rarer reply is not named


def makes(ranks: Sequence[int]) -> str:
    """What the last of these cards does, such as "makes 15 for 2". With no pegs, it has the go."""
    pegs, names = pegs_for(ranks), []
    for peg in pegs:
        if peg.kind is PegKind.ALIKE:
            names.append(_ALIKE[peg.cards])
        else:
            names.append("a run" if peg.kind is PegKind.RUN else str(count_of(ranks)))
    points = sum(peg.points for peg in pegs)
    return f"makes {listed(names)} for {points}" if pegs else _GO


def pile_after(view: PlayerView, lay: LayOption) -> tuple[int, ...]:
    """The cards that their reply is laid on."""
    ranks = (*view.play.ranks, lay.card.rank)
    return ranks if count_of(ranks) < LIMIT else ()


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
    has_go_too = 0 < sum(peg.points for peg in pegs_for(pile)) < lay.points
    return f"{the(lay.card)} {makes(pile)}{' and takes the go' if has_go_too else ''}"


def taking(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    does, less = pegs_now(best, view), f"only {other.points}" if other.points else "nothing"
    return Finding(
        Theme.TAKING,
        f"Take the {'points' if best.points > 1 else 'point'}: {does}.",
        f"{capital(the(other.card))} pegs {less}, but {does}.",
    )


def _safety(best: LayOption, view: PlayerView) -> str:
    """How little the best card offers."""
    if not next_card_pegs(best):
        return f"{capital(the(best.card))} gives nothing away."
    pile, pack = pile_after(view, best), Pack([*view.own, *view.play.laid_by(view.next_seat)])
    fitting = [rank for rank in RANKS if pack.left[rank] and fits(rank, count_of(pile))]
    ranks = {rank for rank in fitting if pegs_for((*pile, rank))}
    ranks |= {reply.rank for reply in best.replies if reply.points}
    if best.last_card or len(ranks) > _FEW_RANKS:
        return f"{capital(the(best.card))} is safer."
    if ranks == {best.card.rank}:
        return f"{capital(the(best.card))} can only be paired."
    return f"Only {any_of(ranks)} scores on {the(best.card)}."


def _dangers(lay: LayOption, view: PlayerView) -> dict[str, list[Reply]]:
    scoring = [reply for reply in lay.replies if reply.points]
    return _grouped(scoring, lambda reply: makes((*pile_after(view, lay), reply.rank)))


def _cost(replies: Iterable[Reply]) -> float:
    return sum(reply.chance * reply.points for reply in replies)


def _chance(replies: Iterable[Reply]) -> float:
    return sum(reply.chance for reply in replies)


def _on(lay: LayOption, replies: Sequence[Reply]) -> str:
    is_alike = [reply.rank for reply in replies] == [lay.card.rank]
    return f"another {rank_word(lay.card.rank)}" if is_alike else _any_of(replies)


def offering(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    ours, theirs = _dangers(best, view), _dangers(other, view)
    excess = {does: _cost(some) - _cost(ours.get(does, [])) for does, some in theirs.items()}
    good, bad, count = the(best.card), the(other.card), view.play.count + other.card.value
    if other.last_card - best.last_card > max([0, *excess.values()]):
        said = f"After {bad} they can wait out a go, and take the last card."
        return Finding(Theme.LOW_CARDS, f"{capital(good)} is safer. {said}", said)
    if max(excess.values(), default=0) <= 0:
        return None
    does = max(excess, key=excess.__getitem__)
    theme = Theme.OFFERING if view.play.count else Theme.LEAD
    by_a_ten = f"makes {count + 10} for 2" if count in _A_TEN_SHORT else ""
    if 2 * _cost(theirs.get(by_a_ten, [])) >= risk(other) - risk(best):
        does, theme = by_a_ten, Theme.FIVE_OR_21 if view.play.count else Theme.LEAD
    hurts, safer = f"{_on(other, theirs[does])} {does}", _safety(best, view)
    if does == _GO:
        theme, hurts = Theme.LOW_CARDS, "they may take the go"
    if other.points > best.points:
        said = f"{capital(bad)} pegs {other.points}, but then {hurts}."
        praise = fitted(f"Pass up the points. {said}", safer)
        return Finding(Theme.DECLINING, praise, fitted(said, safer))
    if other.points == best.points > 0:
        said = f"{capital(bad)} pegs {other.points} too, but then {hurts}."
        praise = opened(f"{capital(pegs_now(best, view))}.", said)
        return Finding(theme, praise, fitted(said, safer))
    blame = f"{capital(bad)} takes the count to {count}, and then {hurts}."
    if not view.play.count:
        blame = f"If you lead {bad}, {hurts}."
    if does not in (by_a_ten, _GO) and does in ours and _chance(ours[does]) < _chance(theirs[does]):
        # Both cards run this risk, so the reason is in how likely it is.
        rarer = f"That is likelier than {_on(best, ours[does])} on {good}."
        praise = fitted(f"{capital(good)} is safer. On {bad}, {hurts}.", rarer)
        return Finding(theme, praise, fitted(blame, rarer))
    return Finding(theme, fitted(safer, f"On {bad}, {hurts}."), fitted(blame, safer))


def _answer_to(rank: int, lay: LayOption, view: PlayerView) -> int:
    """What we could peg after this card and a reply of this rank."""
    pile = (*pile_after(view, lay), rank)
    piles = [(*pile, card.rank) for card in _kept(view, lay) if fits(card.rank, count_of(pile))]
    pegged = [sum(peg.points for peg in pegs_for(one)) for one in piles]
    return max([0, *pegged, *(r.answer_points for r in lay.replies if r.rank == rank)])


def trapping(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    def answered(reply: Reply) -> tuple[int, ...]:
        under = (*pile_after(view, best), reply.rank)
        return (*under, reply.answer) if count_of(under) < LIMIT else (reply.answer,)

    groups = _grouped(
        (reply for reply in best.replies if reply.answer_points),
        lambda reply: (reply.points > 0, reply.answer, pegs_for(answered(reply))),
    )
    excess = {
        key: sum(r.chance * (r.answer_points - _answer_to(r.rank, other, view)) for r in replies)
        for key, replies in groups.items()
    }
    if max(excess.values(), default=0) <= 0:
        return None
    is_cover, rank, pegs = key = max(excess, key=excess.__getitem__)
    replies, bad = groups[key], capital(the(other.card))
    they = f"{'score with' if is_cover else 'lay'} {_any_of(replies)}"
    if pile_after(view, best) and [reply.rank for reply in replies] == [best.card.rank]:
        they = "pair it"
    ours = f"{'other ' if rank == best.card.rank else ''}{rank_word(rank)}"
    does = makes(answered(replies[0]))
    plan = f"{verb(view)} {the(best.card)}: if they {they}, your {ours} {does}."
    if not pegs:
        return Finding(Theme.LOW_CARDS, plan, opened(f"{bad} risks the go.", plan))
    if is_cover:
        theme = Theme.TRAP if view.play.count else Theme.LEAD
        return Finding(theme, plan, opened(f"{bad} leaves you less to hit back with.", plan))
    return Finding(Theme.TRAP, opened("Set a trap.", plan), opened(f"{bad} misses a trap.", plan))


def for_the_go(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    count = view.play.count + best.card.value
    said = f"{capital(the(best.card))} takes the count to {count}, and they must say go"
    said = f"{said} {how_often(best.go)}."
    return Finding(
        Theme.LOW_CARDS, said, f"{capital(the(other.card))} leaves them more room. {said}"
    )


def _kept(view: PlayerView, lay: LayOption) -> list[Card]:
    kept = list(view.held)
    kept.remove(lay.card)
    return kept


def _follow_up(view: PlayerView, lay: LayOption) -> tuple[int, tuple[int, ...]]:
    """With nobody to interrupt: the most that our next cards peg in this count, and the pile."""
    start, found = (*view.play.ranks, lay.card.rank), [(0, tuple[int, ...]())]
    for order in permutations(card.rank for card in _kept(view, lay)):
        for size in range(1, len(order) + 1):
            if count_of(pile := (*start, *order[:size])) <= LIMIT:
                found.append((sum(peg.points for peg in pegs_for(pile)), pile))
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
    kept, rival = _kept(view, best), _kept(view, other)
    if other.card.value <= LOW and other.card.value < best.card.value:
        use = "a low card is likelier to fit, for a go or 31"
        praise = f"{verb(view)} {good}, and save {bad}: {use}."
        blame = f"That spends {bad} too soon: {use}. {verb(view)} {good} first."
        return Finding(Theme.LOW_CARDS, praise, blame)
    # They must have a card left for the next count, after any reply to this one.
    goes_on = view.play.count and view.play.left(view.next_seat) > (not view.play.alone)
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
    if other.card.value < best.card.value and view.play.count + best.card.value > 15:
        use = "the lower card is likelier to fit, for a go or 31"
        praise = f"Lay {good} while it fits, and save {bad}: {use}."
        return Finding(Theme.LOW_CARDS, praise, f"Save {bad}, and lay {good} while it fits: {use}.")
    return None


def _spread(cards: Sequence[Card]) -> int:
    """How far apart the two closest cards are."""
    return min(abs(one.rank - other.rank) for one, other in permutations(cards, 2))
