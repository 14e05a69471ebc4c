"""The cards of one count of the play, with the count beside them."""

from collections.abc import Mapping
from dataclasses import dataclass

from muggins.referee.play import Laid, Play
from muggins.referee.words import capital, listed
from muggins.ui.runtime.nodes import Child, Node, h

from . import cards
from .controls import button, classes

_MOST_SHOWN = 10  # cards: a longer play shows only one count
POINTS = range(16)  # enough for any card, and two full rows of keys


@dataclass(frozen=True)
class PickLaid:
    at: int | None  # the card's place in the play, or None to pick no card


def reasons(laid: Laid) -> str:
    if len(laid.pegs) < 2:
        return "".join(peg.reason for peg in laid.pegs)
    return listed(f"{peg.reason} for {peg.points}" for peg in laid.pegs)


def card(laid: Laid, name: str, at: int | None = None, look: str = "", mark: str = "") -> Node:
    """With its place in the play, it can be tapped. A mark says how its claim was ruled."""
    tag = "Them" if name == "your opponent" else capital(name.removeprefix("the "))
    badge = mark or (f"+{laid.points}" if laid.points and at is not None else "")
    face = [cards.face(laid.card), h("small", tag), h("em", badge) if badge else None]
    look = f"card.laid.seat-{laid.player}.{cards.look(laid.card)}.{classes(marked=mark)}.{look}"
    said = f"{laid.card.name}, by {name}"
    if at is None:
        return h(f"span.{look}", face, role="img", aria_label=said)
    said += f", {mark}" if mark else ""
    return button(face, PickLaid(at), look, aria_label=f"Card {at + 1}: {said}")


def running(play: Play, focus: int | None = None) -> Node:
    """The count: after the card in question, or else after the last."""
    count = play.plays[-1 if focus is None else focus].count if play.plays else 0
    ended = focus is None and play.plays and not play.count
    return h("p#running.figure", h("small", "Ended" if ended else "Count"), " ", h("b", count))


def tappable(
    play: Play, names: list[str], focus: int | None = None, marks: Mapping[int, str] = {}
) -> Node:
    series = play.plays[-1 if focus is None else focus].series if play.plays else 0
    shown = []
    for at, laid in enumerate(play.plays):
        if laid.series == series or len(play.plays) <= _MOST_SHOWN:
            leads = at > 0 and laid.series > play.plays[at - 1].series
            look = classes(next=at == focus, spent=laid.series != series, leads=leads)
            shown.append(card(laid, names[laid.player], at, look, marks.get(at, "")))
    return h("div#pile.pile", shown, role="group", aria_label="The play")


def seen_from(seat: int, play: Play) -> list[Node]:
    """Every card of a two-player play, with those of earlier counts dimmed."""
    return [
        card(
            one,
            "you" if one.player == seat else "your opponent",
            look=f"by-{0 if one.player == seat else 1}.{classes(spent=one.series < play.series)}",
        )
        for one in play.plays
    ]


def table(count: int, label: str, laid: Child) -> Node:
    return h(
        "div.table", h("p#running.running", h("b", count), h("span", label)), h("div.pile", laid)
    )
