"""What each message does to Past games."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from muggins.notation.names import player_key
from muggins.records.backup import archive, importing, reminder
from muggins.records.backup.archive import Exported
from muggins.records.backup.importing import Imported
from muggins.records.kinds import board_copies, events, games, reviews, table_games
from muggins.records.statistics import player_stats, table_record
from muggins.records.storage.documents import Write
from muggins.records.storage.merging_shelf import root_of
from muggins.records.storage.store import Store
from muggins.referee.errors import ImpossibleError
from muggins.ui.routes.to.board import BoardRoute
from muggins.ui.runtime.jobs import Report, Run, Working, ask, job
from muggins.ui.runtime.screen import Context, Download, Fresh, Navigate, Step, Tell
from muggins.ui.widgets import dates
from muggins.work import Work, finish, within

from .messages import (
    AskToDelete,
    CountCopy,
    DeleteGame,
    DeleteTableGame,
    Import,
    Key,
    Message,
    OpenGame,
    OpenPlayer,
    TypeNewName,
)
from .model import History, Model, Task

_PAGE = 20  # games that "Show more" adds
# A share sheet opens only within five seconds of a tap. A slower export asks for another tap.
_TAP_LASTS = 3


class _Renamed(NamedTuple):
    name: str


def update(model: Model, message: Message | Report[Any], context: Context) -> Model | Step[Model]:
    store = context.store
    match message:
        case Key.EXPORT:
            return _begin(model, "Exporting…", partial(archive.export, store), context)
        case Key.SAVE:
            return _save(model, model.exported, context) if model.exported else model
        case Import(data):
            return _begin(model, "Importing…", partial(importing.take_in, store, data), context)
        case OpenGame(identity):
            return Step(
                replace(model, imported=None), games.made_current(identity), Navigate(BoardRoute())
            )
        case DeleteTableGame(identity):
            return _delete(
                model, store, table_games.SHELF.deleted(identity), reviews.SHELF.deleted(identity)
            )
        case CountCopy(identity):
            if (game := games.get(store, identity)) is None:
                raise ImpossibleError("That game is no longer here.")
            (copies,) = finish(games.SHELF.copies_of(store, {root_of(identity)})).values()
            return Step(model, games.saved(board_copies.preferred(game, copies)))
        case AskToDelete(identity):
            return replace(model, deleting=identity)
        case DeleteGame(identity):
            return _delete(model, store, games.SHELF.deleted(identity))
        case Key.MORE:
            return replace(model, shown=model.shown + _PAGE)
        case OpenPlayer(name):
            return Step(replace(model, player=name, new_name=name), Fresh())
        case TypeNewName(text):
            return replace(model, new_name=text)
        case Key.RENAME:
            renaming = partial(_renaming, store, model.player, model.new_name)
            return _begin(model, "Renaming…", partial(store.put_all, renaming), context)
        case Report() if model.task and message.job == model.task.job:
            return _with_outcome(model, model.task, message.outcome, context)
        case Report():
            return _with_full_stop(replace(model, history=message), message.outcome)


def _with_full_stop(model: Model, found: object) -> Model:
    """Give a name such as "Bob J." back the full stop that an older link loses."""
    if not isinstance(found, History) or player_key(model.player) in found.players:
        return model
    name = f"{model.player}."
    is_meant = model.player and player_key(name) in found.players
    return replace(model, player=name, new_name=name) if is_meant else model


def _begin(model: Model, title: str, work: partial[Work[Any]], context: Context) -> Model:
    """Start a task. No two partials are equal, so it is never given an earlier one's answer."""
    if model.task:
        raise ImpossibleError("Muggins is still busy. Try again when it has finished.")
    return replace(model, task=Task(title, job(work), context.now), imported=None, exported=None)


def _with_outcome(
    model: Model, task: Task, outcome: object, context: Context
) -> Model | Step[Model]:
    if isinstance(outcome, Working):
        return replace(model, task=task._replace(done=outcome.done))
    model = replace(model, task=None)
    match outcome:
        case Exported() if context.now - task.asked < _TAP_LASTS:
            return _save(model, outcome, context)
        case Exported():
            return replace(model, exported=outcome)
        case Imported():
            return replace(model, imported=outcome)
        case _Renamed(name):
            return replace(model, player=name)
        case _:
            return Step(model, Tell(str(outcome)))  # the job's error


def _save(model: Model, exported: Exported, context: Context) -> Step[Model]:
    day = dates.day_at(context.now)
    noted = () if context.store.unsaved else (reminder.after_export(exported.stamps),)
    download = Download(f"muggins-{day}.json", exported.text, once_saved=noted)
    return Step(replace(model, exported=None), download)


def _renaming(store: Store, old: str, new: str) -> Work[tuple[list[Write], _Renamed]]:
    played, writes = (yield from within(games.INDEX.read(store), 0, 0)), []
    for done, (identity, summary) in enumerate(played.items()):
        yield done / len(played)
        if player_key(old) in map(player_key, summary.names) and (
            game := games.get(store, identity)
        ):
            writes.append(games.saved(player_stats.renamed(game, old, new)))
    for identity, row in (yield from within(table_games.INDEX.read(store), 1, 1)).items():
        if player_stats.sat_at(row, old) and (table := table_games.get(store, identity)):
            yield 1
            writes.append(table_games.saved(player_stats.renamed_at_table(table, old, new)))
    for event in events.SHELF.every(store):
        if (changed := event.renamed(old, new)) != event:
            writes.append(events.SHELF.saved(changed))
    return writes, _Renamed(new.strip())


def _delete(model: Model, store: Store, game: Write, *others: Write) -> Step[Model]:
    noted = reminder.after_deleting(store, game.key)
    return Step(replace(model, deleting=""), game, *others, *noted)


def follow_up(model: Model, context: Context) -> Step[Model]:
    """Run the task or read the games, and merge any copies that an older tab has saved."""
    if model.task:
        return Step(model, Run(model.task.job))
    store = context.store
    report, run = ask(model.history, job(_history, store, store.revision))
    shelves = () if report else archive.SHELVES  # a report means that nothing has changed
    merged = [write for shelf in shelves for write in shelf.successors_merged(store)]
    return Step(replace(model, history=report), *merged, run)


def _history(store: Store, _revision: int) -> Work[History]:
    """Read every game. The store's revision only tells one job from the next."""
    played = games.SHELF.listed(store, (yield from within(games.INDEX.read(store), 0, 0.3)))
    summaries = yield from within(table_games.INDEX.read(store), 0.3, 1)
    at_table = table_record.listed(store, summaries)
    counted = [same[0] for same in played]
    players = player_stats.players_in(
        [*counted, *events.typed_results(store, counted)], [same[0] for same in at_table]
    )
    return History(played, players, at_table)
