"""A review's first view: the result, the accuracies, the best move and what there is to learn."""

from muggins.coach.drills.learner import from_mistakes
from muggins.coach.review import summary
from muggins.coach.review.accuracy import USUAL
from muggins.coach.review.review import Review
from muggins.coach.review.takeaways import best_moment, takeaways_of
from muggins.referee.game_points import SKUNKS
from muggins.referee.words import capital, plural
from muggins.ui.routes.to.review import Page
from muggins.ui.runtime.jobs import Working
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.screens.play.wording import accuracy_figure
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
    sends = [OpenStep(str(deal)) for deal in range(1, len(review.game.deals) + 1)]
    skunk = SKUNKS[review.game.skunk_level].strip()
    return h("div.plot", charts.chances(review.chances[player], skunk, sends))


def _accuracies(review: Review, player: int) -> Node:
    """Draws each player's accuracy, as a key that turns the review to their game."""
    first, figures = readers_player(review.game), list(enumerate(review.accuracy))
    tiles = [
        button(
            [
                h("span.name", summary.speaker_of(review, at).first.name),
                h("b", accuracy_figure(None if review.waiting else figure)),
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


def _practise(review: Review, player: int) -> Node:
    """Return the key to the drills, or to the replay where no drill can ask these mistakes."""
    mistakes = review.mistakes_of(player)
    others = (summary.speaker_of(review, other) for other in review.players if other != player)
    if from_mistakes(mistakes, 0) and not any(other.is_you for other in others):
        return button("Practise mistakes", Key.PRACTISE)
    moves = [one.choice.key for one in mistakes if not one.choice.counted]
    retry = OpenStep(moves[0] if moves else "", to_try=True)
    return button("Practise mistakes", retry, disabled=not moves)


def _takeaways(review: Review, player: int) -> Child:
    if review.waiting:
        return note("Reviewing… You can step through the game meanwhile.")
    lines = []
    if best := best_moment(review, player):
        label = [h("b", f"Well played: {best.done} in deal {best.deal}."), " ", best.why]
        lines.append(line(label, OpenStep(best.choice.key), "praise"))
    takeaways = takeaways_of(review, player)
    lines += [
        line([h("b", f"{one.theme.value}."), " ", one.text], OpenStep(one.decisions[0].choice.key))
        for one in takeaways
    ]
    remark = None
    if not review.mistakes_of(player):
        is_graded = any(one.player == player for one in review.decisions)
        remark = note("No mistakes at all." if is_graded else "Nothing could be graded.")
    luck = _key(summary.luck_sentence(review, player), Page.LUCK, "luck")
    untold = len(review.mistakes_of(player)) - sum(len(one.decisions) for one in takeaways)
    rest = _key(h("b", plural(untold, "other mistake")), Page.MORE) if untold else None
    return [remark, h("ul#takeaways.lines", lines, h("li.pair", rest, luck))]


def keys(review: Review, player: int, page: Page) -> Node:
    return h(
        "div.game-keys",
        h(
            "div.actions.even",
            button("Replay", OpenStep("1"), "main"),
            _practise(review, player),
            button("More", Page.MORE)
            if page is Page.OVERVIEW
            else button("Overview", Page.OVERVIEW),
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
