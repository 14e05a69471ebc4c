"""The forms of the game and the house rules, as data."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from .errors import ImpossibleError, NotationError, quoted
from .words import listed


class Form(NamedTuple):
    title: str
    players: int = 2
    sides: int = 2
    dealt: int = 6
    hand: int = 4
    crib: int = 4
    target: int = 121
    head_start: int = 0  # pegged by the first pone
    one_count: bool = False  # the play stops at the first go or 31

    @property
    def thrown(self) -> int:
        return self.dealt - self.hand

    @property
    def pack_to_crib(self) -> int:
        return self.crib - self.players * self.thrown

    @property
    def cards_used(self) -> int:
        """The hands, the crib and the cut."""
        return self.players * self.hand + self.crib + 1

    @property
    def dealer(self) -> int:
        """Seats are numbered from pone, so the dealer's is the last."""
        return self.players - 1


FORMS = {
    "six-card": Form("Six-card"),
    "five-card": Form("Five-card", dealt=5, hand=3, target=61, head_start=3, one_count=True),
    "seven-card": Form("Seven-card", dealt=7, hand=5, crib=5, target=181),
    "three-player": Form("Three players", players=3, sides=3, dealt=5),
    "partners": Form("Partners", players=4, dealt=5),
}
REMEDIES = {
    "excess": "the opponent pegs the excess",
    "two": "the opponent pegs 2",
    "none": "it is only corrected",
}
RENEGE_REMEDIES = {"each": "2 for each card that fitted", "two": "a flat 2"}
NEXT_DEALERS = {"loser": "the loser", "turns": "by turns", "cut": "by a cut"}
RENEGE_PENALTY = 2
MAX_TARGET = 999
HEELS = 2
PONE, DEALER = 0, 1  # the seats of a two-player game
_BEST_SHOW = {3: 20, 4: 29, 5: 46}  # by the number of cards held


def check_choice(what: str, choice: object, choices: Collection[str]) -> None:
    if not isinstance(choice, str) or choice not in choices:
        raise NotationError(f"{what} is {listed(choices, 'or')}, not {quoted(choice)}.")


def check_number(what: str, number: object, lowest: int, highest: int) -> None:
    if type(number) is not int or not lowest <= number <= highest:
        raise ImpossibleError(
            f"{what} is a whole number from {lowest} to {highest}, not {quoted(number)}."
        )


def as_flag(name: str, value: object) -> bool:
    """0 and 1 will do. Anything else, such as "no", would be obeyed by accident."""
    if not isinstance(value, Hashable) or value not in (False, True):
        raise NotationError(f"{name} must be True or False, not {quoted(value)}.")
    return bool(value)


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise NotationError(f'rules must be like Rules(game="five-card"), not {quoted(rules)}.')


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules that a table plays by. The default is two-player six-card, with muggins."""

    game: str = "six-card"
    muggins: bool = True
    four_card_crib_flush: bool = False
    overcount: str = "excess"
    target: int | None = None  # None: the usual target of the form
    give_back: bool = False  # with muggins off, the owner of missed points pegs them
    no_heels_from: int | None = None  # a dealer on this hole or past it does not peg his heels
    renege: str = "each"
    next_dealer: str = "loser"  # who deals first in the next game of a match

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if isinstance(getattr(Rules, name), bool):
                object.__setattr__(self, name, as_flag(name, value))
        check_choice("The game", self.game, FORMS)
        check_choice("The overcount remedy", self.overcount, REMEDIES)
        check_choice("The renege penalty", self.renege, RENEGE_REMEDIES)
        check_choice("The next game's dealer", self.next_dealer, NEXT_DEALERS)
        if self.no_heels_from is not None:
            check_number("The hole for no heels", self.no_heels_from, 1, MAX_TARGET)
        if self.target is not None:
            check_number("The target", self.target, 1, MAX_TARGET)
        if self.target == self.form.target:
            object.__setattr__(self, "target", None)

    @property
    def form(self) -> Form:
        return FORMS[self.game]

    @property
    def game_hole(self) -> int:
        """The score that wins."""
        return self.target or self.form.target

    def held(self, crib: bool) -> int:
        """How many cards are counted with the cut."""
        form = FORMS[self.game]
        return form.crib if crib else form.hand

    def show_scores(self, crib: bool = True) -> range:
        """From nothing to the best that a hand or crib can score."""
        return range(_BEST_SHOW[self.held(crib)] + 1)

    def pegs_heels(self, dealers_score: int) -> bool:
        """Whether a cut jack scores for a dealer on this hole."""
        return self.no_heels_from is None or dealers_score < self.no_heels_from

    def renege_penalty(self, cards: int) -> int:
        """For a player who said go while this many of their cards fitted."""
        return RENEGE_PENALTY * (cards if self.renege == "each" else 1)

    def flush_points(self, crib: bool, with_cut: bool) -> int:
        """What the held cards score for being all of one suit."""
        if with_cut:
            return self.held(crib) + 1
        return self.held(crib) if self.four_card_crib_flush or not crib else 0


STANDARD = Rules()
