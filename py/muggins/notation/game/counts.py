"""Reads a deal's "counts" line, and pegs its show."""

import re
from dataclasses import replace
from typing import NamedTuple

from muggins.game.played_deal import PlayedDeal
from muggins.referee.audit import NINETEEN, as_meant
from muggins.referee.deal import Deal, Phase
from muggins.referee.errors import NotationError, quoted
from muggins.referee.moves import Declare
from muggins.referee.rules import Form
from muggins.referee.words import number_word

from .marks import Piece, pieces_of

_TRUE = Piece("?")  # a count that is whatever the cards make it
_EXAMPLE = ("12", "6", "4", "8", "2")
_COUNT = r"(?<![0-9])\+?[0-9]{1,2}(?![0-9])|\?"


class Counts(NamedTuple):
    pieces: list[Piece]  # each is one count, or a claim with no cards
    is_ended: bool

    def at_place(self, place: int) -> Piece:
        """Return the count for that place in the show. One that is left out is a true count."""
        shows = [piece for piece in self.pieces if not piece.claim]
        return shows[place] if place < len(shows) else _TRUE


def said_in(count: Piece) -> int | None:
    return None if count.text == _TRUE.text else int(count.text)


def read_counts(text: str, form: Form) -> Counts:
    shows = len(form.show_order)
    like = " ".join(_EXAMPLE[:shows])
    fault = NotationError(
        f"Write up to {number_word(shows)} counts, like {like}, not {quoted(text)}."
    )
    pieces, is_ended = pieces_of(text, form)
    counts = []
    for piece in pieces:
        if piece.claim:
            counts.append(piece)
        elif piece.pegged is None and re.fullmatch(rf"(?:(?:{_COUNT})[\s,;]*)+", piece.text):
            *unmarked, last = re.findall(_COUNT, piece.text)
            counts += [*map(Piece, unmarked), piece._replace(text=last)]
        else:
            raise fault
    if sum(not piece.claim for piece in counts) > shows:
        raise fault
    return Counts(counts, is_ended)


def _counted(dealt: PlayedDeal, count: Piece, notes: list[str]) -> PlayedDeal | None:
    """Peg the next hand or crib. Return None if it is a true count of cards that are unknown."""
    deal, said = dealt.deal, said_in(count)
    place, worth = deal.counted, deal.worth(deal.counted)
    if count.text.startswith("+") and not count.is_marked:
        dealt = replace(dealt, as_pegged=dealt.as_pegged | {place})
    elif said is not None or count.is_marked:
        dealt = replace(dealt, by_hand=dealt.by_hand | {place})
    if said is None:
        said = worth if count.worth is None else count.worth
        if said is None:
            return None
        if count.worth is None and deal.is_in_doubt(place):
            notes.append("suits are missing, so a flush or nobs may have been left out.")
    elif place in dealt.by_hand and count.worth is None:
        said = as_meant(said, worth, deal.rules)
        is_nineteen = said == NINETEEN and deal.rules.nineteen_means_nothing
        _, is_crib = deal.show(place)
        if is_nineteen or said not in deal.rules.show_scores(is_crib):
            notes.append(f"no hand is worth {said}, but it is pegged as it was declared.")
    deal = deal.after(Declare(said, count.worth))
    for call in count.calls_on(deal.rules.form.show_order[place], deal.rules.form):
        if deal.declared_worth is None:
            raise NotationError(
                f'A call needs the cards, or the true count: "{said} (worth 8) (called)".'
            )
        deal = deal.after(call)
    return replace(dealt, deal=deal)


def shown(deal: Deal, counts: Counts) -> tuple[PlayedDeal, list[str]]:
    """The deal with as much of its show as can be pegged, and notes on the reading."""
    dealt, notes = PlayedDeal(deal), list[str]()
    if deal.phase is Phase.PLAY:
        if counts.pieces:
            notes.append("the play is not whole, so the counts are left out.")
        return dealt, notes
    form = deal.rules.form
    unwritten = [] if counts.is_ended else [_TRUE] * len(form.show_order)
    for at, piece in enumerate(counts.pieces + unwritten):
        if piece.claim and dealt.deal.winner is None:
            for move in piece.moves(form):
                dealt = replace(dealt, deal=dealt.deal.after(move))
        elif dealt.deal.phase is not Phase.SHOW:
            break
        elif counted := _counted(dealt, piece, notes):
            dealt = counted
        else:
            if any(later != _TRUE for later in counts.pieces[at + 1 :]):
                notes.append('a "?" has unknown cards, so the counts after it are left out.')
            break
    return dealt, notes
