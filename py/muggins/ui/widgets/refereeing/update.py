"""What can happen to a table, and what each message does."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from muggins.referee.cards import Card
from muggins.referee.play import Play
from muggins.referee.rules import Rules
from muggins.ui.widgets.card_input import CardMessage, PickSlot
from muggins.ui.widgets.keypad import Delete, TapSuit
from muggins.ui.widgets.pile import PickLaid
from muggins.ui.widgets.stage import OpenPane, Pane

from .table import Auditing, CardClaim, Changing, Laying, Revealing, Ruled, Table


class Key(Enum):
    GO = auto()
    CHANGE_CARD = auto()
    REMOVE_CARD = auto()
    IT_WAS_A_GO = auto()
    IT_WAS_NO_GO = auto()
    PUT_ASIDE = auto()


@dataclass(frozen=True)
class TypePlay:
    text: str


@dataclass(frozen=True)
class LayRank:
    rank: int


@dataclass(frozen=True)
class ChangeRank:
    """It is not `LayRank`, so the page drops the second half of a double tap."""

    rank: int


@dataclass(frozen=True)
class InsertGo:
    before: int  # a card's place in the play


@dataclass(frozen=True)
class SetPegged:
    points: int


@dataclass(frozen=True)
class SetCalled:
    text: str


TableMessage = (
    Key
    | CardMessage
    | OpenPane
    | PickLaid
    | TypePlay
    | LayRank
    | ChangeRank
    | InsertGo
    | SetPegged
    | SetCalled
)


def update_table(table: Table, message: TableMessage, rules: Rules) -> Table:
    entered = table.input(rules)
    play = entered.play
    at = table.in_question(play)
    if isinstance(message, CardMessage):
        return _with_card_key(table, message, rules)
    match message:
        case TypePlay(text):
            return Table(text, pane=table.pane)
        case LayRank(rank):
            return table.edited(entered.added(str(Card(rank))), rules)
        case Key.GO:
            return table.edited(entered.with_go(), rules)
        case InsertGo(before):
            return table.edited(entered.with_go_before(before), rules)
        case OpenPane(pane):
            return replace(_closed(table, play), pane=pane)
        case Key.PUT_ASIDE:
            return table.put_aside()
        case PickLaid(picked) if picked is None or table.state == Auditing(picked):
            return _closed(table, play)
        case PickLaid(int(picked)):
            return replace(table, state=Auditing(picked), pane=Pane.KEYS)
        case _:
            return table if at is None else _about_card(table, message, at, rules)


def _about_card(table: Table, message: TableMessage, at: int, rules: Rules) -> Table:
    entered, claim = table.input(rules), table.claim(at)
    match message:
        case Key.CHANGE_CARD:
            return replace(table, state=Changing(at))
        case ChangeRank(rank):
            return table.edited(entered.with_rank(at, rank), rules)
        case Key.REMOVE_CARD:
            shorter = table.edited(entered.without(at), rules)
            return replace(shorter, claims=tuple(one for one in shorter.claims if one.at < at))
        case SetPegged(points):
            return _claimed(table, CardClaim(at, points, needs=claim.needs if claim else 0))
        case SetCalled(text) if claim:
            return _claimed(table, claim._replace(called=text))
        case Key.IT_WAS_A_GO:
            return replace(table.edited(entered.added("/"), rules), state=table.state)
        case Key.IT_WAS_NO_GO:
            return replace(table, no_go=True)
        case _:
            return table


def _claimed(table: Table, claim: CardClaim) -> Table:
    return replace(table, claims=(*(one for one in table.claims if one.at != claim.at), claim))


def _closed(table: Table, play: Play) -> Table:
    """A card's ruling stays as the headline, unless a renege is waiting."""
    claim = table.claim(table.in_question(play))
    if claim and not table.asks_about_go(play, claim) and not table.renege(play):
        return replace(table, state=Ruled(claim.at))
    return replace(table, state=Laying())


def _with_card_key(table: Table, message: CardMessage, rules: Rules) -> Table:
    """A suit or Delete is for the last card laid, unless the keys are for some other card."""
    entered = table.input(rules)
    play = entered.play
    slots = table.offender_slots(play) if isinstance(message, PickSlot) else table.revealing(play)
    if slots and (slots.entry.text or not isinstance(message, Delete)):
        return replace(table, revealed=slots.update(message), state=Revealing(), pane=Pane.KEYS)
    if isinstance(message, TapSuit) and play.plays:
        changing = table.changing(play)
        at = len(play.plays) - 1 if changing is None else changing
        return table.edited(entered.with_suit(at, message.suit), rules)
    return table.edited(entered.without_last(), rules) if isinstance(message, Delete) else table
