"""The card in question, and a ruling on it for the board."""

from ....referee.audit import Audit, rule_on
from ....referee.errors import MugginsError
from ....referee.game import Game
from ....referee.line import parse_play
from ....referee.notation import parse_number
from ....referee.pegs import GO, LAST_CARD
from ....referee.play import Play
from ...nodes import Node
from ...screen import Context, Step
from ...widgets import rulings
from ...widgets.rulings import Doubt
from . import model as pegging
from .model import Model


def in_question(model: Model, play: Play, doubt: Doubt | None) -> int | None:
    """The card that was tapped, or the latest one if it is the doubted player's."""
    at = len(play.plays) - 1 if doubt and model.picked is None else model.picked
    if at is None or at not in range(len(play.plays)):
        return None
    return None if doubt and doubt.side_of(play.plays[at].player) != doubt.row.entry.side else at


def audit_of(model: Model, at: int, play: Play, context: Context) -> Audit:
    called = parse_number(model.called, "The number called") if model.called.strip() else None
    pegged, mode = parse_number(model.pegged, "The peg"), context.settings.mode
    laid, doubt = play.plays[at], rulings.find(model.doubt, context)
    for_cards = sum(peg.points for peg in laid.pegs if peg not in (GO, LAST_CARD))
    has_go = for_cards < laid.points or (play.pending_go and laid is play.plays[-1])
    if doubt and pegged == 1 and has_go:
        # The go is often pegged apart, straight after the card's own points.
        before = [row.entry[1:3] for row in doubt.game.standing.rows if row.place < doubt.row.place]
        if before[-1:] == [(doubt.row.entry.side, for_cards)]:
            return rule_on(1, 1, play.rules, mode, called)
    return play.audit(at, pegged, mode, called)


def _outcomes(model: Model, context: Context) -> tuple[dict[int, Game], str]:
    waiting = "Enter the play up to that card."
    try:
        doubt, play = rulings.find(model.doubt, context), parse_play(model.played, context.rules)
        if doubt and play.renege:
            return doubt.reneged(play), ""
        if doubt and (at := in_question(model, play, doubt)) is not None:
            return doubt.ruled("play", audit_of(model, at, play, context))
    except MugginsError:
        waiting = "Mend the entry to get the ruling."
    return {}, waiting


def offer(model: Model, context: Context) -> Node | None:
    doubt = rulings.find(model.doubt, context)
    return doubt and rulings.offer(doubt, *_outcomes(model, context))


def update(model: Model, action: str, value: str, context: Context) -> Model | Step[Model]:
    if action == "apply":
        return Step(Model(), *rulings.apply(_outcomes(model, context)[0], value))
    return pegging.update(model, action, value, context)
