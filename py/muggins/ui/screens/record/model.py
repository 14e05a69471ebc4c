"""What the record is showing."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ....odds.work import Work, within
from ....records import reviews, saved_settings, solo_record
from ....records.store import Store
from ....solo.summary import Summary
from ...jobs import Report, ask, job
from ...links import Params
from ...screen import Context, Navigate, Step


class Record(NamedTuple):
    games: list[Summary]  # the latest first
    reviewed: dict[str, reviews.Row]  # of the finished ones, by id, in the same order


@dataclass(frozen=True)
class MoveUp:
    level: str


@dataclass(frozen=True)
class Model:
    checking: str = ""  # the id of the game whose cards are listed
    record: Report[Record] | None = None


def start(params: Params, context: Context) -> Model:
    return Model(params.get("game", ""))


def params(model: Model, context: Context) -> Params:
    return {"game": model.checking}


def update(model: Model, message: MoveUp | Report[Record], context: Context) -> Model | Step[Model]:
    if isinstance(message, Report):
        return replace(model, record=message)
    settings = context.settings.changed({"level": message.level})
    return Step(model, *saved_settings.saved(context.store, settings), Navigate("#game?menu=on"))


def follow_up(model: Model, context: Context) -> Step[Model]:
    wanted = None if model.checking else job(_record, context.store, context.store.revision)
    report, run = ask(model.record, wanted)
    return Step(replace(model, record=report), run)


def _record(store: Store, _revision: int) -> Work[Record]:
    games = yield from within(solo_record.counted(store), 0, 0.9)
    rows = yield from within(reviews.INDEX.read(store), 0.9, 1)
    return Record(games, {g.id: rows[g.id] for g in games if g.winner is not None and g.id in rows})
