"""The whole window of a game: its bar, board, cards, words and keys.

The scripts in static/effects read the `data-` attributes, and make the movement and the sound.
"""

from dataclasses import replace

from muggins.board.log import BoardGame
from muggins.table.game import TableGame
from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets import card_table, seating
from muggins.ui.widgets.board import in_every_shape
from muggins.ui.widgets.card_table import CardTable
from muggins.ui.widgets.controls import button, classes, icon, link
from muggins.ui.widgets.result import problem
from muggins.ui.widgets.senses import sound_key

from . import celebration, commentary, felt, keys, panes, people, show
from .messages import Key, Pane
from .model import Model, at_moment, game_of, shown_state
from .states import Checking, NamingMiss, Over, Showing, Waiting, player_in

_GONE = "This game is not on this device. A game moves to another only in a backup."


def view(model: Model, context: Context) -> Node:
    if not (table := game_of(model, context)):
        way_out = link("Play Muggins", PlayMugginsRoute(), "main")
        return h("div#no-game.stack", problem(_GONE), way_out)
    model = at_moment(model, table, context)
    if model.pane is Pane.TABLE:
        return _table(replace(model, state=shown_state(model, table, context)), table, context)
    cover = panes.menu if model.pane is Pane.MENU else panes.whole_board
    return h("div#game-screen.baize.covered", _bar(model, table, context), cover(table, context))


def _table(model: Model, whole: TableGame, context: Context) -> Node:
    """Return the table. The scores are always the whole game's, even if a count is opened again."""
    state, table, moment = model.state, whole, f"{whole.id}-{model.moment}"
    if isinstance(state, Showing) and state.opened is not None:
        # An opened count is a moment of its own, so that it is lit and said as it was counted.
        table = replace(whole, game=show.as_far_as(whole.game, state.opened))
        moment += f"-{state.opened}"
    game, drawn = table.game, felt.described(model, table)
    place, pad = show.shown_place(game), keys.pad(state, game)
    is_whole_show = isinstance(state, Showing) and state.opened is None
    cloth: Child
    if is_whole_show:
        occasion = celebration.in_the_whole_show(table, context)
        cloth, hands = show.all_hands(drawn, game), None
    else:
        talk = celebration.talk(table, context)
        if place is None:
            cloth, hands = _play(drawn, model, table, talk, has_pad=bool(pad))
        else:
            cloth = show.points(state, game, place, talk)
            hands = show.one_count(drawn, state, game, place)
        if occasion := celebration.occasion(table, context):
            cloth = celebration.banner(occasion, table, context)
    looks = classes(
        throwing=drawn.is_throwing,
        showing=place is not None,
        asking=pad,
        guided=table.guided,
        over=isinstance(state, Over),
        between=_has_edges(model, table),
    )
    return h(
        f"div#game-screen.baize.seats-{drawn.form.players}.{looks}.{_facing(drawn, model, table)}",
        _bar(model, whole, context),
        _board(whole.sheet, context),
        h("div.cloth", cloth),
        commentary.said(model, table, context),
        hands,
        h("div.table-keys", pad, keys.row(model, table, context)),
        data_moment=moment,
        data_calls=commentary.called_out(game) or None,
        data_cheer=occasion and celebration.SOUNDS[occasion],
    )


def _has_edges(model: Model, table: TableGame) -> bool:
    is_in_play = show.shown_place(table.game) is None and not isinstance(model.state, Over)
    return people.lies_between(table) and is_in_play


def _play(
    drawn: CardTable, model: Model, table: TableGame, talk: Child, has_pad: bool
) -> tuple[Child, Child]:
    """Return the middle of the table and the hands, in the throw or the play."""
    is_waiting = isinstance(model.state, Waiting)
    skip = button(None, Key.SKIP, "skip", tabindex=-1, aria_hidden=True) if is_waiting else None
    if _has_edges(model, table):
        return [seating.middle(drawn, talk), skip], felt.edges(drawn, model, table)
    cloth = [card_table.far_side(drawn, talk), card_table.play(drawn), skip]
    if has_pad:  # it takes the hand's room
        return cloth, None
    owner = people.speaker(table.game, table.game.player_at(drawn.view.seat))
    return cloth, h("div.held", card_table.own_hand(drawn, f"{owner.first.whose} cards"))


def _facing(drawn: CardTable, model: Model, table: TableGame) -> str:
    """Return the class that turns a tablet's words and keys to the player who is asked."""
    state = model.state
    asked = state.caller if isinstance(state, Checking | NamingMiss) else player_in(state)
    if asked is None or not _has_edges(model, table):
        return ""
    return seating.facing(drawn, table.game.seat_of(asked))


def _bar(model: Model, table: TableGame, context: Context) -> Node:
    scores = [
        h(f"p#score-{side}.side-{side}", h("span", name), " ", h("b", table.game.scores[side]))
        for side, name in enumerate(table.sheet.names)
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
    pars = panes.pars(sheet.rules, context)
    drawn = in_every_shape(sheet.standing, sheet.rules.game_hole, "The board", pars)
    return button(drawn, Pane.BOARD, "bare.pegs", aria_label="The whole board")
