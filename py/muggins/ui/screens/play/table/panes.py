"""What may cover the table: its menu, and the whole board."""

from collections.abc import Sequence

from muggins.coach import par
from muggins.game.game import Game
from muggins.referee.game_points import SKUNK
from muggins.referee.rules import Rules
from muggins.referee.words import plural
from muggins.table.game import TableGame
from muggins.table.players import HOST
from muggins.ui.routes.to.plain import HelpRoute, SettingsRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play import game_terms
from muggins.ui.widgets.board import board
from muggins.ui.widgets.controls import button, link, note, row
from muggins.ui.widgets.rule_controls import setting_switch
from muggins.ui.widgets.senses import large_print_switch, speech_switch

from .messages import Key, Pane

_KEYS = "With a keyboard, the arrows or 1 to 6 choose a card, and Enter carries on."
_ABOUT_PAR = "A player who deals from a marked hole is on course to go out first."


def pars(rules: Rules, context: Context) -> Sequence[int]:
    return par.par_holes(rules.game_hole) if context.settings.par else ()


def _cover(title: str, *parts: Child) -> Node:
    back = button("Back to the game", Pane.TABLE, "main")
    inside = h("div.stack", parts, role="group", aria_label=title, tabindex=0)
    return h("div#cover", inside, back)


def menu(game: TableGame, context: Context) -> Node:
    settings, level, rules = context.settings, game.terms.level, game.terms.rules
    kept = game_terms.kept_rules(game.terms, settings)
    terms = f"{level.title()} level, to {rules.game_hole}. Every move is saved. {kept}"
    return _cover(
        "Menu",
        button("Leave the guide", Key.LEAVE_GUIDE) if game.guided else None,
        game_terms.at_any_time(settings),
        large_print_switch(settings),
        speech_switch(settings),
        row(link("Help", HelpRoute()), link("Settings", SettingsRoute())),
        note(terms),
        note(_KEYS),
    )


def whole_board(game: TableGame, context: Context) -> Node:
    sheet, target = game.sheet, game.terms.rules.game_hole
    needs = target - sheet.scores[HOST]
    said = f"You need {needs}." if game.winner is None else "The game is over."
    if game.winner is None and needs > SKUNK:
        said += f" The skunk line is {plural(needs - SKUNK, 'hole')} away."
    is_par_shown = context.settings.par
    return _cover(
        "The whole board",
        board(
            sheet.standing, target, f"The board: {sheet.scores_told}", pars(sheet.rules, context)
        ),
        h("p", said),
        setting_switch("Par holes", "par", context.settings),
        note(f"{_against_par(game.game)} {_ABOUT_PAR}") if is_par_shown else None,
    )


def _against_par(game: Game) -> str:
    pone, dealer = game.deal.setup.scores
    surplus = par.surpluses(pone, dealer, game.terms.rules.game_hole)[game.seat_of(HOST)]
    return f"You began this deal {par.standing(surplus)}. {par.plan(surplus)}"
