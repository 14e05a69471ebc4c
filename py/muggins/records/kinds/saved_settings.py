"""The settings as they are stored, with any that an older tab has changed since."""

from muggins.records.storage.documents import Write
from muggins.records.storage.store import Store

from .settings import DEFAULT, KEY, Settings, changes_in, decode, encode


def chosen(store: Store) -> Settings | None:
    """Return the stored settings, or None if the player has never changed one.

    An older tab that cannot read ours starts from the defaults, so only its changes count.
    """
    found = list(store.get_all(KEY, decode).values())
    if not found:
        return None
    settings, *later = found
    for theirs in later:
        settings = settings.with_values(changes_in(theirs))
    return settings


def in_force(store: Store) -> Settings:
    return chosen(store) or DEFAULT


def saved(store: Store, settings: Settings) -> list[Write]:
    """Return the writes that save the settings, and delete an older tab's, which they include."""
    taken_in = list(store.get_all(KEY, decode))[1:]
    return [Write(KEY, encode(settings), decode), *(Write(key, None, decode) for key in taken_in)]
