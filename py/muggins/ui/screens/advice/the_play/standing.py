"""Where the pegs stand, given a score from some point in the play and all that came after."""

from functools import lru_cache
from typing import NamedTuple

from muggins.records.kinds.settings import Settings
from muggins.referee import verdict
from muggins.referee.cards import Card
from muggins.referee.position import (
    NOTHING_PEGGED,
    Pegged,
    holes_needed,
    pegged_in,
    pegs_after,
    pegs_before,
)
from muggins.referee.rules import DEALER
from muggins.ui.widgets.play_entry.model import PlayEntry
from muggins.ui.widgets.scores import ScoreBoxes


class GivenScore(NamedTuple):
    boxes: ScoreBoxes = ScoreBoxes()
    includes: Pegged = NOTHING_PEGGED  # what this deal had brought when the score was given
    # The score before the cut. A link gives it where it cannot be worked back.
    at_the_cut: ScoreBoxes = ScoreBoxes()


class Standing(NamedTuple):
    pegs: ScoreBoxes
    entry: PlayEntry  # each of its claims knows the holes that its player needed
    is_game_over: bool
    # The score before the cut, if the game hole has stopped a peg and so it cannot be worked back.
    at_the_cut: ScoreBoxes = ScoreBoxes()


def pegged_so_far(entry: PlayEntry, cut: Card | None, settings: Settings) -> Pegged:
    """Returns what the deal has brought. After a renege, only what preceded the false go stands."""
    rules = settings.rules
    if rules.form.players > 2:
        return NOTHING_PEGGED
    if renege := entry.renege(entry.play(rules)):
        entry = entry.before(renege, rules)
    return pegged_in(entry.play(rules), cut, entry.audits(settings), renege)


@lru_cache(maxsize=2)  # an update, its link and its view all ask about the same play
def standing_of(
    entry: PlayEntry, cut: Card | None, seat: int, given: GivenScore, settings: Settings
) -> Standing:
    rules, numbers = settings.rules, given.boxes.numbers
    if numbers is None or rules.form.players > 2:
        return Standing(given.boxes, entry.at_the_score({}, rules), is_game_over=False)
    mine, theirs = given.at_the_cut.numbers or numbers
    start = [theirs, mine] if seat == DEALER else [mine, theirs]
    if not given.at_the_cut.numbers:
        start = pegs_before(start, given.includes, rules)
    pegged, pegs = pegged_so_far(entry, cut, settings), given.boxes
    if pegged != given.includes:
        pegs = _own_first(pegs_after(start, pegged, rules), seat)
    scored = entry.at_the_score(holes_needed(start, pegged, rules), rules)
    is_over = pegs.numbers is not None and max(pegs.numbers) >= rules.game_hole
    met_the_hole = is_over or any(map(verdict.at_the_hole, scored.audits(settings).values()))
    return Standing(
        pegs, scored, is_over, _own_first(start, seat) if met_the_hole else ScoreBoxes()
    )


def _own_first(by_seat: list[int], seat: int) -> ScoreBoxes:
    return ScoreBoxes(str(max(0, by_seat[seat])), str(max(0, by_seat[1 - seat])))
