"""The audit: a declared score against the true one, and who pegs the difference."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from .miscounts import Guess, guess
from .rules import STANDARD, Rules, check_choice, check_number
from .show import Count, Subtotals
from .worksheet import add_up

MODES = ("muggins", "review", "teaching")
NINETEEN = 19  # no four cards and a cut make it
MOST_DECLARED = 99


class TableTalk(Enum):
    NINETEEN = auto()  # the word, which always means no score


Declared = int | TableTalk


@dataclass(frozen=True)
class Audit:
    """A ruling on a declared score."""

    declared: int
    actual: int
    claimable: float  # to the opponent, for what was missed
    penalty: int  # to the opponent, for an overcount
    wrong_call: int  # to the accused
    mode: str
    rules: Rules
    called: int | None = None
    returned: int = 0  # to the owner of missed points, under the house rule
    provisional: bool = False
    nineteen_unclear: bool = False  # 19 was taken as a number, but may have meant nothing
    count: Count | None = None
    subtotals: Subtotals | None = None
    notes: tuple[str, ...] = ()
    needs: int = 0  # the holes that its owner was short of the game, or 0 if the score is not known

    def __repr__(self) -> str:
        awards = ("claimable", "penalty", "wrong_call", "returned")
        said = "".join(
            f", {name} {getattr(self, name):g}" for name in awards if getattr(self, name)
        )
        unsure = ", provisional" if self.provisional else ""
        return f"<Audit declared {self.declared}, actual {self.actual}{said}{unsure}>"

    @property
    def missed(self) -> int:
        return max(0, self.actual - self.declared)

    @property
    def overcount(self) -> int:
        return max(0, self.declared - self.actual)

    @property
    def guesses(self) -> tuple[Guess, ...]:
        """What would explain the gap, likeliest first. Only cards can tell."""
        return guess(self.count, self.declared) if self.count else ()


def rule_on(
    declared: int,
    actual: int,
    rules: Rules = STANDARD,
    mode: str = "muggins",
    called: int | None = None,
) -> Audit:
    """Rule on any score, in the show or in the play."""
    check_choice("The audit mode", mode, MODES)
    check_number("The declared score", declared, 0, MOST_DECLARED)
    if called is not None:
        check_number("The number called", called, 1, MOST_DECLARED)
    missed = max(0, actual - declared)
    claimable: float = 0
    penalty = wrong_call = returned = 0
    if mode == "teaching":
        claimable = missed / 2 if missed % 2 else missed // 2
    elif mode == "muggins":
        if rules.muggins:
            claimable = min(missed, called or missed)
            wrong_call = called if called and declared == actual else 0
        elif rules.give_back:
            returned = missed
        if declared > actual:
            penalty = {"excess": declared - actual, "two": 2, "none": 0}[rules.overcount]
    return Audit(declared, actual, claimable, penalty, wrong_call, mode, rules, called, returned)


def as_meant(declared: int, actual: int | None, rules: Rules) -> int:
    """Return what was declared for a hand or crib, or 0 if it was table talk for no score."""
    return 0 if (declared, actual) == (NINETEEN, 0) and rules.nineteen_means_nothing else declared


def _rule_on_show(
    declared: Declared, actual: int, rules: Rules, mode: str, called: int | None
) -> Audit:
    """Rule on a hand or crib, where "nineteen" is table talk for nothing."""
    may_be_talk = declared == NINETEEN and rules.nineteen_means_nothing
    if declared is TableTalk.NINETEEN or (may_be_talk and not actual):
        note = '"Nineteen" is table talk for no score, so it counts as 0.'
        return replace(rule_on(0, actual, rules, mode, called), notes=(note,))
    ruling = rule_on(declared, actual, rules, mode, called)
    if may_be_talk:
        note = 'Taking 19 as a number. If it was table talk for no score, declare "nineteen".'
        return replace(ruling, nineteen_unclear=True, notes=(note,))
    return ruling


def audit_count(
    count: Count, declared: Declared, mode: str = "muggins", called: int | None = None
) -> Audit:
    ruling = _rule_on_show(declared, count.total, count.rules, mode, called)
    return replace(
        ruling,
        provisional=bool(count.doubt),
        count=count,
        subtotals=count.subtotals,
        notes=ruling.notes + count.notes,
    )


def audit_worksheet(
    entries: dict[str, int],
    declared: Declared,
    crib: bool = False,
    rules: Rules = STANDARD,
    mode: str = "muggins",
    called: int | None = None,
) -> Audit:
    subtotals, notes = add_up(entries, crib, rules)
    ruling = _rule_on_show(declared, sum(subtotals), rules, mode, called)
    return replace(ruling, subtotals=subtotals, notes=ruling.notes + notes)
