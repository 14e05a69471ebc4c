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
from muggins.ui.widgets.play_entry.model import PlayEntry
from muggins.ui.widgets.scores import ScoreBoxes, own_first, pones_first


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
    if renege := entry.renege(entry.play(rules)):
        entry = entry.before(renege, rules)
    return pegged_in(entry.play(rules), cut, entry.audits(settings), renege)


@lru_cache(maxsize=2)  # an update, its link and its view all ask about the same play
def standing_of(
    entry: PlayEntry, cut: Card | None, seat: int, given: GivenScore, settings: Settings
) -> Standing:
    rules, form = settings.rules, settings.rules.form
    numbers = given.boxes.numbers(form)
    if numbers is None:
        return Standing(given.boxes, entry.at_the_score({}, rules), is_game_over=False)
    if given.boxes.third and form.sides == 2:  # what it includes was pegged by three sides
        given = GivenScore(given.boxes)
    at_the_cut = given.at_the_cut.numbers(form)
    start = list(pones_first(at_the_cut or numbers, seat))
    if not at_the_cut:
        start = pegs_before(start, given.includes, rules)
    pegged, pegs = pegged_so_far(entry, cut, settings), given.boxes
    if pegged != given.includes:
        pegs = _boxes(pegs_after(start, pegged, rules), seat)
    scored = entry.at_the_score(holes_needed(start, pegged, rules), rules)
    is_over = max(pegs.numbers(form) or [0]) >= rules.game_hole
    met_the_hole = is_over or any(map(verdict.at_the_hole, scored.audits(settings).values()))
    return Standing(pegs, scored, is_over, _boxes(start, seat) if met_the_hole else ScoreBoxes())


def _boxes(by_side: list[int], seat: int) -> ScoreBoxes:
    return ScoreBoxes.of(max(0, hole) for hole in own_first(by_side, seat))
