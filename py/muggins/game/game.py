"""The one model of a game. Stored words, links and text are formats of it."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from muggins.referee.deal import Deal
from muggins.referee.errors import ImpossibleError
from muggins.referee.game_points import skunks_in
from muggins.referee.moves import Cut, Declare, Lay
from muggins.referee.player_view import PlayerView
from muggins.referee.score_sheet import Scores, winner_of
from muggins.referee.show import Count, count_show

from .events import DealMove, GameMove, NextDeal
from .played_deal import PlayedDeal
from .terms import Counting, Terms


@lru_cache(maxsize=32)  # reading a stored game after each move would deal every deal again
def _new_deal(terms: Terms, number: int, scores: Scores) -> PlayedDeal:
    """Return that deal of a game before any move, given the scores by side."""
    if terms.packs is None:
        raise ImpossibleError("This game's cards were dealt at a table, so it has no next pack.")
    form = terms.rules.form
    pack = terms.packs.for_deal(number, form.cards_used)
    counters = (terms.players[terms.player_at(seat, number)] for seat in form.show_order)
    by_hand = [at for at, who in enumerate(counters) if who.counting is not Counting.AUTOMATIC]
    deal = Deal.dealt(pack, terms.rules, terms.by_seat(scores, number))
    return PlayedDeal(deal, frozenset(by_hand))


@dataclass(frozen=True)
class Game:
    """Make one with `begin`, and move it on with `after`."""

    terms: Terms
    deals: tuple[PlayedDeal, ...]
    notes: tuple[str, ...] = ()  # on how a text was read

    @staticmethod
    def begin(terms: Terms, scores: Scores = ()) -> "Game":
        """Deal the first cards. Given scores by side, the game starts from there."""
        scores = scores or terms.by_side(terms.rules.starting_scores, 1)
        return Game(terms, (_new_deal(terms, 1, scores),))

    def __repr__(self) -> str:
        scores = "-".join(map(str, self.scores))
        state = f"deal {self.number}" if self.winner is None else f"side {self.winner} won"
        return f"<Game of {self.terms.rules.game} at {scores}: {state}>"

    def after(self, move: GameMove) -> "Game":
        """Return the game once this move is made. An illegal one raises an error that says why."""
        if not isinstance(move, NextDeal):
            return self.with_last_deal(self.deals[-1].after(move))
        if self.terms.rules.game_hole in self.scores:
            raise ImpossibleError("The game is over.")
        if not self.deals[-1].is_over:
            raise ImpossibleError("A deal begins before the last one is over.")
        dealt = _new_deal(self.terms, self.number + 1, self.scores)
        return replace(self, deals=(*self.deals, dealt))

    def with_last_deal(self, played: PlayedDeal) -> "Game":
        return replace(self, deals=(*self.deals[:-1], played))

    def from_first_pone(self) -> "Game":
        """Return the same game with its players numbered as its text numbers them."""
        return replace(self, terms=self.terms.from_first_pone())

    @cached_property
    def scores(self) -> Scores:
        """The scores by side."""
        return self.terms.by_side(self.deals[-1].scores, self.number)

    @property
    def winner(self) -> int | None:
        """The side that has gone out. A count that may still be called has not won yet."""
        return None if self.awaits_call else winner_of(self.scores, self.terms.rules)

    @property
    def skunk_level(self) -> int:
        """0, 1 for a skunk, or 2 for a double skunk."""
        return 0 if self.winner is None else skunks_in(self.scores, self.terms.rules.game_hole)

    # The rest is about the deal in hand.

    @property
    def number(self) -> int:
        """The number of the deal in hand, from 1."""
        return len(self.deals)

    @property
    def deal(self) -> Deal:
        return self.deals[-1].deal

    @property
    def last_move(self) -> DealMove | None:
        return self.deals[-1].last_move

    @property
    def has_just_pegged_heels(self) -> bool:
        return isinstance(self.last_move, Cut) and bool(self.deal.entries)

    @property
    def declarer(self) -> int | None:
        """The player who has just declared a count, or the score of a card."""
        match self.last_move:
            case Declare():
                return self.owner_of(self.deal.counted - 1)
            case Lay(declared=int()):
                return self.player_at(self.deal.play.plays[-1].player)
            case _:
                return None

    @property
    def callers(self) -> tuple[int, ...]:
        """The people who may call a score that has just been counted by hand, or carelessly."""
        player, players = self.declarer, self.terms.players
        if player is None or players[player].counting is Counting.AUTOMATIC:
            return ()
        return tuple(one for one in self.terms.opponents_of(player) if players[one].is_person)

    @property
    def awaits_call(self) -> bool:
        return bool(self.callers)

    def seat_of(self, player: int) -> int:
        return self.terms.seat_of(player, self.number)

    def player_at(self, seat: int) -> int:
        return self.terms.player_at(seat, self.number)

    def view(self, player: int) -> PlayerView:
        return self.deals[-1].seen_by(self.seat_of(player))

    def has_thrown(self, player: int) -> bool:
        return self.deals[-1].throw_of(self.seat_of(player)) is not None

    def owner_of(self, place: int) -> int:
        """Return the player who counts at this place in the show."""
        return self.player_at(self.terms.rules.form.show_order[place])

    def count_at(self, place: int) -> Count:
        """Return the true count of the hand or crib at this place in the show."""
        deal = self.deal
        assert deal.cut
        cards, is_crib = deal.show(place)
        return count_show(sorted(filter(None, cards)), deal.cut, is_crib, deal.rules)
