"""The games that friends have sent, kept together under the id of the terms that they share."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, NamedTuple

from muggins.records.storage.codec import as_object, tuple_of
from muggins.records.storage.documents import Write
from muggins.records.storage.merging_shelf import MergingShelf, root_of
from muggins.records.storage.store import Store
from muggins.referee.errors import NotationError
from muggins.table.game import TableGame
from muggins.table.terms import TableTerms

from . import challenge, table_games

_LONGEST_NICKNAME = 20


class Friend(NamedTuple):
    game: TableGame
    name: str = ""  # the player gives it, and it goes into no link


@dataclass(frozen=True)
class Friends:
    id: str
    started: int
    friends: tuple[Friend, ...]


def _together(friends: tuple[Friend, ...]) -> Friends:
    if len({one.game.terms.shared for one in friends}) != 1:
        raise NotationError("Its games are not on one set of terms.")
    first = friends[0].game
    return Friends(first.terms.shared.id, first.started, friends)


class _StoredFriend(NamedTuple):
    name: str
    link: dict[str, str]


_FRIEND = as_object(_StoredFriend).converted(
    lambda stored: Friend(challenge.read(stored.link), stored.name[:_LONGEST_NICKNAME]),
    lambda friend: _StoredFriend(friend.name, challenge.written(friend.game)),
)


class _Stored(NamedTuple):
    friends: Annotated[tuple[Friend, ...], tuple_of(_FRIEND)]


_CODEC = as_object(_Stored).converted(
    lambda stored: _together(stored.friends), lambda kept: _Stored(kept.friends)
)


def _joined(ours: Friends, theirs: Friends) -> Friends:
    """Return every game of both. A name that was given here stays."""
    names = dict(ours.friends)
    names |= {game: name for game, name in theirs.friends if not names.get(game)}
    return replace(ours, friends=tuple(Friend(*one) for one in names.items()))


SHELF = MergingShelf(
    kind="friends",
    encode=_CODEC.encode,
    decode=_CODEC.decode,
    in_backup="friends",
    noun="challenge",
    has_all_of=lambda ours, theirs: _joined(ours, theirs) == ours,
    continued=_joined,
)


def on(store: Store, terms: TableTerms) -> dict[TableGame, str]:
    """Return each friend's game on these terms, with their name, in the order that they came."""
    kept = SHELF.get(store, terms.id)
    return dict(kept.friends) if kept else {}


def saved(store: Store, game: TableGame, name: str | None = None) -> Write:
    """Return the write that keeps a friend's game. With no name, it keeps any that it had."""
    names = on(store, game.terms.shared)
    names[game] = names.get(game, "") if name is None else name.strip()[:_LONGEST_NICKNAME]
    return SHELF.saved(_together(tuple(Friend(*one) for one in names.items())))


class Own(NamedTuple):
    """What the player has done with a set of cards."""

    games: tuple[TableGame, ...] = ()  # on the same terms, with the one that counts first
    seen: tuple[TableGame, ...] = ()  # on any terms

    @property
    def has_seen(self) -> bool:
        return bool(self.seen)


def _naming(store: Store, seed: str) -> list[str]:
    """Return the ids of the games that may have this seed. With no index, search their texts."""
    if (summaries := table_games.INDEX.at_once(store)) is not None:
        return [identity for identity, game in summaries.items() if game.seed == seed]
    shelf = table_games.SHELF
    return [one for one in shelf.identities(store) if store.mentions(shelf.key(one), seed)]


def own(store: Store, terms: TableTerms) -> Own:
    """Return the player's games on these cards. Only those that name the seed are replayed."""
    likely = (table_games.get(store, identity) for identity in _naming(store, terms.seed))
    seen = [game for game in likely if game and game.terms.seed == terms.seed]
    same = [game for game in seen if game.terms.shared == terms]
    return Own(tuple(table_games.SHELF.ranked(same)), tuple(seen))


def new_game(store: Store, terms: TableTerms, now: float, counting: str) -> TableGame:
    """Return a game on these terms. A second go takes the first one's id, with a number."""
    game = TableGame.begin(terms.id, int(now), terms.with_counting(counting))
    played = own(store, terms)
    if not played.has_seen:
        return game
    first = played.games[0] if played.games else game
    root, taken = root_of(first.id), table_games.identities(store)
    free = (identity for number in count(2) if (identity := f"{root}-{number}") not in taken)
    return replace(game, id=next(free)).begun_after(played.seen)
