"""The discard table: the mean crib for every throw of ranks."""

from itertools import combinations_with_replacement

from muggins.odds.crib import Crib
from muggins.odds.pack import Pack
from muggins.referee.cards import RANKS, Card
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import STANDARD, Rules, check_choice
from muggins.work import Work

from .forms.shows import crib_for
from .throwing.rates import throw_rates
from .throwing.throws import OPPONENTS

CribTable = dict[tuple[int, ...], float]  # by the ranks thrown, lowest first


def _crib(view: PlayerView, is_skilled: bool) -> Crib:
    if view.rules.form != STANDARD.form:
        return crib_for(view, is_skilled)
    rates = throw_rates(view.next_seat, view.held) if is_skilled else None
    return Crib(Pack(view.held), view.rules.form.crib - view.rules.form.thrown, view.rules, rates)


def crib_table(rules: Rules, seat: int, opponent: str = "skilled") -> Work[CribTable]:
    """Return the mean crib for each throw from this seat, with no suits and no other card seen."""
    check_choice("The opponent", opponent, OPPONENTS)
    throws, means = list(combinations_with_replacement(RANKS, rules.form.thrown)), {}
    for done, ranks in enumerate(throws):
        yield done / len(throws)
        throw = tuple(map(Card, ranks))
        view = PlayerView(seat, throw, Play(rules))
        means[ranks] = _crib(view, opponent == "skilled").mean(throw)
    return means
