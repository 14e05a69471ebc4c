"""A position as one player saw it: the places of their cards, and the words that set it out."""

from collections.abc import Collection, Sequence

from muggins.referee.cards import Card, faces
from muggins.referee.player_view import PlayerView


def cards_of(view: PlayerView) -> list[Card]:
    return sorted(view.held)


def places_of(view: PlayerView, cards: Collection[Card]) -> list[int]:
    """Return where these cards lie in the hand. Twins without suits get a place each."""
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
