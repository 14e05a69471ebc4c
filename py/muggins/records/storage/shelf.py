"""Documents of one kind, each under its own id, so that saving one costs the same however many
there are."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from muggins.records.migrations.versions import Document

from .codec import Codec, where
from .documents import Write
from .store import Store

T = TypeVar("T")

ID: Codec[str] = where(
    lambda text: type(text) is str and re.fullmatch("[0-9a-z-]{1,64}", text),
    "1 to 64 lower-case letters, digits and dashes",
)


@dataclass(frozen=True, kw_only=True)
class Shelf(Generic[T]):
    kind: str  # its name in the keys, and in `versions.MIGRATIONS`
    encode: Callable[[T], Document]
    decode: Callable[[Document], T]

    def key(self, identity: str) -> str:
        return f"{self.kind}:{identity}"

    def identities(self, store: Store) -> list[str]:
        """Return every id, even of a document that cannot be read."""
        return [key.partition(":")[2] for key in store.keys(self.key(""))]

    def get(self, store: Store, identity: str) -> T | None:
        return store.get(self.key(identity), self.decode)

    def by_identity(self, store: Store) -> dict[str, T]:
        found = ((identity, self.get(store, identity)) for identity in self.identities(store))
        return {identity: value for identity, value in found if value is not None}

    def saved_as(self, identity: str, value: T) -> Write:
        return Write(self.key(identity), self.encode(value), self.decode)

    def deleted(self, identity: str) -> Write:
        return Write(self.key(identity), None, self.decode)
