"""The offer to recount a claim on the board, and to peg the ruling."""

from dataclasses import dataclass

from ...board.current_deal import CurrentDeal, kept_rows
from ...board.recount import Outcomes, Recount, total_of
from .. import links
from ..nodes import Node, h
from ..recount_links import reference
from .controls import button, link, note

_SEATS = ("pone", "second", "third")


@dataclass(frozen=True)
class PegRuling:
    caller: int


def heading(recount: Recount | None, of_a_show: bool) -> str:
    if recount is None:
        return ""
    claim = recount.show_claim() if of_a_show else [recount.row]
    pieces = " + ".join(str(row.entry.points) for row in claim)
    return f"Recount {recount.owner}'s {total_of(claim)}" + (f" ({pieces})" if claim[1:] else "")


def _count_link(recount: Recount, crib: bool) -> str:
    game, seat = recount.game, recount.seat
    params = {"crib": "on" if crib else "", "declared": str(total_of(recount.show_claim()))}
    if recount.row.entry.kind in ("hand", "crib") and "|" in recount.row.entry.cards:
        params["hand"] = recount.row.entry.cards
    elif recount.row.deal == game.standing.deal:
        params["cut"] = str(CurrentDeal(game).cut or "")
    if seat is not None and not crib:
        params["seat"] = "dealer" if seat == game.rules.form.dealer else _SEATS[seat]
    return links.under(game.rules, "count", params | {"doubt": reference(recount)})


def play_link(recount: Recount, *more: str) -> str:
    """With the cards of the play, if the board kept them."""
    words = [row.entry.cards for row in kept_rows(recount.game.rows_of(recount.row.deal))]
    params = {"played": "-".join([*words, *more]), "doubt": reference(recount)}
    return links.under(recount.game.rules, "pegging", params)


def offer_recount(recount: Recount | None) -> Node | None:
    """Links from an entry to Count and Pegging, with what the board knows filled in."""
    if recount is None:
        return None
    kind = recount.row.entry.kind
    claim = recount.show_claim() if kind in ("hand", "crib") else [recount.row]
    ways = {
        "hand": link("A hand", _count_link(recount, crib=False), "main" if kind == "hand" else ""),
        "crib": link("The crib", _count_link(recount, crib=True), "main" if kind == "crib" else ""),
        "play": link("The play", play_link(recount), "main" if kind == "play" else ""),
    }
    if not recount.could_be_crib:
        del ways["crib"]
    said = f"Doubt {recount.owner}'s {total_of(claim)}? Recount it as"
    return h("div.choice", h("span.label", said), h("div.row.even", ways.values()))


def offer_ruling(outcomes: Outcomes) -> Node:
    """One tap pegs the ruling. With three players, that tap says who called."""
    buttons = []
    for caller, game in outcomes.games.items():
        lead = f"{game.names[caller]} called" if len(outcomes.games) > 1 else "Peg the ruling"
        label = [lead, h("small", f" This leaves {game.scores_told}.")]
        buttons.append(button(label, PegRuling(caller), "main.two-lines"))
    back = link("Back to the board", "#board")
    return h("div#ruling.stack", buttons or note(outcomes.obstacle), back)
