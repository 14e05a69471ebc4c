"""What each tap does to a doubt about the play."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from muggins.board.play_recount import CardRuling, RenegeRuling
from muggins.board.recount import Outcomes
from muggins.referee.cards import Card
from muggins.ui.runtime.screen import Context, Step
from muggins.ui.screens.board import recount_links
from muggins.ui.widgets.keypad import Delete, TapRank
from muggins.ui.widgets.pile import PickLaid
from muggins.ui.widgets.recount import PegRuling
from muggins.ui.widgets.stage import OpenPane, Pane

from .model import Model, checked_game


class Key(Enum):
    GO = auto()
    CLEAR = auto()
    IT_WAS_A_GO = auto()
    IT_WAS_NO_GO = auto()


@dataclass(frozen=True)
class SayPegged:
    at: int
    points: int


@dataclass(frozen=True)
class AlsoHeld:
    rank: int


Message = Key | TapRank | Delete | OpenPane | PickLaid | SayPegged | AlsoHeld | PegRuling


def update(model: Model, message: Message, context: Context) -> Model | Step[Model]:
    game = checked_game(model, context)
    entered = model.input(game)
    fresh = Model(model.board, model.deal)  # the answers were about the cards as they stood
    match message:
        case TapRank(rank):
            return replace(fresh, played=entered.added(str(Card(rank))))
        case Key.GO:
            return replace(fresh, played=entered.with_go())
        case Delete():
            return replace(fresh, played=entered.without_last())
        case Key.CLEAR:
            return fresh
        case OpenPane(pane):
            return replace(model, pane=pane)
        case PickLaid(at):
            return replace(model, picked=None if at == model.picked else at, pane=Pane.AUDIT)
        case SayPegged(at, points):
            others = [one for one in model.said if one[0] != at]
            return replace(model, said=(*others, (at, points)))
        case Key.IT_WAS_A_GO:
            return replace(model, played=entered.added("/"))
        case Key.IT_WAS_NO_GO:
            return replace(model, no_go=True)
        case AlsoHeld(rank):
            longer = replace(model, held=(*model.held, Card(rank)))
            longer.recount(game)  # a card that cannot have been held is refused now
            return longer
        case PegRuling(caller):
            recount = model.recount(game)
            finding = recount.finding if recount else None
            outcomes = Outcomes({})
            if isinstance(finding, CardRuling | RenegeRuling):
                outcomes = finding.outcomes
            return Step(fresh, *recount_links.pegged(outcomes, caller))
