"""The chance of winning at the moments of a deal when there is nothing to choose."""

from ..referee.cards import Card
from ..referee.deal import Deal
from ..referee.player_view import PlayerView
from ..referee.rules import DEALER, PONE, Rules
from . import near_hole, tables
from .crib import Crib, throw_rates
from .deal_chances import DealChances, show_chances
from .hands import hands_in_play
from .pack import Pack
from .winning import Score, is_near, needs_of, pone_wins, pone_wins_after


def for_seat(seat: int, pones_chance: float) -> float:
    return pones_chance if seat == PONE else 1 - pones_chance


def before_deal(scores: Score, rules: Rules) -> float:
    """Pone's chance, given pone's score and the dealer's."""
    return pone_wins(*needs_of(scores, rules))


def after_cut(view: PlayerView, score: Score) -> float:
    """A player's chance with their throw made and the cut turned, but his heels not yet pegged.

    It is the part of the throw's chance that falls to this cut, so a cut's luck averages nothing.
    """
    rules, cards, hands = view.play.rules, [*view.keep, *view.thrown], hands_in_play(view)
    needs = needs_of(score, rules)
    if is_near(needs):
        return near_hole.throw_chances(
            view.keep, view.thrown, hands, view.dealer, needs
        ).against_itself
    crib = Crib(Pack(cards), len(view.thrown), rules, throw_rates(view.next_seat, cards))
    return DealChances(needs, view.dealer, crib).win(view.keep, view.thrown, hands)


def _crib(deal: Deal, seat: int, cut: Card) -> list[float]:
    view = deal.seen_by(seat)
    if len(view.thrown) < deal.rules.form.thrown:
        return show_chances(tables.winning().crib, cut.rank)
    dealt = [*view.keep, *view.thrown]
    pack = Pack([*dealt, *deal.play.laid_by(view.next_seat)])
    crib = Crib(pack, len(view.thrown), deal.rules, throw_rates(view.next_seat, dealt))
    return crib.chances(view.thrown, cut)


def in_show(deal: Deal, seat: int) -> float:
    """Once the play is over and has shown both hands. The crib is hidden until it is counted."""
    if deal.winner is not None:
        return 1 if deal.winner == seat else 0
    needs = [deal.rules.game_hole - score for score in deal.scores]
    for place in (PONE, DEALER)[deal.counted :]:
        needs[place] -= deal.worth(place) or 0
    is_crib_to_come = deal.counted <= deal.rules.form.players
    crib = _crib(deal, seat, deal.cut) if deal.cut and is_crib_to_come else [1.0]
    chances = [p * pone_wins_after(needs[PONE], needs[DEALER] - n) for n, p in enumerate(crib)]
    return for_seat(seat, sum(chances))
