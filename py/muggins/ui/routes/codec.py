"""A route is a frozen dataclass that says what a screen opens on. Each has a file in `to/`.

To add a parameter to a link, add a field with a default to the route. The field's name is the
parameter's, and its type says how it is written: see `formats.py`. A field that is itself a
dataclass adds its own fields. A value that is the default is left out of the link.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from functools import cache, cached_property, partial
from inspect import get_annotations
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from muggins.referee.cards import Card

from . import formats, links
from .formats import Format, Group, Param
from .links import Params
from .places import Link, Place

T = TypeVar("T")

_BY_TYPE: dict[object, Format] = {
    str: formats.TEXT,
    int: formats.NUMBER,
    bool: formats.SWITCH,
    tuple[Card, ...]: formats.CARDS,
}


@dataclass(frozen=True)
class Route:
    place: ClassVar[Place]

    @cached_property
    def link(self) -> str:
        """Returns the fragment of the address, such as #count?hand=5H5D5SJC."""
        return Link(self.place, write(self)).fragment

    @property
    def link_that_fits(self) -> str:
        """Returns a link that will open. A text too long for any link is left out of it."""
        params = write(self)
        while not links.fits(link := Link(self.place, params).fragment):
            del params[max(params, key=lambda name: len(params[name]))]
        return link

    @property
    def link_to_send(self) -> str:
        """Returns the link with its seal, or refuses one that is too long to open."""
        return links.to_send(self.link)

    @property
    def is_bare(self) -> bool:
        """Returns whether its link has no parameters."""
        return not write(self)


class _Field(NamedTuple):
    name: str
    default: object
    format: Format | Group
    parameter: str
    what: str


def read(kind: Callable[..., T], params: Params) -> T:
    """Returns the route that the parameters give, or refuses the first that cannot be read."""
    values = {field.name: _read(field, params) for field in fields_of(kind)}
    return kind(**{name: value for name, value in values.items() if value is not None})


def _read(field: _Field, params: Params) -> object:
    """Returns None if the link leaves the field at its default."""
    if isinstance(field.format, Group):
        return field.format.read(params)
    text = params.get(field.parameter)
    if text is None or (not text and field.default in ("", ())):
        return None
    return field.format.read(text, field.what)


def write(route: Any) -> Params:
    params: Params = {}
    for field in fields_of(route.__class__):
        value = getattr(route, field.name)
        if value is field.default or value == field.default:  # the first test is much the quicker
            continue
        if isinstance(field.format, Group):
            params |= field.format.write(value)
        elif text := field.format.write(value):
            params[field.parameter] = text
    return params


@cache
def fields_of(kind: Any) -> tuple[_Field, ...]:
    """Returns the fields in the order of a link: its own, and then those that it inherits."""
    hints, found = get_type_hints(kind, include_extras=True), []
    order = [name for owner in kind.__mro__ for name in get_annotations(owner)]
    for field in sorted(fields(kind), key=lambda field: order.index(field.name)):
        hint = hints[field.name]
        param = next((one for one in _notes(hint) if isinstance(one, Param)), Param())
        name = param.name or field.name
        what = param.what or f'"{name.replace("_", "-")}"'
        found.append(_Field(field.name, field.default, _format_of(hint), name, what))
    return tuple(found)


def _notes(hint: Any) -> tuple[object, ...]:
    return getattr(hint, "__metadata__", ())


def _format_of(hint: Any) -> Any:
    if given := [one for one in _notes(hint) if isinstance(one, Format | Group)]:
        return given[-1]
    if get_origin(hint) is Annotated:
        return _format_of(get_args(hint)[0])
    if get_origin(hint) in (Union, UnionType):
        (present,) = set(get_args(hint)) - {NoneType}
        return _format_of(present)
    if hint in _BY_TYPE:
        return _BY_TYPE[hint]
    if get_origin(hint) is tuple:
        return formats.list_of(_format_of(get_args(hint)[0]))
    if isinstance(hint, type) and is_dataclass(hint):
        return Group(partial(read, hint), write)
    if issubclass(hint, Enum):
        return formats.members_of(hint)
    raise TypeError(f"A route's field of type {hint} needs a format.")
