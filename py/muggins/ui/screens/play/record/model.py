"""What the record is showing."""

from dataclasses import dataclass

from muggins.records.statistics.table_record import Record
from muggins.ui.runtime.jobs import Report


@dataclass(frozen=True)
class Model:
    checking: str = ""  # the id of the game whose cards are listed
    record: Report[Record] | None = None
