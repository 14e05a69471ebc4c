"""Games at the table as they are stored: the seed, the terms and the moves."""

import json
from dataclasses import dataclass, replace
from typing import Annotated

from muggins.game.terms import Player
from muggins.notation.game.words import Words, read_words, write_words
from muggins.records.statistics import board_summary
from muggins.records.storage.codec import as_object, as_row, codec_for, tuple_of
from muggins.records.storage.game_shelf import GameShelf
from muggins.records.storage.index import Index
from muggins.records.storage.merging_shelf import Pointer, root_of
from muggins.records.storage.shelf import ID
from muggins.referee.errors import ImpossibleError
from muggins.referee.rules import Rules
from muggins.table.game import Help, Sharing, TableGame
from muggins.table.summary import TableSummary, summary_of
from muggins.table.terms import TableTerms

from .fields import MATCH, RULES, TIME

_DEALS = tuple_of(codec_for(str).converted(lambda text: tuple(text.split()), " ".join))


@dataclass(frozen=True)
class _Stored:
    """The document: a `TableGame`, with its terms and its words in place of its `Game`."""

    id: Annotated[str, ID]
    started: Annotated[int, TIME]
    seed: str
    first_dealer: int
    rules: Annotated[Rules, RULES]
    players: Annotated[tuple[Player, ...], tuple_of(as_row(Player))]
    scoring: str
    match: Annotated[tuple[int, ...], MATCH]
    was_cut: bool
    guided: bool
    helps: tuple[Help, ...]
    sharing: Sharing
    words: Annotated[tuple[Words, ...], _DEALS]
    had_seen: bool
    ended: Annotated[int, TIME]


_AROUND_THE_GAME = [name for name in TableGame.__annotations__ if name != "game"]


def _as_stored(table: TableGame) -> _Stored:
    around = {name: getattr(table, name) for name in _AROUND_THE_GAME}
    return _Stored(**around, **table.terms._asdict(), words=write_words(table.game))


def _replayed(stored: _Stored) -> TableGame:
    terms = TableTerms(*(getattr(stored, name) for name in TableTerms._fields)).in_full()
    if len(stored.match) not in (0, terms.rules.form.sides):
        raise ImpossibleError("A match has game points for each side.")
    if len(stored.helps) != len(terms.players):
        raise ImpossibleError("A game notes the help that each player has had.")
    around = {name: getattr(stored, name) for name in _AROUND_THE_GAME}
    return TableGame(**around, game=read_words(terms, stored.words))


_CODEC = as_object(_Stored).converted(_replayed, _as_stored)
encode, decode = _CODEC.encode, _CODEC.decode


def _leads_to(earlier: TableGame, later: TableGame) -> bool:
    first, second = (
        [event for played in table.game.deals for event in played.events]
        for table in (earlier, later)
    )
    is_one_game = (earlier.terms.seed, earlier.started) == (later.terms.seed, later.started)
    return is_one_game and second[: len(first)] == first


def _most_help(ours: Help, theirs: Help) -> Help:
    hints, take_backs = max(ours.hints, theirs.hints), max(ours.take_backs, theirs.take_backs)
    return Help(hints, take_backs, ours.coached or theirs.coached)


def _joined(ours: TableGame, theirs: TableGame) -> TableGame | None:
    """Return the longer one, if they have not parted. Help on either device marks the game."""
    if not (_leads_to(ours, theirs) or _leads_to(theirs, ours)):
        return None
    return replace(
        ours if _leads_to(theirs, ours) else theirs,
        id=ours.id,
        helps=tuple(map(_most_help, ours.helps, theirs.helps)),
        sharing=ours.sharing,
        ended=min(filter(None, (ours.ended, theirs.ended)), default=0),
    )


def _same_game(game: TableSummary) -> tuple[str, int]:
    """Return the key that a game's copies share. A replay has its own, except of a daily game."""
    is_daily = root_of(game.id) == game.seed
    return root_of(game.id), 0 if is_daily else game.started


def _rank(game: TableGame, _copies: list[TableGame]) -> tuple[object, ...]:
    """Rank the first copy to finish first, since any other was finished with the cards known.

    A tie goes by the moves, since a copy's help can depend on the order of imports.
    """
    return game.winner is None, game.ended or game.started, game.started, write_words(game.game)


def _summary_of(table: TableGame) -> TableSummary:
    """A game between people counts as one on the board does, so it has that summary too."""
    summary = summary_of(table)
    if summary.is_alone:
        return summary
    # The sheet knows nothing of a winning score that may still be called.
    sheet = board_summary.summary_of(table.sheet)
    sheet = sheet._replace(winner=summary.winner, skunk_level=summary.skunk_level)
    return summary._replace(as_board=json.dumps(sheet))


INDEX = Index("solo", decode, _summary_of, TableSummary)
SHELF = GameShelf(
    index=INDEX,
    kind="solo",
    encode=encode,
    decode=decode,
    in_backup="solo",
    qualifier=" in Play",
    pointer=Pointer(key="playing", in_backup="playing"),
    has_all_of=lambda ours, theirs: _joined(ours, theirs) == ours,
    continued=_joined,
    rank=_rank,
    same_game=_same_game,
)
get, every, identities, current = SHELF.get, SHELF.every, SHELF.identities, SHELF.current
saved, made_current = SHELF.saved, SHELF.made_current
