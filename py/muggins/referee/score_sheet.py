"""An entry on the score sheet, and how it moves the pegs."""

from collections.abc import Sequence
from typing import NamedTuple

from .audit import MOST_DECLARED, rule_on
from .errors import ImpossibleError
from .rules import Rules, check_choice, check_number
from .speaker import Speaker

SHOWS = ("hand", "crib")
SCORES = ("score", "play", *SHOWS)  # "score" when nobody said what it was for
MARKERS = ("deal", "step", "cut")  # these say where the deal is, and move no peg
KINDS = (*SCORES, "heels", "renege", "muggins", *MARKERS)
_LONGEST_CARDS = 100
FALSE_CLAIM = 15  # the holes lost for a false claim of game
_REASONS = {
    "heels": " for his heels",
    "muggins": " for muggins",
    "returned": " more, given back",
    "overcount": " for the overcount",
    "wrong call": " for the wrong call",
    "false claim": " for the false claim of game",
    "renege": " for the renege",
    "play": " in the play",
    "hand": " for the hand",
    "crib": " for the crib",
}

Scores = tuple[int, ...]  # by side
Score = tuple[int, int]  # mine, theirs


class Ruling(NamedTuple):
    """What a recount found. Its consequences are worked out on replay."""

    actual: int
    caller: int
    called: int = 0  # 0 if the caller named no number


class Entry(NamedTuple):
    kind: str
    side: int = 0
    points: int = 0  # as claimed. For a "step", this is the step's number.
    ruling: Ruling | None = None
    cards: str = ""  # in the notation: the cut, a card laid or "go", a show, or a renege's play

    @property
    def is_kept_play(self) -> bool:
        """Whether it is a card or a go of a play that was kept card by card."""
        return self.kind == "play" and bool(self.cards)

    def check(self, sides: int) -> None:
        check_choice("An entry's kind", self.kind, KINDS)
        check_number("An entry's side", self.side, 0, sides - 1)
        check_number("A score", self.points, 0, MOST_DECLARED)
        if not isinstance(self.cards, str) or len(self.cards) > _LONGEST_CARDS:
            raise ImpossibleError(
                f"An entry's cards are text of {_LONGEST_CARDS} characters at most."
            )
        if ruling := self.ruling:
            check_number("A true score", ruling.actual, 0, MOST_DECLARED)
            check_number("The caller", ruling.caller, 0, sides - 1)
            check_number("The number called", ruling.called, 0, MOST_DECLARED)
            if ruling.caller == self.side or self.kind not in SCORES:
                raise ImpossibleError("A ruling is on a score, and is called by an opponent.")


class PegMove(NamedTuple):
    side: int
    points: int  # negative when the peg goes back
    reason: str  # an entry's kind, or one of the awards of a ruling

    def told(self, speakers: Sequence[Speaker]) -> str:
        who = speakers[self.side].first
        done = f"{who.does('go')} back" if self.points < 0 else who.does("peg")
        return f"{done} {abs(self.points)}{_REASONS.get(self.reason, '')}."


def winner_of(scores: Scores, rules: Rules) -> int | None:
    return scores.index(rules.game_hole) if rules.game_hole in scores else None


def peg_entry(entry: Entry, scores: Scores, rules: Rules) -> list[tuple[PegMove, Scores]]:
    """Each move of a peg, with the scores after it. Nothing moves once a peg is out."""
    made = []
    for move in _moves(entry, rules.game_hole - scores[entry.side], rules):
        if winner_of(scores, rules) is None:
            hole = max(0, min(rules.game_hole, scores[move.side] + move.points))
            scores = (*scores[: move.side], hole, *scores[move.side + 1 :])
            made.append((move, scores))
    return made


def _moves(entry: Entry, needs: int, rules: Rules) -> list[PegMove]:
    kind, side, claimed, ruling, _ = entry
    if ruling is None:
        return [] if kind in MARKERS else [PegMove(side, claimed, kind)]
    actual, caller, called = ruling
    moves = [PegMove(side, min(claimed, actual), kind)]
    if actual < needs <= claimed:
        return [
            *moves,
            PegMove(side, -FALSE_CLAIM, "false claim"),
            PegMove(caller, needs - actual, "false claim"),
        ]
    audit = rule_on(claimed, actual, rules, called=called or None)
    # Muggins is worth only the holes that right scoring would have pegged.
    muggins = int(min(audit.claimable, max(0, needs - claimed)))
    awards = [
        PegMove(caller, muggins, "muggins"),
        PegMove(side, audit.returned, "returned"),
        PegMove(caller, audit.penalty, "overcount"),
        PegMove(side, audit.wrong_call, "wrong call"),
    ]
    return moves + [move for move in awards if move.points]
