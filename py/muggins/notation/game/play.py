"""Reads a deal's "play" line into moves, with what was pegged and called for each card."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from muggins.notation.play import parse_play, without_queries
from muggins.notation.scanner import Token, scan
from muggins.notation.seats import spoken
from muggins.referee.errors import ImpossibleError, NotationError, quoted
from muggins.referee.moves import Claim, EndPlay, Lay, Move, SayGo
from muggins.referee.play import Go, Laid, Play, Renege
from muggins.referee.play_scoring import GO
from muggins.referee.rules import PONE, Form, Rules
from muggins.referee.words import number_word

from .known_cards import KnownCards
from .marks import Piece, pieces_of, write_mark
from .turns import Word, play_of, renege_in

_MOST_WORDS_A_CARD = 5


class Reading(NamedTuple):
    cards: KnownCards  # with those that the play showed
    moves: list[Move]
    notes: tuple[str, ...]
    is_irregular: bool  # it broke a rule, and from there on its moves are only points
    has_renege: bool


@dataclass
class _Noted:
    """What is written from one card up to the next."""

    count: int | None = None
    claim: int | None = None
    marks: Piece = field(default_factory=Piece)  # on the card itself
    gos: int = 0
    go: Piece | None = None  # with the marks of the go that ended the count
    claims: list[tuple[int, Piece]] = field(default_factory=list)  # each after so many gos


class _Line:
    def __init__(self, text: str, form: Form) -> None:
        self.words: list[Word] = []
        self.noted = [_Noted()]  # before the first card, and then for each card
        pieces, self.is_ended = pieces_of(text, form)
        self.plain = " ".join(piece.text for piece in pieces)
        for piece in pieces:
            if piece.claim:
                self.noted[-1].claims.append((self.noted[-1].gos, piece))
                continue
            for token in without_queries(piece.text, list(scan(piece.text))):
                self._take(token)
            if piece.is_marked:
                self._mark(piece)
        cards = form.players * form.hand
        if len(self.words) > _MOST_WORDS_A_CARD * cards:
            raise ImpossibleError(
                f"That is far too long for one play, which has {number_word(cards)} cards."
            )

    def _take(self, token: Token) -> None:
        last, has_card = self.noted[-1], len(self.noted) > 1
        if token.card:
            self.words.append(Word(token.card))
            self.noted.append(_Noted())
        elif token.kind in ("go", "/"):
            self.words.append(Word(None, token.kind == "/"))
            last.gos += 1
        elif token.note and has_card:
            last.count, points = token.note.running or last.count, token.note.points
            # The point for a go may have a note of its own, which says nothing of the card.
            if points is not None and not (last.gos and last.claim is None and points == GO.points):
                last.claim = points + (last.claim or 0)
        else:
            raise NotationError(f'{quoted(token.text)} has no place here. Write cards or "go".')

    def _mark(self, piece: Piece) -> None:
        last = self.noted[-1]
        if piece.worth is not None:
            raise NotationError('The cards say what a card is worth. Take out "(worth)".')
        if last.gos and piece.pegged is not None:
            last.go = piece
        elif piece.pegged is not None:
            raise NotationError('"(pegged)" is for a go. For a card, write a note such as (15-2).')
        elif last.gos or len(self.noted) == 1:
            raise NotationError('"(called)" must come after its card.')
        else:
            last.marks = piece


def _claim(noted: _Noted, laid: Laid, go_to_come: int) -> int | None:
    """What was pegged as a card was laid. A card with no note was pegged rightly."""
    if noted.count not in (None, laid.count):
        raise ImpossibleError(f"The {laid.card.face} makes {laid.count}, not {noted.count}.")
    if noted.claim is None:
        return None if noted.marks.called is None else 0
    # The point for a go that comes later is pegged when it comes.
    return noted.claim - go_to_come if noted.claim > laid.points and not noted.go else noted.claim


def _scoring(move: Lay | SayGo, seat: int, worth: int, is_legal: bool) -> list[Move]:
    """Return the move, or only its points once a rule is broken, since a `Deal` would refuse it."""
    if is_legal:
        return [move]
    if move.declared is None:
        return [Claim(seat, worth)] if worth else []
    return [Claim(seat, move.declared, worth)]


def _moves(line: _Line, whole: Play, renege: Renege | None) -> Iterator[Move]:
    form = whole.rules.form
    leader = whole.plays[0].player if whole.plays else PONE
    so_far, is_legal = Play(whole.rules, turn=leader), leader == PONE
    false_go = renege and Go(renege.player, renege.running, renege.after)
    yield from (move for _, piece in line.noted[0].claims for move in piece.moves(form))
    for at, (noted, in_the_end) in enumerate(zip(line.noted[1:], whole.plays, strict=True), 1):
        so_far = so_far.lay(in_the_end.card)
        laid, gos = so_far.plays[-1], [go for go in whole.gos if go.after == at]
        go_to_come = in_the_end.points - laid.points
        if noted.go and not go_to_come:
            raise ImpossibleError(f'No go scores after the {laid.card.face}. Take out "(pegged)".')
        lay = Lay(laid.card, _claim(noted, laid, go_to_come))
        yield from _scoring(lay, laid.player, laid.points, is_legal)
        yield from noted.marks.calls_on(laid.player, form)
        for said, go in enumerate(gos):
            for after, piece in noted.claims:
                if after == said:
                    yield from piece.moves(form)
            so_far, is_legal = so_far.go(), is_legal and go != false_go
            worth = so_far.plays[-1].go_point
            marks = noted.go if worth and noted.go else Piece()
            yield from _scoring(SayGo(marks.pegged), laid.player, worth, is_legal)
            yield from marks.calls_on(laid.player, form)
        for after, piece in noted.claims:
            if after >= len(gos):
                yield from piece.moves(form)
    is_whole = whole.turn is None
    if (is_whole and not is_legal) or (line.is_ended and not is_whole):
        yield EndPlay()


def _on_a_renege(renege: Renege, form: Form) -> str:
    penalty = write_mark(Claim((renege.player + 1) % form.players, renege.penalty), form)
    cure = f' A penalty for the renege is pegged only if it is written, as "{penalty}".'
    return (
        f"{spoken(renege.player, form)} said go at {renege.running}, but "
        f"{renege.cards[0].face} fitted. The play from there is scored as it was laid, and is not "
        f"graded.{cure if renege.penalty else ''}"
    )


_ON_A_DEALERS_LEAD = (
    "the dealer led, so the play is scored as it was laid, and is not graded. "
    'If the hands are the wrong way round, swap "pone" and "dealer".'
)


def read_play(text: str, cards: KnownCards, rules: Rules, is_strict: bool = False) -> Reading:
    """Read a play. A renege or a lead by the dealer is let stand, or refused if it is strict."""
    line = _Line(text, rules.form)
    if any(cards.keeps) or any(cards.throws):
        play = play_of(line.words, cards, rules, is_strict)
    else:
        play = parse_play(line.plain, rules)
    renege, dealer_led = renege_in(play, cards), any(one.player != PONE for one in play.plays[:1])
    notes = [*play.notes, _ON_A_DEALERS_LEAD] if dealer_led else [*play.notes]
    notes += [_on_a_renege(renege, rules.form)] if renege else []
    moves = list(_moves(line, play, renege))
    is_irregular = dealer_led or bool(renege)
    return Reading(cards.shown_by(play), moves, tuple(notes), is_irregular, bool(renege))
