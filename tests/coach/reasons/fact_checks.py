"""A check of each kind of fact, by the referee's own count and not the coach's."""

from itertools import combinations

from muggins.coach.reasons import facts as f
from muggins.referee.cards import PACK, Card
from muggins.referee.play_scoring import count_of, pegs_for
from muggins.referee.show import count_show

CHECKS = {}


def checks(kind):
    return lambda check: CHECKS.setdefault(kind, check)


def pegs(*ranks):
    assert count_of(ranks) <= 31
    return sum(peg.points for peg in pegs_for(ranks))


def pile(case, option):
    return (*case.advice.view.play.ranks, option.card.rank)


def chance(option, ranks):
    return sum(reply.chance for reply in option.replies if reply.rank in ranks)


def needs(case):
    view = case.advice.view
    return [view.rules.game_hole - score for score in view.scores]


def suited(view):
    """Return the held cards and the rest of the pack. A card with no suit is given one."""
    held, pack = [], list(PACK)
    for at, card in enumerate(view.held):
        alike = [one for one in pack if one.rank == card.rank]
        held.append(card if card.suit else alike[at % len(alike)])
        pack.remove(held[-1])
    return held, pack


def scores(case, option):
    """Return the rank of each cut, with what it makes the keep worth."""
    view = case.advice.view
    is_suited = all(card.suit for card in view.held)
    cuts = [cut if is_suited else Card(cut.rank) for cut in suited(view)[1]]
    return [(cut.rank, count_show(option.keep, cut, False, view.rules).total) for cut in cuts]


def held(keep):
    """Return the points in a keep before the cut."""
    some = [cards for size in range(2, len(keep) + 1) for cards in combinations(keep, size)]
    fifteens = sum(sum(card.value for card in cards) == 15 for cards in some)
    pairs = sum(a.rank == b.rank for a, b in combinations(keep, 2))
    ranks = [sorted(card.rank for card in cards) for cards in some if len(cards) > 2]
    runs = [len(one) for one in ranks if one == [*range(one[0], one[0] + len(one))]]
    is_flush = keep[0].suit and len({card.suit for card in keep}) == 1
    in_runs = sum(run for run in runs if run == max(runs))
    return 2 * (fifteens + pairs) + in_runs + (len(keep) if is_flush else 0)


def ranks_of(cards):
    return sorted(card.rank for card in cards)


@checks(f.PegsMore)
def pegs_more(fact, case, best, other):
    assert fact.pile == pile(case, other)
    assert pegs(*fact.pile) <= fact.points == other.points > best.points


@checks(f.HoldsMore)
def holds_more(fact, case, best, other):
    assert held(other.keep) - held(best.keep) == fact.points > 0
    if fact.offset is f.Offset.CRIB:
        assert (best.crib > other.crib) == case.advice.view.has_crib
    if fact.offset is f.Offset.ENOUGH:
        assert min(points for _, points in scores(case, best)) >= needs(case)[0]


@checks(f.SureToGoOut)
def sure_to_go_out(fact, case, best, other):
    assert [points >= needs(case)[0] for _, points in scores(case, other)] == [True] * fact.cuts


@checks(f.BetterForPoints)
def better_for_points(fact, case, best, other):
    assert other.net > best.net
    assert other.worth < best.worth


@checks(f.Needs)
def need(fact, case, best, other):
    ours, *theirs = needs(case)
    assert fact.points == (ours if fact.is_ours else min(theirs))
    assert not fact.counts_first or fact.is_ours == (case.advice.view.seat == 0)


@checks(f.MustPeg)
def must_peg(fact, case, best, other):
    ours, *theirs = needs(case)
    assert (fact.ours, fact.theirs, case.advice.view.seat > 0) == (ours, min(theirs), True)


def shown(case):
    view = case.advice.view
    return count_show(view.keep, view.cut, False, view.rules).total


@checks(f.HandIsEnough)
def hand_is_enough(fact, case, best, other):
    view, (ours, *theirs) = case.advice.view, needs(case)
    least = min(points for _, points in scores(case, best)) if view.is_throwing else shown(case)
    assert (least >= ours, fact.theirs, view.seat) == (True, min(theirs), 0)


