"""What the record is showing."""

from dataclasses import dataclass

from muggins.records.statistics.table_record import Record
from muggins.referee.rules import STANDARD
from muggins.ui.runtime.jobs import Report


@dataclass(frozen=True)
class Model:
    checking: str = ""  # the id of the game whose cards are listed
    chosen_form: str = ""
    record: Report[Record] | None = None

    def form_in(self, record: Record) -> str:
        """Return the form that is shown: the chosen one, or else that of the last game to end."""
        forms = [game.form for game in record.finished or record.games] or [STANDARD.game]
        return self.chosen_form if self.chosen_form in forms else forms[0]

    def shown_of(self, record: Record) -> Record:
        """Return one form's games, since a win in three, or a hand of five, is another thing."""
        form = self.form_in(record)
        games = [game for game in record.games if game.form == form]
        reviewed = {one.id: record.reviewed[one.id] for one in games if one.id in record.reviewed}
        return Record(games, reviewed)
