"""Deals and games between players, refereed by the package's own rules."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from muggins.analysis.sight import Sight
from muggins.analysis.winning import Score
from muggins.referee.cards import JACK, PACK, Card
from muggins.referee.pegs import LIMIT
from muggins.referee.play import Play
from muggins.referee.totals import total

TARGET = 121
Hand = tuple[Card, ...]


class Player(NamedTuple):
    throw: Callable[[Hand, bool, Score], Hand]
    lay: Callable[[Sight, Score], Card]


class Deal(NamedTuple):
    hands: tuple[Hand, Hand]  # pone's six, and the dealer's
    cut: Card


def deal_from(rng: random.Random) -> Deal:
    cards = rng.sample(PACK, 13)
    return Deal((tuple(cards[:6]), tuple(cards[6:12])), cards[12])


def fitting(sight: Sight) -> list[Card]:
    return [card for card in sight.held if sight.play.count + card.value <= LIMIT]


class Table:
    """One deal. Seat 0 is pone and seat 1 the dealer; each sees only their own `Sight`."""

    def __init__(self, deal: Deal, players: Sequence[Player], scores: Score = (0, 0)) -> None:
        self.cut, self.players, self.scores = deal.cut, players, list(scores)
        self.throws = [
            player.throw(deal.hands[seat], bool(seat), self._score(seat))
            for seat, player in enumerate(players)
        ]
        self.keeps = [
            [card for card in hand if card not in throw]
            for hand, throw in zip(deal.hands, self.throws, strict=True)
        ]

    def _score(self, seat: int) -> Score:
        return self.scores[seat], self.scores[1 - seat]

    def pegging(self) -> Iterator[tuple[int, int]]:
        """Each seat and its points, as they are pegged."""
        play = Play()
        while (seat := play.turn) is not None:
            held = tuple(card for card in self.keeps[seat] if card not in play.cards)
            sight, before = Sight(held, bool(seat), play, self.throws[seat], self.cut), play.totals
            choices = fitting(sight)
            if len({card.rank for card in choices}) > 1:
                play = play.lay(self.players[seat].lay(sight, self._score(seat)))
            else:
                play = play.lay(choices[0]) if choices else play.go()
            for who, points in enumerate(play.totals):
                if points > before[who]:
                    yield who, points - before[who]

    def shows(self, cut: Card) -> tuple[int, int, int]:
        crib = total([*self.throws[0], *self.throws[1]], cut, crib=True)
        return total(self.keeps[0], cut), total(self.keeps[1], cut), crib

    def winner(self) -> int | None:
        """Play the deal on the board, up to the moment that someone goes out."""
        heels = [(1, 2 * (self.cut.rank == JACK))]
        for stage in (heels, self.pegging(), zip((0, 1, 1), self.shows(self.cut), strict=True)):
            for seat, points in stage:
                self.scores[seat] += points
                if self.scores[seat] >= TARGET:
                    return seat
        return None


def play_game(players: Sequence[Player], scores: Score, seed: str) -> tuple[int, list[Score]]:
    """The winner, by seat in the first deal, and (pone's, dealer's) scores before each deal."""
    rng, starts = random.Random(seed), []
    while True:
        starts.append(scores)
        table = Table(deal_from(rng), players, scores)
        if (seat := table.winner()) is not None:
            return (seat + len(starts) - 1) % 2, starts
        players, scores = players[::-1], (table.scores[1], table.scores[0])
