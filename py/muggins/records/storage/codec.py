"""Turns values into JSON and back, as their types direct.

A dataclass is stored as an object and a named tuple as a list, with the fields in their order. An
enum is stored by its name. Decoding checks every value, and its error names the field.

Where a type does not say enough, give the field a codec of its own: as `Annotated[int, codec]`, or
by name in `as_object` or `as_row` when the class is defined outside the records.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from enum import Enum
from itertools import repeat
from types import NoneType, UnionType
from typing import Annotated, Any, Generic, TypeVar, Union, get_args, get_origin

from muggins.referee.errors import NotationError, printable

T = TypeVar("T")
U = TypeVar("U")

JSON_TYPES = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
_LONGEST_PATH = 60  # characters: a path may hold a key from a damaged file


class FieldError(NotationError):
    """A stored value is not what its field holds. The path leads to it, as in "log.3.stamp"."""

    def __init__(self, problem: str, path: str = "") -> None:
        super().__init__(f'"{printable(path[:_LONGEST_PATH])}" {problem}' if path else problem)
        self.problem, self.path = problem, path

    def inside(self, name: object) -> "FieldError":
        return FieldError(self.problem, f"{name}.{self.path}" if self.path else str(name))


def is_not(wanted: str) -> FieldError:
    return FieldError(f"is missing, or is not {wanted}.")


@dataclass(frozen=True)
class Codec(Generic[T]):
    decode: Callable[[Any], T]  # it raises a MugginsError if what is stored is damaged
    encode: Callable[[T], Any]
    columns: int = 0  # the length of its list, if it is a row

    def converted(self, to_value: Callable[[T], U], to_stored: Callable[[U], T]) -> "Codec[U]":
        """Return the codec of another type, which is stored as this one."""
        return Codec(
            lambda stored: to_value(self.decode(stored)),
            lambda value: self.encode(to_stored(value)),
        )

    def checked(self, check: Callable[[T], object]) -> "Codec[T]":
        """Return a codec that passes each decoded value to `check`, which raises if it is bad."""

        def decode(stored: Any) -> T:
            check(value := self.decode(stored))
            return value

        return Codec(decode, self.encode, self.columns)


def codec_for(annotation: Any) -> Codec[Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return arguments[1] if isinstance(arguments[1], Codec) else codec_for(arguments[0])
    if origin in (Union, UnionType) and arguments[1:] == (NoneType,):
        return optional(codec_for(arguments[0]))
    if origin is tuple and arguments[1:] == (...,):
        return tuple_of(codec_for(arguments[0]))
    if origin in (list, Sequence):
        return _list_of(codec_for(arguments[0]), list)
    if origin in (dict, Mapping):
        return _dict_of(*map(codec_for, arguments))
    if annotation in (str, int, bool):
        return _exactly(annotation)
    if annotation is float:
        return where(lambda stored: type(stored) in (int, float), "a number")
    if isinstance(annotation, type):
        if issubclass(annotation, Enum):
            members = annotation.__members__
            return one_of(members).converted(members.__getitem__, lambda member: member.name)
        if is_dataclass(annotation):
            return as_object(annotation)
        if hasattr(annotation, "_fields"):
            return as_row(annotation)
    raise TypeError(f"{annotation!r} cannot be stored without a codec of its own.")


def _unchanged(value: T) -> T:
    return value


def _exactly(kind: type[T]) -> Codec[T]:
    def decode(stored: Any) -> T:
        if type(stored) is not kind:
            raise is_not(JSON_TYPES[kind])
        return stored

    return Codec(decode, _unchanged)


def where(is_sound: Callable[[Any], object], wanted: str) -> Codec[Any]:
    """Return the codec of a value that is stored as it is, and must pass a test."""

    def decode(stored: Any) -> Any:
        if not is_sound(stored):
            raise is_not(wanted)
        return stored

    return Codec(decode, _unchanged)


def whole_number(lowest: int, highest: int) -> Codec[int]:
    wanted = f"a whole number from {lowest} to {highest}"
    return where(lambda n: type(n) is int and lowest <= n <= highest, wanted)


def number(lowest: float, highest: float) -> Codec[float]:
    wanted = f"a number from {lowest} to {highest}"
    return where(lambda n: type(n) in (int, float) and lowest <= n <= highest, wanted)


def one_of(names: Collection[str]) -> Codec[str]:
    return where(lambda name: type(name) is str and name in names, "a name that Muggins knows")


def optional(codec: Codec[T], absent: object = None) -> Codec[T | None]:
    """Return a codec that also takes None, which it stores as `absent`."""
    return Codec(
        lambda stored: None if stored == absent else codec.decode(stored),
        lambda value: absent if value is None else codec.encode(value),
    )


def _decode_each(
    names: Iterable[object], codecs: Iterable[Codec[Any]], parts: Iterable[Any]
) -> list[Any]:
    """Decode each part with its codec. An error gains the name of the part."""
    values = []
    for name, codec, part in zip(names, codecs, parts, strict=False):
        try:
            values.append(codec.decode(part))
        except FieldError as error:
            raise error.inside(name) from None
    return values


def _list_of(item: Codec[Any], container: Callable[[list[Any]], Any]) -> Codec[Any]:
    def decode(stored: Any) -> Any:
        if type(stored) is not list:
            raise is_not(JSON_TYPES[list])
        values: list[Any] = []
        try:
            for part in stored:
                values.append(item.decode(part))
        except FieldError as error:
            raise error.inside(len(values)) from None
        return container(values)

    return Codec(decode, lambda values: list(map(item.encode, values)))


def tuple_of(item: Codec[T]) -> Codec[tuple[T, ...]]:
    return _list_of(item, tuple)


def _dict_of(key: Codec[Any], item: Codec[Any]) -> Codec[dict[Any, Any]]:
    def decode(stored: Any) -> dict[Any, Any]:
        if type(stored) is not dict:
            raise is_not(JSON_TYPES[dict])
        keys = _decode_each(stored, repeat(key), stored)
        return dict(zip(keys, _decode_each(stored, repeat(item), stored.values()), strict=True))

    return Codec(decode, lambda values: {key.encode(k): item.encode(v) for k, v in values.items()})


def _field_codecs(cls: type, given: dict[str, Codec[Any]]) -> dict[str, Codec[Any]]:
    types = cls.__annotations__  # the build keeps the annotations of classes
    if unknown := given.keys() - types.keys():
        raise TypeError(f"{cls.__name__} has no field {min(unknown)}.")
    return {name: given.get(name) or codec_for(kind) for name, kind in types.items()}


def as_object(cls: type[T], may_lack: Collection[str] = (), **given: Codec[Any]) -> Codec[T]:
    """Return the codec that stores each field under its name.

    A missing field is damage, unless `may_lack` names it. It then has its default.
    """
    codecs = _field_codecs(cls, given)

    def decode(stored: Any) -> T:
        if type(stored) is not dict:
            raise is_not(JSON_TYPES[dict])
        names = [name for name in codecs if name in stored or name not in may_lack]
        values = _decode_each(names, map(codecs.__getitem__, names), map(stored.get, names))
        return cls(**dict(zip(names, values, strict=True)))

    def encode(value: T) -> dict[str, Any]:
        return {name: codec.encode(getattr(value, name)) for name, codec in codecs.items()}

    return Codec(decode, encode)


def as_row(cls: type[T], **given: Codec[Any]) -> Codec[T]:
    """Return the codec that stores the fields as a list. A row inside it adds its own columns."""
    codecs = _field_codecs(cls, given)
    places: list[int | slice] = []
    columns = 0
    for codec in codecs.values():
        places.append(slice(columns, columns + codec.columns) if codec.columns else columns)
        columns += codec.columns or 1

    is_flat = not any(codec.columns for codec in codecs.values())

    def decode(stored: Any) -> T:
        if type(stored) is not list or len(stored) != columns:
            raise is_not(f"a list of {columns} values")
        parts = stored if is_flat else [stored[place] for place in places]
        return cls(*_decode_each(codecs, codecs.values(), parts))

    def encode(value: T) -> list[Any]:
        row: list[Any] = []
        for name, codec in codecs.items():
            stored = codec.encode(getattr(value, name))
            row += stored if codec.columns else [stored]
        return row

    return Codec(decode, encode, columns)
