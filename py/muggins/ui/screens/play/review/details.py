"""The pages behind a review's first view: the luck, the deals, and the game as text."""

from muggins.coach.review import summary
from muggins.coach.review.review import Decision, Review
from muggins.notation.game.writer import write_transcript
from muggins.referee.words import plural
from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.routes.to.review import Page
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.screens.play.wording import dashed
from muggins.ui.widgets.controls import button, fold, link, note, panel, row
from muggins.ui.widgets.scores import own_first

from . import overview
from .decision import grade
from .messages import Key, OpenStep
from .model import Model

_CHART_KEY = (
    "The line shows how likely a win was at each deal. A tap opens that deal. In the figures, "
    "a plain win is 100% and a plain loss 0%. The hidden cards are the others' hands and throws."
)
_ACCURACY_KEY = "Accuracy is 100 for following the advice, and about 0 for playing at random."


def _luck(review: Review, player: int) -> Child:
    if review.waiting:
        return note("The luck is known once every move has been graded.")
    figures = [h("p", said) for said in summary.luck_figures(review, player)]
    return [
        panel(summary.luck_sentence(review, player), figures),
        note(_CHART_KEY),
    ]


def _deal(review: Review, player: int, number: int) -> Node:
    scores = review.game.deals[number - 1].deal.setup.scores
    seat = review.game.terms.seat_of(player, number)
    mistakes = sum(one.deal == number for one in review.mistakes_of(player))
    label = [
        h("b", f"Deal {number}, at {dashed(own_first(scores, seat))}."),
        f" {plural(mistakes, 'mistake')}." if mistakes else None,
        h("span.label", summary.board_position(review, number, player)),
    ]
    return overview.line(label, OpenStep(str(number)))


def _deals(review: Review, player: int) -> Child:
    numbers = range(1, len(review.game.deals) + 1)
    return h("ol#deals.lines", [_deal(review, player, number) for number in numbers])


def _mistake(one: Decision) -> Node:
    """Draws a mistake without the better move, so that the player can still try for it."""
    label = [h("b", f"Deal {one.deal}: {one.done}"), " ", grade(one)]
    cost = h("span.label", f"It cost {summary.cost(one)}.")
    return overview.line([label, cost], OpenStep(one.choice.key))


def _more(model: Model, review: Review) -> Child:
    mistakes = sorted(review.mistakes_of(model.player), key=lambda one: -one.cost)
    graded = plural(sum(one.player == model.player for one in review.decisions), "decision")
    counted = plural(len(mistakes), "mistake") if mistakes else "No mistakes"
    way_out = button("Change the game", Key.EDIT)
    if model.source and model.source.game:
        way_out = link("Back to Play", PlayMugginsRoute())
    return [
        row(button("Copy as text", Key.COPY), way_out),
        panel(f"{counted} in {graded}", h("ol#mistakes.lines", map(_mistake, mistakes))),
        map(note, (*review.notes, _ACCURACY_KEY)),
        fold("The game as text", h("pre#transcript", write_transcript(review.game))),
    ]


def view(model: Model, review: Review) -> Node:
    player, page = model.player, model.page
    if page is Page.MORE:
        chart, shown = None, _more(model, review)
    else:
        chart = overview.chart(review, player)
        shown = _luck(review, player) if page is Page.LUCK else _deals(review, player)
    return h(
        "div#review-screen.stage.study.details",
        h("div.baize", overview.headline(review, player), chart),
        # A new id puts a new page at its top.
        h(f"div#{page.value}-page.sheet", shown, role="group", aria_label="Details", tabindex=0),
        overview.keys(review, player, page),
    )
