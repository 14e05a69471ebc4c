"""The cards that a player has tapped, in a link: by their places, so that it names no card."""

from collections.abc import Iterable, Sequence

from muggins.notation.cards import parse_number


def write_places(places: Iterable[int]) -> str:
    return ",".join(str(place + 1) for place in places)


def read_places(text: str, among: Sequence[object]) -> tuple[int, ...]:
    """Each place once. One that holds no card is left out."""
    places = (parse_number(word, "A card's place") - 1 for word in text.split(",") if word)
    return tuple(dict.fromkeys(place for place in places if 0 <= place < len(among)))
