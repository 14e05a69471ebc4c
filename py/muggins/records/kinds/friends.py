"""The games that friends have sent, kept together under the id of the terms that they share."""

from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from muggins.records.migrations.versions import Document
from muggins.records.storage.documents import Write, expect, take
from muggins.records.storage.game_shelf import GameShelf, root_of
from muggins.records.storage.store import Store
from muggins.referee.errors import NotationError
from muggins.solo.game import SoloGame
from muggins.solo.same_cards import Terms, terms_of

from . import challenge, solo_games

_LONGEST_NICKNAME = 20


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
    return Friend(game, take(stored, "name", str)[:_LONGEST_NICKNAME])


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


def saved(store: Store, game: SoloGame, name: str | None = None) -> Write:
    """With no name, a game that is kept already keeps its own."""
    names = on(store, terms_of(game))
    names[game] = names.get(game, "") if name is None else name.strip()[:_LONGEST_NICKNAME]
    return SHELF.saved(_together(tuple(Friend(*one) for one in names.items())))


class Own(NamedTuple):
    """What the player has done with a set of cards."""

    games: tuple[SoloGame, ...] = ()  # on the same terms, with the one that counts first
    seen: tuple[SoloGame, ...] = ()  # on any terms

    @property
    def has_seen(self) -> bool:
        return bool(self.seen)


def _naming(store: Store, seed: str) -> list[str]:
    """A game that was overlooked could be saved over, so with no index the texts are searched."""
    if (summaries := solo_games.INDEX.at_once(store)) is not None:
        return [identity for identity, game in summaries.items() if game.seed == seed]
    shelf = solo_games.SHELF
    return [one for one in shelf.identities(store) if store.mentions(shelf.key(one), seed)]


def own(store: Store, terms: Terms) -> Own:
    """Only the games that name the seed are replayed."""
    likely = (solo_games.get(store, identity) for identity in _naming(store, terms.seed))
    seen = [game for game in likely if game and game.seed == terms.seed]
    same = [game for game in seen if terms_of(game) == terms]
    return Own(tuple(solo_games.SHELF.ranked(same)), tuple(seen))


def new_game(store: Store, terms: Terms, now: float, counting: str) -> SoloGame:
    """A second go takes the id of the first, with a number after it."""
    game, played = terms.game(int(now), counting), own(store, terms)
    if not played.has_seen:
        return game
    root, taken = root_of((*played.games, game)[0].id), solo_games.identities(store)
    free = (identity for number in count(2) if (identity := f"{root}-{number}") not in taken)
    return replace(game, id=next(free)).begun_after(played.seen)
