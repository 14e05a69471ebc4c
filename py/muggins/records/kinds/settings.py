"""Settings: the rules in force, the audit mode, the look, and the table that Play deals."""

from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from typing import Any

from muggins.notation.cards import parse_number
from muggins.records.migrations.versions import Document
from muggins.records.storage.codec import codec_for
from muggins.records.storage.documents import take
from muggins.referee.audit import MODES
from muggins.referee.errors import ImpossibleError
from muggins.referee.game_points import GAME_POINTS
from muggins.referee.rule_kinds import Hole
from muggins.referee.rules import FORMS, HOUSE_RULES, STANDARD, Rules, check_choice

KEY = "settings"
THEMES = ("auto", "light", "dark")
WORDS = ("auto", "american", "british")  # "auto" follows the browser's language
PACES = {"slow": 2.0, "steady": 1.1, "quick": 0.4}  # seconds before each move of Muggins'
SHARING = {"handed": "Handed over", "between": "Lying between us", "open": "Open hands"}
SEATS = max(form.players for form in FORMS.values())
# These are spelt out, so that Count can start without loading the game. A test holds them to it.
_CHOICES: dict[str, Collection[str]] = {
    "level": ("beginner", "club", "expert"),
    "counting": ("automatic", "hands", "all"),
    "scoring": GAME_POINTS,
    "words": WORDS,
    "pace": PACES,
    "sharing": SHARING,
}
_SWITCH = {"on": True, "1": True, "true": True, "off": False, "0": False, "false": False}


@dataclass(frozen=True)
class Settings:
    """Each rule is a setting too, under its own name. A hole of 0 stands for the usual way."""

    rules: Rules = STANDARD
    mode: str = "muggins"
    theme: str = "auto"
    four_colour: bool = False
    large_print: bool = False
    words: str = "auto"
    sound: bool = True
    speech: bool = False
    storage_warning: bool = True  # until the player dismisses it
    timer: bool = False
    build_count: bool = False
    play_by_cards: bool = False  # these three are for the board
    show_by_cards: bool = False
    par: bool = False
    # The rest are for the games in Play. Its seats are numbered from 0, in the order of play.
    table_form: str = ""  # one that was chosen in Play, since the form in the rules was chosen
    people: tuple[int, ...] = (0,)  # the seats that people take, which always include the first
    names: tuple[str, ...] = ("",) * SEATS  # of the people, by seat
    sharing: str = "handed"  # how several people share the device
    level: str = "club"  # Muggins' level in the second seat
    other_levels: tuple[str, ...] = ("club",) * (SEATS - 2)  # and in the seats after that
    counting: str = "automatic"
    miscounts: bool = False
    coach: bool = False
    short_game: bool = False
    scoring: str = "1/2/3"
    pace: str = "steady"
    table_talk: bool = True

    def __post_init__(self) -> None:
        check_choice("The audit mode", self.mode, MODES)
        check_choice("The theme", self.theme, THEMES)
        for name, choices in _CHOICES.items():
            check_choice(f"The {name}", getattr(self, name), choices)
        for level in self.other_levels:
            check_choice("The level", level, _CHOICES["level"])
        if self.table_form:
            check_choice("The game", self.table_form, FORMS)
        if (len(self.names), len(self.other_levels) + 2) != (SEATS, SEATS) or 0 not in self.people:
            raise ImpossibleError(f"A table has {SEATS} seats, with a person in the first.")

    @property
    def form(self) -> str:
        """The form that Play deals. Choosing one there leaves Count and the board as they were."""
        return self.table_form or self.rules.game

    def level_at(self, seat: int) -> str:
        return self.other_levels[seat - 2] if seat > 1 else self.level

    def value(self, name: str) -> Any:
        value = getattr(self.rules if name in HOUSE_RULES else self, name)
        return 0 if value is None else value

    def text(self, name: str) -> str:
        value = self.value(name)
        return write_switch(value) if isinstance(value, bool) else str(value)

    def with_values(self, values: dict[str, Any]) -> "Settings":
        rules: dict[str, Any] = {
            name: (values[name] or None) if isinstance(rule, Hole) else values[name]
            for name, rule in HOUSE_RULES.items()
            if name in values
        }
        others = {name: value for name, value in values.items() if name not in rules}
        if "game" in rules:  # Play follows a form that is chosen in Settings
            others.setdefault("table_form", "")
        return replace(self, rules=replace(self.rules, **rules), **others)

    def changed(self, texts: dict[str, str]) -> "Settings":
        """Apply values written as in a link."""
        values = {name: _read(name, text) for name, text in texts.items()}
        if values.get("game", self.rules.game) != self.rules.game:  # a form brings its own target
            values.setdefault("target", 0)
        return self.with_values(values)


DEFAULT = Settings()
_NAMES = (*HOUSE_RULES, *(field.name for field in fields(Settings) if field.name != "rules"))
_LISTS = {
    name: codec_for(Settings.__annotations__[name]) for name in ("people", "names", "other_levels")
}


def _read(name: str, text: str) -> object:
    if isinstance(rule := HOUSE_RULES.get(name), Hole):
        return parse_number(text or "0", rule.what)
    if isinstance(DEFAULT.value(name), bool):
        return parse_switch(text, name.replace("_", "-"))
    return text


def write_switch(on: bool) -> str:
    return "on" if on else "off"


def parse_switch(text: str, name: str) -> bool:
    check_choice(f'"{name}"', text.lower(), _SWITCH)
    return _SWITCH[text.lower()]


def changes_in(settings: Settings) -> dict[str, Any]:
    """Return the values that are not the defaults."""
    return {n: settings.value(n) for n in _NAMES if settings.value(n) != DEFAULT.value(n)}


def encode(settings: Settings) -> Document:
    values = {name: settings.value(name) for name in _NAMES}
    return values | {name: codec.encode(values[name]) for name, codec in _LISTS.items()}


def _stored(document: Document, name: str) -> object:
    if name in _LISTS:
        return _LISTS[name].decode(take(document, name, list))
    return take(document, name, type(DEFAULT.value(name)))


def decode(document: Document) -> Settings:
    """Return the stored settings, with the default for any that is left out."""
    return DEFAULT.with_values({n: _stored(document, n) for n in _NAMES if n in document})
