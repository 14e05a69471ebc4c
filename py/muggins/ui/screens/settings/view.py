"""The controls of the Settings screen."""

from muggins.records.kinds.settings import THEMES
from muggins.ui.routes.to.past_games import PastGamesRoute
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.controls import link, panel
from muggins.ui.widgets.rule_controls import (
    form_controls,
    house_rules,
    setting_choice,
    setting_switch,
)
from muggins.ui.widgets.senses import large_print_switch, sound_switch, speech_switch, words_choice


def view(model: None, context: Context) -> Node:
    settings = context.settings
    return h(
        "div#settings-screen.columns",
        panel(
            "Look",
            large_print_switch(settings),
            setting_choice("Theme", "theme", {name: name.title() for name in THEMES}, settings),
            setting_switch("Four-colour deck", "four_colour", settings),
            words_choice(settings),
        ),
        panel("The game", form_controls(settings)),
        panel("House rules", house_rules(settings)),
        panel("Sound", sound_switch(settings), speech_switch(settings)),
        link("Past games and backups", PastGamesRoute()),
    )
