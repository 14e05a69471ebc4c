"""What each message does to a game against Muggins."""

from dataclasses import replace
from typing import Any

from ....coach.drills.learner import Attempt, seconds_taken
from ....records import practice, solo_games
from ....referee.audit import NINETEEN
from ....referee.cards import Card
from ....referee.errors import ImpossibleError
from ....referee.rules import STANDARD
from ....solo import turns
from ....solo.game import SoloGame, Turn
from ....solo.lessons import lessons
from ....solo.match import SHORT_GAME, dealer_by_cut, rematch
from ....solo.shuffle import new_seed
from ...jobs import Report
from ...screen import Context, Fresh, Step
from ...widgets.breakdown import Light
from . import thinking
from .link import shared
from .messages import Key, Message, Rested, Say, Start, TapCard
from .model import Model, Offer, at_moment, offer_of, with_hint_picked


def update(model: Model, message: Message | Report[Any], context: Context) -> Model | Step[Model]:
    game = solo_games.current(context.store)
    model = at_moment(model, game, context)
    if isinstance(message, Start):
        return _start(message, model, game, context)
    if game is None:  # it was deleted in another tab
        return Model(in_menu=True)
    match message:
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
            return _moved(model, game, turns.call_muggins(game, number), context)
        case Say(number) if model.picked:
            return _moved(model, game, turns.lay(game, model.picked[0], number), context)
        case Say(number) if number == NINETEEN and _is_scoring_hand(game):
            return replace(model, said_nineteen=True)
        case Say(number):
            return _moved(model, game, turns.count(game, number), context)
        case Key():
            return _press(model, game, message, context)


def _is_scoring_hand(game: SoloGame) -> bool:
    return game.turn is Turn.COUNT and game.count_at(game.deal.counted).total > 0


def _press(model: Model, game: SoloGame, key: Key, context: Context) -> Model | Step[Model]:
    match key:
        case Key.MENU:
            return Step(replace(model, in_menu=True), Fresh())
        case Key.BACK_TO_GAME:
            seated = replace(model, in_menu=False, offer=None, is_pausing=False, is_rested=False)
            return Step(seated, Fresh())
        case Key.SHARE_CARDS:
            return Step(model, *filter(None, [shared(model, context)]))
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
    return _moved(model, game, moved, context)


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
    return _moved(model, game, turns.lay(game, card), context)


def _moved(model: Model, before: SoloGame, after: SoloGame, context: Context) -> Step[Model]:
    now, taught = context.now, lessons(before, after) if after.words != before.words else []
    attempts = [Attempt(int(now), *lesson, seconds_taken(model.since, now)) for lesson in taught]
    model = at_moment(model, after, context)
    return Step(model, solo_games.saved(after), *practice.added(context.store, attempts))


def _start(how: Start, before: Model, last: SoloGame | None, context: Context) -> Step[Model]:
    new = _new_game(how, before.offer, last, context)
    model = at_moment(Model(), new, context)
    if last and how in (Start.REMATCH, Start.OTHER_SEAT):
        model = replace(model, follows=last.id)
    sits_down = [Fresh()] if before.in_menu or before.offer else []
    return Step(model, solo_games.saved(new), solo_games.made_current(new.id), *sits_down)


def _new_game(how: Start, offer: Offer | None, last: SoloGame | None, context: Context) -> SoloGame:
    settings, seed = context.settings, new_seed(context.rng)
    target = SHORT_GAME if settings.short_game else None
    game = SoloGame(
        id=f"{context.rng.getrandbits(48):012x}",
        started=int(context.now),
        seed=seed,
        first_dealer=dealer_by_cut(seed),
        rules=replace(settings.rules, game=STANDARD.game, target=target),
        level=settings.level,
        counting=settings.counting,
        miscounts=settings.miscounts,
        scoring=settings.scoring,
        was_cut=True,
    )
    if how is Start.NEW:
        return game
    if how is Start.GUIDED:
        return replace(game, guided=True, level="beginner", counting="automatic", miscounts=False)
    if how is Start.OFFERED and offer:
        return _with_cards(game, offer)
    if last is None or last.winner is None:
        raise ImpossibleError("That game is not over.")
    if how is Start.OTHER_SEAT:
        return _with_cards(game, offer_of(last)._replace(first_dealer=1 - last.first_dealer))
    return rematch(last, game)


def _with_cards(game: SoloGame, offer: Offer) -> SoloGame:
    rules = replace(game.rules, target=offer.target)
    cards = replace(game, seed=offer.seed, first_dealer=offer.first_dealer, was_cut=False)
    return replace(cards, level=offer.level, rules=rules)
