"""Reads and writes a line of play: 6 7 8 9 go A, or 2 8 5 (15-2) as forums write it.

People leave gos out and say them twice. `Play` is strict, so the guessing is done here.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from muggins.referee.audit import MOST_DECLARED
from muggins.referee.cards import Card
from muggins.referee.errors import ImpossibleError, MugginsError, NotationError, quoted
from muggins.referee.play import Play
from muggins.referee.play_scoring import GO
from muggins.referee.rules import STANDARD, Rules, check_number
from muggins.referee.words import listed

from .notes import Note
from .scanner import Token, clean, scan


class Line(NamedTuple):
    """As much of a line as is valid, and the fault that stopped it."""

    play: Play
    tokens: tuple[Token, ...]
    error: MugginsError | None = None


def write_line(tokens: Iterable[Token], between: str = " ") -> str:
    """Each token in its usual form. The usual form of a go or a bar is its kind."""
    return between.join(str(token.card or token.note or token.kind) for token in tokens)


def write_play(play: Play, between: str = " ") -> str:
    return between.join(str(card or "go") for card in play.steps)


def go_word(play: Play) -> str:
    """A go by the player to move, written so that it cannot be taken for one said again."""
    return "/" if play.alone else "go"


def plain_words(play: Play) -> list[str]:
    """A play with no notes, and with every go written out."""
    so_far, words = Play(play.rules), []
    for card in play.steps:
        words.append(str(card) if card else go_word(so_far))
        so_far = so_far.lay(card) if card else so_far.go()
    return words


def read_line(text: str, rules: Rules = STANDARD) -> Line:
    scanned: list[Token] = []
    error: MugginsError | None = None
    try:
        scanned.extend(scan(text))  # what came before a fault stays in the list
    except MugginsError as unreadable:
        error = unreadable
    tokens, play = without_queries(clean(text) if scanned else "", scanned), Play(rules)
    moves = [token for token in tokens if not token.note]
    done = 0  # how many of the moves have been taken
    for at, token in enumerate(tokens):
        done += 0 if token.note else 1
        try:
            play = _take(play, token, moves[done : done + rules.form.players])
        except MugginsError as illegal:
            tokens, error = tokens[:at], illegal
            break
    if any(laid.claim is not None for laid in play.plays):
        play = replace(play, plays=tuple(replace(one, claim=one.claim or 0) for one in play.plays))
    if not any(token.kind in ("go", "/") for token in tokens):
        play = _noting_gos_left_out(play)
    return Line(play, tuple(tokens), error)


def parse_play(text: str, rules: Rules = STANDARD) -> Play:
    line = read_line(text, rules)
    if line.error:
        raise line.error
    return line.play


def without_queries(text: str, tokens: list[Token]) -> list[Token]:
    """Drop each ? that comments on a card, or ends the line. Any other may stand for a card."""
    kept, last_end = [], 0
    for token in tokens:
        is_comment = token.kind == "?" and last_end and not text[last_end : token.start].strip("!")
        if not is_comment:
            kept.append(token)
        last_end = token.end
    while kept and kept[-1].kind == "?":
        kept.pop()
    return kept


def _noted(play: Play, note: str) -> Play:
    return play if note in play.notes else replace(play, notes=(*play.notes, note))


def _noting_gos_left_out(play: Play) -> Play:
    doubtful = []
    for at, (before, laid) in enumerate(pairwise(play.plays), 1):
        could_play_on = play.left(before.player) or any(
            later.player == before.player for later in play.plays[at:]
        )
        if laid.could_follow_go and laid.player != before.player and could_play_on:
            doubtful.append(f"the {laid.card.face} at {before.count}")
    if not doubtful:
        return play
    cure = f'If someone could not play, put "go" before {listed(doubtful, "or")}.'
    return _noted(play, f"This line has no go, so the players are taken to alternate. {cure}")


def _take(play: Play, token: Token, following: Sequence[Token]) -> Play:
    if token.card:
        return _lay(play, token.card)
    if token.kind == "go":
        return _written_go(play, following)
    if token.kind == "/":
        return _end_count(play)
    if token.note:
        return _claim(play, token.note, following)
    raise NotationError(
        f"{quoted(token.text)} has no place in the play. "
        'Write cards, "go", "/", or a note such as (15-2).'
    )


def _lay(play: Play, card: Card) -> Play:
    if play.fits(card):
        return play.lay(card)
    if play.alone or play.pending_go:  # one go is often written for the whole table
        return _end_count(play).lay(card)
    try:
        return play.lay(card)
    except ImpossibleError as error:
        raise ImpossibleError(f'{error} If nobody could play, put "go" before it.') from None


def _written_go(play: Play, following: Sequence[Token]) -> Play:
    """Take a go, unless it is one said again. Some say go at every turn, even with no cards."""
    players = play.rules.form.players
    card = next((token for token in following[: players - 1] if token.kind != "go"), None)
    if not (play.count and play.steps[-1] and card and card.card and play.fits(card.card)):
        return _go(play)
    last = play.plays[-1]
    if play.alone and play.turn == last.player:
        said = "is read as said by a player who had said it already, or had no cards"
        return _noted(play, f'The go at {play.count} {said}. Write "/" if it ended the count.')
    if play.turn != (last.player + 1) % players:
        said = "is read as a new go. Take it out if its player had said it already, or had no cards"
        play = _noted(play, f"The go at {play.count} {said}.")
    return _go(play)


def _go(play: Play) -> Play:
    """Say go, unless the count has just ended."""
    return play if play.plays and not play.count else play.go()


def _end_count(play: Play) -> Play:
    """Say go for everyone who has not yet said it."""
    play = _go(play)
    return _end_count(play) if play.count else play


def _claim(play: Play, note: Note, following: Sequence[Token]) -> Play:
    if not play.plays:
        raise NotationError(f"The note {note} must come after its card.")
    *earlier, last = play.plays
    if note.running not in (None, last.count):
        raise ImpossibleError(
            f"The note {note} has the wrong count: {last.card.face} makes {last.count}."
        )
    if note.points is None:
        return play
    claim = note.points + (last.claim or 0)  # the point for a go may have a note of its own
    check_number("A claim", claim, 0, MOST_DECLARED)
    play = replace(play, plays=(*earlier, replace(last, claim=claim)))
    goes_on = any(
        token.kind == "go" or (token.card and play.fits(token.card)) for token in following[:1]
    )
    if play.go_possible and claim == last.points + GO.points and not goes_on:
        return _end_count(play)
    return play
