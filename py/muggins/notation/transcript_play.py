"""Reads the play of a deal whose hands may be known. They then settle whose each card is."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..referee.cards import Card
from ..referee.deal import Deal
from ..referee.errors import ImpossibleError, MugginsError, NotationError, quoted
from ..referee.moves import Call, Lay, Move, SayGo
from .play import parse_play
from .scanner import scan

CALLED = r"\(\s*called\s*([0-9]{0,2})\s*\)"
_MOST_WORDS = 40


class Word(NamedTuple):
    """A card with what is noted about it, or a go."""

    card: Card | None
    ends_count: bool = False  # a go that is written "/"
    note: tuple[int, ...] = ()  # the count, and the points that were pegged
    called: int | None = None  # the number that the opponent named, or 0


def _words(text: str) -> list[Word]:
    words: list[Word] = []
    for at, part in enumerate(re.split(CALLED, text, flags=re.IGNORECASE)):
        if at % 2:
            if not (words and words[-1].card):
                raise NotationError('"(called)" must come after its card.')
            words[-1] = words[-1]._replace(called=int(part or 0))
            continue
        for token in scan(part):
            cards = [place for place, word in enumerate(words) if word.card]
            if token.card or token.kind in ("go", "/"):
                words.append(Word(token.card, token.kind == "/"))
            elif token.kind == "note" and cards:
                count, *claim = map(int, re.findall("[0-9]+", token.text))
                claims = [*claim, *words[cards[-1]].note[1:]]  # a go may have a note of its own
                note = (count, sum(claims)) if claims else (count,)
                words[cards[-1]] = words[cards[-1]]._replace(note=note)
            elif token.kind != "?" or not cards:
                raise NotationError(f'{quoted(token.text)} has no place here. Write cards or "go".')
    if len(words) > _MOST_WORDS:
        raise ImpossibleError("That is far too long for one play, which has eight cards.")
    return words


def _as_held(card: Card, held: Sequence[Card | None]) -> Card:
    """The play may leave out a suit that the hand gives, or the other way about."""
    alike = [one for one in held if one and one.rank == card.rank and "" in (one.suit, card.suit)]
    return card if card in held or not alike else alike[0]


class _Reader:
    """Tries each way in which gos could have been left out, and keeps the furthest fault."""

    def __init__(self, words: Sequence[Word]) -> None:
        self.words = words
        self.fault: tuple[int, MugginsError] | None = None

    def read(self, deal: Deal, at: int = 0) -> Deal | None:
        if at == len(self.words):
            return deal
        for move, is_taken in self._ways(deal, at):
            try:
                after = deal.after(move) if move else deal
            except MugginsError as error:
                if self.fault is None or at > self.fault[0]:
                    self.fault = at, error
                continue
            if found := self.read(after, at + 1 if is_taken else at):
                return found
        return None

    def _ways(self, deal: Deal, at: int) -> list[tuple[Move | None, bool]]:
        """Each move that the word could mean, and whether the word is then done with."""
        word, play = self.words[at], deal.play
        if word.card:
            return [(Lay(_as_held(word.card, deal.held[deal.to_act or 0])), True), (SayGo(), False)]
        if play.plays and not play.count:  # the count has ended, so this says nothing new
            return [(None, True)]
        if word.ends_count:
            return [(SayGo(), False)]
        following = [later.card for later in self.words[at + 1 : at + 2] if later.card]
        is_said_again = play.alone and following and play.fits(following[0])
        return [(None, True), (SayGo(), True)] if is_said_again else [(SayGo(), True)]


def _told(deal: Deal, words: Sequence[Word]) -> Deal:
    reader = _Reader(words)
    if found := reader.read(deal):
        return found
    assert reader.fault
    at, error = reader.fault
    card = words[at].card
    if card and "is not held" in str(error):
        if any(None in held for held in deal.held):
            cause = "is not held by the player whose turn it is"
        elif any(_as_held(card, held) in held for held in deal.held):
            cause = "is laid out of turn, or twice"
        else:
            cause = "is in neither hand"
        raise ImpossibleError(f"The {card.name} {cause}.")
    raise type(error)(str(error).replace("You said go", "Someone said go"))


def read_play(deal: Deal, text: str) -> tuple[Deal, list[Move], tuple[str, ...]]:
    """The deal after the play, its moves with their claims and calls, and notes on the reading."""
    words, notes = _words(text), tuple[str, ...]()
    noted = [word for word in words if word.card]
    if not any(card for held in deal.held for card in held):
        line = parse_play(re.sub(CALLED, " ", text, flags=re.IGNORECASE), deal.rules)
        played, notes = deal, line.notes
        for card in line.steps:
            played = played.after(Lay(card) if card else SayGo())
    else:
        played = _told(deal, words)
    has_claims = any(word.note[1:] or word.called is not None for word in noted)
    moves: list[Move] = []
    for move in played.moves[len(deal.moves) :]:
        deal = deal.after(move)
        if not isinstance(move, Lay):
            moves.append(move)
            continue
        at, laid = len(deal.play.plays) - 1, deal.play.plays[-1]
        count, *claims = noted[at].note or (laid.count,)
        claim = sum(claims)
        if count != laid.count:
            raise ImpossibleError(f"The {laid.card.face} makes {laid.count}, not {count}.")
        if claim > laid.points:  # the point for a go that comes later is pegged when it comes
            claim -= played.play.plays[at].points - laid.points
        moves.append(Lay(move.card, claim) if has_claims else move)
        if (called := noted[at].called) is not None:
            moves.append(Call(1 - laid.player, called))
    return played, moves, notes
