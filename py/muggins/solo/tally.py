"""The record against each level, and the luck of the cards so far."""

from collections import defaultdict
from dataclasses import dataclass, field

from ..referee.rules import DEALER
from ..referee.totals import RANK_POINTS, key_of
from .game import CRIB, MUGGINS, YOU, SoloGame


@dataclass
class LevelRecord:
    games: int = 0
    wins: int = 0
    helped: int = 0  # games with a hint or a move taken back
    helped_wins: int = 0


@dataclass
class Tally:
    records: dict[str, LevelRecord] = field(
        default_factory=lambda: defaultdict(LevelRecord)
    )  # by level
    # By side and "hand", "cut" or "crib": the points of each one.
    points: dict[tuple[int, str], list[int]] = field(default_factory=lambda: defaultdict(list))

    def add(self, game: SoloGame) -> None:
        if game.winner is not None:
            record, won = self.records[game.level], game.winner == YOU
            record.games, record.wins = record.games + 1, record.wins + won
            if game.had_help:
                record.helped, record.helped_wins = record.helped + 1, record.helped_wins + won
        # A deal that is still being played is left out, or the means would give its cards away.
        for number, deal in enumerate(game.deals[: -1 if game.winner is None else None], 1):
            for side in (YOU, MUGGINS) if deal.cut else ():
                seat = game.seat(side, number)
                keep, hand = [*filter(None, deal.keep(seat))], deal.worth(seat) or 0
                alone = RANK_POINTS[key_of([card.rank for card in keep])]
                alone += len(keep) if len({card.suit for card in keep}) == 1 else 0
                heels = sum(e.points for e in deal.entries if (e.kind, e.side) == ("heels", seat))
                self.points[side, "hand"].append(hand)
                self.points[side, "cut"].append(hand - alone + heels)
                if seat == DEALER:
                    self.points[side, "crib"].append(deal.worth(CRIB) or 0)

    def mean(self, side: int, kind: str) -> float | None:
        points = self.points[side, kind]
        return sum(points) / len(points) if points else None
