"""The whole window of a game against Muggins: its bar, board, cards, words and keys.

The scripts in static/effects read the `data-` attributes, and make the movement and the sound.
"""

from dataclasses import replace

from muggins.board.log import BoardGame
from muggins.game.game import Game
from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.board import board, street
from muggins.ui.widgets.controls import button, classes, icon, link
from muggins.ui.widgets.result import problem
from muggins.ui.widgets.senses import sound_key

from . import celebration, commentary, felt, keys, panes
from .messages import Pane
from .model import Model, at_moment, game_of, shown_state
from .states import Over, Throwing

_GONE = "This game is not on this device. A game moves to another only in a backup."


def view(model: Model, context: Context) -> Node:
    if not (solo := game_of(model, context)):
        way_out = link("Play Muggins", PlayMugginsRoute(), "main")
        return h("div#no-game.stack", problem(_GONE), way_out)
    game, model = solo.game, at_moment(model, solo)
    if model.pane is not Pane.TABLE:
        cover = panes.menu if model.pane is Pane.MENU else panes.whole_board
        return h("div#game-screen.baize.covered", _bar(model, game, context), cover(solo, context))
    state = shown_state(model, solo, context)
    model, place = replace(model, state=state), commentary.shown_place(game)
    pad, occasion = keys.pad(state, game), celebration.occasion(solo, context)
    if place is None:
        cloth = felt.play(model, solo, context)
        held = None if pad else felt.own_hand(model, game)
    else:
        cloth, held = felt.points(state, solo, context, place), felt.shown(state, game, place)
    looks = classes(
        throwing=isinstance(state, Throwing),
        showing=place is not None,
        asking=pad,
        guided=solo.guided,
        over=isinstance(state, Over),
    )
    return h(
        f"div#game-screen.baize.{looks}",
        _bar(model, game, context),
        _board(solo.sheet, context),
        h("div.cloth", celebration.banner(occasion, solo, context) if occasion else cloth),
        commentary.said(model, solo, context),
        h("div.held", held) if held else None,
        h("div.table-keys", pad, keys.row(state, solo, context)),
        data_moment=f"{solo.id}-{model.moment}",
        data_calls=commentary.called_out(game) or None,
        data_cheer=occasion and celebration.SOUNDS[occasion],
    )


def _bar(model: Model, game: Game, context: Context) -> Node:
    scores = [
        h(f"p#score-{side}.side-{side}", h("span", name), " ", h("b", game.scores[side]))
        for side, name in enumerate(game.terms.names)
    ]
    in_menu = model.pane is Pane.MENU
    menu = [icon("menu"), h("span", "Menu")]
    return h(
        "div#bar",
        h("a.button.bare", icon("close"), h("span", "Leave"), href=PlayMugginsRoute().link),
        h("div#tally", scores, role="status"),
        sound_key(context.settings),
        button(menu, Pane.TABLE if in_menu else Pane.MENU, "bare", aria_expanded=in_menu),
    )


def _board(sheet: BoardGame, context: Context) -> Child:
    """Return the whole board and one street of it. The stylesheet shows the one that fits."""
    terms = sheet.standing, sheet.rules.game_hole, "The board", panes.pars(sheet.rules, context)
    drawn = [street(*terms), board(*terms, travels=True)]
    return button(drawn, Pane.BOARD, "bare.pegs", aria_label="The whole board")
