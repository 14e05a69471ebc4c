"""The routes that bring cards: a friend's whole game, or a seed alone."""

from muggins.ui.routes.to.friend import FriendRoute, Offer
from muggins.ui.runtime.screen import Context, Share
from muggins.ui.screens.play import sharing

from .model import Model, terms_offered


def start(route: FriendRoute, context: Context) -> Model:
    if isinstance(cards := route.cards, Offer):
        return Model(terms_offered(cards, context.settings), offer=cards)
    return Model(cards.terms.shared, cards) if cards else Model()


def route_of(model: Model, context: Context) -> FriendRoute:
    return model.friend_route


def shared(model: Model, context: Context) -> Share | None:
    return sharing.share(model.finished) if model.finished else None
