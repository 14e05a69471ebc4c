"""The marks in parentheses that a game's "play" and "counts" lines share, such as (called 2)."""

import re
from typing import NamedTuple

from muggins.notation.seats import SEAT_WORDS, seat_named, seat_words
from muggins.referee.errors import NotationError, quoted
from muggins.referee.moves import Call, Claim, EndPlay
from muggins.referee.rules import Form

END, NO_HEELS = "(end)", "(no heels)"
_MARK = re.compile(
    rf"\(\s*(?:(?P<seat>{'|'.join(SEAT_WORDS)}) (?=pegs|called)|(?!pegs))"
    r"(?P<word>called|end|worth|pegged|pegs)\s*(?P<number>[0-9]{0,2})\s*\)",
    re.IGNORECASE | re.ASCII,
)


class Piece(NamedTuple):
    """A stretch of plain notation, or a claim with no card, and the marks that follow it."""

    text: str = ""
    claim: Claim | None = None
    pegged: int | None = None
    worth: int | None = None
    called: int | None = None  # the number that the opponent named, or 0
    caller: int | None = None  # their seat, if it is written

    @property
    def is_marked(self) -> bool:
        return (self.pegged, self.worth, self.called) != (None, None, None)

    def calls_on(self, seat: int, form: Form) -> list[Call]:
        """Return the call on that seat's score, if any. It is the next player's unless it says."""
        caller = (seat + 1) % form.players if self.caller is None else self.caller
        return [] if self.called is None else [Call(caller, self.called)]

    def moves(self, form: Form) -> list[Claim | Call]:
        """Return the moves of a claim."""
        assert self.claim
        if self.pegged is not None:
            raise NotationError('"(pegged)" is for a go, and must come after it.')
        if self.called is not None and self.worth is None:
            raise NotationError('A call needs the true score. Put it first, like "(worth 2)".')
        claim = Claim(self.claim.seat, self.claim.points, self.worth)
        return [claim, *self.calls_on(claim.seat, form)]


def write_mark(move: Claim | Call | EndPlay, form: Form) -> str:
    if isinstance(move, Claim):
        worth = "" if move.worth is None else f" (worth {move.worth})"
        return f"({seat_words(form)[move.seat]} pegs {move.points}){worth}"
    if isinstance(move, Call):
        called = f"{seat_words(form)[move.seat]} called" if form.players > 2 else "called"
        return f"({called} {move.number})" if move.number else f"({called})"
    return END


def pieces_of(line: str, form: Form) -> tuple[list[Piece], bool]:
    """Its pieces, and whether it closes with "(end)"."""
    pieces: list[Piece] = []
    start = 0
    for mark in _MARK.finditer(line):
        text, start = line[start : mark.start()].strip(" \t,"), mark.end()
        pieces += [Piece(text)] if text else []
        word, number = mark["word"].lower(), int(mark["number"] or 0)
        seat = seat_named(mark["seat"].lower(), form) if mark["seat"] else None
        if word == "end":
            if line[start:].strip():
                raise NotationError(f'"{END}" comes last in its line.')
            return pieces, True
        if not mark["number"] and word != "called":
            example = f"({mark[0].strip('() ').lower()} 2)"
            raise NotationError(f'{quoted(mark[0])} needs a number, like "{example}".')
        if word == "pegs" and seat is not None:
            pieces.append(Piece(claim=Claim(seat, number)))
        elif not pieces or getattr(pieces[-1], word) is not None:
            raise NotationError(f"{quoted(mark[0])} must come once, after its card or count.")
        elif word == "called":
            pieces[-1] = pieces[-1]._replace(called=number, caller=seat)
        else:
            pieces[-1] = pieces[-1]._replace(**{word: number})  # type: ignore[arg-type]
    text = line[start:].strip(" \t,")
    return [*pieces, Piece(text)] if text else pieces, False
