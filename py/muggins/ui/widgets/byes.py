"""How many games each player of a round robin gets, and what a bye is worth."""

from collections.abc import Callable

from muggins.club import standings
from muggins.club.event import BYE_POINTS, FORFEIT_SPREAD, Event
from muggins.ui.runtime.nodes import Node

from .controls import choice, note

_WORTHS = dict(zip(BYE_POINTS, ("Nothing", "1 point", f"A win by {FORFEIT_SPREAD}"), strict=True))


def bye_scores(event: Event) -> str:
    return f"A bye scores {_WORTHS[event.bye_points].lower()}."


def games_and_byes(event: Event, send: Callable[[int], object] | None) -> list[Node]:
    """Say how many games each player gets. Where a bye costs a game, ask what it is worth."""
    said = [note(standings.games_each(event))]
    if send and event.length and any(one.byes for one in event.rounds):
        return [*said, choice("A bye is worth", send, _WORTHS, event.bye_points)]
    return said
