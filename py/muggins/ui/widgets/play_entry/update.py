"""What each message does to a play that is being entered."""

from dataclasses import replace

from muggins.referee.cards import Card
from muggins.referee.play import Play
from muggins.referee.rules import Rules
from muggins.ui.widgets.card_input import CardMessage, PickSlot
from muggins.ui.widgets.keypad import Delete, TapSuit
from muggins.ui.widgets.stage import OpenPane, Pane

from .choices import OwnHand, can_say_go, next_ranks, rank_changes, suit_changes
from .line import PlayText
from .messages import (
    ChangeRank,
    InsertGo,
    Key,
    LayRank,
    PickLaid,
    PlayMessage,
    SetCalled,
    SetPegged,
    TypePlay,
)
from .model import CardClaim, Changing, Laying, Picked, PlayEntry, Revealing, Ruled


def update_play(
    entry: PlayEntry, message: PlayMessage, rules: Rules, own: OwnHand | None = None
) -> PlayEntry:
    """Returns the entry after a message. A message that does not apply changes nothing."""
    line, text = entry.line(rules), PlayText(entry.played, rules)
    play = line.play
    if isinstance(message, CardMessage) and (revealed := _with_revealed_key(entry, message, play)):
        return revealed
    at = entry.in_question(play)
    match message:
        case TypePlay(typed):
            return PlayEntry(typed, pane=entry.pane)
        case LayRank(rank) if rank in next_ranks(line, own):
            return with_next_card(entry, Card(rank), rules)
        case Key.GO if can_say_go(line, own):
            return entry.edited(text.with_go(), rules)
        case InsertGo(before):
            return entry.edited(text.with_go_before(before), rules)
        case Delete():
            return entry.edited(text.without_last(), rules)
        case TapSuit(suit) if (target := entry.suit_target(line)) is not None:
            return _corrected(entry, target, suit_changes(play, target, own).get(suit), rules)
        case Key.CHANGE_CARD if at is not None:
            return replace(entry, state=Changing(at), pane=Pane.KEYS)
        case ChangeRank(rank) if at is not None:
            return _corrected(entry, at, rank_changes(play, at, own).get(rank), rules)
        case Key.REMOVE_CARD if at is not None:
            shorter = entry.edited(text.without(at), rules)
            return replace(shorter, claims=tuple(one for one in shorter.claims if one.at < at))
        case PickLaid(picked) if picked is None or entry.state == Picked(picked):
            return _closed(entry, play)
        case PickLaid(int(picked)):
            return replace(entry, state=Picked(picked), pane=Pane.KEYS)
        case OpenPane(pane):
            return replace(_closed(entry, play), pane=pane)
        case Key.PUT_ASIDE:
            return entry.put_aside()
        case SetPegged(card, points):
            earlier = entry.claim(card)
            return _claimed(entry, CardClaim(card, points, needs=earlier.needs if earlier else 0))
        case SetCalled(called) if claim := entry.claim(at):
            return _claimed(entry, claim._replace(called=called))
        case Key.IT_WAS_A_GO:
            return replace(entry.edited(text.added("/"), rules), state=entry.state)
        case Key.IT_WAS_NO_GO:
            return replace(entry, no_go=True)
        case _:
            return entry


def with_next_card(entry: PlayEntry, card: Card, rules: Rules) -> PlayEntry:
    return entry.edited(PlayText(entry.played, rules).added(str(card)), rules)


def _corrected(entry: PlayEntry, at: int, card: Card | None, rules: Rules) -> PlayEntry:
    if card is None:
        return entry
    text = PlayText(entry.played, rules).with_card(at, card)
    return replace(entry.edited(text, rules), corrected=at)


def _claimed(entry: PlayEntry, claim: CardClaim) -> PlayEntry:
    return replace(entry, claims=(*(one for one in entry.claims if one.at != claim.at), claim))


def _closed(entry: PlayEntry, play: Play) -> PlayEntry:
    """Puts the picked card down. Its ruling stays as the headline, unless a renege is waiting."""
    claim = entry.claim(entry.in_question(play))
    if claim and not entry.asks_about_go(play, claim) and not entry.renege(play):
        return replace(entry, state=Ruled(claim.at))
    return replace(entry, state=Laying())


def _with_revealed_key(entry: PlayEntry, message: CardMessage, play: Play) -> PlayEntry | None:
    """Returns the entry after a key for the cards of a player who reneged, if it is such a key."""
    slots = entry.offender_slots(play) if isinstance(message, PickSlot) else entry.revealing(play)
    if not slots or (isinstance(message, Delete) and not slots.entry.text):
        return None
    return replace(entry, revealed=slots.update(message), state=Revealing(), pane=Pane.KEYS)
