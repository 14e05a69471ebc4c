"""Games against Muggins as they are stored: the seed, the terms and the moves."""

from dataclasses import asdict, replace

from muggins.records.migrations.versions import Document
from muggins.records.storage.documents import LATEST_TIME, expect, take
from muggins.records.storage.game_shelf import GameShelf, Pointer, identity_in, root_of
from muggins.records.storage.index import Index
from muggins.referee.rules import check_number
from muggins.solo.game import SoloGame
from muggins.solo.summary import Summary, summary_of

from .games import decode_match, decode_rules


def encode(game: SoloGame) -> Document:
    return asdict(game) | {"words": [" ".join(words) for words in game.words]}


def decode(document: Document) -> SoloGame:
    check_number('"started"', document.get("started"), 0, LATEST_TIME)
    check_number('"ended"', document.get("ended"), 0, LATEST_TIME)
    deals = [expect(words, str, "A deal") for words in take(document, "words", list)]
    game = SoloGame(
        id=identity_in(document, "id"),
        started=document["started"],
        seed=take(document, "seed", str),
        first_dealer=take(document, "first_dealer", int),
        rules=decode_rules(take(document, "rules", dict)),
        level=take(document, "level", str),
        counting=take(document, "counting", str),
        miscounts=take(document, "miscounts", bool),
        scoring=take(document, "scoring", str),
        match=decode_match(document),
        was_cut=take(document, "was_cut", bool),
        guided=take(document, "guided", bool),
        hints=take(document, "hints", int),
        take_backs=take(document, "take_backs", int),
        coached=take(document, "coached", bool),
        words=tuple(tuple(words.split()) for words in deals),
        had_seen=take(document, "had_seen", bool),
        ended=document["ended"],
    )
    game.check()
    return game


def _leads_to(earlier: SoloGame, later: SoloGame) -> bool:
    first, second = ([word for words in g.words for word in words] for g in (earlier, later))
    is_one_game = (earlier.seed, earlier.started) == (later.seed, later.started)
    return is_one_game and second[: len(first)] == first


def _joined(ours: SoloGame, theirs: SoloGame) -> SoloGame | None:
    """The longer of the two, if they have not parted. Help on either device marks the game."""
    if not (_leads_to(ours, theirs) or _leads_to(theirs, ours)):
        return None
    return replace(
        ours if _leads_to(theirs, ours) else theirs,
        id=ours.id,
        hints=max(ours.hints, theirs.hints),
        take_backs=max(ours.take_backs, theirs.take_backs),
        coached=ours.coached or theirs.coached,
        ended=min(filter(None, (ours.ended, theirs.ended)), default=0),
    )


def _same_game(game: Summary) -> tuple[str, int]:
    """A replay began at another time, and is a game of its own. But a day has only one game."""
    is_daily = root_of(game.id) == game.seed
    return root_of(game.id), 0 if is_daily else game.started


def _rank(game: SoloGame, _copies: list[SoloGame]) -> tuple[int, ...]:
    """The first to be finished counts, since any other was finished with the cards known."""
    return game.winner is None, game.ended or game.started, game.started


INDEX = Index("solo", decode, summary_of, Summary)
SHELF = GameShelf(
    index=INDEX,
    kind="solo",
    encode=encode,
    decode=decode,
    in_backup="solo",
    qualifier=" against Muggins",
    pointer=Pointer(key="playing", in_backup="playing"),
    has_all_of=lambda ours, theirs: _joined(ours, theirs) == ours,
    continued=_joined,
    rank=_rank,
    same_game=_same_game,
)
get, every, identities, current = SHELF.get, SHELF.every, SHELF.identities, SHELF.current
saved, made_current = SHELF.saved, SHELF.made_current
