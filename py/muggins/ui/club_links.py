"""What the board shows of a card, a round robin or a match."""

from ..board.log import Game
from ..club import from_the_board, standings
from ..records import events
from ..records.store import Store
from . import links
from .nodes import Node
from .widgets.controls import link


def to(identity: str) -> str:
    return links.write("club", {"id": identity})


def way_in(store: Store) -> Node:
    event = events.SHELF.current(store)
    return (
        link(standings.title(event), to(event.id))
        if event
        else link("Club score cards and matches", "#club")
    )


def standing(store: Store, game: Game) -> str:
    """Nothing, unless this game is part of one."""
    event = events.SHELF.current(store)
    if not (event and from_the_board.slot_for(event, game)):
        return ""
    return f"{standings.title(event)}: {standings.how_it_stands(event)}"
