"""The Review screen's route: the game and the place in it, or what has been entered so far."""

from dataclasses import replace

from muggins.board.as_game import as_game, can_review
from muggins.notation.game.writer import write_transcript
from muggins.records.kinds import games, reviews, table_games
from muggins.referee.errors import ImpossibleError, MugginsError
from muggins.referee.rules import check_number
from muggins.ui.routes import codec
from muggins.ui.routes.formats import places_among
from muggins.ui.routes.pasted_links import link_in
from muggins.ui.routes.places import Link
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.runtime.screen import Context, Share
from muggins.ui.widgets.position import cards_of

from .entry import TappedDeal, from_link
from .model import Judged, Model, readers_player, with_text

_LONGEST_SENT = 10_000  # characters: a longer game travels better as text than as a link


def with_typed(model: Model, context: Context) -> Model:
    """Open what is in the box: a game, or a review's link. A fault leaves it there to be mended."""
    try:
        return with_text(model, model.typed)
    except MugginsError as error:
        fault = str(error)
    if (pasted := link_in(model.typed) or "").startswith(f"{ReviewRoute().link}?"):
        try:
            return start(codec.read(ReviewRoute, Link.of(pasted).params), context)
        except MugginsError as error:
            fault = str(error)
    return replace(model, fault=fault)


def _open(route: ReviewRoute, context: Context) -> Model:
    missing = ImpossibleError("That game is not on this device. Ask for it as text.")
    if route.game:
        if not (game := table_games.get(context.store, route.game)):
            raise missing
        if game.winner is None:
            raise ImpossibleError("That game is not over, and its review would show every hand.")
        judged = Judged(game.for_review, reviews.verdicts_of(context.store, game))
        return Model(source=ReviewRoute(game=route.game), judged=judged, player=game.player)
    if route.board:
        if not (on_board := games.get(context.store, route.board)):
            raise missing
        if not can_review(on_board):
            raise ImpossibleError("That game has no kept play and no recount to review.")
        kept, source = as_game(on_board), ReviewRoute(board=route.board)
        return Model(source=source, judged=Judged(kept), player=readers_player(kept))
    return with_typed(Model(typed=route.text), context) if route.text else Model(route.draft)


def start(route: ReviewRoute, context: Context) -> Model:
    model = _open(route, context)
    if not model.judged:
        if not route.deal.is_begun:
            return model
        return replace(model, entry=from_link(route.deal), is_tapping=not route.paused)
    if route.player is not None:
        check_number('"player"', route.player, 0, len(model.judged.game.terms.players) - 1)
    model = replace(
        model,
        player=model.player if route.player is None else route.player,
        page=route.page,
        opened=route.at,
        is_turned_up=route.up,
        is_trying=route.is_trying,
    )
    return _with_try(model, route) if model.is_trying else model


def _with_try(model: Model, route: ReviewRoute) -> Model:
    """Restores the cards that were tapped at the open decision, where they can be a move."""
    choice = model.step.choice if model.step else None
    if choice is None or choice.counted or route.shown:
        return replace(model, is_answered=route.shown)
    view, cards = choice.view, cards_of(choice.view)
    size = view.play.rules.form.thrown if view.is_throwing else 1
    places = places_among(route.tried, cards)
    tried = tuple(place for place in places if view.play.fits(cards[place]))[:size]
    return replace(model, tried=tried, is_answered=len(tried) == size)


def _at_its_place(game: ReviewRoute, model: Model) -> ReviewRoute:
    route = replace(
        game, player=model.player, page=model.page, at=model.opened, up=model.is_turned_up
    )
    if not model.is_trying:
        return route
    is_shown = model.is_answered and not model.tried
    return replace(route, is_trying=True, tried=model.tried, shown=is_shown)


def route_of(model: Model, context: Context) -> ReviewRoute:
    if model.source:
        return _at_its_place(model.source, model)
    # As `text` it is read at once, and so shows its fault again.
    route = ReviewRoute(text=model.typed) if model.fault else ReviewRoute(draft=model.typed)
    tapped = model.entry.under(context.rules)
    if model.is_tapping or tapped != TappedDeal(game=tapped.game):
        return replace(route, deal=tapped.as_linked, paused=not model.is_tapping)
    return route


def shared(model: Model, context: Context) -> Share | None:
    """Shares the game itself, since its id means nothing on another device."""
    if not model.judged:
        return None
    text = write_transcript(model.judged.game)
    route = _at_its_place(ReviewRoute(text=text), model)
    if len(route.link) < _LONGEST_SENT:
        return Share(route)
    return Share(ReviewRoute(), f"{text}\n# This game is too long for a link. Paste it in at")
