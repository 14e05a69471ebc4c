"""What each tap does to a doubt about the play."""

from dataclasses import replace

from muggins.board.play_recount import CardRuling, RenegeRuling
from muggins.board.recount import Outcomes
from muggins.referee.cards import Card
from muggins.referee.rules import Rules
from muggins.ui.runtime.screen import Context, Step
from muggins.ui.screens.board import recounts
from muggins.ui.screens.board.messages import PegRuling
from muggins.ui.widgets.card_input import CardInput
from muggins.ui.widgets.play_entry.messages import Clear, Key, PickLaid, PlayMessage
from muggins.ui.widgets.play_entry.model import PlayEntry
from muggins.ui.widgets.play_entry.update import update_play
from muggins.ui.widgets.stage import Pane

from .messages import AlsoHeld, Message
from .model import Model, checked_game


def update(model: Model, message: Message, context: Context) -> Model | Step[Model]:
    game, entry = checked_game(model, context), model.entry
    if isinstance(message, PlayMessage):
        return replace(model, entry=_update_play(entry, message, game.rules))
    cleared = Model(model.board, model.deal)
    match message:
        case Clear():
            return cleared
        case AlsoHeld(rank):
            held = CardInput(f"{entry.revealed.text} {Card(rank)}".strip())
            longer = replace(model, entry=replace(entry, revealed=held))
            longer.recount(game)  # a card that cannot have been held is refused now
            return longer
        case PegRuling(caller):
            recount = model.recount(game)
            finding = recount.finding if recount else None
            outcomes = Outcomes({})
            if isinstance(finding, CardRuling | RenegeRuling):
                outcomes = finding.outcomes
            return Step(cleared, *recounts.pegged(outcomes, caller))


def _update_play(entry: PlayEntry, message: PlayMessage, rules: Rules) -> PlayEntry:
    after = update_play(entry, message, rules)
    if isinstance(message, PickLaid) and message.at is not None:
        return replace(after, pane=Pane.AUDIT)
    if after.played != entry.played and message is not Key.IT_WAS_A_GO:
        # The players' answers were about the cards as they stood.
        return replace(after, claims=(), pane=Pane.KEYS)
    return after
