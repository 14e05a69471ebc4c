"""The table's link: which game, what covers the table, and what is half done on it.

It holds no card, and never says that a hidden hand is turned up.
"""

from dataclasses import replace

from muggins.table.game import TableGame
from muggins.ui.routes.formats import places_among
from muggins.ui.routes.to.table import Cover, TableRoute
from muggins.ui.runtime.screen import Context

from .messages import Pane
from .model import Model, at_moment, game_of
from .people import hides_hands
from .states import (
    AtHand,
    Checking,
    CountingHand,
    Declaring,
    Laying,
    NamingMiss,
    SayingGo,
    Showing,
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
    if not (table := game_of(model, context)):
        return model
    model = at_moment(model, table, context)
    # Back may bring the link of a moment that has passed, and the game does not go back with it.
    if route.at != model.moment:
        return model
    state = _half_done(model.state, _without_secrets(route, model.state, table), table)
    return replace(model, state=state, plays_on=route.plays_on, follows=route.follows)


def _without_secrets(route: TableRoute, state: State, table: TableGame) -> TableRoute:
    """Leave out a hidden card that was tried in the play, or Back would show it again."""
    is_secret = hides_hands(table) and not isinstance(state, Throwing)
    return replace(route, picked=(), refused=()) if is_secret else route


def _half_done(state: State, route: TableRoute, table: TableGame) -> State:
    game = table.game
    match state:
        case Throwing() | Laying() | SayingGo():
            return _with_cards(state, route, table)
        case CountingHand() if route.nineteen:
            return WhichNineteen()
        case Checking(caller):
            caller = route.caller if route.caller in game.callers else caller
            return NamingMiss(caller) if route.calling and caller is not None else Checking(caller)
        case Showing() if route.count in range(game.deal.counted):
            return Showing(route.count)
        case _:
            return state


def _with_cards(state: Throwing | Laying | SayingGo, route: TableRoute, table: TableGame) -> State:
    player = state.player
    held, fits = table.game.view(player).held, table.game.deal.play.fits
    picked = tuple(held[at] for at in places_among(route.picked, held) if fits(held[at]))
    tapped = (held[at] for at in places_among(route.refused, held))
    refused = next((card for card in tapped if not fits(card)), None)
    if isinstance(state, Throwing):
        return Throwing(player, picked[: table.terms.rules.form.thrown], route.hint)
    if isinstance(state, SayingGo):
        return SayingGo(player, refused)
    if picked:
        return Declaring(player, picked[0], route.hint)
    return Laying(player, refused, route.hint)


def route_of(model: Model, context: Context) -> TableRoute:
    state, plain = model.state, TableRoute(model.identity, _COVERS[model.pane])
    if not (table := game_of(model, context)):  # a rematch is linked to before it is saved
        return replace(plain, at=model.moment, follows=model.follows)
    held = table.game.view(state.player).held if isinstance(state, AtHand) else ()
    caller = state.caller if isinstance(state, Checking | NamingMiss) else None
    half_done = replace(
        plain,
        hint=wants_hint(state),
        calling=isinstance(state, NamingMiss),
        caller=caller if model.began == Checking(None) else None,
        nineteen=isinstance(state, WhichNineteen),
        count=state.opened if isinstance(state, Showing) else None,
        plays_on=model.plays_on,
        follows=model.follows,
        picked=tuple(held.index(card) for card in picked_in(state) if card in held),
        refused=tuple(at for at, card in enumerate(held) if card == refused_in(state)),
    )
    half_done = _without_secrets(half_done, state, table)
    return plain if half_done == plain else replace(half_done, at=model.moment)
