"""A position as one player saw it: the score, the play so far, and their cards."""

from collections.abc import Callable, Collection, Sequence

from muggins.referee.cards import Card, faces
from muggins.referee.player_view import PlayerView
from muggins.ui.runtime.nodes import Child, Node, h

from . import pile
from .hand import hand


def cards_of(view: PlayerView) -> list[Card]:
    return sorted(view.held)


def places_of(view: PlayerView, cards: Collection[Card]) -> list[int]:
    """Twins without suits get a place each."""
    held: list[Card | None] = [*cards_of(view)]
    for card in cards:
        held[held.index(card)] = None
    return [place for place, card in enumerate(held) if card is None]


def move_in_words(cards: Sequence[Card]) -> str:
    return f"throw {faces(cards, ' and ')}" if len(cards) > 1 else f"lay the {faces(cards)}"


def setting(view: PlayerView) -> str:
    crib = "Your crib." if view.dealer else "Their crib."
    if not view.scores:
        return crib
    rules = view.play.rules
    target = f", in a game to {rules.game_hole}" if rules.target else ""
    return "You have {}, and they have {}{}. {}".format(*view.scores, target, crib)


def own_hand(
    view: PlayerView,
    lit: Collection[int] = (),
    send: Callable[[int], object] | None = None,
    whose: str = "",
) -> Node:
    """Only a card that may be thrown or laid can be tapped."""
    held, play = cards_of(view), view.play
    stuck = [] if view.is_throwing else [at for at, card in enumerate(held) if not play.fits(card)]

    def tap(place: int) -> object:
        return send(place) if send and place < len(held) and place not in stuck else None

    return hand(held, view.cut, lit, tap if send else None, stuck, whose)


def position(
    view: PlayerView, lit: Collection[int] = (), send: Callable[[int], object] | None = None
) -> Child:
    play, laid = view.play, pile.seen_from(view.seat, view.play)
    count = "count, after a go" if play.pending_go else "count"
    return [
        None if view.is_throwing else pile.table(play.count, count, laid or h("p", "Your lead.")),
        own_hand(view, lit, send),
    ]
