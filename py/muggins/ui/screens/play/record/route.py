"""How the record starts from its route, and the route that it is at."""

from muggins.records.statistics.table_record import Record
from muggins.referee.rules import FORMS, STANDARD
from muggins.referee.words import plural
from muggins.table import tally
from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.routes.to.record import RecordRoute
from muggins.ui.runtime.screen import Context, Share

from .model import Model


def start(route: RecordRoute, context: Context) -> Model:
    return Model(route.game, route.form)


def route_of(model: Model, context: Context) -> RecordRoute:
    return RecordRoute(model.checking, model.chosen_form)


def shared(model: Model, context: Context) -> Share:
    """Return the tally, with a link that only offers a game. The games stay on this device."""
    found = model.record.outcome if model.record else None
    over = model.shown_of(found).finished if isinstance(found, Record) else []
    form = f" ({FORMS[over[0].form].title})" if over and over[0].form != STANDARD.game else ""
    games = plural(len(over), "game")
    said = f"I have won {tally.results(over).won} of {games} against Muggins{form}."
    return Share(PlayMugginsRoute(), said if over else "Play cribbage against Muggins.")
