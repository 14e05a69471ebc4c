"""Controls for the settings that change a ruling."""

from ...records.settings import Settings
from ...referee.audit import MODES
from ..nodes import Node
from .controls import choice, note, switch

_MODES = {
    "muggins": "The rules in force decide who pegs.",
    "review": "The miss is shown, and nothing is pegged.",
    "teaching": "Half the miss is shown, and nothing is pegged. A learning aid, not a rule.",
}
_REMEDIES = {"excess": "The excess", "two": "2", "none": "Nothing"}


def audit_terms(settings: Settings) -> list[Node]:
    return [
        choice("Audit mode", "set:mode", {mode: mode.title() for mode in MODES}, settings.mode),
        note(_MODES[settings.mode]),
        switch("Muggins: missed points can be claimed", "set:muggins", settings.muggins),
        switch("Four-card crib flush", "set:four_card_crib_flush", settings.four_card_crib_flush),
        choice(
            "For an overcount, the opponent pegs", "set:overcount", _REMEDIES, settings.overcount
        ),
    ]
