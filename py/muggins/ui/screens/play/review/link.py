"""The Review screen's link: the game and the place in it, or what has been entered so far."""

from dataclasses import replace

from muggins.board import transcript as board_transcript
from muggins.records.kinds import games, reviews, solo_games
from muggins.referee.errors import ImpossibleError, MugginsError
from muggins.referee.rules import check_choice
from muggins.ui.routes import links
from muggins.ui.routes.card_places import read_places, write_places
from muggins.ui.routes.links import Params
from muggins.ui.routes.pasted_links import link_in
from muggins.ui.runtime.screen import Context, Share
from muggins.ui.widgets.position import cards_of

from .entry import TappedDeal, from_link
from .messages import Page
from .model import Judged, Model, readers_player, with_text

_SOURCES = ("game", "board", "text")  # a game against Muggins, one on the board, or one written out
_LONGEST_SENT = 10_000  # characters: a longer game travels better as text than as a link


def with_typed(model: Model, context: Context) -> Model:
    """Open what is in the box: a game, or a review's link. A fault leaves it there to be mended."""
    try:
        return with_text(model, model.typed)
    except MugginsError as error:
        fault = str(error)
    if (pasted := link_in(model.typed) or "").startswith("#review?"):
        try:
            return start(links.parse(pasted)[1], context)
        except MugginsError as error:
            fault = str(error)
    return replace(model, fault=fault)


def _open(kind: str, value: str, context: Context) -> Model:
    if kind == "text":
        return with_typed(Model(typed=value), context)
    missing = ImpossibleError("That game is not on this device. Ask for it as text.")
    if kind == "board":
        if not (on_board := games.get(context.store, value)):
            raise missing
        if not board_transcript.can_review(on_board):
            raise ImpossibleError("That game has no kept play and no recount to review.")
        kept = board_transcript.transcript_of(on_board)
        return Model(source=(kind, value), judged=Judged(kept), player=readers_player(kept))
    if not (game := solo_games.get(context.store, value)):
        raise missing
    if game.winner is None:
        raise ImpossibleError("That game is not over, and its review would show Muggins' cards.")
    judged = Judged(game.transcript, reviews.verdicts_of(context.store, game))
    return Model(source=(kind, value), judged=judged, player=game.player)


def start(params: Params, context: Context) -> Model:
    kind = next((kind for kind in _SOURCES if params.get(kind)), None)
    model = _open(kind, params[kind], context) if kind else Model(params.get("draft", ""))
    if not model.judged:
        if "role" not in params:
            return model
        return replace(model, entry=from_link(params), is_tapping="paused" not in params)
    player = params.get("player", str(model.player))
    check_choice('"player"', player, ("0", "1"))
    if page := params.get("page", ""):
        check_choice('"page"', page, [one.value for one in Page if one.value])
    model = replace(
        model,
        player=int(player),
        page=Page(page),
        opened=params.get("at", ""),
        is_turned_up=params.get("up") == "on",
        is_trying=params.get("try") == "on",
    )
    return _with_try(model, params) if model.is_trying else model


def _with_try(model: Model, params: Params) -> Model:
    """The cards that were tapped at the open decision, where they can be a move."""
    choice = model.step.choice if model.step else None
    if choice is None or choice.counted or "shown" in params:
        return replace(model, is_answered="shown" in params)
    view, cards = choice.view, cards_of(choice.view)
    size = view.play.rules.form.thrown if view.is_throwing else 1
    places = read_places(params.get("tried", ""), cards)
    tried = tuple(place for place in places if view.play.fits(cards[place]))[:size]
    return replace(model, tried=tried, is_answered=len(tried) == size)


def _place(model: Model) -> Params:
    place = {"player": str(model.player), "page": model.page.value, "at": model.opened}
    place["up"] = "on" if model.is_turned_up else ""
    if not model.is_trying:
        return place
    shown = "on" if model.is_answered and not model.tried else ""
    return place | {"try": "on", "tried": write_places(model.tried), "shown": shown}


def params(model: Model, context: Context) -> Params:
    if model.source:
        return dict([model.source]) | _place(model)
    entered = {}
    if model.is_tapping or model.entry != TappedDeal():
        entered = model.entry.params | {"paused": "" if model.is_tapping else "on"}
    # As `text` it is read at once, and so shows its fault again.
    typed = {"text" if model.fault else "draft": model.typed}
    return typed | entered


def shared(model: Model, context: Context) -> Share | None:
    """A game's id means nothing on another device, so the link holds the game itself."""
    if not model.judged:
        return None
    text = model.judged.game.text
    link = links.write("review", {"text": text} | _place(model))
    if len(link) < _LONGEST_SENT:
        return Share(link)
    return Share("#review", f"{text}\n# This game is too long for a link. Paste it in at")
