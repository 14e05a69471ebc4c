"""What a list or a record needs to know of a game against Muggins, without its moves."""

from collections.abc import Sequence
from typing import NamedTuple

from muggins.notation.cards import write_cards
from muggins.referee.deal import Deal
from muggins.referee.rules import DEALER
from muggins.referee.totals import RANK_POINTS, key_of

from .game import CRIB, MUGGINS, YOU, SoloGame


class Luck(NamedTuple):
    """What one side's cards were worth, whether or not the game lasted until they were shown."""

    deals: int = 0
    hand_points: int = 0
    cut_points: int = 0  # what the cut added to the hands, with his heels
    cribs: int = 0
    crib_points: int = 0
    fives: int = 0  # among the cards dealt, which no choice can change


class Summary(NamedTuple):
    id: str
    started: int
    seed: str
    level: str
    scores: Sequence[int]  # the player's first
    deal: int  # the number of the one in hand
    winner: int | None
    skunk_level: int  # 1 for a skunk, and 2 for a double skunk
    helps: Sequence[str]  # which of "hints", "take_backs" and "coached" it had
    best: int  # the points of the best hand or crib that the player showed
    best_cards: str  # with the cut last
    best_is_crib: bool
    luck: Sequence[Sequence[int]]  # each side's Luck
    ended: int  # 0 if that is not known

    @property
    def dated(self) -> int:
        """When it ended, or failing that when it began."""
        return self.ended or self.started


def summary_of(game: SoloGame) -> Summary:
    helps = [name for name in ("hints", "take_backs", "coached") if getattr(game, name)]
    skunk_level = 0 if game.winner is None else game.sheet.skunk_level
    state = game.sheet.scores, game.number, game.winner, skunk_level
    luck = [_luck(game, side) for side in (YOU, MUGGINS)]
    facts = game.id, game.started, game.seed, game.level
    return Summary(*facts, *state, helps, *_best_show(game), luck, game.ended)


def _best_show(game: SoloGame) -> tuple[int, str, bool]:
    best = 0, "", False
    for number, deal in enumerate(game.deals, 1):
        for place in range(deal.counted):
            if game.owner(place, number) == YOU and (points := deal.worth(place) or 0) > best[0]:
                cards, is_crib = deal.show(place)
                shown = [*sorted(filter(None, cards)), deal.cut]
                best = points, write_cards([*filter(None, shown)]), is_crib
    return best


def total(lucks: Sequence[Sequence[int]]) -> Luck:
    return Luck(*map(sum, zip(*lucks, strict=True)))


def _luck(game: SoloGame, side: int) -> Luck:
    # A deal that is still being played is left out, or the means would give its cards away.
    deals = enumerate(game.deals[: -1 if game.winner is None else None], 1)
    return total([_luck_in(deal, game.seat(side, number)) for number, deal in deals if deal.cut])


def _luck_in(deal: Deal, seat: int) -> Luck:
    keep, hand = [*filter(None, deal.keep(seat))], deal.worth(seat) or 0
    alone = RANK_POINTS[key_of([card.rank for card in keep])]
    alone += len(keep) if len({card.suit for card in keep}) == 1 else 0
    heels = sum(e.points for e in deal.entries if (e.kind, e.side) == ("heels", seat))
    crib = (1, deal.worth(CRIB) or 0) if seat == DEALER else (0, 0)
    fives = sum(card.rank == 5 for card in deal.setup.hands[seat] if card)
    return Luck(1, hand, hand - alone + heels, *crib, fives)
