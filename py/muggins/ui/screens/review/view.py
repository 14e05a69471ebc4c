"""The Review screen, drawn."""

from ....coach.drills.learner import from_mistakes
from ....coach.review import summary
from ....coach.review.review import Decision, Review
from ....referee.words import capital, percent, plural
from ...nodes import Node, h
from ...screen import Context
from ...widgets import charts
from ...widgets.controls import button, choice, fold, link, note, row
from ...widgets.result import result
from . import choosing, decision, entry
from .messages import ChoosePlayer, Key, OpenDecision
from .model import Model, tapped_rules

_COSTLIEST = 3
_KEY = (
    "The line is the {}, where a plain win is 100% and a plain loss 0%. Each mark is a mistake. "
    "The hidden cards are the other player's hand and throw."
)


def view(model: Model, context: Context) -> Node:
    if not model.judged:
        fault = model.entry.score_fault(tapped_rules(context)) if model.is_tapping else ""
        if model.is_tapping and not fault:
            return entry.view(model.entry)
        return choosing.view(model, fault)
    review, opened = model.judged.review, model.decision
    return decision.view(model, review, opened) if opened else _overview(model, review)


def _line(one: Decision) -> Node:
    """It leaves out the better move, so that the player can still try for it."""
    label = [
        h("span.grow", h("b", f"Deal {one.deal}: {one.done}"), h("span.label", capital(one.grade))),
        h("b.points", f"−{percent(one.cost, 1)}"),
    ]
    return h("li", button(label, OpenDecision(one.choice.key), "line"))


def _mistakes(review: Review, player: int) -> Node:
    in_order = review.mistakes_of(player)
    mistakes = sorted(in_order, key=lambda one: -one.cost)
    graded = sum(one.player == player for one in review.decisions)
    if not mistakes:
        return note(
            f"No mistakes in {plural(graded, 'decision')}." if graded else "Nothing graded."
        )
    moves, others = [one for one in in_order if not one.choice.counted], mistakes[_COSTLIEST:]
    return h(
        "div#mistakes.stack",
        h("ol.lines", map(_line, mistakes[:_COSTLIEST]), aria_label="The costliest mistakes"),
        button("Try them again", OpenDecision(moves[0].choice.key, True), "main")
        if moves
        else None,
        fold("The smaller ones", h("ol.lines", map(_line, others))) if others else None,
        note(f"{plural(len(mistakes), 'mistake')} in {plural(graded, 'decision')}."),
    )


def _headline(review: Review, player: int) -> Node:
    if review.waiting:
        done = len(review.decisions) / (len(review.decisions) + review.waiting)
        bar = h("progress", value=done, aria_label="Progress")
        return result("Reviewing…", bar, tone="prompt")
    said = summary.luck_and_play(review, player)
    swing, luck = summary.whole_swing(review, player), summary.where_luck_fell(review, player)
    return result(said, f"{swing} {luck}")


def _overview(model: Model, review: Review) -> Node:
    player, moments = model.player, review.moments(model.player)
    marks = [at for at, one in enumerate(moments) if one.decision and one.decision.is_mistake]
    deals = {at: one.deal for at, one in enumerate(moments) if one.deal}
    measure = summary.measure(review)
    chart = charts.values([one.value for one in moments], marks, deals, measure)
    names = {at: f"{name} {review.scores[at]}" for at, name in enumerate(review.names)}
    is_stored = model.source is not None and model.source[0] == "game"
    can_practise = not (is_stored or review.waiting) and from_mistakes(
        review.mistakes_of(player), 0
    )
    return h(
        "div#review-screen.stage.study.overview",
        h("div.baize", _headline(review, player), chart),
        h(
            "div.pane",
            _mistakes(review, player),
            choice("Whose game", ChoosePlayer, names, player),
            button("Practise these in Learn", Key.PRACTISE) if can_practise else None,
            [note(text) for text in (*review.notes, _KEY.format(measure))],
            fold("The game as text", h("pre#transcript", review.transcript.text)),
            row(
                button("Copy as text", Key.COPY),
                link("Back to Play", "#game") if is_stored else button("Change the game", Key.EDIT),
            ),
            role="group",
            aria_label="Details",
            tabindex=0,
        ),
    )
