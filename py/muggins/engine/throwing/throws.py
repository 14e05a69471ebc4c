"""Which cards to throw in six-card: the hand, plus or minus the crib, plus the pegging."""

from itertools import combinations

from muggins.engine import tables
from muggins.engine.options import Discards, ThrowOption, ranked_throws
from muggins.engine.winning.between_deals import needs_in, rules_ignored
from muggins.engine.winning.correction import moment_of, odds_factor
from muggins.engine.winning.results import Chances, Payoff
from muggins.odds.crib import Crib
from muggins.odds.hands import hands_by_cut
from muggins.odds.holdings import place_of
from muggins.odds.odds import assumptions
from muggins.odds.pack import Pack
from muggins.referee.cards import check_one_pack
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import check_choice
from muggins.work import Work

from .deal_results import DealResults
from .rates import throw_rates

OPPONENTS = ("skilled", "random")


def rank_throws(
    view: PlayerView, scoring: str | None = None, opponent: str = "skilled"
) -> Work[Discards]:
    cards, rules, payoff = view.held, view.play.rules, Payoff(scoring)
    form, needs, table = rules.form, needs_in(view), tables.discards()
    check_choice("The opponent", opponent, OPPONENTS)
    check_one_pack(cards)
    pack, rates = Pack(cards), throw_rates(view.next_seat, cards) if opponent == "skilled" else None
    crib = Crib(pack, form.crib - form.thrown, rules, rates)
    results = DealResults(needs, view.seat, crib) if needs else None
    options, choices = [], list(combinations(range(form.dealt), form.thrown))
    for done, places in enumerate(choices):
        yield done / len(choices)
        throw = tuple(cards[place] for place in places)
        keep = tuple(card for place, card in enumerate(cards) if place not in places)
        hands = hands_by_cut(keep, pack, rules)
        hand, in_crib = sum([points * p for (_, points), p in hands.items()]), crib.mean(throw)
        kept = place_of(card.rank for card in keep)
        pegging = table.pegging[view.seat][kept] / tables.HUNDREDTHS
        pegs = table.pegs[view.seat][kept] / tables.TENTHS
        net = hand + (in_crib if view.dealer else -in_crib) + pegging
        chances = value = None
        if results and needs:
            chances = Chances.of(results.after(keep, throw, hands), view.seat)
            chances = chances.with_odds(odds_factor(moment_of(view), needs))
            value = payoff.value(chances)
        options.append(ThrowOption(throw, net, chances, value, keep, hand, in_crib, pegging, pegs))
    said = assumptions(cards, None, ()) + (rules_ignored(rules) if needs else ())
    ranked = ranked_throws(options, payoff)
    return Discards(view=view, scoring=scoring, options=ranked, opponent=opponent, assumptions=said)
