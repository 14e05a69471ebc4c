"""The Past games screen, drawn."""

from muggins.notation.names import player_key
from muggins.records.backup import reminder
from muggins.records.statistics import player_stats
from muggins.records.statistics.board_summary import Figures
from muggins.records.statistics.player_stats import EXPERTS, PlayerStats
from muggins.referee.words import listed, plural
from muggins.ui.runtime.jobs import Working, outcome_of
from muggins.ui.runtime.messages import on_input
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play.wording import named_scores
from muggins.ui.widgets.controls import button, field, note, panel, row, table
from muggins.ui.widgets.keeping import keeping_advice
from muggins.ui.widgets.result import result, working

from .lists import dealt_by_muggins, on_the_board
from .messages import Import, Key, OpenGame, OpenPlayer, TypeNewName
from .model import History, Model

_MEANS = {"play": "The play", "hand": "Hand", "crib": "Crib", "deal": "A whole deal"}


def view(model: Model, context: Context) -> Node:
    found = outcome_of(model.history)
    backup = _backup(model, context)
    if isinstance(found, Working):
        said, lists, players = working("Reading the games…", found), [], None
    elif player := found.players.get(player_key(model.player)):
        return _player(model, player, found)
    else:
        number = len(found.played) + len(found.at_table)
        said = result(plural(number, "game"), "Everything is kept on this device only.")
        lists = [on_the_board(model, found), dealt_by_muggins(model, found)]
        players = _players(found) if found.players else None
    first, last = (backup, None) if model.backup_first else (None, backup)
    return h(
        "div#games-screen.columns",
        h("div.stack", said, first, lists),
        h("div.stack", players, last),
    )


def _backup(model: Model, context: Context) -> Node:
    chooser = on_input(
        h("input#import.unseen", type="file", accept=".json,application/json"), Import
    )
    told, newer = (model.imported.told, model.imported.newer) if model.imported else ("", None)
    offer = None
    if newer:
        scores = named_scores(newer.names, newer.scores)
        label = ["Put its newer game on the board", h("small", f" {scores}")]
        offer = button(label, OpenGame(newer.id), "main.two-lines")
    if model.exported:
        told, offer = "The backup is ready.", button("Save the backup", Key.SAVE, "main")
    keys = row(button("Export", Key.EXPORT), h("label.button", "Import", chooser))
    return panel(
        "Backup",
        _task(model) or keys,
        h("div#imported.stack", h("p.remark", told) if told else None, offer, role="status"),
        note("One file holds all that Muggins has saved. Importing only adds to what is here."),
        keeping_advice(context.store, with_link=False) or _not_backed_up(context),
    )


def _task(model: Model) -> Node | None:
    if not (task := model.task):
        return None
    return h("label#task", h("b", task.title), h("progress", value=task.done))


def _not_backed_up(context: Context) -> Node | None:
    games, cards, progress = reminder.in_no_backup(context.store)
    names = {
        plural(games, "game"): games,
        plural(cards, "score card"): cards,
        "your progress in Learn": progress,
    }
    missing = [name for name, is_missing in names.items() if is_missing]
    return note(f"In no backup: {listed(missing)}.") if missing else None


def _record(player: PlayerStats) -> str:
    skunks = f", with {plural(player.skunks, 'skunk')}" if player.skunks else ""
    return f"Won {player.wins} of {player.games}{skunks}"


def _players(found: History) -> Node:
    lines = []
    for player in found.players.values():
        label = h("span.grow", h("b", h("bdi", player.name)), h("span.label", _record(player)))
        lines.append(h("li", button(label, OpenPlayer(player.name), "line")))
    return panel("Players", h("ol#players.lines", lines))


def _player(model: Model, player: PlayerStats, found: History) -> Node:
    against: list[list[Child]] = [
        [h("bdi", found.players[key].name), player.won_against[key], player.lost_to[key]]
        for key in player.won_against | player.lost_to
    ]
    on_board, at_table = [same[0] for same in found.played], [same[0] for same in found.at_table]
    figures = player_stats.figures_of(on_board, player.name, at_table)
    other = found.players.get(player_key(model.new_name))
    verb = f"Merge with {other.name}" if other and other is not player else "Rename"
    return h(
        "div#player.stack",
        result(h("bdi", player.name), f"{_record(player)}."),
        table("Against each opponent", ["Against", "Won", "Lost"], against) if against else None,
        _figures(figures) if figures else None,
        _task(model)
        or row(
            field("Name", "new-name", TypeNewName, model.new_name),
            button(verb, Key.RENAME, disabled=model.new_name.strip() in ("", player.name)),
        ),
        button("All games", OpenPlayer("")),
    )


def _figures(figures: Figures) -> Child:
    def cell(kind: str, dealt: bool) -> str:
        mean = player_stats.mean(figures, dealt, kind)
        experts = f" ({EXPERTS[kind][1 if dealt else 0]:g})" if kind in EXPERTS else ""
        return ("–" if mean is None else f"{mean:.1f}") + experts

    means = [[title, cell(kind, True), cell(kind, False)] for kind, title in _MEANS.items()]
    best, cards = figures.best, figures.best_cards
    missed = f"Missed {plural(figures.missed, 'point')}, and claimed {figures.claimed} by muggins."
    return [
        table("Mean points", ["Mean points", "As dealer", "As pone"], means),
        note(
            "These are from whole deals of two-player six-card. In brackets are the experts' "
            "figures, from DeLynn Colvert and John Chambers. Pone is the player who did not deal."
        ),
        h("p", f"Best hand: {best}" + (f" ({cards})." if cards else ".")) if best else None,
        h("p", missed),
    ]
