"""What each thing that the player does, and each turn of Muggins', makes of a game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from muggins.game.events import LayOut, LetStand, NextDeal
from muggins.game.game import Game
from muggins.game.played_deal import PlayedDeal
from muggins.game.shuffle import draw
from muggins.game.terms import Counting
from muggins.game.turn import Turn, turn_of
from muggins.referee.audit import as_meant
from muggins.referee.cards import Card
from muggins.referee.deal import Phase
from muggins.referee.moves import Call, Cut, Declare, Lay, SayGo, Throw
from muggins.referee.play_scoring import GO
from muggins.referee.player_view import PlayerView

from .levels import miscounted
from .terms import MUGGINS, YOU


def throw(game: Game, cards: Sequence[Card]) -> Game:
    return game.after(Throw(tuple(sorted(cards))))


def lay(game: Game, card: Card, declared: int | None = None) -> Game:
    """Muggins calls every wrong score at once. The point that ends a count is pegged for the
    player, so it is never missed, and never pegged twice."""
    after = game.after(Lay(card))
    if declared is None:
        return after
    laid, play = after.deal.play.plays[-1], after.deal.play
    # Muggins cannot play, and nor can the player, so their go is the next move.
    is_go_next = bool(play.count and game.deal.play.alone and not after.view(YOU).playable)
    worth = laid.points - laid.go_point
    claim = _without_the_go(declared, worth) if laid.go_point or is_go_next else declared
    # A go that takes the player out leaves nothing to call.
    needs = game.terms.rules.game_hole - game.scores[YOU]
    if claim == worth or (is_go_next and min(claim, worth) + GO.points == needs):
        return game.after(Lay(card, laid.points))
    return game.after(Lay(card, claim + laid.go_point)).after(Call(game.seat_of(MUGGINS)))


def _without_the_go(declared: int, worth: int) -> int:
    """The player is asked to leave a go out. Two claims plainly take it in all the same: the
    exact total, and 1, which nothing else in the play scores."""
    return declared - GO.points if declared in (worth + GO.points, GO.points) else declared


def say_go(game: Game) -> Game:
    return game.after(SayGo())


def count(game: Game, declared: int) -> Game:
    """Muggins calls every wrong count at once."""
    worth = game.count_at(game.deal.counted).total
    declared = as_meant(declared, worth)
    after = game.after(Declare(declared))
    return after if declared == worth else after.after(Call(game.seat_of(MUGGINS)))


def careless_count(game: Game, place: int) -> int:
    """Return what Muggins declares for that hand or crib when it is asked to miscount."""
    assert game.terms.packs
    dice = draw(game.terms.packs.seed, f"miscount {game.number} {place}")
    return miscounted(game.count_at(place), dice)


def go_on(game: Game) -> Game:
    """Go on to the next count, or the next deal."""
    if game.deal.phase is Phase.OVER:
        return game.after(NextDeal())
    place = game.deal.counted
    match game.terms.players[game.owner_of(place)].counting:
        case Counting.AUTOMATIC:
            return game.after(Declare(game.count_at(place).total))
        case Counting.CARELESS:
            return game.after(Declare(careless_count(game, place)))
        case Counting.HANDS | Counting.ALL:
            return game.after(LayOut())


def _overcounted_by(game: Game) -> int:
    return game.deal.entries[-1].points - game.count_at(game.deal.counted - 1).total


def accept(game: Game) -> Game:
    """A true count needs no more said. After a false one, the game stops to show it."""
    passed = game.after(LetStand())
    return passed if _overcounted_by(game) or passed.winner is not None else go_on(passed)


def call_muggins(game: Game, number: int) -> Game:
    return game.after(Call(game.seat_of(YOU), number))


def call_overcount(game: Game) -> Game:
    """A wrong guess costs nothing, but it claims nothing for points that were missed."""
    is_over = _overcounted_by(game) > 0
    return game.after(Call(game.seat_of(YOU)) if is_over else LetStand(was_doubted=True))


def muggins_to_choose(game: Game) -> PlayerView | None:
    """Return Muggins' view, if it has a throw or a card to think about."""
    return game.view(MUGGINS) if turn_of(game, MUGGINS) in (Turn.THROW, Turn.LAY) else None


def by_itself(game: Game, chosen: Sequence[Card] = ()) -> Game:
    """Make the move that Muggins chose, or else the cut or a go."""
    if not chosen:
        return game.after(Cut() if game.deal.phase is Phase.CUT else SayGo())
    return throw(game, chosen) if game.deal.phase is Phase.THROW else lay(game, chosen[0])


class LastChoice(NamedTuple):
    before: Game
    cards: tuple[Card, ...]


_without = lru_cache(maxsize=1)(PlayedDeal.without)  # the coach asks at every drawing


def last_choice(game: Game) -> LastChoice | None:
    """Return the player's last throw or card, if it has shown them nothing new."""
    played, seat = game.deals[-1], game.seat_of(YOU)
    for event in played.events[-1:] if game.deal.is_cut else played.events:
        if event.seat == seat and isinstance(move := event.move, Throw | Lay):
            cards = (move.card,) if isinstance(move, Lay) else tuple(filter(None, move.cards))
            before = game.with_last_deal(_without(played, event))
            return LastChoice(before, cards) if game.winner is None else None
    return None
