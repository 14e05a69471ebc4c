"""The games that friends have sent, kept together under the id of the terms that they share."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ..referee.errors import NotationError
from ..solo.game import SoloGame
from ..solo.same_cards import Terms, terms_of
from . import challenge
from .documents import Write, expect, take
from .game_shelf import GameShelf
from .store import Store
from .versions import Document

LONGEST_NAME = 20


class Friend(NamedTuple):
    game: SoloGame
    name: str = ""  # the player gives it, and it goes into no link


@dataclass(frozen=True)
class Friends:
    id: str
    started: int
    friends: tuple[Friend, ...]


def _together(friends: tuple[Friend, ...]) -> Friends:
    first = friends[0].game
    return Friends(terms_of(first).id, first.started, friends)


def _encode(kept: Friends) -> Document:
    return {"friends": [{"name": n, "link": challenge.written(game)} for game, n in kept.friends]}


def _friend(stored: Document) -> Friend:
    link = take(stored, "link", dict)
    game = challenge.read({name: take(link, name, str) for name in link})
    return Friend(game, take(stored, "name", str)[:LONGEST_NAME])


def _decode(document: Document) -> Friends:
    listed = take(document, "friends", list)
    friends = tuple(_friend(expect(one, dict, "A friend")) for one in listed)
    if len({terms_of(one.game) for one in friends}) != 1:
        raise NotationError("Its games are not on one set of terms.")
    return _together(friends)


def _joined(ours: Friends, theirs: Friends) -> Friends:
    """Every game of both. A name that was given here stays."""
    names = dict(ours.friends)
    names |= {game: name for game, name in theirs.friends if not names.get(game)}
    return replace(ours, friends=tuple(Friend(*one) for one in names.items()))


SHELF = GameShelf(
    kind="friends",
    encode=_encode,
    decode=_decode,
    in_backup="friends",
    noun="challenge",
    has_all_of=lambda ours, theirs: _joined(ours, theirs) == ours,
    continued=_joined,
)


def on(store: Store, terms: Terms) -> dict[SoloGame, str]:
    """Each friend's game on these terms, with their name, in the order that they came."""
    kept = SHELF.get(store, terms.id)
    return dict(kept.friends) if kept else {}


def saved(store: Store, game: SoloGame, name: str) -> Write:
    names = on(store, terms_of(game)) | {game: name[:LONGEST_NAME]}
    return SHELF.saved(_together(tuple(Friend(*one) for one in names.items())))
