"""How a recount travels from the board to Count, and how its ruling comes back."""

from muggins.board.recount import Outcomes, Recount, recount_of
from muggins.records.kinds import games
from muggins.referee.errors import ImpossibleError
from muggins.ui.routes.to.board import BoardRoute
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.runtime.screen import Context, Effect, Navigate
from muggins.ui.widgets.controls import button, link, note

from .messages import PegRuling


def reference(recount: Recount) -> str:
    """Returns the name by which a route's `doubt` refers to a recount."""
    return f"{recount.game.id}.{recount.row.place}.{recount.row.entry.points}"


def find(doubt: str, context: Context) -> Recount | None:
    """Returns None once the entry has changed, so that an old link cannot peg twice."""
    game = games.current(context.store)
    recounts = (recount_of(game, row) for row in game.standing.rows) if game else iter(())
    return next((one for one in recounts if one and reference(one) == doubt), None)


def offer_ruling(outcomes: Outcomes) -> Node:
    """Return the key that pegs a ruling. With three players there is one for each caller."""
    buttons = []
    for caller, game in outcomes.games.items():
        lead = f"{game.names[caller]} called" if len(outcomes.games) > 1 else "Peg the ruling"
        label = [lead, h("small", f" This leaves {game.scores_told}.")]
        buttons.append(button(label, PegRuling(caller), "main.two-lines"))
    back = link("Back to the board", BoardRoute())
    return h("div#ruling.stack", buttons or note(outcomes.obstacle), back)


def pegged(outcomes: Outcomes, caller: int) -> tuple[Effect, ...]:
    if caller not in outcomes.games:
        raise ImpossibleError("The board has changed since, so nothing was pegged.")
    return games.saved(outcomes.games[caller]), Navigate(BoardRoute())