@checks(f.HandIsShort)
def hand_is_short(fact, case, best, other):
    assert fact.points == needs(case)[0] - shown(case) > 0


@checks(f.SameAtPar)
def same_at_par(fact, case, best, other):
    against_par(fact, case, best, other)
    for_points = max(case.advice.options, key=lambda one: one.net)
    assert for_points.net - best.net < 0.1 or best.worth - for_points.worth < 0.002


@checks(f.AgainstPar)
def against_par(fact, case, best, other):
    view = case.advice.view
    assert view.rules.game == "six-card"
    if view.is_throwing:  # The dealer's pars are 96, 70 and so on, and pone's are 10 short of them.
        assert (view.scores[0] - fact.ours + (0 if view.dealer else 10)) % 26 == 96 % 26


@checks(f.Lead)
def lead(fact, case, best, other):
    ours, *theirs = case.advice.view.scores
    assert fact.holes == ours - max(theirs)


@checks(f.SkunkLine)
def skunk_line(fact, case, best, other):
    ours, *theirs = needs(case)
    assert fact.points == (ours if fact.is_ours else min(theirs)) - 30
    assert best.skunked < other.skunked if fact.is_ours else best.skunk > other.skunk


@checks(f.Holds)
def holds(fact, case, best, other):
    assert held(best.keep) == fact.points > fact.other_points == held(other.keep)
    if fact.shape is f.Shape.FLUSH:
        assert len({c.suit for c in best.keep}) == 1 < len({c.suit for c in other.keep})


@checks(f.Nobs)
def nobs(fact, case, best, other):
    assert 11 in ranks_of(best.keep)
    assert 11 not in ranks_of(other.keep)


@checks(f.GoodCuts)
def good_cuts(fact, case, best, other):
    for option, said in ((best, fact.scores), (other, fact.other_scores)):
        assert {points for rank, points in scores(case, option) if rank in fact.ranks} == {*said}
    assert min(fact.scores) > max(fact.other_scores)


@checks(f.Reaches)
def reaches(fact, case, best, other):
    for option, said in ((best, fact.cuts), (other, fact.other_cuts)):
        assert sum(points >= fact.points for _, points in scores(case, option)) == said
    assert fact.short is None or fact.points + fact.short == needs(case)[0]


@checks(f.InTheCrib)
def in_the_crib(fact, case, best, other):
    rich, poor = (best, other) if case.advice.view.has_crib else (other, best)
    assert rich.crib > poor.crib
    tests = {
        f.Help.FIFTEEN: lambda ranks: count_of(ranks) == 15,
        f.Help.FIVE: lambda ranks: 5 in ranks,
        f.Help.PAIR: lambda ranks: ranks == [ranks[0]] * 2,
        f.Help.ADDS_TO_FIVE: lambda ranks: count_of(ranks) == 5,
        f.Help.TOUCHING: lambda ranks: ranks[-1] - ranks[0] == 1,
        f.Help.ONE_GAP: lambda ranks: ranks == [fact.ranks[0] - 1, fact.ranks[0] + 1],
        f.Help.JACK: lambda ranks: 11 in ranks,
        f.Help.END_CARD: lambda ranks: fact.ranks[0] not in ranks,
    }
    if has_it := tests.get(fact.help):
        assert (has_it(ranks_of(rich.throw)), has_it(ranks_of(poor.throw))) == (True, False)


@checks(f.ForThePlay)
def for_the_play(fact, case, best, other):
    measures = {
        f.Asset.SAFE_LEAD: lambda ranks: ranks[0] < 5,
        f.Asset.ANSWERS: lambda ranks: all(any(pegs(a, b) for b in ranks) for a in fact.ranks),
        f.Asset.LOW_CARDS: lambda ranks: sum(rank < 5 for rank in ranks),
        f.Asset.PAIR_TO_LEAD: lambda ranks: any(ranks.count(r) > 1 for r in {*ranks} - {5}),
        f.Asset.CLOSE_CARDS: lambda ranks: ranks[0] - ranks[-1],
        f.Asset.NO_FIVE: lambda ranks: 5 not in ranks,
        f.Asset.VARIETY: lambda ranks: len({*ranks}),
    }
    assert measures[fact.asset](ranks_of(best.keep)) > measures[fact.asset](ranks_of(other.keep))


