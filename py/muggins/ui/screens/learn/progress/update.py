"""What each message does to Progress."""

from dataclasses import replace
from itertools import islice

from muggins.coach.habits import LEAST_GAMES, MOST_GAMES, example_of, habits_in
from muggins.coach.review.review import review_from
from muggins.coach.themes import Theme
from muggins.records.kinds import practice, reviews, saved_settings, table_games
from muggins.records.statistics import table_record
from muggins.records.storage.store import Store
from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.runtime.jobs import Report, ask, job
from muggins.ui.runtime.screen import Context, Navigate, Step
from muggins.work import Work, within

from .messages import Key, Message, MoveUp, ShowForm
from .model import Diagnosis, Model

_READING = 0.8  # the share of the job that the indexes take


def update(model: Model, message: Message | Report[Diagnosis], context: Context) -> Step[Model]:
    if isinstance(message, Report):
        return Step(replace(model, report=message))
    if isinstance(message, ShowForm):
        return Step(replace(model, chosen_form=message.form))
    if isinstance(message, MoveUp):
        settings = context.settings.changed({"level": message.level})
        saved = saved_settings.saved(context.store, settings)
        return Step(model, *saved, Navigate(PlayMugginsRoute()))
    writes = practice.reset(context.store) if message is Key.RESET else []
    return Step(replace(model, resetting=message is Key.ASK_TO_RESET), *writes)


def follow_up(model: Model, context: Context) -> Step[Model]:
    wanted = None if model.checking else job(_diagnosis, context.store, context.store.revision)
    report, run = ask(model.report, wanted)
    return Step(replace(model, report=report), run)


def _diagnosis(store: Store, revision: int) -> Work[Diagnosis]:
    """Find the habits from the index, and replay only the game that shows each of them."""
    record = yield from within(table_record.record(store, revision), 0, _READING)
    reviewed = record.reviewed
    whole = (one for one in reviewed.items() if one[1].is_whole and one[1].accuracy is not None)
    games = {
        identity: {Theme[name]: cost for name, cost in row.by_theme.items()}
        for identity, row in islice(whole, MOST_GAMES)
    }
    found = []
    for habit in habits_in(games) if len(games) >= LEAST_GAMES else ():
        yield _READING
        if game := table_games.get(store, habit.worst):
            yield _READING
            review = review_from(game.for_review, reviews.verdicts_of(store, game))
            found.append((habit, example_of(habit, review, game.player)))
    return Diagnosis(record, len(games), found)
