"""The crib as one player sees it, in any form, and the discard table."""

from itertools import combinations_with_replacement

from muggins.odds.crib import Crib
from muggins.odds.pack import Pack
from muggins.referee.cards import RANKS, Card
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import STANDARD, Rules, check_choice
from muggins.work import Work

from .throwing.rates import rates_in_form, throw_rates

OPPONENTS = ("skilled", "random")
CribTable = dict[tuple[int, ...], float]  # by the ranks thrown, lowest first


def crib_share(view: PlayerView) -> float:
    """Return what a point in the crib adds to the player's net points: 1, -1, or -1/2 of three."""
    return 1 if view.has_crib else -1 / (view.rules.form.sides - 1)


def unseen_by(view: PlayerView) -> Pack:
    """Return the pack less the cards that the player has seen. The cut is still in it."""
    return Pack([*view.held, *view.thrown, *view.play.cards])


def crib_for(view: PlayerView, opponent: str = "skilled") -> Crib:
    """Return what the other players and the pack may add to this player's throw."""
    check_choice("The opponent", opponent, OPPONENTS)
    rules = view.rules
    if opponent == "random":
        rates = None
    elif rules.form == STANDARD.form:
        rates = throw_rates(view.next_seat, [*view.keep, *view.thrown])
    else:
        rates = rates_in_form(rules.game, view.seat)
    return Crib(unseen_by(view), rules.form.crib - rules.form.thrown, rules, rates)


def crib_table(rules: Rules, seat: int, opponent: str = "skilled") -> Work[CribTable]:
    """Return the mean crib for each throw from this seat, with no suits and no other card seen."""
    throws, means = list(combinations_with_replacement(RANKS, rules.form.thrown)), {}
    for done, ranks in enumerate(throws):
        yield done / len(throws)
        throw = tuple(map(Card, ranks))
        means[ranks] = crib_for(PlayerView(seat, throw, Play(rules)), opponent).mean(throw)
    return means
