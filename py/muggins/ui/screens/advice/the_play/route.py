"""The adviser's route, and what Share sends in its place."""

from dataclasses import replace
from operator import add

from muggins.referee.cards import Card
from muggins.referee.rules import PONE, Rules
from muggins.ui.routes.formats import compact
from muggins.ui.routes.seats import seat_fields, seat_in_link
from muggins.ui.routes.to.the_play import PlaySoFar, ThePlayRoute, WhatToPlayRoute
from muggins.ui.routes.to.what_to_throw import WhatToThrowRoute
from muggins.ui.runtime.screen import Context, Share
from muggins.ui.widgets.card_input import CardInput
from muggins.ui.widgets.play_entry.route import entry_from, play_so_far
from muggins.ui.widgets.scores import ScoreBoxes
from muggins.ui.widgets.seats import in_next_deal

from .model import Model
from .situation import Disputed, FalseGo, situation


def start(route: WhatToPlayRoute, context: Context) -> Model:
    rules, form = context.rules, context.rules.form
    score, star = ScoreBoxes.from_link(route.score, form)
    model = Model(
        entry_from(route.play, rules),
        seat_in_link(route.seat, route.is_dealer, star, form, usual=PONE),
        CardInput.from_texts(route.hand, route.cut, form.hand),
        route.thrown,
        show=ScoreBoxes.from_link(route.show, form)[0],
    )
    opening, _ = ScoreBoxes.from_link(route.score_at_the_cut, form)
    model = _with_whole_hand(model, rules).with_score(score, context.settings)
    return replace(model, score=model.score._replace(at_the_cut=opening))


def _with_whole_hand(model: Model, rules: Rules) -> Model:
    """Adds the laid cards that a link's hand leaves out, unless a "?" shows it is unfinished."""
    slots = model.slots(rules)
    if slots.error:
        return model
    left_out = [] if None in slots.layout.held else _laid(model, rules)
    return model.with_cards([*left_out[: model.missing(rules)], *model.cards(rules)], rules)


def _laid(model: Model, rules: Rules) -> list[Card]:
    return model.entry.play(rules).laid_by(model.seat(rules))


def route_of(model: Model, context: Context) -> WhatToPlayRoute:
    rules, form = context.rules, context.rules.form
    standing = model.standing(context.settings)
    hand, cut = _hand_and_cut(model, rules)
    return WhatToPlayRoute(
        hand=hand,
        cut=cut,
        play=play_so_far(model.entry, rules),
        thrown=model.thrown or compact(model.slots(rules).layout.thrown),
        score=standing.pegs.link(form),
        score_at_the_cut=standing.at_the_cut.link(form),
        show=model.show.link(form),
        **seat_fields(model.seat(rules), form),
    )


def _hand_and_cut(model: Model, rules: Rules) -> tuple[str, str]:
    slots = model.slots(rules)
    if slots.error:
        return slots.texts()
    # Once a card is laid, a short hand would be read as all that is left, so "?" fills it.
    to_come = [None] * model.missing(rules) if _laid(model, rules) else []
    return compact([*model.cards(rules), *to_come]), str(slots.layout.cut or "")


def _referee_route(model: Model, context: Context) -> ThePlayRoute:
    """Returns the route to what everyone at the table can see, which opens on any ruling."""
    entry = model.standing(context.settings).entry.on_its_ruling(context.settings)
    return ThePlayRoute(play_so_far(entry, context.rules)).under(context.settings)


def shared(model: Model, context: Context) -> Share:
    """Shares a ruling or else the hand, never both, since a ruling goes to the opponent."""
    is_refereeing = isinstance(situation(model, context.settings), Disputed | FalseGo)
    if is_refereeing or model.entry.has_ruling(context.settings):
        return Share(_referee_route(model, context))
    return shared_position(model, context)


def shared_position(model: Model, context: Context) -> Share:
    """Returns the question for advice, which shows the hand and the throw."""
    asked = route_of(model, context)
    without_rulings = PlaySoFar(asked.play.played, held=asked.play.held)
    return Share(replace(asked, play=without_rulings).advised_under(context.settings))


def next_deal_route(model: Model, context: Context) -> WhatToThrowRoute:
    """Returns the route to the next throw, with the score if the show has been added to it."""
    form = context.rules.form
    pegs, show = model.standing(context.settings).pegs.numbers(form), model.show_points(form)
    score = ScoreBoxes.of(map(add, pegs, show)).link(form) if pegs and show else ""
    seat = in_next_deal(model.seat(context.rules), form)
    onward = WhatToThrowRoute(score=score, **seat_fields(seat, form))
    return onward.advised_under(context.settings)
