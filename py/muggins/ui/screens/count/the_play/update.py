"""What each message does to the referee, whose model is the entered play and nothing else."""

from muggins.ui.runtime.screen import Context, Fresh, Step
from muggins.ui.widgets.play_entry.messages import Clear, PlayMessage
from muggins.ui.widgets.play_entry.model import PlayEntry
from muggins.ui.widgets.play_entry.update import update_play

Message = PlayMessage | Clear


def is_blank(entry: PlayEntry, context: Context) -> bool:
    return not entry.played.strip()


def update(entry: PlayEntry, message: Message, context: Context) -> PlayEntry | Step[PlayEntry]:
    if isinstance(message, Clear):
        return Step(PlayEntry(), Fresh())
    return update_play(entry, message, context.rules)
