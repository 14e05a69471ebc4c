"""What each message does to the adviser's screen."""

from dataclasses import replace

from muggins.coach.reasons import explained_lays
from muggins.engine.advice import Lays
from muggins.records.kinds.settings import Settings
from muggins.referee.position import described
from muggins.referee.rules import Rules
from muggins.ui.runtime.jobs import Report, ask, job
from muggins.ui.runtime.screen import Context, Fresh, Step
from muggins.ui.widgets.card_input import CardMessage, PickSlot, TypeCards
from muggins.ui.widgets.keypad import Delete, TapSuit
from muggins.ui.widgets.play_entry.messages import Clear, PlayMessage
from muggins.ui.widgets.play_entry.model import Laying, PlayEntry
from muggins.ui.widgets.play_entry.update import update_play, with_next_card
from muggins.ui.widgets.scores import TypeScore
from muggins.ui.widgets.seats import ChooseSeat
from muggins.ui.widgets.stage import OpenPane, Pane
from muggins.work import Work

from .messages import Action, LayCard, Message, TypeShow, TypeThrown
from .model import Model
from .route import shared_position
from .situation import FalseGo, MyTurn, ranks_are_for_hand, situation, suits_are_for_hand


def update(model: Model, message: Message | Report[Lays], context: Context) -> Model | Step[Model]:
    rules, settings, entry = context.rules, context.settings, model.entry
    if isinstance(message, CardMessage) and _is_for_hand(model, message, settings):
        return _with_hand_key(model, message, rules)
    if isinstance(message, PlayMessage):
        changed = _with_entry(model, update_play(entry, message, rules, model.own_hand(rules)))
        return replace(changed, hand=model.hand) if isinstance(message, OpenPane) else changed
    match message:
        case LayCard(card):
            return _with_entry(model, with_next_card(entry, card, rules).put_aside())
        case ChooseSeat(seat):
            return _seated(model, seat, rules)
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
        case Clear():
            return Step(_cleared(model, settings), Fresh())
        case Report():
            return replace(model, advice=message)


def follow_up(model: Model, context: Context) -> Step[Model]:
    now = situation(model, context.settings)
    wanted = job(_advise, now, context.settings.scoring) if isinstance(now, MyTurn) else None
    report, run = ask(model.advice, wanted)
    return Step(replace(model, advice=report), run)


def _advise(turn: MyTurn, scoring: str) -> Work[Lays]:
    view = described(turn.seat, turn.held, turn.play, turn.thrown, turn.cut)
    return (yield from explained_lays(replace(view, scores=turn.score or ()), scoring))


def _cleared(model: Model, settings: Settings) -> Model:
    """Returns a model with no cards. The pegs stay where they stand, unless the game is over."""
    empty, standing = Model(seat_word=model.seat_word), model.standing(settings)
    return empty if standing.is_game_over else empty.with_score(standing.pegs, settings)


def _is_for_hand(model: Model, message: CardMessage, settings: Settings) -> bool:
    """Returns whether a key is for the hand, since one keypad serves the hand and the play."""
    if isinstance(message, TypeCards):
        return True
    if isinstance(message, PickSlot):
        return model.entry.offender_slots(model.entry.play(settings.rules)) is None
    now = situation(model, settings)
    if isinstance(message, TapSuit | Delete):
        return suits_are_for_hand(model, now, settings.rules)
    return ranks_are_for_hand(model, now)


def _with_hand_key(model: Model, message: CardMessage, rules: Rules) -> Model:
    if isinstance(message, TypeCards):
        return replace(model, hand=model.slots(rules).update(message))
    if None in model.slots(rules).layout.held and not model.slots(rules).error:
        model = model.with_cards(model.cards(rules), rules)  # a typed "?" makes way for the card
    pane = Pane.KEYS if isinstance(message, PickSlot) else model.entry.pane
    entry = replace(model.entry, state=Laying(), pane=pane)
    return replace(model, hand=model.slots(rules).update(message), entry=entry)


def _with_entry(model: Model, entry: PlayEntry) -> Model:
    """Returns the model with a new play, and with the keys no longer on the hand."""
    return replace(model, entry=entry, hand=replace(model.hand, picked=None, latest=None))


def _seated(model: Model, seat: str, rules: Rules) -> Model:
    """Changes the seat. A hand not yet entered starts with the cards that its player laid."""
    play, seated = model.entry.play(rules), replace(model, seat_word=seat)
    if model.slots(rules).error or model.cards(rules) not in ([], play.laid_by(model.seat(rules))):
        return seated
    return seated.with_cards(play.laid_by(seated.seat(rules)), rules)


def _replayed(model: Model, settings: Settings) -> Model:
    """Goes back to the false go. The score keeps the penalty of a renege that came to light."""
    now, entry, rules = situation(model, settings), model.entry, settings.rules
    if isinstance(now, FalseGo):
        return _with_entry(model, entry.before(now.renege, rules))
    if renege := entry.renege(entry.play(rules)):
        earlier = _with_entry(model, entry.before(renege, rules))
        return earlier.with_score(model.standing(settings).pegs, settings)
    return model
