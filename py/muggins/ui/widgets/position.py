"""A position as one player saw it: the places of their cards, and the words that set it out."""

from collections.abc import Collection, Sequence

from muggins.referee.cards import Card, faces
from muggins.referee.player_view import PlayerView

from .hand import places_in


def cards_of(view: PlayerView) -> list[Card]:
    return sorted(view.held)


def places_of(view: PlayerView, cards: Collection[Card]) -> list[int]:
    return sorted(places_in(cards_of(view), cards))


def move_in_words(cards: Sequence[Card], view: PlayerView) -> str:
    return f"throw {faces(cards, ' and ')}" if view.is_throwing else f"lay the {faces(cards)}"


def setting(view: PlayerView) -> str:
    crib = "Your crib." if view.dealer else "Their crib."
    if not view.scores:
        return crib
    rules = view.play.rules
    target = f", in a game to {rules.game_hole}" if rules.target else ""
    return "You have {}, and they have {}{}. {}".format(*view.scores, target, crib)
