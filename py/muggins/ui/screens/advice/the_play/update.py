"""What can happen on the adviser's screen, and what each message does."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from muggins.engine.advice import Lays
from muggins.records.kinds.settings import Settings
from muggins.referee.cards import Card
from muggins.ui.runtime.jobs import Report, ask
from muggins.ui.runtime.screen import Context, Fresh, Step
from muggins.ui.widgets.card_input import CardMessage, PickSlot, TypeCards
from muggins.ui.widgets.keypad import Delete, TapSuit
from muggins.ui.widgets.refereeing.table import Laying, Table
from muggins.ui.widgets.refereeing.update import TableMessage, update_table
from muggins.ui.widgets.scores import ScoreBoxes, TypeScore
from muggins.ui.widgets.stage import OpenPane, Pane

from .engine import advice_job
from .link import shared_position
from .model import Model
from .situation import (
    FalseGo,
    MyTurn,
    ranks_are_for_hand,
    situation,
    suits_are_for_hand,
)


class Action(Enum):
    CLEAR = auto()
    REPLAY = auto()
    SHARE_POSITION = auto()


@dataclass(frozen=True)
class LayCard:
    card: Card


@dataclass(frozen=True)
class ChooseDealer:
    dealer: str


@dataclass(frozen=True)
class TypeThrown:
    text: str


@dataclass(frozen=True)
class TypeShow:
    show: ScoreBoxes


Message = TableMessage | Action | LayCard | ChooseDealer | TypeThrown | TypeScore | TypeShow


def update(model: Model, message: Message | Report[Lays], context: Context) -> Model | Step[Model]:
    rules, settings, table = context.rules, context.settings, model.table
    if isinstance(message, CardMessage) and _is_for_hand(model, message, settings):
        return _with_hand_key(model, message)
    if isinstance(message, TableMessage):
        changed = _with_table(model, update_table(table, message, rules))
        return replace(changed, hand=model.hand) if isinstance(message, OpenPane) else changed
    match message:
        case LayCard(card):
            laid = table.edited(table.input(rules).added(str(card)), rules)
            return _with_table(model, laid.put_aside())
        case ChooseDealer(dealer):
            return _seated(model, dealer, settings)
        case TypeThrown(text):
            return replace(model, thrown=text)
        case TypeScore(score):
            return model.with_score(score, settings)
        case TypeShow(show):
            return replace(model, show=show)
        case Action.REPLAY:
            return _replayed(model, settings)
        case Action.SHARE_POSITION:
            return Step(model, shared_position(model, context))
        case Action.CLEAR:
            return Step(Model(dealer=model.dealer), Fresh())
        case Report():
            return replace(model, advice=message)


def follow_up(model: Model, context: Context) -> Step[Model]:
    now = situation(model, context.settings)
    wanted = advice_job(now, context.settings.scoring) if isinstance(now, MyTurn) else None
    report, run = ask(model.advice, wanted)
    return Step(replace(model, advice=report), run)


def _is_for_hand(model: Model, message: CardMessage, settings: Settings) -> bool:
    """One keypad serves the hand and the table."""
    if isinstance(message, TypeCards):
        return True
    if isinstance(message, PickSlot):
        return model.table.offender_slots(model.table.input(settings.rules).play) is None
    now = situation(model, settings)
    if isinstance(message, TapSuit | Delete):
        return suits_are_for_hand(model, now)
    return ranks_are_for_hand(model, now)


def _with_hand_key(model: Model, message: CardMessage) -> Model:
    if isinstance(message, TypeCards):
        return replace(model, hand=model.slots.update(message))
    if None in model.slots.layout.held and not model.slots.error:
        model = model.with_cards(model.cards)  # a typed "?" makes way for the card
    pane = Pane.KEYS if isinstance(message, PickSlot) else model.table.pane
    table = replace(model.table, state=Laying(), pane=pane)
    return replace(model, hand=model.slots.update(message), table=table)


def _with_table(model: Model, table: Table) -> Model:
    """The keys are no longer for the hand."""
    return replace(model, table=table, hand=replace(model.hand, picked=None, latest=None))


def _seated(model: Model, dealer: str, settings: Settings) -> Model:
    """A hand that has not been entered starts with the cards that its player has laid."""
    play = model.table.input(settings.rules).play
    seated = replace(model, dealer=dealer)
    if model.slots.error or model.cards not in ([], play.laid_by(model.seat)):
        return seated
    return seated.with_cards(play.laid_by(seated.seat))


def _replayed(model: Model, settings: Settings) -> Model:
    """Back to the false go. The score keeps the penalty of a renege that has come to light."""
    now, table, rules = situation(model, settings), model.table, settings.rules
    if isinstance(now, FalseGo):
        return _with_table(model, table.before(now.renege, rules))
    if renege := table.renege(table.input(rules).play):
        earlier = _with_table(model, table.before(renege, rules))
        return earlier.with_score(model.pegs(settings), settings)
    return model
