"""The routes from a score card, a round robin or a match to its games on the board."""

from muggins.club import from_the_board, standings
from muggins.club.event import ROUND_ROBIN, Event
from muggins.club.postings import Posting
from muggins.records.kinds import events, games
from muggins.ui.routes.codec import Route
from muggins.ui.routes.to.board import BoardRoute, NewGame
from muggins.ui.routes.to.score_card import ScoreCardRoute
from muggins.ui.runtime.screen import Context


def to_peg(event: Event, slot: Posting, context: Context) -> Route:
    """Return the route that sets this game up on the board, or goes back to it if it has begun."""
    game = games.current(context.store)
    sent = game and game.winner is None and events.sent_to(context.store, game)
    if game and sent and sent.event.id == event.id:
        there = from_the_board.slot_for(event, game, sent.fixture)
        if there and there.number == slot.number and slot.players - {""} <= there.players:
            return BoardRoute()
    names = slot.winner, slot.loser
    if event.kind == ROUND_ROBIN:  # the draw puts the first dealer first
        names = event.drawn_pair(slot) or names
    dealer = _first_dealer(event, slot.number, context) if event.is_match else 0
    setup = NewGame(names[0], names[1], first_dealer=dealer, event=event.id, number=slot.number)
    return BoardRoute(new=True, setup=setup)


def to_next_game(event: Event, context: Context) -> Route:
    """Return the route to an event's next game, or to a round robin's screen to choose one."""
    if event.kind == ROUND_ROBIN:
        return ScoreCardRoute(event.id)
    return to_peg(event, standings.unplayed(event)[0], context)


def _first_dealer(match: Event, number: int, context: Context) -> int:
    """Return who deals first by the house rule, or the first side where that does not say."""
    earlier = [result for result in match.results if result.number < number]
    if context.rules.next_dealer == "loser" and earlier:
        return int(earlier[-1].is_won_by(match.sides[0]))
    if context.rules.next_dealer == "turns":
        for result in reversed(earlier):
            game = games.get(context.store, result.board) if result.board else None
            if game and game.fixture:
                return (game.first_dealer + game.fixture.is_swapped + number - result.number) % 2
        return (number - 1) % 2
    return 0
