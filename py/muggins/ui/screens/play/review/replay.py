"""One step of the replay, with the keys that lead on from it."""

from muggins.coach.review import summary
from muggins.coach.review.replay import ReplayStep, beside, steps_of
from muggins.coach.review.review import Review
from muggins.referee.moves import Declare, Throw
from muggins.ui.routes.to.review import Page
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.widgets.controls import button, icon, link

from . import decision, step_routes, table
from .messages import Key, OpenStep
from .model import Model


def _next_mistake(model: Model, review: Review, step: ReplayStep) -> Node:
    """Draws the key to the next mistake. A retry passes over miscounts, which have no move."""
    keys = [one.key for one in steps_of(review.game, step.deal)]
    to_come = keys[keys.index(step.key) + 1 :]
    later = [
        one.choice.key
        for one in review.mistakes_of(model.player)
        if (one.deal > step.deal or one.choice.key in to_come)
        and not (model.is_trying and one.choice.counted)
    ]
    message = OpenStep(later[0] if later else "", model.is_trying)
    look = "main" if later and model.is_trying and not model.is_asking else ""
    return button("Next mistake", message, look, disabled=not later)


def _about_the_step(model: Model, review: Review, step: ReplayStep) -> list[Node]:
    move = step.choice if step.choice and not step.choice.counted else None
    again = button("Try again", OpenStep(step.key, to_try=True), disabled=not move)
    if move:
        explain = link("Open in Advice", step_routes.advice(move))
    elif recount := step_routes.recount(step):
        explain = link("Open the count", recount)
    else:
        explain = h("button", "Open in Advice", disabled=True)
    puzzle = step_routes.puzzle(step, review.game.deals[step.deal - 1].deal.play)
    return [
        button("Show me", Key.SHOW_ANSWER) if model.is_asking else again,
        explain,
        button("Share a puzzle", Key.SHARE_PUZZLE, disabled=not puzzle),
        _next_mistake(model, review, step),
    ]


def _through_the_game(model: Model, review: Review, step: ReplayStep) -> list[Node]:
    def key(way: int, picture: str, name: str, message: Key, look: str = "") -> Node:
        is_end = beside(review.game, step, way) is None
        return button(
            icon(picture), message, look, aria_label=name, disabled=is_end, data_repeats=True
        )

    return [
        button("Overview", Page.OVERVIEW),
        button(f"Deal {step.deal} of {len(review.game.deals)}", Page.DEALS),
        key(-1, "before", "Earlier move", Key.EARLIER),
        key(1, "after", "Next move", Key.LATER, "" if model.is_trying else "main"),
    ]


def _middle(review: Review, step: ReplayStep) -> Node | None:
    """Draws the play, or how the board stands at a throw."""
    if isinstance(step.move, Throw):
        standing = summary.board_position(review, step.deal, step.player)
        return h("p#board-position", standing) if standing else None
    return None if isinstance(step.move, Declare) else table.play(review, step)


def view(model: Model, review: Review, step: ReplayStep) -> Node:
    said = decision.told(model, review, step)
    is_show = isinstance(step.move, Declare)
    return h(
        "div#decision.stage.study",
        h(
            "div.baize",
            table.pegs(review, step, model.player, is_moved=not (model.is_asking or model.tried)),
            None if is_show else table.other_hands(review, step, model.is_turned_up),
            _middle(review, step),
            said.words,
            table.cards(review, step, said.lit, can_tap=model.is_asking),
        ),
        h(
            "div.game-keys",
            h("div.actions.even", _about_the_step(model, review, step)),
            h("div.actions.even", _through_the_game(model, review, step)),
        ),
    )
