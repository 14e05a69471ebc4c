"""The list of games whose cards Muggins dealt."""

from muggins.referee.words import listed
from muggins.table.players import HOST
from muggins.table.summary import TableSummary
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.routes.to.table import TableRoute
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.screens.play import wording
from muggins.ui.widgets import dates
from muggins.ui.widgets.controls import button, link, panel, row

from .messages import AskToDelete, DeleteTableGame, Key
from .model import History, Model

_HELPS = {
    "hints": "with hints",
    "take_backs": "with moves taken back",
    "coached": "with the coach",
    "seen": "on cards that you had seen",
}


def _how_it_went(game: TableSummary) -> list[str]:
    if game.is_alone:
        ending = {None: "unfinished", HOST: "won"}.get(game.winner, "lost")
        return [ending, *(_HELPS[name] for name in game.helps)]
    ending = "unfinished" if game.winner is None else f"{game.sides[game.winner]} won"
    helped = [name for name, was_helped in zip(game.names, game.helped, strict=True) if was_helped]
    return [ending, f"with help for {listed(helped)}"] if helped else [ending]


def _game(game: TableSummary, model: Model, counts: bool) -> Node:
    if game.id == model.deleting:
        sure = button("Delete it for good", DeleteTableGame(game.id), "danger")
        return h("li", h("div.inset", row(sure, button("Keep it", AskToDelete("")))))
    scores = wording.named_scores(game.sides, game.scores)
    facts = [dates.written(game.started), wording.kind_of_table(game), *_how_it_went(game)]
    facts += [] if counts else ["another copy, which does not count"]
    label = h("span.grow", h("b", scores), h("span.label", ", ".join(facts)))
    review = link("Review", ReviewRoute(game=game.id), "quiet")
    remove = button("Delete", AskToDelete(game.id), "quiet", aria_label=f"Delete {scores}")
    opens = link(label, TableRoute(game.id), "line")
    return h("li", h("div.beside", opens, None if game.winner is None else review, remove))


def dealt_by_muggins(model: Model, found: History) -> Node | None:
    if not found.at_table:
        return None
    shown = found.at_table[: model.shown]
    lines = h(
        "ol#solo-games.lines",
        [_game(game, model, game is same[0]) for same in shown for game in same],
    )
    more = button("Show more", Key.MORE) if len(found.at_table) > model.shown else None
    return panel("Games in Play", lines, more)
