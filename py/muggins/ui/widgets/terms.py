"""Controls for the settings that change a ruling."""

from ...records.settings import Settings
from ...referee.audit import MODES
from ...referee.rules import FORMS
from ..nodes import Node
from .controls import choice, field, note, switch

_MODES = (
    "Muggins says who pegs. Review only shows the miss. "
    "Teaching shows half of it, as a learning aid."
)
_TARGETS = ("61", "121", "181")
_REMEDIES = {"excess": "The excess", "two": "2", "none": "Nothing"}


def audit_terms(settings: Settings) -> list[Node]:
    return [
        choice("Audit mode", "set:mode", {mode: mode.title() for mode in MODES}, settings.mode),
        note(_MODES),
        *house_rules(settings),
    ]


def form_terms(settings: Settings) -> list[Node]:
    rules, form = settings.rules, settings.rules.form
    return [
        choice("Form", "set:game", {name: one.title for name, one in FORMS.items()}, settings.game),
        note(
            f"{form.dealt} cards are dealt, and {form.thrown} thrown. "
            f"A hand is {form.hand} cards and the crib {form.crib}."
        ),
        choice("Play to", "set:target", {n: n for n in _TARGETS}, str(rules.game_hole)),
        field("Or another target", "set:target", str(settings.target or ""), number=True),
    ]


def house_rules(settings: Settings) -> list[Node]:
    return [
        switch("Muggins: missed points can be claimed", "set:muggins", settings.muggins),
        switch("Four-card crib flush", "set:four_card_crib_flush", settings.four_card_crib_flush),
        choice(
            "For an overcount, the opponent pegs", "set:overcount", _REMEDIES, settings.overcount
        ),
    ]
