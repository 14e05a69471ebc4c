"""The two lists of games: those kept on the board, and those whose cards Muggins dealt."""

from muggins.records.statistics.board_summary import BoardSummary
from muggins.referee.words import listed
from muggins.table.players import HOST
from muggins.table.summary import TableSummary
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.routes.to.table import TableRoute
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.screens.play import wording
from muggins.ui.widgets import charts, dates
from muggins.ui.widgets.controls import button, link, panel, row

from .messages import AskToDelete, CountCopy, DeleteGame, DeleteTableGame, Key, OpenGame
from .model import History, Model

_CHART_HEIGHT = 44
_WINS = ("won", "a skunk", "a double skunk")  # by skunk level
_HELPS = {
    "hints": "with hints",
    "take_backs": "with moves taken back",
    "coached": "with the coach",
    "seen": "on cards that you had seen",
}


def on_the_board(model: Model, found: History) -> Node | None:
    lines = [
        _board_game(game, model, copies)
        for copies in found.played[: model.shown]
        for game in copies
    ]
    return _list("Games", "games", lines, has_more=len(found.played) > model.shown)


def dealt_by_muggins(model: Model, found: History) -> Node | None:
    lines = [
        _table_game(game, model, counts=game is copies[0])
        for copies in found.at_table[: model.shown]
        for game in copies
    ]
    return _list("Games in Play", "solo-games", lines, has_more=len(found.at_table) > model.shown)


def _list(title: str, name: str, lines: list[Node], has_more: bool) -> Node | None:
    more = button("Show more", Key.MORE) if has_more else None
    return panel(title, h(f"ol#{name}.lines", lines), more) if lines else None


def _delete_key(identity: str, scores: str) -> Node:
    return button("Delete", AskToDelete(identity), "quiet", aria_label=f"Delete {scores}")


def _ask_again(delete: DeleteGame | DeleteTableGame) -> Node:
    keys = row(button("Delete it for good", delete, "danger"), button("Keep it", AskToDelete("")))
    return h("li", h("div.inset", keys))


def _board_game(game: BoardSummary, model: Model, copies: list[BoardSummary]) -> Node:
    """Return a game's line in the list. Of its copies, the first is the one that counts."""
    if game.id == model.deleting:
        return _ask_again(DeleteGame(game.id))
    scores, counts = wording.named_scores(game.names, game.scores), game is copies[0]
    ending = "unfinished" if game.winner is None else _WINS[game.skunk_level]
    facts = f"{dates.written(game.started)}, {ending}"
    if len(copies) > 1:
        facts += ". This copy counts" if counts else ". Another copy, which does not count"
    label = h("span.grow", h("b", scores), h("span.label", facts))
    opens = button(label, OpenGame(game.id), "line")
    review = link("Review", ReviewRoute(board=game.id), "quiet") if game.can_review else None
    return h(
        "li",
        h("div.beside", opens, review, _delete_key(game.id, scores)),
        charts.race(game.race_shares, scores, _CHART_HEIGHT),
        None if counts else h("div.inset", button("Count this copy instead", CountCopy(game.id))),
    )


def _how_it_went(game: TableSummary) -> list[str]:
    if game.is_alone:
        ending = {None: "unfinished", HOST: "won"}.get(game.winner, "lost")
        return [ending, *(_HELPS[name] for name in game.helps)]
    ending = "unfinished" if game.winner is None else f"{game.sides[game.winner]} won"
    helped = [name for name, was_helped in zip(game.names, game.helped, strict=True) if was_helped]
    return [ending, f"with help for {listed(helped)}"] if helped else [ending]


def _table_game(game: TableSummary, model: Model, counts: bool) -> Node:
    if game.id == model.deleting:
        return _ask_again(DeleteTableGame(game.id))
    scores = wording.named_scores(game.sides, game.scores)
    facts = [dates.written(game.started), wording.kind_of_table(game), *_how_it_went(game)]
    facts += [] if counts else ["another copy, which does not count"]
    label = h("span.grow", h("b", scores), h("span.label", ", ".join(facts)))
    review = link("Review", ReviewRoute(game=game.id), "quiet")
    opens, remove = link(label, TableRoute(game.id), "line"), _delete_key(game.id, scores)
    return h("li", h("div.beside", opens, None if game.winner is None else review, remove))
