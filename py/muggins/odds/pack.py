"""The cards that a player has not seen."""

from collections.abc import Iterable
from math import comb

from muggins.referee.cards import JACK, RANK_KEY, RANKS, SUITS, Card

NEGLIGIBLE = 1e-9  # a smaller chance or gap is rounding error
Draw = tuple[int, int, int]  # a rank key, the ways to draw it, and the jacks in it


class Pack:
    """A seen card without a suit is equally likely to be any suit that is not accounted for."""

    def __init__(self, seen: Iterable[Card]) -> None:
        self.seen = tuple(seen)
        self.left = [0] + [len(SUITS)] * len(RANKS)  # by rank
        self.suits = [list(SUITS) for _ in self.left]  # by rank: those that no seen card names
        for card in self.seen:
            self.left[card.rank] -= 1
            if card.suit:
                self.suits[card.rank].remove(card.suit)
        self.size = sum(self.left)

    def without(self, card: Card) -> "Pack":
        return Pack((*self.seen, card))

    def share(self, rank: int, suit: str) -> float:
        """The chance that one card of this rank, of unknown suit, is of this suit."""
        return 1 / len(self.suits[rank]) if suit in self.suits[rank] else 0

    def holds(self, rank: int, suit: str) -> float:
        """The chance that this card is in the pack."""
        return self.left[rank] * self.share(rank, suit)

    def is_of(self, card: Card, suit: str) -> float:
        """The chance that a card is of this suit."""
        if not card.suit:
            return self.share(card.rank, suit)
        return 1 if card.suit == suit else 0

    def nobs(self, card: Card, cut: Card) -> float:
        """The chance that a card is nobs, where it or the cut may lack a suit."""
        if card.rank != JACK or cut.rank == JACK:
            return 0
        suits = [card.suit] if card.suit else self.suits[JACK]
        return sum([self.is_of(cut, suit) for suit in suits]) / (len(suits) or 1)

    def draws(self, size: int) -> list[Draw]:
        """Every rank pattern that `size` cards can take."""
        by_size: list[list[Draw]] = [[(0, 1, 0)]] + [[] for _ in range(size)]
        for rank in RANKS:
            for cards in range(size, 0, -1):
                for alike in range(1, min(cards, self.left[rank]) + 1):
                    more, times = alike * RANK_KEY[rank], comb(self.left[rank], alike)
                    extra = alike if rank == JACK else 0
                    by_size[cards] += [
                        (key + more, ways * times, jacks + extra)
                        for key, ways, jacks in by_size[cards - alike]
                    ]
        return by_size[size]

    def flush_draws(self, size: int, suit: str) -> list[tuple[int, float, int]]:
        """Every rank pattern that `size` cards of this suit can take."""
        by_size: list[list[tuple[int, float, int]]] = [[] for _ in range(size + 1)]
        by_size[0].append((0, 1, 0))
        for rank in RANKS:
            if chance := self.holds(rank, suit):
                extra = 1 if rank == JACK else 0
                for cards in range(size, 0, -1):
                    by_size[cards] += [
                        (key + RANK_KEY[rank], ways * chance, jacks + extra)
                        for key, ways, jacks in by_size[cards - 1]
                    ]
        return by_size[size]
