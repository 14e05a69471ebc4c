"""What the Past games screen is showing."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from muggins.records.backup.archive import Exported
from muggins.records.backup.importing import Imported
from muggins.records.statistics import board_summary
from muggins.records.statistics.player_stats import PlayerStats
from muggins.table.summary import TableSummary
from muggins.ui.runtime.jobs import Job, Report

_AT_FIRST = 5  # games of each kind. With few at first, the backup is within reach.


class History(NamedTuple):
    played: list[list[board_summary.BoardSummary]]  # the copies of each game, the latest game first
    players: dict[str, PlayerStats]
    at_table: list[list[TableSummary]]  # likewise, of those that Muggins dealt


class Task(NamedTuple):
    """Long work that the player has asked for."""

    title: str
    job: Job[Any]
    asked: float
    done: float = 0


@dataclass(frozen=True)
class Model:
    shown: int = _AT_FIRST
    backup_first: bool = False  # the player came here to make one
    deleting: str = ""
    player: str = ""  # whose record is open
    new_name: str = ""
    imported: Imported | None = None
    history: Report[History] | None = None
    task: Task | None = None
    exported: Exported | None = None  # a backup that waits for a tap
