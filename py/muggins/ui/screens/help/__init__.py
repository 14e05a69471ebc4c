"""The Help screen."""

from muggins.ui.routes.to.plain import HelpRoute
from muggins.ui.runtime.screen import Screen

from .view import view

SCREEN: Screen[None, None, HelpRoute] = Screen(lambda *_: None, view, route_type=HelpRoute)
