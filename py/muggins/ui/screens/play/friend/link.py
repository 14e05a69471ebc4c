"""The links that bring cards: a friend's whole game, a seed alone, or a day."""

import re

from muggins.records.kinds import challenge
from muggins.referee.errors import ImpossibleError, NotationError, quoted
from muggins.referee.rules import STANDARD
from muggins.solo.same_cards import daily_terms, terms_of
from muggins.ui.routes import links
from muggins.ui.routes.links import Params
from muggins.ui.runtime.screen import Context, Share
from muggins.ui.screens.play import friend_links
from muggins.ui.widgets.dates import day_at, noon_of

from .model import Model

_FURTHEST_AHEAD = 26 * 3600  # seconds: the most that a friend's clock can be ahead of ours


def start(params: Params, context: Context) -> Model:
    if "seed" in params and not params.keys() & {"check", "moves"}:
        return Model(challenge.offer_in(params, context.settings), offer=params)
    if not params:
        return Model()
    sent = challenge.read(params)
    return Model(terms_of(sent), sent)


def params(model: Model, context: Context) -> Params:
    if model.sent:
        return challenge.written(model.sent)
    if not (terms := model.terms):
        return {}
    target = "" if terms.rules.game_hole == STANDARD.game_hole else str(terms.rules.game_hole)
    dealer = challenge.DEALERS[terms.first_dealer]
    return {"seed": terms.seed, "dealer": dealer, "level": terms.level, "target": target}


def start_day(params: Params, context: Context) -> Model:
    day = params.get("day", day_at(context.now)).rstrip(".,!)")  # a sentence may go on after it
    if not re.fullmatch("20[0-9]{2}-[0-9]{2}-[0-9]{2}", day) or day_at(noon_of(day)) != day:
        said = f"Write the day as 2026-12-25, not {quoted(day)}."
        raise NotationError(f"{said} The link may have been cut short.")
    if day > day_at(context.now + _FURTHEST_AHEAD):
        raise ImpossibleError(f"The game for {day} cannot be played before its day.")
    return Model(daily_terms(day))


def day_params(model: Model, context: Context) -> Params:
    return {"day": model.day}


def own_link(model: Model, context: Context) -> str:
    """Returns the link to the cards that are on offer."""
    if model.day and not model.sent:
        return links.write("daily", day_params(model, context))
    return links.write("friend", params(model, context))


def shared(model: Model, context: Context) -> Share | None:
    if model.finished:
        return friend_links.share(model.finished)
    if model.day:
        return Share(links.write("daily", {"day": model.day}), "The Muggins daily game.")
    return None
