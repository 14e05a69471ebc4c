"""The Settings screen."""

from muggins.ui.routes.to.plain import SettingsRoute
from muggins.ui.runtime.screen import Screen

from .view import view

SCREEN: Screen[None, None, SettingsRoute] = Screen(lambda *_: None, view, route_type=SettingsRoute)
