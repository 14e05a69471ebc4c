"""The table's link: which game, what covers the table, and what is half done on it."""

from dataclasses import replace

from muggins.solo.game import YOU, SoloGame, Turn
from muggins.ui.routes.card_places import read_places, write_places
from muggins.ui.routes.links import Params
from muggins.ui.runtime.screen import Context

from .messages import Pane
from .model import Model, at_moment, game_of

_COVERS = {"menu": Pane.MENU, "board": Pane.BOARD}


def start(params: Params, context: Context) -> Model:
    model = Model(params["id"], _COVERS.get(params.get("shows", ""), Pane.TABLE))
    if not (game := game_of(model, context)):
        return model
    model = at_moment(model, game)
    # Back may bring the link of a moment that has passed, and the game does not go back with it.
    return _half_done(model, params, game) if params.get("at") == model.moment else model


def _half_done(model: Model, params: Params, game: SoloGame) -> Model:
    turn, held, fits = game.turn, game.view(YOU).held, game.deal.play.fits
    picked, refused = (
        [held[place] for place in read_places(params.get(name, ""), held)]
        for name in ("picked", "refused")
    )
    most_picked = {Turn.THROW: game.rules.form.thrown, Turn.LAY: 1}.get(turn, 0)
    return replace(
        model,
        picked=tuple(filter(fits, picked))[:most_picked],
        refused=next((card for card in refused if not fits(card)), None),
        wants_hint="hint" in params and turn in (Turn.THROW, Turn.LAY),
        is_calling="calling" in params and turn is Turn.CALL,
        said_nineteen="nineteen" in params and turn is Turn.COUNT,
        plays_on="plays_on" in params,
        follows=params.get("follows", ""),
    )


def params(model: Model, context: Context) -> Params:
    switches = {
        "hint": model.wants_hint,
        "calling": model.is_calling,
        "nineteen": model.said_nineteen,
        "plays_on": model.plays_on,
    }
    found = {name: "on" for name, is_on in switches.items() if is_on}
    if model.follows:
        found["follows"] = model.follows
    if (model.picked or model.refused) and (game := game_of(model, context)):
        held = game.view(YOU).held
        for name, cards in {"picked": model.picked, "refused": (model.refused,)}.items():
            found[name] = write_places(held.index(card) for card in cards if card in held)
    shows = {} if model.pane is Pane.TABLE else {"shows": model.pane.name.lower()}
    return {"id": model.identity} | shows | ({"at": model.moment} | found if found else {})
