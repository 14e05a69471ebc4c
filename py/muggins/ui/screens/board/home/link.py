"""The Board screen's link, which holds whatever has been tapped and is not yet in the game."""

from dataclasses import replace

from muggins.board.current_deal import CurrentDeal
from muggins.notation.cards import parse_cards
from muggins.records.kinds import games
from muggins.referee.errors import MugginsError
from muggins.referee.suits import ALL, HELD, MIXED, Suiting
from muggins.ui.routes.links import Params
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.card_input import CardInput
from muggins.ui.widgets.stage import Pane

from .messages import PegPoints
from .model import Counting, Model, Setup, moment_of, slots_of, state_of

_PANES = {"sheet": Pane.DETAIL, "doubt": Pane.AUDIT, "more": Pane.MORE}
_NAMES = ("name1", "name2", "name3")
_USUAL = "usual"  # the target of the chosen form
_MOST_DIGITS = 6


def _flag(on: bool) -> str:
    return "on" if on else ""


def _text(number: int | None) -> str:
    return "" if number is None else str(number)


def _number(params: Params, name: str, below: int = 10**_MOST_DIGITS) -> int | None:
    text = params.get(name, "")
    is_number = text.isdecimal() and len(text) <= _MOST_DIGITS
    return int(text) if is_number and int(text) < below else None


def params(model: Model, context: Context) -> Params:
    # These are about one state of the game, and lapse when it changes.
    passing = {
        "pane": next((word for word, pane in _PANES.items() if pane is model.pane), ""),
        "entry": _text(model.editing),
        "cutting": _flag(model.cutting),
    }
    if peg := model.waiting:
        passing |= {"points" if peg.is_whole else "piece": str(peg.points), "for": str(peg.side)}
    return {
        "side": _text(model.side),
        "page": _text(model.page or None),
        "chances": _flag(model.chances),
        **passing,
        "at": model.seen if any(passing.values()) else "",
        **(_counting_params(model.counting) if model.counting else {}),
        "new": _flag(model.setting_up),
        **setup_params(model.setup),
    }


def start(params: Params, context: Context) -> Model:
    """Whatever does not fit the game on the board is left out."""
    model = Model(setting_up=params.get("new") == "on", setup=_setup(params, context))
    if (game := games.current(context.store)) is None:
        return model
    deal = CurrentDeal(game)
    return replace(
        model,
        side=_number(params, "side", below=len(game.names)),
        waiting=_waiting(params, deal),
        cutting=params.get("cutting") == "on" and game.winner is not None,
        page=_number(params, "page") or 0,
        counting=_counting(params, deal),
        pane=_PANES.get(params.get("pane", ""), Pane.KEYS),
        editing=_number(params, "entry"),
        seen=params.get("at", state_of(game)),
        chances=params.get("chances") == "on",
    )


def _waiting(params: Params, deal: CurrentDeal) -> PegPoints | None:
    is_whole = "points" in params
    side = _number(params, "for", below=len(deal.game.names))
    points = _number(params, "points" if is_whole else "piece", deal.game.rules.show_scores().stop)
    if side is None or points is None or deal.is_plain(side, is_whole):
        return None
    return PegPoints(side, points, is_whole)


def _counting_params(counting: Counting) -> Params:
    entry, suiting = counting.entry, counting.suiting
    return {
        "show": counting.moment,
        "hand": entry.text.replace(" ", "-"),
        "cut": str(entry.kept_cut or ""),
        "picked": _text(entry.picked),
        "latest": _text(entry.latest),
        "said": _text(counting.said),
        "asks": _flag(counting.asks_said),
        "hidden": _flag(counting.is_hidden),
        "flush": suiting.flush if suiting else "",
        "nobs": _flag(bool(suiting and suiting.nobs)),
    }


def _counting(params: Params, deal: CurrentDeal) -> Counting | None:
    if deal.owner is None or params.get("show") != moment_of(deal.game):
        return None
    try:
        cut = next(iter(parse_cards(params.get("cut", ""))), None)
    except MugginsError:
        return None
    rules, flush = deal.game.rules, params.get("flush", "")
    picked, latest = (
        _number(params, name, below=rules.held(deal.is_crib) + 1) for name in ("picked", "latest")
    )
    counting = Counting(
        params["show"],
        CardInput(params.get("hand", "").replace("-", " "), picked, latest, cut),
        said=_number(params, "said"),
        asks_said=params.get("asks") == "on",
        is_hidden=params.get("hidden") == "on",
        suiting=Suiting(flush, params.get("nobs") == "on") if flush in (MIXED, HELD, ALL) else None,
    )
    slots = slots_of(counting, deal)
    return None if slots.error or slots.layout.thrown or None in slots.layout.held else counting


def setup_params(setup: Setup) -> Params:
    rules = dict(setup.rules)
    return {
        **dict(zip(_NAMES, setup.names, strict=True)),
        "crib": _text(setup.first_dealer or None),
        "form": rules.get("game", ""),
        "to": (rules["target"] or _USUAL) if "target" in rules else "",
        "event": setup.event,
        "number": _text(setup.number or None),
    }


def _setup(params: Params, context: Context) -> Setup:
    rules = {"game": params["form"]} if "form" in params else {}
    if "to" in params:
        rules["target"] = "" if params["to"] == _USUAL else params["to"]
    context.settings.changed(rules)  # a form or a target that cannot be is refused now
    names = tuple(params.get(name, "") for name in _NAMES)
    dealer, number = _number(params, "crib", below=len(names)), _number(params, "number")
    return Setup(names, dealer or 0, tuple(rules.items()), params.get("event", ""), number or 0)
