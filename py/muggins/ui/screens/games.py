"""Past games, each player's record, and the backup file."""

import time
from collections import Counter
from dataclasses import dataclass, replace

from ...analysis.work import Work
from ...records import archive, games
from ...records.careers import COLUMNS, careers
from ...records.store import Store
from ...referee.game import Game
from ...referee.words import plural
from ..jobs import Working
from ..nodes import Child, Node, h
from ..screen import Context, Download, Go, Screen, Step, Tell
from ..widgets.controls import button, note, panel, row, table
from ..widgets.result import result, working

_PAGE = 20


@dataclass(frozen=True)
class Model:
    shown: int = _PAGE
    deleting: str = ""


def update(model: Model, action: str, value: str, context: Context) -> Model | Step[Model]:
    store = context.store
    if action == "export":
        day = time.strftime("%Y-%m-%d", time.localtime(context.now))
        return Step(model, Download(f"muggins-{day}.json", archive.export(store)))
    if action == "import":
        gained, writes = archive.merge(store, archive.read(value.encode("latin-1")))
        said = (
            f"Imported, with {plural(gained, 'game')} gained." if writes else "Nothing new in it."
        )
        return Step(model, *writes, Tell(said))
    if action == "open":
        games.current(store)  # so that a pointer that cannot be read is left alone
        return Step(model, games.made_current(value), Go("#board"))
    if action == "delete":
        return Step(replace(model, deleting=""), games.deleted(value))
    if action == "more":
        return replace(model, shown=model.shown + _PAGE)
    return replace(model, deleting=value)


def _history(store: Store, revision: int) -> Work[tuple[list[Game], dict[str, Counter[str]]]]:
    identities, played = games.identities(store), []
    for done, identity in enumerate(identities):
        yield done / len(identities)
        if (game := games.get(store, identity)) and game.standing:
            played.append(game)
    return sorted(played, key=lambda game: -game.started), careers(played)


def view(model: Model, context: Context) -> Node:
    found = context.jobs.ask(_history, context.store, context.store.revision)
    past: Child = None
    players: Child = None
    if isinstance(found, Working):
        said = working("Reading the games…", found)
    else:
        played, records = found
        said = result(plural(len(played), "game"), "Everything is kept on this device only.")
        if played:
            rows: list[list[Child]] = [
                [h("bdi", name), *(n[c] for c in COLUMNS)] for name, n in records.items()
            ]
            players = panel(
                "Players",
                table("Each player's record", ["Player", *map(str.title, COLUMNS)], rows),
                note("Missed and claimed are points in muggins rulings."),
            )
            past = panel(
                "Games",
                h("ol#games.lines", [_game(game, model) for game in played[: model.shown]]),
                button("Show more", "more") if len(played) > model.shown else None,
            )
    chooser = h("input.unseen", type="file", accept=".json,application/json", data_file="import")
    backup = panel(
        "Backup",
        note("One file holds all that Muggins has saved. Importing adds to what is here."),
        row(button("Export", "export"), h("label.button", "Import", chooser)),
    )
    return h("div#games-screen.columns", h("div.stack", said, players, backup), past)


def _game(game: Game, model: Model) -> Node:
    if game.id == model.deleting:
        sure = button("Delete it for good", "delete", game.id, "danger")
        return h("li", h("div.inset", row(sure, button("Keep it", "deleting"))))
    scores = ", ".join(f"{name} {n}" for name, n in zip(game.names, game.scores, strict=True))
    day = time.strftime("%d %b %Y", time.localtime(game.started))
    state = (
        "unfinished" if game.winner is None else ("won", "a skunk", "a double skunk")[game.margin]
    )
    label = h("span.grow", h("b", scores), h("span.label", f"{day}, {state}"))
    remove = button("Delete", "deleting", game.id, "quiet", aria_label=f"Delete {scores}")
    return h("li", h("div.beside", button(label, "open", game.id, "line"), remove))


SCREEN = Screen(lambda params, context: Model(), view, update)
