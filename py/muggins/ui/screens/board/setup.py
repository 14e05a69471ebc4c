"""Starting a game."""

from ....referee.game import GAME_POINTS
from ...nodes import Node, h
from ...screen import Context
from ...widgets.board import board
from ...widgets.controls import button, choice, field, fold, layout, link, note, row
from ...widgets.result import result
from ...widgets.terms import form_terms, house_rules
from .model import Model, names_for


def view(model: Model, context: Context, can_go_back: bool) -> Node:
    rules, names = context.rules, names_for(model, context)
    dealers = {str(side): name for side, name in enumerate(names)}
    empty = [0] * len(names)
    return layout(
        "setup",
        result("A new game", f"{rules.form.title}, to {rules.game_hole}.", tone="prompt"),
        board(empty, empty, rules.game_hole, "An empty board"),
        [
            row(
                field(f"Name {at + 1}", f"name{at}", model.names[at], n)
                for at, n in enumerate(names)
            ),
            note("List the players in the order of play.") if len(names) > 2 else None,
            choice("First crib", "first_dealer", dealers, str(model.first_dealer % len(names))),
            button("Start the game", "start", look="main"),
            button("Back to the game", "set-up", "off") if can_go_back else None,
        ],
        [
            fold("Form and target", form_terms(context.settings)),
            fold(
                "House rules",
                house_rules(context.settings),
                choice(
                    "Game points for a win / skunk / double skunk",
                    "scoring",
                    {name: name for name in GAME_POINTS},
                    model.scoring,
                ),
            ),
            h("div.stack", link("Past games and backups", "#games")),
        ],
    )
