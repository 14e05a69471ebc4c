"""The score on a board, with each side against par and what that means for the move."""

from muggins.coach import par
from muggins.coach.board_position import BoardPosition, Plan, board_position
from muggins.engine.advice import Advice, Option
from muggins.referee.cards import faces
from muggins.referee.rules import STANDARD, Rules
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets.board import board_at
from muggins.ui.widgets.controls import note
from muggins.ui.widgets.scores import ScoreBoxes

_SIDES = {2: ("You", "They"), 3: ("You", "Left", "Right"), 4: ("You", "They")}  # by players
_PLANS = {Plan.ON: "Play on: take risks for points.", Plan.OFF: "Play off: give little away."}
_PAR = (
    f"Par is a boxed hole for the dealer, and {par.AS_PONE} before it for the other player. "
    "Whoever trails needs the par that gets them out first. Both are as this deal began."
)


def passed_up(advice: Advice) -> Option | None:
    """Returns the best move for points, if the score has made another move better."""
    position = board_position(advice)
    return position.for_points if position else None


def _verdict(position: BoardPosition, advice: Advice) -> Node:
    plan = h("b", _PLANS[position.plan], " ") if position.plan else None
    noun, verb = ("throw", "throw") if advice.view.is_throwing else ("card", "play the")
    if position.for_points is None:
        return h("p", plan, f"The score does not change the {noun}.")
    move = f"{verb} {faces(position.for_points.cards, ' and ')}"
    return h("p", plan, f"The score changes the {noun}. For points alone, {move}.")


def position_view(boxes: ScoreBoxes, rules: Rules, advice: Advice | None) -> Child:
    """Returns nothing until the boxes hold a score that is on the board."""
    scores, target = boxes.numbers(rules.form), rules.game_hole
    if not scores or max(scores) > target:
        return None
    position = board_position(advice) if advice else None
    names = _SIDES[rules.form.players]
    sides = [f"{name} {score}" for name, score in zip(names, scores, strict=True)]
    is_last_deal = target - max(scores) <= par.AS_PONE  # Par then tells a player nothing.
    if position and position.surpluses and not is_last_deal:
        against_par = map(par.standing, position.surpluses)
        sides = [f"{side}, {words}" for side, words in zip(sides, against_par, strict=True)]
    pars = par.par_holes(target) if rules.form == STANDARD.form else ()
    return h(
        "div#against-par",
        _verdict(position, advice) if position and advice else None,
        h("p.legend", [h(f"span.side-{at}", side) for at, side in enumerate(sides)]),
        board_at(scores, target, f"The board: {'; '.join(sides)}", pars),
        note(_PAR) if pars else None,
    )