@checks(f.Takes)
def takes(fact, case, best, other):
    assert fact.pile == pile(case, best)
    assert fact.points - pegs(*fact.pile) in (0, 1)
    assert fact.points >= needs(case)[0] if fact.wins else fact.points > other.points


@checks(f.Offers)
def offers(fact, case, best, other):
    assert fact.pile == pile(case, other)
    assert len({pegs(*fact.pile, rank) for rank in fact.ranks} - {0}) == 1
    assert chance(other, fact.ranks) > 0.01
    if fact.safer is f.Safer.FEW_SCORE:
        assert {reply.rank for reply in best.replies if reply.points} <= {*fact.on_best}


@checks(f.PutsThemOut)
def puts_them_out(fact, case, best, other):
    theirs = min(needs(case)[1:])
    assert all(pegs(*pile(case, other), rank) + 1 >= theirs for rank in fact.ranks)
    assert chance(other, fact.ranks) > chance(best, fact.on_best)


@checks(f.PegsOut)
def pegs_out(fact, case, best, other):
    answers = [reply.answer_points for reply in best.replies if reply.rank in fact.ranks]
    assert best.points + min(answers) >= needs(case)[0]


@checks(f.Trap)
def trap(fact, case, best, other):
    assert fact.pile == pile(case, best)
    assert fact.answer in ranks_of(case.reason.best.keep)
    assert len({pegs(*fact.pile, rank, fact.answer) for rank in fact.ranks} - {0}) == 1


@checks(f.ForTheGo)
def for_the_go(fact, case, best, other):
    assert fact.count == count_of(pile(case, best)) > count_of(pile(case, other))
    assert all(reply.rank <= fact.highest for reply in best.replies)


@checks(f.GivesTheGo)
def gives_the_go(fact, case, best, other):
    def gos(lay):
        fit = [one for one in lay.replies if count_of((*pile(case, lay), one.rank)) <= 31]
        return sum(one.chance for one in fit if one.points > pegs(*pile(case, lay), one.rank) == 0)

    assert other.last_card > best.last_card if fact.is_last_card else gos(other) > gos(best)


@checks(f.RunsOn)
def runs_on(fact, case, best, other):
    assert fact.pile[:-1] == (*pile(case, best), *fact.between)
    assert pegs(*fact.pile) > 0
    assert fact.is_sure == case.advice.view.play.alone


@checks(f.Saves)
def saves(fact, case, best, other):
    kept, rival = ranks_of(case.reason.best.keep), ranks_of(case.reason.other.keep)
    assert {
        f.Use.LOW_CARD: other.card.value < best.card.value,
        f.Use.NO_FIVE_TO_LEAD: 5 in rival and 5 not in kept,
        f.Use.FIVE_FOR_A_TEN: 5 in kept and 5 not in rival,
        f.Use.TOGETHER: fact.ranks in {*combinations(kept, 2)} - {*combinations(rival, 2)},
    }[fact.use]


@checks(f.Measured)
def measured(fact, case, best, other):
    if fact.part is f.Part.HAND:
        assert abs(best.hand - other.hand - fact.halves / 2) <= 0.25
    elif fact.part is f.Part.CRIB:
        assert abs(abs(best.crib - other.crib) - fact.halves / 2) <= 0.25
    else:
        assert (fact.part is f.Part.PLAY) == case.advice.view.is_throwing


@checks(f.LittleInIt)
def little_in_it(fact, case, best, other):
    assert case.advice.is_right(other.cards) == (fact.margin is not f.Margin.CLOSE)
    assert best.worth - other.worth < (0.5 if best.value is None else 0.02)


@checks(f.GivesAFive)
def gives_a_five(fact, case, best, other):
    assert 5 in {*ranks_of(other.throw)} - {*ranks_of(best.throw)}
    assert not case.advice.view.has_crib


@checks(f.LeavesATen)
def leaves_a_ten(fact, case, best, other):
    assert count_of(pile(case, other)) == fact.count
    assert pegs(*pile(case, other), 10) >= 2
