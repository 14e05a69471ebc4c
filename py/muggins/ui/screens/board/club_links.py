"""The ways between the board and a card, a round robin or a match."""

from muggins.board.log import BoardGame
from muggins.club import from_the_board, standings
from muggins.club.event import ROUND_ROBIN, Event
from muggins.club.postings import Posting
from muggins.records.kinds import events, games
from muggins.records.storage.store import Store
from muggins.ui.routes.codec import Route
from muggins.ui.routes.to.board import BoardRoute, NewGame
from muggins.ui.routes.to.club import ClubRoute
from muggins.ui.routes.to.score_card import ScoreCardRoute
from muggins.ui.runtime.nodes import Node
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.controls import link


def way_in(store: Store) -> Node:
    """It leads to the event that was last written to, or else to the list of them all."""
    event = events.SHELF.current(store)
    return link(standings.title(event), ScoreCardRoute(event.id)) if event else to_all()


def to_all() -> Node:
    return link("Club score cards and matches", ClubRoute())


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
    """A round robin has several games at a time, so the player chooses one on its own screen."""
    if event.kind == ROUND_ROBIN:
        return ScoreCardRoute(event.id)
    return to_peg(event, standings.unplayed(event)[0], context)


def _first_dealer(match: Event, number: int, context: Context) -> int:
    """Follow the house rule. Where it is a cut, or nothing tells, the set-up has the choice."""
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


def destination(store: Store, game: BoardGame) -> str:
    """Say which event the game is for, and whether its result is there. A plain game has none."""
    if not (sent := events.sent_to(store, game)):
        return "Its score card is not on this device." if game.fixture else ""
    event, title = sent.event, standings.title(sent.event)
    if not (slot := from_the_board.slot_for(event, events.as_posted(game), sent.fixture)):
        why = "this pairing was drawn again" if event.kind == ROUND_ROBIN else "it has no line free"
        return f"{title} cannot take this game: {why}."
    if game.winner is None:
        is_news = event.is_match and event.results and not game.last_moved
        stands = f" {standings.how_it_stands(event)}" if is_news else ""
        return f"{standings.place_of(event, slot.number)}.{stands}"
    if not slot.kind:
        return f"{title} does not have this result."
    if any(event.slot(rival) == event.slot(slot) for rival in event.rivals):
        return f"{title} has two results for this game. Open it to choose."
    return f"{title}: {standings.how_it_stands(event)}"
