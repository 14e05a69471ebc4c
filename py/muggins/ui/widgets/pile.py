"""The cards of one count of the play, with the count beside them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from muggins.referee.play import Laid, Play
from muggins.referee.words import listed
from muggins.ui.runtime.nodes import Node

from . import card_table
from .card_table import CardTable, onlooker

POINTS = range(16)  # enough for any card, and two full rows of keys


@dataclass(frozen=True)
class PickLaid:
    at: int | None  # the card's place in the play, or None to pick no card


def reasons(laid: Laid) -> str:
    if len(laid.pegs) < 2:
        return "".join(peg.reason for peg in laid.pegs)
    return listed(f"{peg.reason} for {peg.points}" for peg in laid.pegs)


def running(play: Play, focus: int | None = None) -> Node:
    return card_table.count(CardTable(onlooker(play), focus=focus, keeps_ended_count=True))


def tappable(
    play: Play, names: list[str], focus: int | None = None, marks: Mapping[int, str] = {}
) -> Node:
    view, seats = onlooker(play), card_table.named(names, play.rules)
    if "you" in names:
        view, seats = replace(view, seat=names.index("you")), []
    return card_table.pile(
        CardTable(
            view,
            seats,
            focus=focus,
            marks=marks,
            on_laid=PickLaid,
            shows_points=True,
            keeps_ended_count=True,
        )
    )
