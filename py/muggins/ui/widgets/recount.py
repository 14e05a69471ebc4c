"""The heading of a recount, and the offer to peg its ruling on the board."""

from dataclasses import dataclass

from muggins.board.claims import total_of
from muggins.board.recount import Outcomes, Recount
from muggins.ui.routes.to.board import BoardRoute
from muggins.ui.runtime.nodes import Node, h

from .controls import button, link, note


@dataclass(frozen=True)
class PegRuling:
    caller: int


def heading(recount: Recount | None) -> str:
    if recount is None:
        return ""
    claim = recount.show_claim()
    pieces = " + ".join(str(row.entry.points) for row in claim)
    named = f"Recount {recount.owner.name}'s {total_of(claim)}"
    return f"{named} ({pieces})" if claim[1:] else named


def offer_ruling(outcomes: Outcomes) -> Node:
    """Return the key that pegs a ruling. With three players there is one for each caller."""
    buttons = []
    for caller, game in outcomes.games.items():
        lead = f"{game.names[caller]} called" if len(outcomes.games) > 1 else "Peg the ruling"
        label = [lead, h("small", f" This leaves {game.scores_told}.")]
        buttons.append(button(label, PegRuling(caller), "main.two-lines"))
    back = link("Back to the board", BoardRoute())
    return h("div#ruling.stack", buttons or note(outcomes.obstacle), back)
