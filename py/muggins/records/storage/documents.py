"""Versioned JSON documents, and checked access to what is in them."""

import json
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from muggins.records.migrations.versions import Document, latest, migrated
from muggins.referee.errors import NotationError

from .codec import JSON_TYPES

LATEST_TIME = 2**33  # in seconds since 1970: the year 2242
_DEEPEST = 16
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
T = TypeVar("T")


class Write(NamedTuple):
    """A document to save, or None to delete one."""

    key: str
    document: Document | None
    decode: Callable[[Document], object]  # it tells whether what is there now can be read


def expect(value: object, kind: type[T], what: str) -> T:
    if type(value) is not kind:
        raise NotationError(f"{what} is missing, or is not {JSON_TYPES[kind]}.")
    return value


def take(document: Document, name: str, kind: type[T]) -> T:
    return expect(document.get(name), kind, f'"{name}"')


def _check_depth(text: str) -> None:
    """Refuse deep nesting, which would overflow the browser's stack while it was parsed."""
    pieces = text.replace("\\\\", "").replace('\\"', "").encode(errors="replace").split(b'"')
    brackets = b"".join(pieces[::2]).translate(_AS_SQUARE, _NOT_BRACKETS).decode()
    for _ in range(_DEEPEST):
        brackets = brackets.replace("[]", "")
    if "[]" in brackets or brackets.count("[") > _DEEPEST:
        raise NotationError("It is nested too deeply.")


def load(kind: str, text: str) -> Document:
    """Parse a document of this kind, and bring it up to the latest version."""
    if not text or text.isspace():
        raise NotationError("It is empty.")
    _check_depth(text)
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise NotationError(f"It is not valid JSON: it breaks at {where}.") from None
    except ValueError:
        raise NotationError("It holds an absurd number.") from None
    if not isinstance(document, dict) or "version" not in document:
        raise NotationError("It is not Muggins data: it has no version.")
    return migrated(kind, take(document, "version", int), document)


def dump(kind: str, document: Document) -> str:
    return json.dumps({"version": latest(kind), **document}, separators=(",", ":"))
