"""The games against Muggins, with the record at each level and the luck of the cards."""

import time

from ....solo.game import MUGGINS, NAMES, YOU, SoloGame
from ....solo.levels import LEVELS
from ....solo.tally import Tally
from ... import links
from ...nodes import Child, Node, h
from ...widgets.controls import button, link, note, panel, row, table
from .model import AskToDelete, DeleteSolo, History, Key, Model, OpenSolo

_LUCK = {"hand": "Hand", "cut": "From the cut", "crib": "Crib"}


def _records(tally: Tally) -> Node | None:
    rows: list[list[Child]] = [
        [level.title(), one.wins, one.games - one.wins, f"{one.helped_wins} of {one.helped}"]
        for level in LEVELS
        if (one := tally.records.get(level))
    ]
    heads = ["Level", "Won", "Lost", "Won with help"]
    return table("The record at each level", heads, rows) if rows else None


def _luck(tally: Tally) -> Child:
    def mean(side: int, kind: str) -> str:
        found = tally.mean(side, kind)
        return "–" if found is None else f"{found:.1f}"

    if not (deals := len(tally.points[YOU, "hand"])):
        return None
    rows = [[title, mean(YOU, kind), mean(MUGGINS, kind)] for kind, title in _LUCK.items()]
    said = f"Deals so far: {deals}. The cut's points are what it added to a hand, with his heels."
    return [table("The luck of the cards", ["Mean points", *NAMES], rows), note(said)]


def _game(game: SoloGame, model: Model, counts: bool) -> Node:
    if game.id == model.deleting:
        sure = button("Delete it for good", DeleteSolo(game.id), "danger")
        return h("li", h("div.inset", row(sure, button("Keep it", AskToDelete("")))))
    scores = "You {}, Muggins {}".format(*game.sheet.scores)
    facts = [
        time.strftime("%d %b %Y", time.localtime(game.started)),
        game.level,
        {None: "unfinished", YOU: "won", MUGGINS: "lost"}[game.winner],
        "with hints" if game.hints else "",
        "with moves taken back" if game.take_backs else "",
        "" if counts else "another copy, which does not count",
    ]
    label = h("span.grow", h("b", scores), h("span.label", ", ".join(filter(None, facts))))
    review = link("Review", links.write("review", {"game": game.id}), "quiet")
    remove = button("Delete", AskToDelete(game.id), "quiet", aria_label=f"Delete {scores}")
    opens = button(label, OpenSolo(game.id), "line")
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
    return panel("Against Muggins", lines, more, _records(found.tally), _luck(found.tally))
