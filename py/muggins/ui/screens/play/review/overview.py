"""A review's first view: the result, the accuracies, the best move and what there is to learn."""

from muggins.coach.drills.learner import from_mistakes
from muggins.coach.review import summary
from muggins.coach.review.accuracy import USUAL
from muggins.coach.review.review import Review
from muggins.referee.words import capital, plural
from muggins.ui.routes.to.review import Page
from muggins.ui.runtime.jobs import Working
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets import charts
from muggins.ui.widgets.controls import button, icon, note
from muggins.ui.widgets.result import result, working

from .messages import ChoosePlayer, Key, OpenStep
from .model import readers_player


def headline(review: Review, player: int) -> Node:
    said = summary.outcome(review, player)
    if not review.waiting:
        return result(said)
    return working(said, Working(len(review.decisions) / (len(review.decisions) + review.waiting)))


def chart(review: Review, player: int) -> Node:
    moments = review.moments(player)
    marks = [at for at, one in enumerate(moments) if one.decision and one.decision.is_mistake]
    deals = {at: one.deal for at, one in enumerate(moments) if one.deal}
    keys = [one.decision.choice.key if one.decision else str(one.deal) for one in moments[:-1]]
    sends = [OpenStep(key) for key in (*keys, keys[-1])]  # the end leads to the last move
    values = [one.value for one in moments]
    return h("div.plot", charts.values(values, marks, deals, summary.measure(review), sends))


def _accuracies(review: Review, player: int) -> Node:
    """Draws each player's accuracy, as a key that turns the review to their game."""
    first, figures = readers_player(review.game), list(enumerate(review.accuracy))
    tiles = [
        button(
            [
                h("span.name", summary.speaker_of(review, at).first.name),
                h("b", "–" if figure is None or review.waiting else round(figure)),
            ],
            ChoosePlayer(at),
            aria_pressed=at == player,
        )
        for at, figure in [*figures[first:], *figures[:first]]
    ]
    usual = ", ".join(f"{capital(level)} {figure}" for level, figure in USUAL.items())
    return h(
        "div#accuracy",
        h("span.label", "Accuracy"),
        h("div.segments", tiles, role="group", aria_label="Accuracy"),
        h("p", f"Usual: {usual}"),
    )


def _key(label: Child, message: object, look: str = "") -> Node:
    return button([h("span.grow", label), icon("after")], message, f"line.{look}")


def line(label: Child, message: object, look: str = "") -> Node:
    return h("li", _key(label, message, look))


def _practise(review: Review, player: int) -> Node | None:
    """Returns a key, unless the reader is another player, or no drill can ask these mistakes."""
    asked = from_mistakes(review.mistakes_of(player), 0)
    others = [other for other in range(len(review.names)) if other != player]
    if not asked or any(summary.speaker_of(review, other).is_you for other in others):
        return None
    return _key(h("b", f"Practise {plural(len(asked), 'mistake')}"), Key.PRACTISE, "practise")


def _takeaways(review: Review, player: int) -> Child:
    if review.waiting:
        return note("Reviewing… You can step through the game meanwhile.")
    lines = []
    if best := summary.best_moment(review, player):
        label = [h("b", f"Well played: {best.done} in deal {best.deal}."), " ", best.why]
        lines.append(line(label, OpenStep(best.choice.key), "praise"))
    lines += [
        line([h("b", f"{one.theme.value}."), " ", one.text], OpenStep(one.decisions[0].choice.key))
        for one in summary.takeaways(review, player)
    ]
    remark = None
    if not review.mistakes_of(player):
        is_graded = any(one.player == player for one in review.decisions)
        remark = note("No mistakes at all." if is_graded else "Nothing could be graded.")
    luck = _key(summary.luck_sentence(review, player), Page.LUCK, "luck")
    return [remark, h("ul#takeaways.lines", lines, h("li.pair", luck, _practise(review, player)))]


def keys(review: Review, player: int, page: Page) -> Node:
    moves = [one for one in review.mistakes_of(player) if not one.choice.counted]
    first = OpenStep(moves[0].choice.key if moves else "", True)

    def to_page(label: str, other: Page) -> Node:
        return button("Overview", Page.OVERVIEW) if other is page else button(label, other)

    return h(
        "div.game-keys",
        h(
            "div.actions.even",
            button("Replay", OpenStep("1"), "main"),
            button("Retry mistakes", first, disabled=not moves),
            to_page("Pick a deal", Page.DEALS),
            button("Overview", Page.OVERVIEW) if page is Page.LUCK else to_page("More", Page.MORE),
        ),
    )


def view(review: Review, player: int) -> Node:
    return h(
        "div#review-screen.stage.study.overview",
        h(
            "div.baize",
            headline(review, player),
            _accuracies(review, player),
            chart(review, player),
        ),
        h("div.sheet", _takeaways(review, player)),
        keys(review, player, Page.OVERVIEW),
    )
