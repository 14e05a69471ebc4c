"""What the next cards can peg, by a plain count that a player could make at the table."""

from collections.abc import Iterable, Sequence

from muggins.engine.advice import LayOption
from muggins.odds.pack import Pack
from muggins.referee.cards import RANKS, Card
from muggins.referee.play_scoring import LIMIT, PegKind, count_of, fits, pegs_for
from muggins.referee.player_view import PlayerView

_ALIKE = {2: "a pair", 3: "three alike", 4: "four alike"}


def points_for(ranks: Sequence[int]) -> int:
    return sum(peg.points for peg in pegs_for(ranks))


def peg_names(ranks: Sequence[int]) -> list[str]:
    """Return what the last of these cards makes, such as "15" and "a pair"."""
    names = []
    for peg in pegs_for(ranks):
        if peg.kind is PegKind.ALIKE:
            names.append(_ALIKE[peg.cards])
        else:
            names.append("a run" if peg.kind is PegKind.RUN else str(count_of(ranks)))
    return names


def pile_after(view: PlayerView, lay: LayOption) -> tuple[int, ...]:
    """Return the ranks that their reply is laid on."""
    ranks = (*view.play.ranks, lay.card.rank)
    return ranks if count_of(ranks) < LIMIT else ()


def is_reply_against_us(view: PlayerView, lay: LayOption) -> bool:
    """Whether the turn passes to an opponent after this card, and not to a partner."""
    if view.rules.form.players == 2:
        return True
    turn = view.play.lay(lay.card).turn
    return turn is not None and not view.is_with(turn)


def kept_after(view: PlayerView, lay: LayOption) -> list[Card]:
    kept = list(view.held)
    kept.remove(lay.card)
    return kept


def _pack(view: PlayerView) -> Pack:
    return Pack([*view.own, *view.laid_by_others])


def unseen(view: PlayerView, ranks: Iterable[int]) -> int:
    """Return how many cards of these ranks the player has not seen."""
    left = _pack(view).left
    return sum(left[rank] for rank in ranks)


def fitting(view: PlayerView, lay: LayOption) -> list[int]:
    """Return the unseen ranks that can be laid on a card."""
    count, left = count_of(pile_after(view, lay)), _pack(view).left
    return [rank for rank in RANKS if fits(rank, count) and left[rank]]


def scoring_on(view: PlayerView, lay: LayOption) -> list[int]:
    pile = pile_after(view, lay)
    return [rank for rank in fitting(view, lay) if pegs_for((*pile, rank))]


def answer_to(view: PlayerView, lay: LayOption, rank: int) -> int:
    """Return the most that we could peg after this card and a reply of this rank."""
    pile = (*pile_after(view, lay), rank)
    ours = [card.rank for card in kept_after(view, lay) if fits(card.rank, count_of(pile))]
    return max((points_for((*pile, one)) for one in ours), default=0)
