"""What Progress is showing."""

from dataclasses import dataclass
from typing import NamedTuple

from muggins.coach.habits import Habit
from muggins.coach.review.review import Decision
from muggins.records.statistics.table_record import Record
from muggins.referee.rules import STANDARD
from muggins.ui.runtime.jobs import Report


class Diagnosis(NamedTuple):
    record: Record
    games: int  # those in which habits were looked for
    habits: list[tuple[Habit, Decision | None]]  # each with an example, if its review is current


@dataclass(frozen=True)
class Model:
    checking: str = ""  # the id of the game whose cards are listed
    chosen_form: str = ""
    resetting: bool = False
    report: Report[Diagnosis] | None = None

    def shown_of(self, record: Record) -> Record:
        """Return the games of the chosen form, or else of the form of the last game to end."""
        forms = [game.form for game in record.finished or record.games] or [STANDARD.game]
        form = self.chosen_form if self.chosen_form in forms else forms[0]
        return Record([game for game in record.games if game.form == form], record.reviewed)
