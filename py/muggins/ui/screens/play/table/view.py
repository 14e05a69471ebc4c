"""The whole window of a game against Muggins: its bar, board, cards, words and keys.

The scripts in static/effects read the `data-` attributes, and make the movement and the sound.
"""

from muggins.solo.game import NAMES, SoloGame, Turn
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.board import board, street
from muggins.ui.widgets.controls import button, classes, icon, link
from muggins.ui.widgets.result import problem
from muggins.ui.widgets.senses import sound_key

from . import celebration, commentary, felt, keys, panes
from .messages import Pane
from .model import Model, at_moment, coach_speaks, game_of

_GONE = "This game is not on this device. A game moves to another only in a backup."


def view(model: Model, context: Context) -> Node:
    if not (game := game_of(model, context)):
        return h("div#no-game.stack", problem(_GONE), link("Play Muggins", "#game", "main"))
    model = at_moment(model, game)
    if model.pane is not Pane.TABLE:
        cover = panes.menu if model.pane is Pane.MENU else panes.whole_board
        return h("div#game-screen.baize.covered", _bar(model, game, context), cover(game, context))
    place, is_coached = commentary.shown_place(game), coach_speaks(model, game, context)
    pad, occasion = keys.pad(model, game), celebration.occasion(game, context)
    if place is None:
        cloth = felt.play(model, game, context, is_coached)
        held = None if pad else felt.own_hand(model, game, is_coached)
    else:
        cloth, held = felt.points(model, game, context, place), felt.shown(model, game, place)
    looks = classes(
        throwing=game.turn is Turn.THROW,
        showing=place is not None,
        asking=pad,
        guided=game.guided,
        over=game.turn is Turn.OVER,
    )
    return h(
        f"div#game-screen.baize.{looks}",
        _bar(model, game, context),
        _board(game, context),
        h("div.cloth", celebration.banner(occasion, game, context) if occasion else cloth),
        commentary.said(model, game, context),
        h("div.held", held) if held else None,
        h("div.table-keys", pad, keys.row(model, game, context, is_coached)),
        data_moment=f"{game.id}-{model.moment}",
        data_calls=commentary.called_out(game) or None,
        data_cheer=occasion and celebration.SOUNDS[occasion],
    )


def _bar(model: Model, game: SoloGame, context: Context) -> Node:
    scores = [
        h(f"p#score-{side}.side-{side}", h("span", name), " ", h("b", game.sheet.scores[side]))
        for side, name in enumerate(NAMES)
    ]
    in_menu = model.pane is Pane.MENU
    menu = [icon("menu"), h("span", "Menu")]
    return h(
        "div#bar",
        h("a.button.bare", icon("close"), h("span", "Leave"), href="#game"),
        h("div#tally", scores, role="status"),
        sound_key(context.settings),
        button(menu, Pane.TABLE if in_menu else Pane.MENU, "bare", aria_expanded=in_menu),
    )


def _board(game: SoloGame, context: Context) -> Child:
    """The stylesheet shows the whole board where there is room, and one street elsewhere."""
    terms = game.sheet.standing, game.rules.game_hole, "The board", panes.pars(game, context)
    drawn = [street(*terms), board(*terms, travels=True)]
    return button(drawn, Pane.BOARD, "bare.pegs", aria_label="The whole board")
