"""A shelf of games, which screens list from an index of their summaries."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar

from .index import Index
from .merging_shelf import Dated, M, MergingShelf, root_of
from .store import Store

S = TypeVar("S", bound=Dated)  # a game's summary


@dataclass(frozen=True, kw_only=True)
class GameShelf(MergingShelf[M]):
    index: Index[Any]
    noun: str = "game"
    # Summaries for which this gives equal answers are listed as the copies of one game.
    same_game: Callable[[Any], Hashable] = lambda summary: root_of(summary.id)

    def listed(self, store: Store, summaries: dict[str, S]) -> list[list[S]]:
        """Return the ranked copies of each game, with the latest game first."""
        copies: dict[Hashable, list[S]] = defaultdict(list)
        for summary in summaries.values():
            copies[self.same_game(summary)].append(summary)
        lists = [self._in_rank(store, same) if len(same) > 1 else same for same in copies.values()]
        return sorted(lists, key=lambda same: (-same[0].started, same[0].id))

    def _in_rank(self, store: Store, copies: list[S]) -> list[S]:
        known = [game for one in copies if (game := self.get(store, one.id))]
        ranks = {game.id: at for at, game in enumerate(self.ranked(known))}
        return sorted(copies, key=lambda one: ranks.get(one.id, len(ranks)))
