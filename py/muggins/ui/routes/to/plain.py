"""The routes to the screens whose links have no parameters."""

from dataclasses import dataclass

from muggins.ui.routes.codec import Route
from muggins.ui.routes.places import Place


@dataclass(frozen=True)
class PlayMugginsRoute(Route):
    place = Place.PLAY_MUGGINS


@dataclass(frozen=True)
class HelpRoute(Route):
    place = Place.HELP


@dataclass(frozen=True)
class SettingsRoute(Route):
    place = Place.SETTINGS
