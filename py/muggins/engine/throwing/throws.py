"""Which cards to throw: hand, plus or minus the crib, plus the pegging."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from ...odds.crib import Crib
from ...odds.hands import hands_by_cut
from ...odds.holdings import place_of
from ...odds.odds import assumptions
from ...odds.pack import Pack
from ...odds.work import Work
from ...referee.cards import Card, check_one_pack, check_size, faces
from ...referee.errors import ImpossibleError
from ...referee.rules import DEALER, PONE, Rules, check_choice
from ...referee.score_sheet import Score
from .. import near_hole, tables
from ..winning.between_deals import is_near, needs_of, rules_ignored, worth_in_words
from .deal_results import DealChances
from .rates import throw_rates

OPPONENTS = ("skilled", "random")
TIE_POINTS = 0.1  # the pegging and the opponent's habits are estimates, so closer is a tie
TIE_WIN = 0.002


@dataclass(frozen=True)
class ThrowOption:
    throw: tuple[Card, ...]
    keep: tuple[Card, ...]
    hand: float
    crib: float  # its mean, whoever owns it
    pegging: float | None  # ours less theirs
    net: float
    win: float | None = None

    def __repr__(self) -> str:
        said = f"{faces(self.throw)}, keep {faces(self.keep)}"
        return f"<Throw {said}: {worth_in_words(self.net, self.win)}>"


@dataclass(frozen=True)
class Discards:
    options: tuple[ThrowOption, ...]  # best first
    dealer: bool
    opponent: str
    assumptions: tuple[str, ...]
    at_the_hole: str = ""  # what decides the best throw, when the game hole is near

    def __repr__(self) -> str:
        return f"<Discards, best of {len(self.options)}: {self.options[0]!r}>"

    @property
    def best_for_points(self) -> ThrowOption:
        return max(self.options, key=lambda option: option.net)


def near_tie(one: ThrowOption, other: ThrowOption) -> bool:
    if one.win is None or other.win is None:
        return abs(one.net - other.net) < TIE_POINTS
    return abs(one.win - other.win) < TIE_WIN


def rank_throws(
    cards: Sequence[Card],
    dealer: bool,
    rules: Rules,
    opponent: str = "skilled",
    score: Score | None = None,
) -> Work[Discards]:
    form, standard = rules.form, rules.game == "six-card"
    check_choice("The opponent", opponent, OPPONENTS)
    check_size(f"a deal in {rules.game} play", len(cards), form.dealt)
    check_one_pack(cards)
    if score and not standard:
        raise ImpossibleError("Win chances are for two-player six-card only. Leave out the score.")
    needs = needs_of(score, rules) if score else None
    opponent = opponent if standard else "random"
    our_seat, their_seat = (DEALER, PONE) if dealer else (PONE, DEALER)
    pack, rates = Pack(cards), throw_rates(their_seat, cards) if opponent == "skilled" else None
    crib = Crib(pack, form.crib - form.thrown, rules, rates)
    chances = DealChances(needs, dealer, crib) if needs and not is_near(needs) else None
    options, learned = [], []
    choices = list(combinations(range(form.dealt), form.thrown))
    for done, places in enumerate(choices):
        yield done / len(choices)
        throw = tuple(cards[place] for place in places)
        keep = tuple(card for place, card in enumerate(cards) if place not in places)
        hands = hands_by_cut(keep, pack, rules)
        hand, in_crib = sum([points * p for (_, points), p in hands.items()]), crib.mean(throw)
        pegging = None
        if standard:
            kept = place_of(card.rank for card in keep)
            pegging = tables.discards().pegging[our_seat][kept] / tables.HUNDREDTHS
        net = hand + (in_crib if dealer else -in_crib) + (pegging or 0)
        if needs and is_near(needs):
            learned.append(near_hole.throw_chances(keep, throw, hands, dealer, needs))
        win = chances.win(keep, throw, hands) if chances else None
        options.append(ThrowOption(throw, keep, hand, in_crib, pegging, net, win))
    if learned:
        wins = near_hole.as_stated([one.against_the_field for one in learned], learned)
        options = [replace(option, win=win) for option, win in zip(options, wins, strict=True)]
    options.sort(key=lambda option: (option.win or 0, option.net), reverse=True)
    said = assumptions(cards, None, ()) + rules_ignored(score, rules)
    if not standard:
        said += ("In this form the other crib cards are taken as random, and pegging is left out.",)
    return Discards(tuple(options), dealer, opponent, said)
