"""What each message does to a game against Muggins."""

from dataclasses import replace
from typing import Any

from muggins.records.kinds import solo_games
from muggins.referee.audit import NINETEEN
from muggins.referee.cards import Card
from muggins.referee.errors import ImpossibleError
from muggins.solo import turns
from muggins.solo.game import SoloGame, Turn
from muggins.solo.match import other_seat, rematch
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context, Fresh, Step
from muggins.ui.screens.play import friend_links, new_games
from muggins.ui.widgets.breakdown import Light

from . import thinking
from .messages import Again, Key, Message, Pane, Rested, Say, TapCard
from .model import Model, at_moment, game_of, with_hint_picked


def update(model: Model, message: Message | Report[Any], context: Context) -> Model | Step[Model]:
    if not (game := game_of(model, context)):  # it was deleted in another tab
        return model
    model = at_moment(model, game)
    match message:
        case Again():
            return _play_again(message, game, context)
        case Pane():
            return Step(replace(model, pane=message, is_pausing=False, is_rested=False), Fresh())
        case Report():
            return thinking.take(model, message, game, context)
        case Rested(moment) if moment != model.moment:
            return model
        case Rested():
            return thinking.move_on(replace(model, is_rested=True), game, context)
        case Light():
            return replace(model, lit=message)
        case TapCard(card):
            return _tap_card(model, game, card, context)
        case Say(number) if game.turn is Turn.CALL:
            return _moved(model, turns.call_muggins(game, number), context)
        case Say(number) if model.picked:
            return _moved(model, turns.lay(game, model.picked[0], number), context)
        case Say(number) if number == NINETEEN and _is_scoring_hand(game):
            return replace(model, said_nineteen=True)
        case Say(number):
            return _moved(model, turns.count(game, number), context)
        case Key():
            return _press(model, game, message, context)


def _is_scoring_hand(game: SoloGame) -> bool:
    return game.turn is Turn.COUNT and game.count_at(game.deal.counted).total > 0


def _press(model: Model, game: SoloGame, key: Key, context: Context) -> Model | Step[Model]:
    match key:
        case Key.SHARE:
            return Step(model, friend_links.share(game))
        case Key.SKIP:
            return thinking.move_on(replace(model, is_rested=True), game, context)
        case Key.PLAY_ON:
            return thinking.move_on(replace(model, plays_on=True, is_rested=True), game, context)
        case Key.HINT:
            hinted = replace(game, hints=game.hints + (0 if model.wants_hint else 1))
            model = with_hint_picked(replace(model, wants_hint=True, refused=None), game)
            return Step(model, solo_games.saved(hinted))
        case Key.CALL_MUGGINS:
            return replace(model, is_calling=True)
        case Key.CANCEL:
            return replace(model, is_calling=False, picked=())
        case Key.LEAVE_GUIDE:
            moved = replace(game, guided=False)
        case Key.THROW:
            moved = turns.throw(game, model.picked)
        case Key.GO:
            moved = turns.say_go(game)
        case Key.NEXT:
            moved = turns.go_on(game)
        case Key.TAKE_BACK:
            moved = turns.take_back(game)
        case Key.ACCEPT:
            moved = turns.accept(game)
        case Key.NINETEEN_IS_A_NUMBER:
            moved = turns.count(game, NINETEEN)
        case Key.CALL_OVERCOUNT:
            moved = turns.call_overcount(game)
    return _moved(model, moved, context)


def _tap_card(model: Model, game: SoloGame, card: Card, context: Context) -> Model | Step[Model]:
    if game.turn is Turn.THROW:
        others = tuple(one for one in model.picked if one != card)
        picked = others if card in model.picked else (*others, card)[-game.rules.form.thrown :]
        return replace(model, picked=picked)
    if game.turn is Turn.WAIT:
        return _press(model, game, Key.SKIP, context)
    if not game.deal.play.fits(card):
        return replace(model, refused=card)
    if game.counting == "all":
        return replace(model, picked=(card,), refused=None)
    return _moved(model, turns.lay(game, card), context)


def _moved(model: Model, after: SoloGame, context: Context) -> Step[Model]:
    model = at_moment(model, after)
    effects = [solo_games.saved(after.played_at(context.now))]
    # Looking at a game leaves the current one in its place, and only a move takes this one up.
    current = solo_games.current(context.store)
    if not current or current.id != after.id:
        effects.append(solo_games.made_current(after.id))
    return Step(model, *effects)


def _play_again(how: Again, last: SoloGame, context: Context) -> Step[Model]:
    if last.winner is None:
        raise ImpossibleError("That game is not over.")
    follow = rematch if how is Again.REMATCH else other_seat
    new = follow(last, new_games.dealt(context))
    model = replace(at_moment(Model(new.id), new), follows=last.id)
    return Step(model, *new_games.begun(new), Fresh())
