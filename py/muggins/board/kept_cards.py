"""Correcting a card that the board kept. Whatever follows from it is pegged again."""

from functools import partial

from muggins.referee.cards import Card, check_one_pack
from muggins.referee.deal import Phase
from muggins.referee.errors import ImpossibleError
from muggins.referee.score_sheet import SHOWS, Entry

from .current_deal import after_the_cut, card_in, cut_entry, cut_in, kept_rows, laid_out
from .log import FIRST_HAND, PLAY, BoardGame, Edit, Row


def is_kept_card(row: Row) -> bool:
    """Whether the row holds the cut, a card laid or a go."""
    return row.entry.kind in ("cut", "heels", "play") and bool(row.entry.cards)


def with_card_changed(game: BoardGame, place: int, card: Card | None) -> BoardGame:
    """Put another card in the entry at this place, or with None take its card out."""
    game.entry_at(place)  # which refuses a place that is empty
    row = next(row for row in game.standing.rows if row.place == place)
    if card and card == card_in(row.entry.cards):
        return game
    if row.entry.kind == "play":
        return _with_play_changed(game, row, card)
    return _with_cut_changed(game, row, card)


def _with_cut_changed(game: BoardGame, cut: Row, card: Card | None) -> BoardGame:
    rows = game.rows_of(cut.deal)
    if any(row.entry.kind in SHOWS and row.entry.cards for row in rows):
        raise ImpossibleError("A hand was counted with that cut. Strike out that count first.")
    check_one_pack([card, *(card_in(row.entry.cards) for row in kept_rows(rows))])
    may_peg_heels = game.rules.pegs_heels(game.scores_before(cut.deal)[cut.dealer])
    entry = cut_entry(card, cut.dealer, may_peg_heels) if card else None
    return game.changed(((cut.place, entry),))


def _with_play_changed(game: BoardGame, changed: Row, card: Card | None) -> BoardGame:
    rows = game.rows_of(changed.deal)
    kept = [row for row in kept_rows(rows) if card or row != changed]
    cards = [card if row == changed else card_in(row.entry.cards) for row in kept]
    side_of = partial(game.terms.side_at, deal=changed.deal)
    try:
        deal, entries = laid_out(after_the_cut(game.rules, cut_in(rows)), cards, side_of)
    except ImpossibleError as error:
        raise ImpossibleError(f"{error} Take out the later cards first.") from None
    edits: list[Edit] = [] if card else [(changed.place, None)]
    edits += [(row.place, new) for row, new in zip(kept, entries, strict=True) if new != row.entry]
    if changed.deal == game.standing.deal and not any(row.entry.kind in SHOWS for row in rows):
        step = PLAY if deal.phase is Phase.PLAY else FIRST_HAND
        if step != game.standing.step:
            edits.append((len(game.entries), Entry("step", 0, step)))
    return game.changed(tuple(edits))
