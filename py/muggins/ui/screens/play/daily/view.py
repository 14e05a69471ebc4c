"""The page for a day, drawn: its game, its set of questions, and then the week."""

from itertools import islice

from muggins.coach.drills import daily
from muggins.records.kinds import practice
from muggins.referee.words import capital
from muggins.table.game import TableGame
from muggins.table.players import HOST
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.routes.to.drills import DrillsRoute
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.runtime.jobs import Working, outcome_of
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play.daily_games import daily_game, days_back_from, in_full
from muggins.ui.screens.play.friend.messages import Key
from muggins.ui.screens.play.friend.side_by_side import friends_panel
from muggins.ui.screens.play.friend.view import offer, way_out
from muggins.ui.screens.play.wording import accuracy_figure
from muggins.ui.widgets.controls import button, link, note, row
from muggins.ui.widgets.dates import day_at, noon_of, written
from muggins.ui.widgets.result import result

from .messages import ShareResult
from .model import Model
from .summing_up import against_expert, experts_result, own_result

_WEEK = 7
_LATE = "It was begun after its day, so it is no part of your run."


def view(model: Model, context: Context) -> Node:
    game = model.cards.finished
    return h(
        "div#offer.stack.friend",
        _ending(model, game) if game else offer(model.cards, context),
        _daily_set(model.cards.day, context),
        _week(model.cards.day, context),
        way_out(model.cards, context),
    )


def _ending(model: Model, game: TableGame) -> Child:
    day = model.cards.day
    tone = "good" if game.winner == HOST else "plain"
    return [
        result(f"You {own_result(game)}", f"The daily game for {in_full(day)}.", tone=tone),
        _figures(model, game),
        button("Share my result", ShareResult(), "main"),
        row(button("Challenge a friend", Key.SEND_GAME), link("Review", ReviewRoute(game=game.id))),
        note(_LATE) if day_at(game.started) > day else None,
        friends_panel(model.cards),
    ]


def _progress(model: Model) -> Node:
    job = outcome_of(model.experts_report) if model.findings else outcome_of(model.report)
    said = "Expert is playing your cards" if model.findings else "Judging your game"
    return h("label", said, h("progress", value=job.done if isinstance(job, Working) else 1))


def _figures(model: Model, game: TableGame) -> Node:
    accuracy = run = "…"
    if found := model.findings:
        accuracy, run = accuracy_figure(found.accuracy), str(found.run)
    expert = model.expert
    said = h("p", against_expert(game, expert)) if found and expert else _progress(model)
    named = [
        ("Accuracy", accuracy),
        ("Expert", capital(experts_result(expert)) if expert else "…"),
        ("Days in a row", run),
    ]
    tiles = [h("div", h("dt", name), h("dd", figure)) for name, figure in named]
    return h("div#day-figures.felt", h("dl", tiles), said)


def _daily_set(day: str, context: Context) -> Node:
    answers = practice.learner(context.store).firsts
    marks = daily.marks(day, answers)
    is_open = daily.next_open(day, 0, answers)
    said = f"{len(marks)} questions" if is_open else f"{sum(marks)} of {len(marks)} right"
    return link(f"The daily set: {said}", DrillsRoute(daily=day))


def _how_it_went(game: TableGame | None) -> str:
    if not game:
        return "play"
    if game.winner is None:
        return "open"
    return "won" if game.winner == HOST else "lost"


def _week(shown: str, context: Context) -> Node:
    def cell(day: str) -> Node:
        how = _how_it_went(daily_game(context.store, day))
        return h(
            f"a.button.day-{how}",
            h("span.label", written(noon_of(day), "%a")),
            capital(how),
            href=DailyRoute(day).link,
            aria_current="date" if day == shown else None,
        )

    days = sorted(islice(days_back_from(day_at(context.now)), _WEEK))
    return h("div", h("span.label", "The last seven days"), h("div#week", map(cell, days)))
