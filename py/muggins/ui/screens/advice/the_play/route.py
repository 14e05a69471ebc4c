"""The adviser's route, and what Share sends in its place."""

from dataclasses import replace

from muggins.referee.play import Play
from muggins.referee.position import is_advisable
from muggins.ui.routes.formats import compact
from muggins.ui.routes.to.the_play import (
    PlaySoFar,
    ThePlayRoute,
    WhatToPlayRoute,
)
from muggins.ui.routes.to.what_to_throw import WhatToThrowRoute
from muggins.ui.runtime.screen import Context, Share
from muggins.ui.widgets.card_input import CardInput
from muggins.ui.widgets.play_entry.route import entry_from, play_so_far
from muggins.ui.widgets.scores import ScoreBoxes

from .model import HAND, Model
from .situation import Disputed, FalseGo, NotOffered, situation


def start(route: WhatToPlayRoute, context: Context) -> Model:
    score, deals = ScoreBoxes.from_link(route.score, route.is_dealer)
    model = Model(
        entry_from(route.play, context.rules),
        "me" if deals else "them",
        CardInput.from_texts(route.hand, route.cut, HAND),
        route.thrown,
        show=ScoreBoxes.from_link(route.show, None)[0],
    )
    if is_advisable(context.rules):
        model = _with_whole_hand(model, model.entry.play(context.rules))
    opening, _ = ScoreBoxes.from_link(route.score_at_the_cut, None)
    model = model.with_score(score, context.settings)
    return replace(model, score=model.score._replace(at_the_cut=opening))


def _with_whole_hand(model: Model, play: Play) -> Model:
    """Adds the laid cards that a link's hand leaves out, unless a "?" shows it is unfinished."""
    if model.slots.error:
        return model
    left_out = [] if None in model.slots.layout.held else play.laid_by(model.seat)
    return model.with_cards([*left_out[: HAND - len(model.cards)], *model.cards])


def route_of(model: Model, context: Context) -> WhatToPlayRoute:
    standing = model.standing(context.settings)
    hand, cut = _hand_and_cut(model, model.entry.play(context.rules))
    return WhatToPlayRoute(
        hand=hand,
        cut=cut,
        play=play_so_far(model.entry, context.rules),
        is_dealer=model.dealer == "me",
        thrown=model.thrown or compact(model.slots.layout.thrown),
        score=standing.pegs.link,
        score_at_the_cut=standing.at_the_cut.link,
        show=model.show.link,
    )


def _hand_and_cut(model: Model, play: Play) -> tuple[str, str]:
    slots = model.slots
    if slots.error:
        return slots.texts()
    # Once a card is laid, a short hand would be read as all that is left, so "?" fills it.
    to_come = [None] * (HAND - len(model.cards)) if play.laid_by(model.seat) else []
    return compact([*model.cards, *to_come]), str(slots.layout.cut or "")


def referee_route(model: Model, context: Context) -> ThePlayRoute:
    """Returns the route to what everyone at the table can see, which opens on any ruling."""
    entry = model.standing(context.settings).entry.on_its_ruling(context.settings)
    return ThePlayRoute(play_so_far(entry, context.rules)).under(context.settings)


def shared(model: Model, context: Context) -> Share:
    """Shares a ruling or else the hand, never both, since a ruling goes to the opponent."""
    is_refereeing = isinstance(situation(model, context.settings), Disputed | FalseGo | NotOffered)
    if is_refereeing or model.entry.has_ruling(context.settings):
        return Share(referee_route(model, context))
    return shared_position(model, context)


def shared_position(model: Model, context: Context) -> Share:
    """Returns the question for advice, which shows the hand and the throw."""
    asked = route_of(model, context)
    without_rulings = PlaySoFar(asked.play.played, held=asked.play.held)
    return Share(replace(asked, play=without_rulings).advised_under(context.settings))


def next_deal_route(model: Model, context: Context) -> WhatToThrowRoute:
    """Returns the route to the next throw, with the score if the show has been added to it."""
    pegs, show = model.standing(context.settings).pegs.numbers, model.show_points()
    score = f"{pegs[0] + show[0]}-{pegs[1] + show[1]}" if pegs and show else ""
    onward = WhatToThrowRoute(is_dealer=model.dealer != "me", score=score)
    return onward.advised_under(context.settings)
