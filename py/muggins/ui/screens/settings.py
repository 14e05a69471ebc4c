"""The Settings screen."""

from ...records.settings import THEMES
from ..nodes import Node, h
from ..screen import Context, Screen
from ..widgets.controls import choice, link, panel, switch
from ..widgets.terms import audit_terms, form_terms


def view(model: None, context: Context) -> Node:
    settings = context.settings
    return h(
        "div#settings-screen.columns",
        panel("The game", form_terms(settings)),
        panel("House rules", audit_terms(settings)),
        panel(
            "Look",
            choice("Theme", "set:theme", {name: name.title() for name in THEMES}, settings.theme),
            switch("Four-colour deck", "set:four_colour", settings.four_colour),
        ),
        link("Past games and backups", "#games"),
    )


SCREEN = Screen(lambda params, context: None, view)
