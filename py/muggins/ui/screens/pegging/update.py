"""What each message does to the Pegging screen."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ....notation.cards import write_cards
from ....referee.cards import Card
from ....referee.play import Play
from ....referee.rules import DEALER
from ...jobs import Report, ask
from ...screen import Context, Fresh, Step
from ...widgets.card_input import CardInput, CardMessage, PickSlot, TapUnknown, TypeCards
from ...widgets.keypad import Delete, TapRank, TapSuit
from ...widgets.pile import PickLaid
from ...widgets.play_input import PlayInput
from ...widgets.scores import TypeScore
from ...widgets.stage import OpenPane, Pane
from .messages import (
    ChooseDealer,
    InsertGo,
    Key,
    LayCard,
    LayRank,
    Message,
    SetAdvising,
    SetCalled,
    SetPegged,
    TypePlay,
    TypeThrown,
)
from .model import Claim, Model

if TYPE_CHECKING:
    from ....analysis.pegging import Lays


def update(model: Model, message: Message | Report[Lays], context: Context) -> Model | Step[Model]:
    entered = model.input(context.rules)
    if isinstance(message, CardMessage):
        return _with_key(model, message, entered)
    match message:
        case TypePlay(text):
            return replace(_settled(model), played=text, claims=())
        case LayRank(rank) if model.changing is not None:
            return _edited(model, entered, entered.with_rank(model.changing, rank))
        case LayRank(rank):
            return _edited(model, entered, entered.added(str(Card(rank))))
        case LayCard(card):
            return replace(_edited(model, entered, entered.added(str(card))), pane=Pane.KEYS)
        case Key.GO:
            return _edited(model, entered, entered.with_go())
        case InsertGo(before):
            return _edited(model, entered, entered.with_go_before(before))
        case OpenPane(pane):
            return replace(model, pane=pane, changing=None, picked=None)
        case PickLaid(at) if at is None or at == model.picked:
            return replace(
                model,
                picked=None,
                ruled=model.ruled if model.claim(model.ruled) else None,
                pane=Pane.KEYS,
            )
        case PickLaid(at):
            return replace(model, picked=at, ruled=at, changing=None, pane=Pane.AUDIT)
        case Key.CHANGE_CARD:
            return replace(model, changing=model.picked, picked=None, pane=Pane.KEYS)
        case SetPegged(points):
            return _claimed(model, points, "")
        case SetCalled(text):
            claim = model.claim(model.ruled)
            return _claimed(model, claim.pegged, text) if claim else model
        case Key.IT_WAS_A_GO:
            ended = _edited(model, entered, entered.added("/"))
            return replace(ended, picked=model.picked, ruled=model.ruled, pane=model.pane)
        case Key.IT_WAS_NO_GO:
            return replace(model, no_go=True)
        case ChooseDealer(dealer):
            return _seated(model, dealer, entered.play)
        case SetAdvising(on):
            play, switched = entered.play, replace(_settled(model), advising=on)
            if not on or model.hand.text:
                return switched
            asks_as_dealer = play.turn == DEALER or (not play.plays and model.dealer == "me")
            return _seated(switched, "me" if asks_as_dealer else "them", play)
        case TypeThrown(text):
            return replace(model, thrown=text)
        case TypeScore(score):
            return model.with_score(score, entered.play)
        case Key.CLEAR:
            return Step(Model(dealer=model.dealer, advising=model.advising), Fresh())
        case Report():
            return replace(model, advice=message)


def follow_up(model: Model, context: Context) -> Step[Model]:
    wanted = None
    if model.advising:
        from .advice import advice_job  # the search and its tables wait until they are wanted

        wanted = advice_job(model, context.rules)
    report, run = ask(model.advice, wanted)
    return Step(replace(model, advice=report), run)


def _seated(model: Model, dealer: str, play: Play) -> Model:
    """A hand that has not been entered starts with the cards that its player has laid."""
    seated = replace(model, dealer=dealer)
    if model.hand.text not in ("", write_cards(play.laid_by(model.seat))):
        return seated
    return replace(seated, hand=CardInput(write_cards(play.laid_by(seated.seat))), whole_hand=True)


def _with_key(model: Model, message: CardMessage, entered: PlayInput) -> Model:
    """One keypad serves the play and a hand. A suit or Delete is for the card entered last."""
    play = entered.play
    match message:
        case TapSuit() | Delete():
            slots = model.latest(play)
        case TypeCards() | PickSlot() | TapRank() | TapUnknown():
            slots = model.own_slots if model.advising else model.held_slots(play)
    if slots:
        if isinstance(message, PickSlot):
            model = replace(model, pane=Pane.KEYS, picked=None, changing=None)
        changed = slots.update(message)
        return replace(model, hand=changed) if model.advising else replace(model, held=changed)
    at = len(play.plays) - 1 if model.changing is None else model.changing
    if isinstance(message, TapSuit) and at >= 0:
        return _edited(model, entered, entered.with_suit(at, message.suit))
    if isinstance(message, Delete) and model.changing is not None:
        shorter = _edited(model, entered, entered.without(at))
        return replace(shorter, claims=tuple(claim for claim in shorter.claims if claim.at < at))
    return _edited(model, entered, entered.without_last()) if isinstance(message, Delete) else model


def _settled(model: Model) -> Model:
    """With no card in question, since the play has changed."""
    return replace(
        model,
        picked=None,
        changing=None,
        ruled=None,
        no_go=False,
        held=CardInput(),
        hand=replace(model.hand, picked=None, latest=None),
        pane=Pane.KEYS if model.pane is Pane.AUDIT else model.pane,
    )


def _edited(model: Model, before: PlayInput, text: str) -> Model:
    """A tap takes the notes out of a typed line, so their claims are kept beside it."""
    typed = [
        Claim(at, laid.claim)
        for at, laid in enumerate(before.play.plays)
        if laid.claim is not None and (laid.claim or laid.points) and not model.claim(at)
    ]
    after = replace(before, text=text)
    size = len(before.play.plays if after.line.error else after.play.plays)
    kept = model.claims if before.line.error else (*typed, *model.claims)
    return replace(_settled(model), played=text, claims=tuple(c for c in kept if c.at < size))


def _claimed(model: Model, pegged: int, called: str) -> Model:
    if model.ruled is None:
        return model
    others = [claim for claim in model.claims if claim.at != model.ruled]
    return replace(model, claims=(*others, Claim(model.ruled, pegged, called)))
