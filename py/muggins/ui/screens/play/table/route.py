"""The table's link: which game, what covers the table, and what is half done on it."""

from dataclasses import replace

from muggins.game.game import Game
from muggins.table.players import HOST
from muggins.ui.routes.formats import places_among
from muggins.ui.routes.to.table import Cover, TableRoute
from muggins.ui.runtime.screen import Context

from .messages import Pane
from .model import Model, at_moment, game_of
from .states import (
    Checking,
    CountingHand,
    Declaring,
    Laying,
    NamingMiss,
    SayingGo,
    State,
    Throwing,
    WhichNineteen,
    picked_in,
    refused_in,
    wants_hint,
)

_PANES = {None: Pane.TABLE, Cover.MENU: Pane.MENU, Cover.BOARD: Pane.BOARD}
_COVERS = {pane: cover for cover, pane in _PANES.items()}


def start(route: TableRoute, context: Context) -> Model:
    model = Model(route.id, _PANES[route.shows])
    if not (solo := game_of(model, context)):
        return model
    model = at_moment(model, solo)
    # Back may bring the link of a moment that has passed, and the game does not go back with it.
    if route.at != model.moment:
        return model
    state = _half_done(model.state, route, solo.game)
    return replace(model, state=state, plays_on=route.plays_on, follows=route.follows)


def _half_done(state: State, route: TableRoute, game: Game) -> State:
    held, fits = game.view(HOST).held, game.deal.play.fits
    picked = tuple(held[at] for at in places_among(route.picked, held) if fits(held[at]))
    tapped = (held[at] for at in places_among(route.refused, held))
    refused = next((card for card in tapped if not fits(card)), None)
    match state:
        case Throwing():
            return Throwing(picked[: game.terms.rules.form.thrown], route.hint)
        case Laying():
            return Declaring(picked[0], route.hint) if picked else Laying(refused, route.hint)
        case SayingGo():
            return SayingGo(refused)
        case CountingHand() if route.nineteen:
            return WhichNineteen()
        case Checking() if route.calling:
            return NamingMiss()
        case _:
            return state


def route_of(model: Model, context: Context) -> TableRoute:
    state, solo = model.state, game_of(model, context)
    held = solo.game.view(HOST).held if solo else ()
    plain = TableRoute(model.identity, _COVERS[model.pane])
    half_done = replace(
        plain,
        hint=wants_hint(state),
        calling=isinstance(state, NamingMiss),
        nineteen=isinstance(state, WhichNineteen),
        plays_on=model.plays_on,
        follows=model.follows,
        picked=tuple(held.index(card) for card in picked_in(state) if card in held),
        refused=tuple(at for at, card in enumerate(held) if card == refused_in(state)),
    )
    return plain if half_done == plain else replace(half_done, at=model.moment)
