"""The referee's model is the play and nothing else, so its link can hold nobody's hand."""

from dataclasses import dataclass

from muggins.ui.routes.links import Params
from muggins.ui.runtime.screen import Context, Fresh, Step
from muggins.ui.widgets.play_entry.link import entry_params, read_entry
from muggins.ui.widgets.play_entry.messages import PlayMessage
from muggins.ui.widgets.play_entry.model import PlayEntry
from muggins.ui.widgets.play_entry.update import update_play


@dataclass(frozen=True)
class Clear:
    pass


Message = PlayMessage | Clear


def start(params: Params, context: Context) -> PlayEntry:
    return read_entry(params, context.rules)


def params(entry: PlayEntry, context: Context) -> Params:
    return entry_params(entry, context.rules)


def is_blank(entry: PlayEntry, context: Context) -> bool:
    return not entry.played.strip()


def update(entry: PlayEntry, message: Message, context: Context) -> PlayEntry | Step[PlayEntry]:
    if isinstance(message, Clear):
        return Step(PlayEntry(), Fresh())
    return update_play(entry, message, context.rules)
