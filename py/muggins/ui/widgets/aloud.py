"""What a screen has to say aloud. static/effects/speech.js says it when a tap changes it."""

from typing import NamedTuple

from muggins.referee.play import Laid
from muggins.referee.play_scoring import PegKind
from muggins.referee.show import Count
from muggins.referee.spoken import say_pegs
from muggins.ui.runtime.nodes import Node


class Aloud(NamedTuple):
    words: str
    about: str  # the same words are said again when they are about something else


SILENT = Aloud("", "")


def recited(count: Count | None) -> Aloud:
    """Return a count's words. It is known by its ranks, so a new suit does not repeat them."""
    if count is None:
        return SILENT
    return Aloud(count.spoken, " ".join(str(card.rank) for card in count.cards))


def saying(screen: Node, aloud: Aloud) -> Node:
    return screen._replace(
        attrs=screen.attrs | {"data-say": aloud.words, "data-about": aloud.about}
    )


def call_of(laid: Laid, count: str) -> str:
    """Return what is said of a laid card: the count, unless its score names it, and its score."""
    names_the_count = any(peg.kind in (PegKind.FIFTEEN, PegKind.THIRTY_ONE) for peg in laid.pegs)
    calls = "" if names_the_count else count, say_pegs(laid.pegs) if laid.pegs else ""
    return ", ".join(filter(None, calls))
