"""A doubt about the play, drawn: the cards, and then a question or the ruling."""

from functools import partial
from typing import NamedTuple

from muggins.board.log import BoardGame
from muggins.board.play_recount import (
    AllRight,
    CardRuling,
    PlayRecount,
    RenegeRuling,
    WasItAGo,
    WhatWasPegged,
    WhichCard,
)
from muggins.referee import disputes, verdict
from muggins.referee.cards import FACES, RANKS
from muggins.referee.errors import MugginsError
from muggins.referee.play import Play, Renege
from muggins.referee.play_scoring import fits
from muggins.ui.routes.to.board import BoardRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.board.recounts import offer_ruling
from muggins.ui.widgets import card_table
from muggins.ui.widgets.breakdown import tone_of
from muggins.ui.widgets.controls import button, choice, link, note, row
from muggins.ui.widgets.play_entry import view as parts
from muggins.ui.widgets.play_entry.messages import Clear, Key, PickLaid, SetPegged
from muggins.ui.widgets.play_entry.model import PlayEntry
from muggins.ui.widgets.result import problem, result
from muggins.ui.widgets.stage import OpenPane, Pane, actions, stage, undo_key

from .messages import AlsoHeld
from .model import Model, game_in_doubt

_TABS = {Pane.KEYS: "Cards", Pane.AUDIT: "Ruling"}
_BACK = link("Back to the board", BoardRoute())


class _Shown(NamedTuple):
    headline: Node
    pane: Child = _BACK
    focus: int | None = None  # the card in question


def view(model: Model, context: Context) -> Node:
    if (game := game_in_doubt(model, context)) is None:
        return h("div#recount-screen.stack", problem("That deal is not on the board."), _BACK)
    entry = model.entry
    play, names = entry.play(game.rules), _names(game, model.deal)
    try:
        recount = model.recount(game)
        is_entering = entry.pane is Pane.KEYS
        shown = _entering(play, names) if is_entering or not recount else _finding(recount, names)
    except MugginsError as error:
        shown = _Shown(problem(error))
    changing, picked = entry.changing(play), entry.picked(play)
    if changing is not None:
        shown = _Shown(result("Tap the right rank.", tone="prompt"), focus=changing)
    table = parts.table_of(play, shown.focus, names)
    felt = [
        parts.headline(table, shown.headline),
        card_table.pile(table),
    ]
    corrections = None if picked is None else h("div.row.even", parts.correction_keys(play, picked))
    keys = _keys(entry, game, context)
    return stage("recount", felt, _TABS, entry.pane, keys, [shown.pane, corrections])


def _names(game: BoardGame, deal: int) -> list[str]:
    return [game.names[game.terms.side_at(seat, deal)] for seat in range(game.rules.form.players)]


def _entering(play: Play, names: list[str]) -> _Shown:
    if not play.plays:
        hint = f"Tap its cards from the lead, which was {names[0]}'s."
        return _Shown(result("Doubt the play", hint, tone="prompt"))
    turn = "The play is over." if play.turn is None else f"{names[play.turn]} to play."
    return _Shown(result(turn, "Tap each card and go so far, then Rule on it.", tone="prompt"))


def _keys(entry: PlayEntry, game: BoardGame, context: Context) -> list[Node]:
    has_cards = bool(entry.play(game.rules).plays)
    return [
        actions(_BACK, parts.go_key(entry, game.rules), look="two"),
        parts.ranks(entry, game.rules),
        actions(
            undo_key(context.can_undo or bool(entry.played)),
            button("Clear", Clear(), disabled=not entry.played),
            button("Rule on it", OpenPane(Pane.AUDIT), "main", disabled=not has_cards),
        ),
    ]


def _finding(recount: PlayRecount, names: list[str]) -> _Shown:
    def card(at: int) -> tuple[str, str]:
        laid = recount.play.plays[at]
        return names[laid.player], laid.card.face

    match recount.finding:
        case WhichCard(places):
            keys = [button("{}'s {}".format(*card(at)), PickLaid(at)) for at in places]
            asked = result("Which card is in doubt?", "More than one may be wrong.", tone="prompt")
            return _Shown(asked, [h("div#question.segments", keys), _BACK])
        case WhatWasPegged(at, totals):
            title = "What did {} peg for the {}?".format(*card(at))
            asked = result(title, "The pegs alone do not say.", tone="prompt")
            if renege := recount.play.renege:
                asked = _renege_headline(renege, names, f"To undo what came after: {title}")
            return _Shown(asked, [_totals(title, at, totals, None), _BACK], at)
        case WasItAGo(at):
            said = "{} pegs 1 for a go only if nobody could play after the {}.".format(*card(at))
            keys = [button("Yes, a go", Key.IT_WAS_A_GO), button("No", Key.IT_WAS_NO_GO)]
            asked = result("Was that a go?", said, tone="prompt")
            return _Shown(asked, [h("div#question", row(keys)), _BACK], at)
        case CardRuling() as ruling:
            return _card_ruling(recount, ruling, names)
        case RenegeRuling() as ruling:
            return _renege(recount.play, ruling, names)
        case AllRight():
            said = "Nothing is owed for these cards. Tap one to see what was pegged for it."
            return _Shown(result("The pegs are right.", said, tone="good"))


def _totals(title: str, at: int, totals: list[int], chosen: int | None) -> Node:
    options = {points: str(points or "Nothing") for points in totals}
    keys = choice(title, partial(SetPegged, at), options, chosen, titled=chosen is not None)
    return h("div#question" if chosen is None else "div#claim", keys)


def _card_ruling(recount: PlayRecount, ruling: CardRuling, names: list[str]) -> _Shown:
    at, claim, audit, outcomes = ruling
    laid = recount.play.plays[at]
    owner, pieces = names[laid.player], " + ".join(str(row.entry.points) for row in claim)
    claimed = f"{owner} pegged {pieces if audit.declared else 'nothing'} for the {laid.card.face}."
    side, speakers = recount.side_of(laid.player), recount.game.speakers
    opponents = recount.game.opponents_of(side)
    opponent = speakers[opponents[0]] if len(opponents) == 1 else ""
    said = outcomes.at_the_hole or verdict.ruling(audit, speakers[side], opponent)
    headline = result(verdict.finding(audit), claimed, h("strong", said), tone=tone_of(audit))
    totals, title = recount.totals_for(at), f"Pegged for the {laid.card.face}"
    pane = [
        offer_ruling(outcomes),
        _totals(title, at, totals, audit.declared) if totals[1:] else None,
        note("If the doubt is about another card, tap that card."),
    ]
    return _Shown(headline, pane, at)


def _renege_headline(renege: Renege, names: list[str], cure: str) -> Node:
    penalty = disputes.penalty(renege, verdict.opponent_of(renege.player, names))
    return result(penalty, f"{disputes.offence(renege, names[renege.player])} {cure}", tone="bad")


def _renege(play: Play, ruling: RenegeRuling, names: list[str]) -> _Shown:
    renege, offender = ruling.renege, names[ruling.renege.player]
    headline = _renege_headline(renege, names, "Undo all that came after.")
    given = len(play.withheld[1]) if play.withheld else 0
    more = None
    if play.left(renege.player) > given and play.rules.renege == "each":
        ranks = {rank: FACES[rank] for rank in RANKS if fits(rank, renege.running)}
        more = choice(f"Did {offender} also hold one of these?", AlsoHeld, ranks, None)
    return _Shown(headline, [more, offer_ruling(ruling.outcomes)])
