"""What the Board says aloud for the entry that has just been made."""

from muggins.board.current_deal import CurrentDeal
from muggins.board.log import PEG_COLOURS, BoardGame
from muggins.referee.speaker import Speaker
from muggins.referee.words import number_word
from muggins.ui.widgets.aloud import SILENT, Aloud, call_of

from .model import state_of


def pegged(game: BoardGame) -> Aloud:
    """Return the words for the last entry. Undo, and a step that moves no peg, have none."""
    if game.undone or not game.applied:
        return SILENT
    changed = {place for place, _ in game.applied[-1]}
    # A phone's speech engine may go online, so a side is called by its pegs, never by its name.
    pegs = [Speaker(colour) for colour in PEG_COLOURS]
    told = [row.told(pegs) for row in game.last_moved if row.place in changed]
    return Aloud(" ".join(told), state_of(game))


def laid(game: BoardGame) -> Aloud:
    """Return the count after a card of the play, and what the card scores."""
    last = CurrentDeal(game).table.play.plays[-1]
    return Aloud(call_of(last, number_word(last.count)), state_of(game))
