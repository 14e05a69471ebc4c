"""The Review screen, drawn."""

from ....referee.words import capital, percent, plural
from ....reviewing import summary
from ....reviewing.review import Decision, Review
from ....training.learner import from_mistakes
from ...messages import on_input
from ...nodes import Node, h
from ...screen import Context
from ...widgets import charts
from ...widgets.controls import button, choice, fold, link, note, panel, row
from ...widgets.result import problem, result
from . import decision, entry
from .messages import ChoosePlayer, Key, OpenDecision, TypeGame
from .model import Model

_COSTLIEST = 3
_EXAMPLE = """score: 0-0
pone: 9D 8H 8D 7C (TS QD)
dealer: 3D 8S 3H 4H (AD JH)
cut: KD
play: 8H 3D 8D 8S go 4H 7C 3H 9D"""
_KEY = (
    "The line is the chance of winning, and each mark is a mistake. The hidden cards are the "
    "other player's hand and throw."
)
_FORMAT = (
    "Give the cards kept, and those thrown in parentheses. The score is pone's and then the "
    "dealer's. Put a blank line between deals, and leave out what you do not know."
)


def view(model: Model, context: Context) -> Node:
    if not model.judged:
        return entry.view(model.entry) if model.is_tapping else _choose_a_game(model)
    review, opened = model.judged.review, model.decision
    return decision.view(model, review, opened) if opened else _overview(model, review)


def _choose_a_game(model: Model) -> Node:
    said = result("Was it the cards, or you?", "Have every decision graded.", tone="prompt")
    # An empty child is drawn as an HTML comment, which a text area would show as its text.
    text = filter(None, [model.typed.strip()])
    box = h("textarea#game-text", text, placeholder=_EXAMPLE, spellcheck="false", rows=6)
    return h(
        "div#review-start.columns",
        h(
            "div.stack",
            problem(model.fault) if model.fault else said,
            h("label.field", h("span.label", "Paste a game as text"), on_input(box, TypeGame)),
            button("Review it", Key.READ, "main", disabled=not model.typed.strip()),
            note(_FORMAT),
        ),
        h(
            "div.stack",
            panel(
                "One deal from a real table",
                model.entry.score.view(),
                button("Tap in the cards", Key.TAP_IN),
            ),
            link("Choose from Past games", "#games"),
        ),
    )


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
    chart = charts.chances([one.chance for one in moments], marks, deals)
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
            button("Practise these in Train", Key.PRACTISE) if can_practise else None,
            [note(text) for text in (*review.notes, _KEY)],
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
