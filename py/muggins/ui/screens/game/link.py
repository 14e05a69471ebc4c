"""The game screen's link: an offer of cards, the menu, or what is half done at the table."""

from dataclasses import replace

from ....notation.cards import parse_number
from ....records import solo_games
from ....referee.rules import MAX_TARGET, STANDARD, check_choice, check_number
from ....solo.game import YOU, SoloGame, Turn
from ....solo.levels import LEVELS
from ....solo.shuffle import check_seed
from ... import links
from ...link_places import read_places, write_places
from ...links import Params
from ...screen import Context, Share
from .model import Model, Offer, at_moment, offer_of

_DEALERS = ("me", "them")  # by side


def start(params: Params, context: Context) -> Model:
    if "seed" in params:
        return Model(offer=_read_offer(params, context))
    game = solo_games.current(context.store)
    if game is None or "menu" in params:
        return Model(in_menu=True)
    model = at_moment(Model(), game, context)
    # Back may bring the link of a moment that has passed, and the game does not go back with it.
    return _half_done(model, params, game) if params.get("at") == model.moment else model


def _read_offer(params: Params, context: Context) -> Offer:
    dealer, level = params.get("dealer", "me"), params.get("level", context.settings.level)
    target = parse_number(params.get("target", str(STANDARD.game_hole)), "The target")
    check_seed(params["seed"])
    check_choice('"dealer"', dealer, _DEALERS)
    check_choice("The level", level, LEVELS)
    check_number("The target", target, 1, MAX_TARGET)
    return Offer(params["seed"], _DEALERS.index(dealer), level, target)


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
    if model.offer:
        return _offer_params(model.offer)
    if model.in_menu:
        return {"menu": "on"}
    switches = {
        "hint": model.wants_hint,
        "calling": model.is_calling,
        "nineteen": model.said_nineteen,
        "plays_on": model.plays_on,
    }
    found = {name: "on" for name, is_on in switches.items() if is_on}
    if model.follows:
        found["follows"] = model.follows
    if (model.picked or model.refused) and (game := solo_games.current(context.store)):
        held = game.view(YOU).held
        for name, cards in {"picked": model.picked, "refused": (model.refused,)}.items():
            found[name] = write_places(held.index(card) for card in cards if card in held)
    return {"at": model.moment} | found if found else {}


def _offer_params(offer: Offer) -> Params:
    target = "" if offer.target == STANDARD.game_hole else str(offer.target)
    dealer = _DEALERS[offer.first_dealer]
    return {"seed": offer.seed, "dealer": dealer, "level": offer.level, "target": target}


def shared(model: Model, context: Context) -> Share | None:
    """The seed gives every card away, so it is shared only once the game is over."""
    game = solo_games.current(context.store)
    if model.offer:
        return None
    if game is None or game.winner is None:
        return Share("#game", "Play cribbage against Muggins.")
    said = "I {} {}–{} against Muggins. Can you do better with the same cards?"
    text = said.format("won" if game.winner == YOU else "lost", *game.sheet.scores)
    return Share(links.write("game", _offer_params(offer_of(game))), text)
