"""What each message does to the player's record."""

from dataclasses import replace

from muggins.records.kinds import saved_settings
from muggins.records.statistics import table_record
from muggins.records.statistics.table_record import Record
from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.runtime.jobs import Report, ask, job
from muggins.ui.runtime.screen import Context, Navigate, Step

from .messages import Message, ShowForm
from .model import Model


def update(
    model: Model, message: Message | Report[Record], context: Context
) -> Model | Step[Model]:
    if isinstance(message, Report):
        return replace(model, record=message)
    if isinstance(message, ShowForm):
        return replace(model, chosen_form=message.form)
    settings = context.settings.changed({"level": message.level})
    return Step(model, *saved_settings.saved(context.store, settings), Navigate(PlayMugginsRoute()))


def follow_up(model: Model, context: Context) -> Step[Model]:
    wanted = (
        None if model.checking else job(table_record.record, context.store, context.store.revision)
    )
    report, run = ask(model.record, wanted)
    return Step(replace(model, record=report), run)
