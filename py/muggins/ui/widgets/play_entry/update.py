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

from .model import CardClaim, Changing, Laying, Picked, PlayEntry, Revealing, Ruled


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


PlayMessage = (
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


def update_play(entry: PlayEntry, message: PlayMessage, rules: Rules) -> PlayEntry:
    entered = entry.input(rules)
    play = entered.play
    at = entry.in_question(play)
    if isinstance(message, CardMessage):
        return _with_card_key(entry, message, rules)
    match message:
        case TypePlay(text):
            return PlayEntry(text, pane=entry.pane)
        case LayRank(rank):
            return entry.edited(entered.added(str(Card(rank))), rules)
        case Key.GO:
            return entry.edited(entered.with_go(), rules)
        case InsertGo(before):
            return entry.edited(entered.with_go_before(before), rules)
        case OpenPane(pane):
            return replace(_closed(entry, play), pane=pane)
        case Key.PUT_ASIDE:
            return entry.put_aside()
        case PickLaid(picked) if picked is None or entry.state == Picked(picked):
            return _closed(entry, play)
        case PickLaid(int(picked)):
            return replace(entry, state=Picked(picked), pane=Pane.KEYS)
        case _:
            return entry if at is None else _about_card(entry, message, at, rules)


def _about_card(entry: PlayEntry, message: PlayMessage, at: int, rules: Rules) -> PlayEntry:
    entered, claim = entry.input(rules), entry.claim(at)
    match message:
        case Key.CHANGE_CARD:
            return replace(entry, state=Changing(at))
        case ChangeRank(rank):
            return entry.edited(entered.with_rank(at, rank), rules)
        case Key.REMOVE_CARD:
            shorter = entry.edited(entered.without(at), rules)
            return replace(shorter, claims=tuple(one for one in shorter.claims if one.at < at))
        case SetPegged(points):
            return _claimed(entry, CardClaim(at, points, needs=claim.needs if claim else 0))
        case SetCalled(text) if claim:
            return _claimed(entry, claim._replace(called=text))
        case Key.IT_WAS_A_GO:
            return replace(entry.edited(entered.added("/"), rules), state=entry.state)
        case Key.IT_WAS_NO_GO:
            return replace(entry, no_go=True)
        case _:
            return entry


def _claimed(entry: PlayEntry, claim: CardClaim) -> PlayEntry:
    return replace(entry, claims=(*(one for one in entry.claims if one.at != claim.at), claim))


def _closed(entry: PlayEntry, play: Play) -> PlayEntry:
    """A card's ruling stays as the headline, unless a renege is waiting."""
    claim = entry.claim(entry.in_question(play))
    if claim and not entry.asks_about_go(play, claim) and not entry.renege(play):
        return replace(entry, state=Ruled(claim.at))
    return replace(entry, state=Laying())


def _with_card_key(entry: PlayEntry, message: CardMessage, rules: Rules) -> PlayEntry:
    """A suit or Delete is for the last card laid, unless the keys are for some other card."""
    entered = entry.input(rules)
    play = entered.play
    slots = entry.offender_slots(play) if isinstance(message, PickSlot) else entry.revealing(play)
    if slots and (slots.entry.text or not isinstance(message, Delete)):
        return replace(entry, revealed=slots.update(message), state=Revealing(), pane=Pane.KEYS)
    if isinstance(message, TapSuit) and play.plays:
        changing = entry.changing(play)
        at = len(play.plays) - 1 if changing is None else changing
        return entry.edited(entered.with_suit(at, message.suit), rules)
    return entry.edited(entered.without_last(), rules) if isinstance(message, Delete) else entry
