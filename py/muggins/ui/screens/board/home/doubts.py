"""The offers to recount a claim on the board, with what the board knows filled in."""

from dataclasses import replace

from muggins.board.claims import total_of
from muggins.board.current_deal import CurrentDeal, kept_rows
from muggins.board.log import PLAY, BoardGame
from muggins.board.recount import Recount, recount_of
from muggins.notation.seats import seat_words
from muggins.referee.cards import Card
from muggins.referee.score_sheet import SHOWS
from muggins.ui.routes.to.hand import HandRoute
from muggins.ui.routes.to.the_play import PlayDoubtRoute, PlaySoFar
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.screens.board.recounts import reference
from muggins.ui.widgets.controls import link


def _hand_route(recount: Recount, crib: bool) -> HandRoute:
    game, seat, entry = recount.game, recount.seat, recount.row.entry
    declared = str(total_of(recount.show_claim()))
    route = HandRoute(crib=crib, declared=declared, doubt=reference(recount), rules=game.rules)
    if recount.row.has_whole_show:
        route = replace(route, hand=entry.cards)
    elif recount.row.deal == game.standing.deal:
        route = replace(route, cut=str(CurrentDeal(game).cut or ""))
    if seat is None or crib:
        return route
    return replace(route, seat=seat_words(game.rules.form)[seat])


def play_route(game: BoardGame, deal: int, *more: Card) -> PlayDoubtRoute:
    """Returns the route to a doubt about a deal's play, with any cards that the board kept."""
    words = [*(row.entry.cards for row in kept_rows(game.rows_of(deal))), *map(str, more)]
    return PlayDoubtRoute(game.id, deal, PlaySoFar("-".join(words)))


def _ways(title: str, *ways: Node | None) -> Node:
    return h("div.choice", h("span.label", title), h("div.row.even", ways))


def offer_doubts(game: BoardGame) -> list[Node | None]:
    """Return links to doubt the last score, or the play, where a peg may have been passed over."""
    standing = game.standing
    last = next((row for row in reversed(standing.rows) if row.moves and row.is_claim), None)
    recount = recount_of(game, last) if last else None
    is_new_deal = last is not None and last.deal < standing.deal
    is_in_play = standing.step <= PLAY and not is_new_deal
    this_deal = "This deal's play" if is_new_deal else "The play"
    plays = _ways(
        "Doubt a card, pegged or not",
        link(this_deal, play_route(game, standing.deal), "main" if is_in_play else ""),
        link("Last deal's play", play_route(game, standing.deal - 1)) if is_new_deal else None,
    )
    shows = offer_recount(recount, with_play=False)
    return [plays, shows] if is_in_play else [shows, plays]


def offer_recount(recount: Recount | None, with_play: bool = True) -> Node | None:
    """Links from an entry to its recount, with what the board knows filled in."""
    if recount is None:
        return None
    kind, game = recount.row.entry.kind, recount.game
    claim = recount.show_claim() if kind in SHOWS else [recount.row]
    crib = link("The crib", _hand_route(recount, crib=True), "main" if kind == "crib" else "")
    play = link("The play", play_route(game, recount.row.deal), "main" if kind == "play" else "")
    return _ways(
        f"Doubt {recount.owner.name}'s {total_of(claim)}? Recount it as",
        link("A hand", _hand_route(recount, crib=False), "main" if kind == "hand" else ""),
        crib if recount.could_be_crib else None,
        play if with_play and kind not in SHOWS else None,
    )
