"""Choosing what to review: a game against Muggins, one as text, or a deal to tap in."""

from muggins.referee.rules import STANDARD
from muggins.referee.words import plural
from muggins.table.summary import TableSummary
from muggins.ui.routes.to.past_games import PastGamesRoute
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.runtime.jobs import Working
from muggins.ui.runtime.messages import on_input
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.screens.play.wording import named_scores
from muggins.ui.widgets import dates
from muggins.ui.widgets.controls import button, link, note, panel
from muggins.ui.widgets.result import problem, result
from muggins.ui.widgets.scores import ScoreBoxes

from .entry import TappedDeal
from .messages import Key, TypeGame
from .model import Model

_EXAMPLE = """score: 0-0
pone: 9D 8H 8D 7C (TS QD)
dealer: 3D 8S 3H 4H (AD JH)
cut: KD
play: 8H 3D 8D 8S go 4H 7C 3H 9D"""
_FORMAT = (
    "Give the cards kept, and those thrown in parentheses. The score is pone's and then the "
    "dealer's. Put a blank line between deals, and leave out what you do not know. For another "
    'form, begin with a line such as "rules: partners", and give "second:" and "third:" too.'
)


def view(model: Model, tapped: TappedDeal, score_fault: str) -> Node:
    said = result("Was it the cards, or you?", "Have every decision graded.", tone="prompt")
    text = model.typed.strip()
    box = h("textarea#game-text", text, placeholder=_EXAMPLE, spellcheck="false", rows=6)
    return h(
        "div#review-start.columns",
        h(
            "div.stack",
            None if model.fault else said,
            _one_deal(tapped, score_fault),
            panel("Your games in Play", map(_finished, model.finished)) if model.finished else None,
            _reading(model),
            link("Choose from Past games", PastGamesRoute()),
        ),
        h(
            "div.stack",
            h(
                "label.field",
                h("span.label", "Paste a game as text, or a review's link"),
                on_input(box, TypeGame),
            ),
            # The fault stands by the box, since the top of the page may be out of sight.
            problem(model.fault) if model.fault else None,
            button("Review it", Key.READ, "main", disabled=not model.typed.strip()),
            note(_FORMAT),
        ),
    )


def _reading(model: Model) -> Node | None:
    if not (model.report and isinstance(job := model.report.outcome, Working)):
        return None
    return h("progress", value=job.done, aria_label="Reading your games")


def _finished(game: TableSummary) -> Node:
    day = dates.written(game.started)
    label = f"{named_scores(game.sides, game.scores)}, on {day}"
    return link(label, ReviewRoute(game=game.id))


def _one_deal(entry: TappedDeal, score_fault: str) -> Node:
    label = "Tap in the cards"
    if entry.cards:
        label = f"Go on from {plural(len(entry.cards) + len(entry.play.cards), 'card')}"
    if entry.score.is_blank(entry.form):
        label += f", at {ScoreBoxes.of(entry.start).title(entry.form)}"
    return panel(
        "One deal from a real table",
        None if entry.game == STANDARD.game else note(f"Form: {entry.form.title}."),
        entry.score.view(entry.form),
        h(
            "div#score-fault",
            h("p.banner.warning", h("span", score_fault)) if score_fault else None,
            role="status",
        ),
        button(label, Key.TAP_IN, "main"),
        button("Clear the cards", Key.CLEAR_CARDS) if entry.cards else None,
    )
