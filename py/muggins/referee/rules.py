"""The forms of the game and the house rules, as data."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from .errors import ImpossibleError, NotationError, quoted
from .rule_kinds import Choice, Group, Hole, HouseRule, Option, Switch, Words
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

    @property
    def show_order(self) -> tuple[int, ...]:
        """The seat that counts at each place in the show. The last place is the crib's."""
        return (*range(self.players), self.dealer)


FORMS = {
    "six-card": Form("Six-card"),
    "five-card": Form("Five-card", dealt=5, hand=3, target=61, head_start=3, one_count=True),
    "seven-card": Form("Seven-card", dealt=7, hand=5, crib=5, target=181),
    "three-player": Form("Three players", players=3, sides=3, dealt=5),
    "partners": Form("Partners", players=4, dealt=5),
}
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
    """Return a flag as a bool. It may be 0 or 1, but not "no", which would count as true."""
    if not isinstance(value, Hashable) or value not in (False, True):
        raise NotationError(f"{name} must be True or False, not {quoted(value)}.")
    return bool(value)


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise NotationError(f'rules must be like Rules(game="five-card"), not {quoted(rules)}.')


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules that a table plays by. The default is two-player six-card, with muggins.

    Each field has its description beside its type. `rule_kinds.py` says what is made from that.
    """

    game: Annotated[
        str,
        Choice(
            label="Form",
            what="The game",
            options={name: Option(form.title, Words(form.title)) for name, form in FORMS.items()},
            help="the form of the game",
            group=Group.FORM,
        ),
    ] = "six-card"
    muggins: Annotated[
        bool,
        Switch(
            label="Muggins: missed points can be claimed",
            unusual=Words("muggins off", "no muggins"),
            help="missed points are not claimed",
            group=Group.COMMON,
        ),
    ] = True
    give_back: Annotated[
        bool,
        Switch(
            label="With muggins off, give missed points back",
            unusual=Words("missed points given back", "give back"),
            help="with --no-muggins: the owner of missed points pegs them",
            group=Group.COMMON,
            overruled_by="muggins",
        ),
    ] = False
    four_card_crib_flush: Annotated[
        bool,
        Switch(
            label="Four-card crib flush",
            unusual=Words("crib flush without the cut", "four-card crib flush"),
            help="a crib's flush does not need the cut",
            group=Group.COMMON,
        ),
    ] = False
    overcount: Annotated[
        str,
        Choice(
            label="For an overcount, the opponent pegs",
            what="The overcount remedy",
            options={
                "excess": Option("The excess"),
                "two": Option("2", Words("overcounts cost 2", "overcount two")),
                "none": Option("Nothing", Words("overcounts only corrected", "overcount none")),
            },
            help="what the opponent pegs for an overcount",
            group=Group.COMMON,
        ),
    ] = "excess"
    target: Annotated[
        int | None,
        Hole(
            label="Or another target",
            what="The target",
            unusual=Words("game to {}", "to {}"),
            help="the score that wins",
            group=Group.FORM,
        ),
    ] = None
    no_heels_from: Annotated[
        int | None,
        Hole(
            label="His heels is not pegged from hole",
            what="The hole for no heels",
            unusual=Words("no heels from {}", "no heels from {}"),
            hint="None",
            help="a dealer on this hole or past it does not peg his heels",
        ),
    ] = None
    renege: Annotated[
        str,
        Choice(
            label="For a renege, the opponent pegs",
            what="The renege penalty",
            options={
                "each": Option("2 a card"),
                "two": Option("A flat 2", Words("reneges cost 2", "renege two")),
                "none": Option("Nothing", Words("reneges only corrected", "renege none")),
            },
            help="a renege costs 2 for each card that fitted, a flat 2, or nothing",
        ),
    ] = "each"
    next_dealer: Annotated[
        str,
        Choice(
            label="First crib of the next game",
            what="The next game's dealer",
            options={
                "loser": Option("Loser"),
                "turns": Option("By turns", Words("first crib by turns")),
                "cut": Option("By a cut", Words("first crib by a cut")),
            },
            help="who deals first in the next game of a match",
        ),
    ] = "loser"

    def __post_init__(self) -> None:
        for name, rule in HOUSE_RULES.items():
            value = getattr(self, name)
            if isinstance(rule, Switch):
                object.__setattr__(self, name, as_flag(name, value))
            elif isinstance(rule, Choice):
                check_choice(rule.what, value, rule.options)
            elif value is not None:
                check_number(rule.what, value, 1, MAX_TARGET)
        if self.target == self.form.target:
            object.__setattr__(self, "target", None)

    @property
    def form(self) -> Form:
        return FORMS[self.game]

    @property
    def game_hole(self) -> int:
        """The score that wins."""
        return self.target or self.form.target

    @property
    def starting_scores(self) -> tuple[int, ...]:
        """Each side's score before the first deal, with pone's first."""
        return (min(self.form.head_start, self.game_hole - 1), *[0] * (self.form.sides - 1))

    def unusual(self) -> dict[str, Words]:
        """The words for each rule that is not played in the usual way."""
        return {
            name: rule.words(value)
            for name, rule in HOUSE_RULES.items()
            if (value := getattr(self, name)) != getattr(STANDARD, name)
        }

    def is_overruled(self, name: str) -> bool:
        """Whether another rule leaves this one with no effect."""
        switch = HOUSE_RULES[name].overruled_by
        return bool(switch and getattr(self, switch))

    def held(self, crib: bool) -> int:
        """How many cards are counted with the cut."""
        form = FORMS[self.game]
        return form.crib if crib else form.hand

    def show_scores(self, crib: bool = True) -> range:
        """Return the scores from 0 to the best that a hand or crib can make."""
        return range(_BEST_SHOW[self.held(crib)] + 1)

    @property
    def nineteen_means_nothing(self) -> bool:
        """Whether no hand can score 19, so that players say it for a hand that scores nothing."""
        return self.form.hand <= STANDARD.form.hand

    def pegs_heels(self, dealers_score: int) -> bool:
        """Whether a cut jack scores for a dealer on this hole."""
        return self.no_heels_from is None or dealers_score < self.no_heels_from

    def renege_penalty(self, cards: int) -> int:
        """Return the penalty for saying go while this many cards fitted."""
        return RENEGE_PENALTY * {"each": cards, "two": 1, "none": 0}[self.renege]

    def flush_points(self, crib: bool, with_cut: bool) -> int:
        """What the held cards score for being all of one suit."""
        if with_cut:
            return self.held(crib) + 1
        return self.held(crib) if self.four_card_crib_flush or not crib else 0


# The description of each rule, by the name of its field.
HOUSE_RULES: dict[str, HouseRule] = {
    name: annotation.__metadata__[0] for name, annotation in Rules.__annotations__.items()
}
STANDARD = Rules()
