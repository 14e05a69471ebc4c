"""The list of games against Muggins."""

from muggins.table.players import HOST
from muggins.table.summary import TableSummary
from muggins.ui.routes.to.record import RecordRoute
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.routes.to.table import TableRoute
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.widgets import dates
from muggins.ui.widgets.controls import button, link, panel, row

from .messages import AskToDelete, DeleteSolo, Key
from .model import History, Model

_OPPONENT = 1
_HELPS = {
    "hints": "with hints",
    "take_backs": "with moves taken back",
    "coached": "with the coach",
    "seen": "on cards that you had seen",
}


def _game(game: TableSummary, model: Model, counts: bool) -> Node:
    if game.id == model.deleting:
        sure = button("Delete it for good", DeleteSolo(game.id), "danger")
        return h("li", h("div.inset", row(sure, button("Keep it", AskToDelete("")))))
    scores = "You {}, Muggins {}".format(*game.scores)
    facts = [
        dates.written(game.started),
        game.level,
        {None: "unfinished", HOST: "won", _OPPONENT: "lost"}[game.winner],
        *(_HELPS[name] for name in game.helps),
        "" if counts else "another copy, which does not count",
    ]
    label = h("span.grow", h("b", scores), h("span.label", ", ".join(filter(None, facts))))
    review = link("Review", ReviewRoute(game=game.id), "quiet")
    remove = button("Delete", AskToDelete(game.id), "quiet", aria_label=f"Delete {scores}")
    opens = link(label, TableRoute(game.id), "line")
    return h("li", h("div.beside", opens, None if game.winner is None else review, remove))


def against_muggins(model: Model, found: History) -> Node | None:
    if not found.solo:
        return None
    shown = found.solo[: model.shown]
    lines = h(
        "ol#solo-games.lines",
        [_game(game, model, game is same[0]) for same in shown for game in same],
    )
    more = button("Show more", Key.MORE) if len(found.solo) > model.shown else None
    return panel("Against Muggins", lines, more, link("Your record", RecordRoute()))
