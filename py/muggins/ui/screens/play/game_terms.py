"""The terms of a game, for its lobby and its table."""

from dataclasses import replace

from muggins.records.kinds.settings import PACES, Settings
from muggins.referee.rules import STANDARD, Rules
from muggins.table.game import Sharing
from muggins.table.terms import TableTerms
from muggins.ui.frame import unusual_rules
from muggins.ui.runtime.nodes import Node
from muggins.ui.widgets.rule_controls import setting_choice, setting_switch

SHARING_BY_SETTING = {
    "handed": Sharing.HANDED_OVER,
    "between": Sharing.BETWEEN,
    "open": Sharing.OPEN,
}
_COUNTED = {
    "automatic": "nothing counted by hand",
    "hands": "you count your hands",
    "all": "you count the play too",
}


def _house_rules(rules: Rules) -> Rules:
    """Return the rules without the form and the target, which are chosen for each game."""
    return replace(rules, game=STANDARD.game, target=None)


def unusual_house_rules(rules: Rules) -> list[str]:
    return unusual_rules(Settings(_house_rules(rules)))


def _in_words(rules: Rules) -> str:
    return ", ".join(unusual_house_rules(rules)) or "standard"


def changes(last: TableTerms, new: TableTerms) -> str:
    """Return the words for how a game's terms differ from the last game's."""
    miscounts = "Muggins miscounts" if new.miscounts else "Muggins counts truly"
    differences = [
        (last.rules.game_hole != new.rules.game_hole, f"game to {new.rules.game_hole}"),
        (last.scoring != new.scoring, f"game points {new.scoring}"),
        (last.counting != new.counting, _COUNTED[new.counting]),
        (last.miscounts != new.miscounts, miscounts),
    ]
    said = []
    if _house_rules(last.rules) != _house_rules(new.rules):
        said.append(f"The house rules have changed: {_in_words(new.rules)}.")
    if changed := [words for is_changed, words in differences if is_changed]:
        said.append(f"From this game: {', '.join(changed)}.")
    return " ".join(said)


def kept_level(terms: TableTerms, settings: Settings) -> str:
    """Return a reminder that a rematch keeps its level, once Play shows another."""
    is_kept = terms.is_alone and len(terms.players) == 2 and terms.level != settings.level
    return f"Still the {terms.level} level." if is_kept else ""


def kept_rules(terms: TableTerms, settings: Settings) -> str:
    """Return a reminder of a game's own rules, once Settings shows others."""
    if _house_rules(terms.rules) == _house_rules(settings.rules):
        return ""
    return f"This game keeps the rules that it began with: {_in_words(terms.rules)}."


def at_any_time(settings: Settings) -> list[Node]:
    """Return the controls for what may change in the middle of a game."""
    return [
        setting_choice("Pace", "pace", {name: name.title() for name in PACES}, settings),
        setting_switch("Coach: speaks up after a costly move", "coach", settings),
        setting_switch("Table talk", "table_talk", settings),
    ]
