"""What the board offers for a card, a round robin or a match."""

from dataclasses import replace

from muggins.board.log import BoardGame, Fixture
from muggins.club import from_the_board, standings
from muggins.club.event import CARD, ROUND_ROBIN, Event
from muggins.club.postings import Posting, stamp_at
from muggins.notation.names import player_key, tidy_name
from muggins.records.kinds import events, games
from muggins.records.storage.documents import Write
from muggins.records.storage.store import Store
from muggins.referee.errors import ImpossibleError
from muggins.ui.routes.to.club import ClubRoute
from muggins.ui.routes.to.score_card import ScoreCardRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.board import next_game
from muggins.ui.widgets.controls import button, link

from .messages import SendTo
from .model import Setup


def event_of(setup: Setup, context: Context) -> Event | None:
    return events.SHELF.get(context.store, setup.event) if setup.event else None


def names(setup: Setup, event: Event) -> tuple[str, ...]:
    """Return the two sides' names. Only a card's opponent is typed, and the event has the rest."""
    if event.is_match:
        return event.sides
    one, other = map(tidy_name, setup.names[:2])
    return event.names[0] if event.kind == CARD else one, other


def fixture(setup: Setup, event: Event) -> Fixture:
    """Return the place of the game that is being set up, or refuse one that the event lacks."""
    one, other = names(setup, event)
    if not player_key(other):
        raise ImpossibleError("Give your opponent's name.")
    if not event.is_drawn(Posting("", setup.number, one, other)):
        place = standings.place_of(event, setup.number)
        raise ImpossibleError(f"{place} no longer has this game. Open it, and choose one.")
    return Fixture(event.id, setup.number)


def results_posted(game: BoardGame, context: Context, again: bool = False) -> list[Write]:
    """Return the writes that bring the game's event up to date with it, if it has one."""
    if not (sent := events.sent_to(context.store, game)):
        return []
    return events.brought_up_to_date(
        context.store, sent, game, stamp_at(context.now, context.rng), again
    )


def sent(game: BoardGame, message: SendTo, context: Context) -> list[Write]:
    """Return the writes that make the game count on an event."""
    event = events.SHELF.get(context.store, message.event)
    if not (place := event and from_the_board.fixture_for(event, events.as_posted(game))):
        raise ImpossibleError("That score card no longer has a place for this game.")
    game = replace(game, fixture=place)
    return [games.saved(game), *results_posted(game, context, again=True)]


def next_games(context: Context) -> Child:
    """Return a link to the next game of each event that is under way."""
    offers = [
        link(
            standings.place_of(event, standings.unplayed(event)[0].number),
            next_game.to_next_game(event, context),
        )
        for event in events.under_way(context.store)
    ]
    if not offers:
        return None
    return h("div#under-way.choice", h("span.label", "Or play for"), h("div.segments", offers))


def way_back(game: BoardGame, context: Context) -> Node | None:
    """Return a link to the game's own event, with a key to count a result that it lacks."""
    if not (sent_to := events.sent_to(context.store, game)):
        return None
    event = sent_to.event
    back = link(standings.title(event), ScoreCardRoute(event.id))
    return h("div.segments", back, offers(game, context))


def offers(game: BoardGame, context: Context) -> list[Node]:
    """Return a key for each event that the game could count on. It counts on one at the most."""
    game = events.as_posted(game)
    if sent_to := events.sent_to(context.store, game):
        slot = from_the_board.slot_for(sent_to.event, game, sent_to.fixture)
        if slot and (slot.kind or game.winner is None):
            return []
    keys = []
    for event in [sent_to.event] if sent_to else events.under_way(context.store):
        if place := from_the_board.fixture_for(event, game):
            where = standings.place_of(event, place.number)
            if sent_to:  # The link beside this key names the event.
                where = f"{'round' if event.kind == ROUND_ROBIN else 'game'} {place.number}"
            keys.append(button(f"Count it for {where}", SendTo(event.id)))
    return keys


def latest(store: Store) -> Node | None:
    """Return a link to the event that was last written to."""
    event = events.SHELF.current(store)
    return link(standings.title(event), ScoreCardRoute(event.id)) if event else None


def to_all() -> Node:
    return link("Club nights and matches", ClubRoute())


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
