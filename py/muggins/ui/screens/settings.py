"""The Settings screen."""

from ...records.settings import THEMES
from ...referee.rules import FORMS
from ..nodes import Node, h
from ..screen import Context, Screen
from ..widgets.controls import choice, field, note, panel, switch
from ..widgets.terms import audit_terms

TARGETS = (61, 121, 181)


def view(model: None, context: Context) -> Node:
    settings, rules, form = context.settings, context.rules, context.rules.form
    return h(
        "div#settings-screen.columns",
        panel(
            "The game",
            choice("Form", "set:game", {n: form.title for n, form in FORMS.items()}, settings.game),
            note(
                f"{form.dealt} cards are dealt, and {form.thrown} thrown. "
                f"A hand is {form.hand} cards and the crib {form.crib}."
            ),
            choice(
                "Play to", "set:target", {str(n): str(n) for n in TARGETS}, str(rules.game_hole)
            ),
            field("Or another target", "set:target", str(settings.target or ""), number=True),
        ),
        panel("House rules", audit_terms(settings)),
        panel(
            "Look",
            choice("Theme", "set:theme", {name: name.title() for name in THEMES}, settings.theme),
            switch("Four-colour deck", "set:four_colour", settings.four_colour),
        ),
    )


SCREEN = Screen(lambda params, context: None, view)
