"""Settings: the rules in force, the audit mode and the look."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from typing import Any

from ..notation.cards import parse_number
from ..referee.audit import MODES
from ..referee.game_points import GAME_POINTS
from ..referee.rules import Rules, check_choice
from .documents import take
from .store import Store
from .versions import Document

KEY = "settings"
THEMES = ("auto", "light", "dark")
RULES = tuple(field.name for field in fields(Rules))
PACES = {"slow": 2.0, "steady": 1.1, "quick": 0.4}  # seconds before each move of Muggins'
# These are spelt out, so that Count can start without loading the game. A test holds them to it.
_CHOICES: dict[str, Collection[str]] = {
    "level": ("beginner", "club", "expert"),
    "counting": ("automatic", "hands", "all"),
    "scoring": GAME_POINTS,
    "pace": PACES,
}
_OPTIONAL_NUMBERS = ("target", "no_heels_from")  # a setting of 0 is a rule of None
_SWITCH = {"on": True, "1": True, "true": True, "off": False, "0": False, "false": False}


@dataclass(frozen=True)
class Settings:
    game: str = "six-card"
    muggins: bool = True
    four_card_crib_flush: bool = False
    overcount: str = "excess"
    target: int = 0  # 0: the usual target of the form
    give_back: bool = False
    no_heels_from: int = 0  # 0: his heels is always pegged
    renege: str = "each"
    next_dealer: str = "loser"
    mode: str = "muggins"
    theme: str = "auto"
    four_colour: bool = False
    timer: bool = False
    build_count: bool = False
    play_by_cards: bool = False  # these three are for the board
    show_by_cards: bool = False
    par: bool = False
    level: str = "club"  # the rest are for a game against Muggins
    counting: str = "automatic"
    miscounts: bool = False
    coach: bool = False
    short_game: bool = False
    scoring: str = "1/2/3"
    pace: str = "steady"

    def __post_init__(self) -> None:
        check_choice("The audit mode", self.mode, MODES)
        check_choice("The theme", self.theme, THEMES)
        for name, choices in _CHOICES.items():
            check_choice(f"The {name}", getattr(self, name), choices)
        # Making the rules checks them, and drops a target that is the usual one.
        object.__setattr__(self, "target", self.rules.target or 0)

    @cached_property
    def rules(self) -> Rules:
        chosen: dict[str, Any] = {name: getattr(self, name) for name in RULES}
        chosen |= {name: chosen[name] or None for name in _OPTIONAL_NUMBERS}
        return Rules(**chosen)

    def changed(self, texts: dict[str, str]) -> "Settings":
        """Apply values written as in a link."""
        values: dict[str, Any] = {}
        for name, text in texts.items():
            kind = type(getattr(self, name))
            if kind is bool:
                values[name] = parse_switch(text, name.replace("_", "-"))
            else:
                values[name] = parse_number(text or "0", f"The {name}") if kind is int else text
        if values.get("game", self.game) != self.game:  # a form brings its own target
            values.setdefault("target", 0)
        return replace(self, **values)

    def text(self, name: str) -> str:
        value = getattr(self, name)
        return write_switch(value) if isinstance(value, bool) else str(value)


DEFAULT = Settings()


def settings_for(rules: Rules) -> Settings:
    chosen: dict[str, Any] = asdict(rules)
    chosen |= {name: chosen[name] or 0 for name in _OPTIONAL_NUMBERS}
    return Settings(**chosen)


def write_switch(on: bool) -> str:
    return "on" if on else "off"


def parse_switch(text: str, name: str) -> bool:
    check_choice(f'"{name}"', text.lower(), _SWITCH)
    return _SWITCH[text.lower()]


def saved(store: Store) -> Settings:
    return store.get(KEY, decode) or DEFAULT


def encode(settings: Settings) -> Document:
    return asdict(settings)


def decode(document: Document) -> Settings:
    usual = asdict(DEFAULT)
    return Settings(**{name: take(usual | document, name, type(usual[name])) for name in usual})
