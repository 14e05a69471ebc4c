"""The referee's model is a table and nothing else, so its link can hold nobody's hand."""

from dataclasses import dataclass

from muggins.ui.routes.links import Params
from muggins.ui.runtime.screen import Context, Fresh, Step
from muggins.ui.widgets.refereeing.link import read_table, table_params
from muggins.ui.widgets.refereeing.table import Table
from muggins.ui.widgets.refereeing.update import TableMessage, update_table


@dataclass(frozen=True)
class Clear:
    pass


Message = TableMessage | Clear


def start(params: Params, context: Context) -> Table:
    return read_table(params, context.rules)


def params(table: Table, context: Context) -> Params:
    return table_params(table, context.rules)


def is_blank(table: Table, context: Context) -> bool:
    return not table.played.strip()


def update(table: Table, message: Message, context: Context) -> Table | Step[Table]:
    if isinstance(message, Clear):
        return Step(Table(), Fresh())
    return update_table(table, message, context.rules)
