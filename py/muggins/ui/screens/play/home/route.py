"""How Play's first screen starts, and what Share sends."""

from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.runtime.screen import Context, Share

from .model import Model


def start(route: PlayMugginsRoute, context: Context) -> Model:
    return Model()


def shared(model: Model, context: Context) -> Share:
    return Share(PlayMugginsRoute(), "Play cribbage against Muggins.")
