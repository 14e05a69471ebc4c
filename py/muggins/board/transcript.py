"""A game on the board as a transcript, with whatever cards the board kept."""

from contextlib import suppress

from ..notation.transcript import Dealt, Transcript
from ..notation.transcript_reader import parse_transcript
from ..referee.errors import MugginsError
from ..referee.rules import DEALER, PONE
from .current_deal import kept_rows
from .log import Game, Row


def has_cards(game: Game) -> bool:
    """Whether there is anything to review."""
    return game.rules.game == "six-card" and bool(kept_rows(list(game.standing.rows)))


def _count(shows: list[Row], kind: str, side: int) -> str:
    """What was claimed, where the board ruled on it. Any other count is taken as true."""
    match [row.entry for row in shows if (row.entry.kind, row.entry.side) == (kind, side)]:
        case [entry] if entry.ruling and kind == "crib":
            return str(entry.points)  # nobody knows who threw what, so it cannot be checked
        case [entry] if entry.ruling:
            return f"{entry.points} (called {entry.ruling.called or ''})"
        case _:
            return "?"


def _lines(rows: list[Row], sides: tuple[int, int]) -> list[str]:
    """The board's own words for cards are the notation's, so the reader can check them."""
    shows = [row for row in rows if row.entry.kind in ("hand", "crib") and "|" in row.entry.cards]
    cuts = [row for row in rows if row.entry.kind in ("cut", "heels") and row.entry.cards] + shows
    hands = {
        "pone" if row.entry.side == sides[PONE] else "dealer": row.entry.cards.partition("|")[0]
        for row in shows
        if row.entry.kind == "hand"
    }
    play = " ".join(row.entry.cards for row in kept_rows(rows))
    cut = cuts[-1].entry.cards.rpartition("|")[2] if cuts else ""
    order = [("hand", sides[PONE]), ("hand", sides[DEALER]), ("crib", sides[DEALER])]
    counts = " ".join(_count(shows, kind, side) for kind, side in order)
    lines = {"cut": cut, "play": play, **hands, "counts": counts}
    return [f"{key}: {value}" for key, value in lines.items()]


def transcript_of(game: Game) -> Transcript:
    deals: list[Dealt] = []
    scores, first = game.start, (1 - game.first_dealer, game.first_dealer)
    for number in range(1, game.standing.deal + 1):
        rows, sides = game.rows_of(number), first if number % 2 else first[::-1]
        after = rows[-1].scores if rows else scores
        lines = ["score: {}-{}".format(*(scores[side] for side in sides)), *_lines(rows, sides)]
        # Cards that were tapped in apart may not agree, so the last lines go until they do.
        for kept in range(len(lines), 0, -1):
            with suppress(MugginsError):
                dealt = parse_transcript("\n".join(lines[:kept]), game.rules).deals[0]
                break
        if after != scores or not deals or number < game.standing.deal:
            is_whole = number < game.standing.deal or game.winner is not None
            pegs = after[sides[PONE]], after[sides[DEALER]]
            deals.append(dealt._replace(after=pegs) if is_whole else dealt)
        scores = after
    return Transcript(tuple(deals), (game.names[first[PONE]], game.names[first[DEALER]]))
