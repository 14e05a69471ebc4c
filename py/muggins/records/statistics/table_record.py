"""What the screens ask about the games that were played at the table.

The answers that come at once are cautious while the index is being made, as it is after an import.
"""

from collections import defaultdict
from typing import NamedTuple

from muggins.records.kinds import reviews, table_games
from muggins.records.storage.store import Store
from muggins.referee.rules import STANDARD
from muggins.table import tally
from muggins.table.summary import TableSummary, summary_of
from muggins.work import Work, within

_ENOUGH_FOR_A_BEST = 3  # finished games


class Record(NamedTuple):
    games: list[TableSummary]  # the last to end first
    reviewed: dict[str, reviews.ReviewSummary]  # of the finished ones, by id, in the same order

    @property
    def finished(self) -> list[TableSummary]:
        return [game for game in self.games if game.winner is not None]


def listed(store: Store, summaries: dict[str, TableSummary]) -> list[list[TableSummary]]:
    """The copies of each game, with the one that counts first, and the last game to end first.

    A game is marked as "seen" if another on the same cards was begun before it ended.
    """
    lists = table_games.SHELF.listed(store, summaries)
    on_seed = defaultdict(list)
    for game, *_ in lists:
        on_seed[game.seed].append(game)

    def marked(game: TableSummary) -> TableSummary:
        others = (other for other in on_seed[game.seed] if other is not game)
        has_seen = any(other.started < game.dated for other in others)
        return game._replace(helps=[*game.helps, "seen"]) if has_seen else game

    lists.sort(key=lambda same: (-same[0].dated, -same[0].started, same[0].seed))
    return [[marked(game), *copies] for game, *copies in lists]


def _one_copy_each(store: Store, summaries: dict[str, TableSummary]) -> list[TableSummary]:
    return [same[0] for same in listed(store, summaries)]


def counted(store: Store) -> Work[list[TableSummary]]:
    """Return the copy of each game that counts, with the last to end first."""
    return _one_copy_each(store, (yield from table_games.INDEX.read(store)))


def record(store: Store, _revision: int) -> Work[Record]:
    """Return the games played alone, and their reviews. The revision tells jobs apart."""
    games = [game for game in (yield from within(counted(store), 0, 0.9)) if game.is_alone]
    rows = yield from within(reviews.INDEX.read(store), 0.9, 1)
    return Record(games, {g.id: rows[g.id] for g in games if g.winner is not None and g.id in rows})


def _at_once(store: Store) -> dict[str, TableSummary]:
    """Return the summaries, or only the open game's while the index is being made."""
    if (summaries := table_games.INDEX.at_once(store)) is not None:
        return summaries
    return {game.id: summary_of(game)} if (game := table_games.current(store)) else {}


def unfinished(store: Store) -> list[TableSummary]:
    """Return the unfinished games, latest first. Copies are kept, since one may be a second go."""
    games = (game for game in _at_once(store).values() if game.winner is None)
    return sorted(games, key=lambda game: (-game.started, game.id))


def best_hand_before(store: Store, game_id: str) -> int | None:
    """Return the player's best hand or crib in their other games of this one's form.

    It is None until there are a few, and at a table of several people.
    """
    summaries = _at_once(store)
    if (this := summaries.get(game_id)) and not this.is_alone:
        return None
    form = this.form if this else STANDARD.game
    alike = (g for g in _one_copy_each(store, summaries) if g.is_alone and g.form == form)
    others = [game for game in alike if game.id != game_id]
    if sum(game.winner is not None for game in others) < _ENOUGH_FOR_A_BEST:
        return None
    return max(game.best for game in others)


def level_to_try(store: Store, level: str) -> str | None:
    return tally.level_to_try(_one_copy_each(store, _at_once(store)), level)
