"""Finds the names that British wording would spoil, such as a team called the Crib Kings."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from muggins.notation.names import tidy_name
from muggins.referee.words import capital

from .british import AMERICAN

# A record or a model keeps what a player has named in a field that is called one of these.
_NAME_FIELDS = {"name", "names", "new_name", "players", "winner", "loser", "other", "season"}
_NAMELESS_PACKAGES = ("muggins.referee.", "muggins.engine.", "muggins.coach.course.")


@cache
def _may_hold_names(kind: Any) -> bool:
    module = kind.__module__
    is_ours = module.startswith("muggins.") and not module.startswith(_NAMELESS_PACKAGES)
    return is_ours or kind in (tuple, list, dict)


@cache
def _is_frozen(kind: Any) -> bool:
    return hasattr(kind, "__dataclass_params__") and kind.__dataclass_params__.frozen


def _fields(value: Any, field: str) -> Iterable[tuple[str, Any]]:
    """Return the parts of a value, each with its field. An item has that of its collection."""
    if hasattr(value, "_fields"):
        return zip(value._fields, value, strict=True)
    if isinstance(value, tuple | list):
        return [(field, item) for item in value]
    if isinstance(value, dict):
        return [(field, item) for item in (*value, *value.values())]
    return getattr(value, "__dict__", {}).items()


class TypedNames:
    """Searches models and records. A frozen one that the last search met is not opened again."""

    def __init__(self) -> None:
        # These are by id. Each holds its value too, so that no other can take that id.
        self._last: dict[int, tuple[object, set[str]]] = {}
        self._met: dict[int, tuple[object, set[str]]] = {}

    def among(self, *values: object) -> frozenset[str]:
        self._last, self._met = self._met, {}
        names = self._search(values, "")
        return frozenset(names | set(map(capital, names)))

    def _search(self, value: object, field: str) -> set[str]:
        kind: type = type(value)
        if id(value) in self._met:
            return self._met[id(value)][1]
        if _is_frozen(kind) and id(value) in self._last:
            return self._met.setdefault(id(value), self._last[id(value)])[1]
        found: set[str] = set()
        if kind is not tuple:  # one tuple may be in two fields, and only one of them for names
            self._met[id(value)] = value, found
        for name, part in _fields(value, field):
            part_kind: type = type(part)
            if isinstance(part, str):
                if name in _NAME_FIELDS and AMERICAN.search(part):
                    found |= {part, tidy_name(part)}
            elif _may_hold_names(part_kind):
                found |= self._search(part, name)
        return found
