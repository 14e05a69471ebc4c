"""The marks in parentheses that a game's "play" and "counts" lines share, such as (called 2)."""

import re
from typing import NamedTuple

from muggins.referee.errors import NotationError, quoted
from muggins.referee.moves import Call, Claim, EndPlay
from muggins.referee.rules import DEALER, PONE

END, NO_HEELS = "(end)", "(no heels)"
SEATS = {PONE: "pone", DEALER: "dealer"}
_PEGS = {f"{word} pegs": seat for seat, word in SEATS.items()}
_MARK = re.compile(
    rf"\(\s*(called|end|worth|pegged|{'|'.join(_PEGS)})\s*([0-9]{{0,2}})\s*\)",
    re.IGNORECASE | re.ASCII,
)


class Piece(NamedTuple):
    """A stretch of plain notation, or a claim with no card, and the marks that follow it."""

    text: str = ""
    claim: Claim | None = None
    pegged: int | None = None
    worth: int | None = None
    called: int | None = None  # the number that the opponent named, or 0

    @property
    def is_marked(self) -> bool:
        return (self.pegged, self.worth, self.called) != (None, None, None)

    @property
    def moves(self) -> list[Claim | Call]:
        """For a claim."""
        assert self.claim
        if self.pegged is not None:
            raise NotationError('"(pegged)" is for a go, and must come after it.')
        if self.called is not None and self.worth is None:
            raise NotationError('A call needs the true score. Put it first, like "(worth 2)".')
        claim = Claim(self.claim.seat, self.claim.points, self.worth)
        return [claim] if self.called is None else [claim, Call(1 - claim.seat, self.called)]


def write_mark(move: Claim | Call | EndPlay) -> str:
    if isinstance(move, Claim):
        worth = "" if move.worth is None else f" (worth {move.worth})"
        return f"({SEATS[move.seat]} pegs {move.points}){worth}"
    if isinstance(move, Call):
        return f"(called {move.number})" if move.number else "(called)"
    return END


def pieces_of(line: str) -> tuple[list[Piece], bool]:
    """Its pieces, and whether it closes with "(end)"."""
    pieces: list[Piece] = []
    start = 0
    for mark in _MARK.finditer(line):
        text, start = line[start : mark.start()].strip(" \t,"), mark.end()
        pieces += [Piece(text)] if text else []
        word, number = mark[1].lower(), int(mark[2] or 0)
        if word == "end":
            if line[start:].strip():
                raise NotationError(f'"{END}" comes last in its line.')
            return pieces, True
        if not mark[2] and word != "called":
            raise NotationError(f'{quoted(mark[0])} needs a number, like "({word} 2)".')
        if word in _PEGS:
            pieces.append(Piece(claim=Claim(_PEGS[word], number)))
        elif not pieces or getattr(pieces[-1], word) is not None:
            raise NotationError(f"{quoted(mark[0])} must come once, after its card or count.")
        else:
            pieces[-1] = pieces[-1]._replace(**{word: number})  # type: ignore[arg-type]
    text = line[start:].strip(" \t,")
    return [*pieces, Piece(text)] if text else pieces, False
