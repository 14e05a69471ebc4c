"""What may cover the table: its menu, and the whole board."""

from collections.abc import Sequence

from muggins.coach import par
from muggins.game.game import Game
from muggins.records.kinds.settings import SHARING
from muggins.referee.game_points import SKUNK
from muggins.referee.rules import STANDARD, Rules
from muggins.referee.words import listed, plural
from muggins.table.game import Sharing, TableGame
from muggins.table.players import HOST
from muggins.ui.routes.to.plain import HelpRoute, SettingsRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play import game_terms
from muggins.ui.screens.play.wording import form_and_target
from muggins.ui.widgets.board import board
from muggins.ui.widgets.controls import button, choice, link, note, row
from muggins.ui.widgets.rule_controls import setting_switch
from muggins.ui.widgets.senses import large_print_switch, speech_switch

from . import people
from .messages import Key, Pane

_KEYS = "With a keyboard, the arrows or a number choose a card, and Enter carries on."
_ABOUT_PAR = "A player who deals from a marked hole is on course to go out first."
_SHARING = {game_terms.SHARING_BY_SETTING[name]: label for name, label in SHARING.items()}


def _has_par(rules: Rules) -> bool:
    return rules.game == STANDARD.game


def pars(rules: Rules, context: Context) -> Sequence[int]:
    return par.par_holes(rules.game_hole) if context.settings.par and _has_par(rules) else ()


def _cover(title: str, *parts: Child) -> Node:
    back = button("Back to the game", Pane.TABLE, "main")
    inside = h("div.stack", parts, role="group", aria_label=title, tabindex=0)
    return h("div#cover", inside, back)


def _terms(table: TableGame, context: Context) -> str:
    levels = [f"{one.name} is {one.level}" for one in table.terms.players if one.level]
    said = [
        f"{form_and_target(table.terms.rules)}.",
        f"{listed(levels)}." if levels else "",
        "Every move is saved.",
        game_terms.kept_rules(table.terms, context.settings),
    ]
    return " ".join(filter(None, said))


def menu(table: TableGame, context: Context) -> Node:
    settings = context.settings
    return _cover(
        "Menu",
        button("Leave the guide", Key.LEAVE_GUIDE) if table.guided else None,
        None if table.terms.is_alone else choice("This device", Sharing, _SHARING, table.sharing),
        game_terms.at_any_time(settings),
        large_print_switch(settings),
        speech_switch(settings),
        row(link("Help", HelpRoute()), link("Settings", SettingsRoute())),
        note(_terms(table, context)),
        note(_KEYS),
    )


def _needs(table: TableGame) -> str:
    if table.winner is not None:
        return "The game is over."
    sheet, terms = table.sheet, table.game.terms
    needs = {
        side: terms.rules.game_hole - sheet.scores[side]
        for side in map(terms.side_of, terms.people)
    }
    said = [f"{sheet.speakers[side].first.does('need')} {left}." for side, left in needs.items()]
    first = needs[terms.side_of(HOST)]
    if len(needs) == 1 and first > SKUNK:
        said.append(f"The skunk line is {plural(first - SKUNK, 'hole')} away.")
    return " ".join(said)


def whole_board(table: TableGame, context: Context) -> Node:
    sheet, marked = table.sheet, pars(table.terms.rules, context)
    return _cover(
        "The whole board",
        board(sheet.standing, sheet.rules.game_hole, f"The board: {sheet.scores_told}", marked),
        h("p", _needs(table)),
        setting_switch("Par holes", "par", context.settings) if _has_par(sheet.rules) else None,
        note(f"{_against_par(table.game)} {_ABOUT_PAR}") if marked else None,
    )


def _against_par(game: Game) -> str:
    pone, dealer = game.deal.setup.scores
    surpluses = par.surpluses(pone, dealer, game.terms.rules.game_hole)
    said = []
    for player in game.terms.people:
        surplus, name = surpluses[game.seat_of(player)], people.speaker(game, player).first.name
        said.append(f"{name} began this deal {par.standing(surplus)}. {par.plan(surplus)}")
    return " ".join(said)
