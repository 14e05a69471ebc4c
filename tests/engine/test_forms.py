"""What holds of the advice in five-card, seven-card, three-player and partners."""

import random
from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from muggins import MugginsError, Rules, parse_cards
from muggins.bots.table import deal_from
from muggins.engine import advice, tables
from muggins.engine.advice import after_cut, at_the_end, before_deal, dealt_view, in_show
from muggins.engine.cribs import crib_for
from muggins.engine.forms import forecast, race, shows
from muggins.engine.forms.spreads import mean_of
from muggins.engine.forms.turns import SAY_GO, after_move, position_of
from muggins.referee.cards import PACK, QUEEN, RANKS, Card
from muggins.referee.deal import Deal, Phase
from muggins.referee.moves import Declare, Lay, Throw
from muggins.referee.play import Play
from tests import reference
from tests.engine.positions import SCORINGS, ask, at_scores, view_of
from tests.quick import fewer

GAMES = ("five-card", "seven-card", "three-player", "partners")
FIVE, SEVEN, THREE, PARTNERS = (Rules(game=game) for game in GAMES)
HALF_A_POINT = 0.005


@pytest.fixture(params=GAMES)
def rules(request):
    return Rules(game=request.param)


def choices(rng, rules):
    """Each turn with a throw to make or a card to lay, in a deal played at random."""
    deal = deal_from(rng, (0,) * rules.form.sides, rules)
    while deal.phase is not Phase.SHOW:
        if deal.phase is not Phase.CUT and view_of(deal).playable:
            yield deal
        deal = deal.after(rng.choice(deal.legal_moves()))


def some_scores(rng, rules, spans=(5, 5, 20, 20, 40, 61)):
    return tuple(
        rules.game_hole - rng.randint(1, rng.choice(spans)) for _ in range(rules.form.sides)
    )


def some_deals(rng, rules, number, wanted=lambda deal: True, **near):
    found = []
    while len(found) < number:
        if fitting := [deal for deal in choices(rng, rules) if wanted(deal)]:
            found.append(at_scores(rng.choice(fitting), some_scores(rng, rules, **near)))
    return found


def some_views(rng, rules, number):
    return [view_of(deal) for deal in some_deals(rng, rules, number)]


def forget():
    advice._answers.clear()
    for kept in (forecast.forecast_of, race._under, shows._any_hand):
        kept.cache_clear()


def test_the_table_fits_its_budget():
    assert (tables.folder / "forms.json").stat().st_size <= 40_000


def test_the_turns_and_the_points_are_the_referees(rules):
    rng, form = random.Random("turns"), rules.form
    for _ in range(60):
        cards, seat = (
            rng.sample(rng.choice([PACK, sorted(PACK)[:24]]), 16),
            rng.randrange(form.players),
        )
        hands = [cards[at :: form.players][: form.hand] for at in range(form.players)]
        play = Play(rules)
        pile, turns = position_of(play, seat)
        while play.turn is not None:
            before, card = play.totals, next(filter(play.fits, hands[play.turn]), None)
            if card:
                hands[play.turn].remove(card)
            play = play.lay(card) if card else play.go()
            pile, turns, points = after_move(pile, turns, card.rank if card else SAY_GO)
            before[(turns.last + seat) % form.players] += points
            assert (before, pile.count, turns) == (
                play.totals,
                play.count,
                position_of(play, seat)[1],
            )


def test_a_point_never_hurts_the_side_that_gets_it(rules):
    for view in some_views(random.Random("steps"), rules, fewer(12)):
        win = ask(view).best.win
        for side in range(rules.form.sides):
            scores = tuple(score + (at == side) for at, score in enumerate(view.scores))
            if max(scores) < rules.game_hole:
                gain = ask(replace(view, scores=scores)).best.win - win
                assert (-gain if side else gain) >= -HALF_A_POINT, (view, side)


def test_the_order_of_the_cards_and_earlier_questions_change_nothing(rules):
    rng = random.Random("order")
    scored = [(view, rng.choice(SCORINGS)) for view in some_views(rng, rules, 4)]
    questions = scored + [(replace(view, scores=()), None) for view, _ in scored]
    fresh = []
    for question in questions:
        forget()
        fresh.append(ask(*question))
    forget()
    for at in rng.sample(range(len(questions)), len(questions)):
        view, scoring = questions[at]
        held = tuple(rng.sample(view.held, len(view.held)))
        assert ask(replace(view, held=held, thrown=view.thrown[::-1]), scoring) == fresh[at]


def with_other_hidden_cards(deal, seat, rng):
    """Every card that this seat has not seen is replaced, and the moves are made again."""
    seen = {*deal.setup.hands[seat], *deal.play.cards, deal.cut}
    spare = [card for card in rng.sample(PACK, len(PACK)) if card not in seen]
    swap = cache(lambda card: card if card in seen else spare.pop())
    setup = deal.setup._replace(
        hands=tuple(tuple(map(swap, hand)) for hand in deal.setup.hands),
        to_crib=tuple(map(swap, deal.setup.to_crib)),
        cut_to_come=swap(deal.setup.cut_to_come),
    )
    other = Deal.begin(setup)
    for move in deal.moves:
        other = other.after(
            Throw(tuple(map(swap, move.cards))) if isinstance(move, Throw) else move
        )
    return other


def test_advice_depends_on_nothing_that_the_player_cannot_see(rules):
    rng = random.Random("hidden")
    for deal in some_deals(rng, rules, 6, lambda deal: not deal.play.gos):
        other = with_other_hidden_cards(deal, deal.to_act, rng)
        partner = (deal.to_act + rules.form.players // 2) % rules.form.players
        assert other.setup.hands[partner] != deal.setup.hands[partner]
        found = ask(view_of(deal))
        forget()
        assert ask(view_of(other)) == found


def at_the_show(rng, rules, scores):
    deal = deal_from(rng, (0,) * rules.form.sides, rules)
    while deal.phase is not Phase.SHOW:
        deal = deal.after(rng.choice(deal.legal_moves()))
    return at_scores(deal, scores)


def test_the_chances_in_the_show_do_not_see_the_crib(rules):
    rng, compared = random.Random("crib"), 0
    while compared < 4:
        deal = at_the_show(rng, rules, some_scores(rng, rules, (25,)))
        try:
            other = with_other_hidden_cards(deal, 0, rng)
        except MugginsError:  # a five-card hand now holds a card that fitted at its go
            continue
        assert in_show(other, 0) == in_show(deal, 0)
        compared += other.worth(rules.form.players) != deal.worth(rules.form.players)


def test_a_hand_that_is_shown_and_counts_out_first_is_a_sure_win(rules):
    rng, hole = random.Random("shown"), rules.game_hole
    while not (deal := at_the_show(rng, rules, (hole - 1,) * rules.form.sides)).worth(0):
        pass
    assert in_show(deal, 0).win == 1
    counted = deal.after(Declare(deal.worth(0)))
    assert [in_show(counted, seat).win for seat in range(rules.form.players)] == [
        deal.side_of(seat) == 0 for seat in range(rules.form.players)
    ]


def test_the_figures_add_up_and_no_throw_is_certain(rules):
    rng, line = random.Random("sums"), rules.game_hole - 30
    for view in some_views(rng, rules, 15):
        ours, *theirs = view.scores
        found = ask(view, rng.choice(SCORINGS))
        assert sorted(option.cards for option in found.options) == view.moves
        for option in found.options:
            assert min(option.chances) >= 0
            assert sum(option.chances) == pytest.approx(1, abs=1e-12)
            assert ours < line or option.skunked == 0
            assert max(theirs) < line or option.skunk == 0
            if view.is_throwing:
                assert 0 < option.win < 1
                parts = option.hand + advice.crib_share(view) * option.crib + option.pegging
                assert option.net == pytest.approx(parts)
                continue
            assert option.net == pytest.approx(option.points_for - option.points_against)
            next_move = option.go + sum(reply.chance for reply in option.replies)
            assert next_move == pytest.approx(0 if option.replier is None else 1)


def test_a_reply_pegs_what_the_referee_gives_it(rules):
    met = 0
    for deal in some_deals(random.Random("replies"), rules, 8, lambda deal: deal.is_cut):
        view = replace(view_of(deal), scores=())
        for option in ask(view).options:
            play = view.play.lay(option.card)
            for reply in option.replies if play.turn != view.seat else ():
                assert play.turn == option.replier
                laid = play.lay(Card(reply.rank)).plays[-1]
                assert reply.points - laid.points in (0, 1 - laid.go_point)  # we may have to say go
                met += reply.points > 1
    assert met


def test_a_stated_certainty_comes_true_whatever_the_others_do(rules):
    rng, met = random.Random("certain"), []
    late = lambda deal: deal.is_cut and len(view_of(deal).held) < 3  # noqa: E731
    for deal in some_deals(rng, rules, 50, late, spans=(2, 8)):
        side = deal.side_of(seat := deal.to_act)
        if (win := ask(view_of(deal)).best.win) not in (0, 1):
            continue
        while deal.to_act is not None:
            moves = deal.legal_moves()
            if deal.play.turn is None:
                moves = [Declare(deal.worth(deal.counted))]
            elif deal.to_act == seat and win and view_of(deal).playable:
                moves = [Lay(ask(view_of(deal)).best.card)]
            deal = deal.after(rng.choice(moves))
        assert deal.winner is not None
        assert (deal.winner == side) == win, deal.moves
        met.append(win)
    assert 1 in met


def test_a_card_that_goes_out_is_never_passed_over(rules):
    def can_score(deal):
        view = view_of(deal)
        return deal.is_cut and any(view.play.lay(card).plays[-1].points for card in view.playable)

    rng = random.Random("out")
    for deal in some_deals(rng, rules, 15, can_score):
        view = view_of(deal)
        view = replace(view, scores=(rules.game_hole - 1, *view.scores[1:]))
        best = ask(view, rng.choice(SCORINGS)).best
        assert best.win == 1
        assert best.points >= 1


def test_a_lost_game_saves_the_skunk(rules):
    """Pone counts first, and one of the keeps passes the line with any cut."""
    rng, hole = random.Random("lost"), rules.game_hole
    for _ in range(4):
        dealt = rng.sample(PACK, rules.form.dealt)
        cuts = [str(card) for card in PACK if card not in dealt]
        keeps = [[*map(str, one.keep)] for one in ask(dealt_view(dealt, False, rules)).options]
        sure = max(min(reference.total(keep, cut) for cut in cuts) for keep in keeps)
        scores = (hole - 30 - sure, *[hole - 7] * (rules.form.sides - 1))
        found = ask(dealt_view(dealt, False, rules, scores))
        assert found.best.win < 0.02
        assert found.best.skunked <= min(option.skunked for option in found.options) + 0.02


def test_a_tie_keeps_a_hand_that_is_sure_to_count_out():
    found = ask(dealt_view(parse_cards("5C 5H JS JD 3S"), False, PARTNERS, (109, 90)), "1/2/3")
    assert found.best.throw == tuple(parse_cards("3S"))


def test_the_sides_chances_add_to_one_from_any_score_and_target(rules):
    rng = random.Random("sides")
    for target in (1, 31, 61, 121, 181, 999):
        terms = replace(rules, target=target)
        scores = tuple(rng.randrange(target) for _ in range(rules.form.sides))
        wins = [before_deal(scores, terms, seat).win for seat in range(rules.form.players)]
        assert sum(wins[: len(scores)]) == pytest.approx(1, abs=1e-5)
        assert 0 < min(wins) <= max(wins) < 1
        assert wins[len(scores) :] in ([], wins[: len(scores)])  # partners win together


def test_the_first_crib_is_an_advantage_that_three_for_last_makes_up_for():
    for rules in (SEVEN, THREE, PARTNERS):
        edge = (
            before_deal(rules.starting_scores, rules, rules.form.dealer).win - 1 / rules.form.sides
        )
        assert 0.02 < edge < 0.1
    assert before_deal(FIVE.starting_scores, FIVE).win == pytest.approx(0.5, abs=0.03)


def test_with_three_a_win_is_a_skunk_only_if_both_losers_are_skunked():
    assert [at_the_end((121, 90, 91), THREE, seat)[:5] for seat in range(3)] == [
        (1, 0, 0, 0, 0),
        (0, 0, 0, 0, 1),
        (0, 0, 0, 1, 0),
    ]
    assert at_the_end((60, 121, 90), THREE, 1).skunk_win == 1


@pytest.mark.parametrize(("rules", "score"), [(THREE, (1, 2)), (PARTNERS, (1, 2, 3))])
def test_a_score_has_a_number_for_each_side(rules, score):
    with pytest.raises(MugginsError, match="one for each side"):
        ask(dealt_view(PACK[:5], False, rules, score))


def test_the_luck_of_the_cut_averages_nothing(rules):
    rng = random.Random("cut")
    for view in [view_of(deal) for deal in some_deals(rng, rules, 3, lambda deal: not deal.is_cut)]:
        best = ask(view).best
        thrown = replace(view, held=best.keep, thrown=best.throw)
        cuts = [card for card in PACK if card not in view.held]
        wins = [after_cut(replace(thrown, cut=cut), view.scores).win for cut in cuts]
        assert fmean(wins) == pytest.approx(best.win, abs=0.015)


@pytest.mark.slow
def test_the_figures_hold_still_from_the_throw_to_the_lead(rules):
    """No card is cut between the two, so there is no news."""
    rng, points, wins = random.Random("still"), [], []
    for _ in range(25):
        scores = some_scores(rng, rules, (40, 61))
        view = dealt_view(rng.sample(PACK, rules.form.dealt), False, rules, scores)
        throw, cut = ask(view).best, rng.choice([card for card in PACK if card not in view.held])
        kept = replace(view, held=throw.keep, thrown=throw.throw)
        points.append(ask(replace(kept, scores=())).best.net - throw.pegging)
        if cut.rank != 11:
            kept = replace(kept, cut=cut)
            wins.append(ask(kept).best.win - after_cut(kept, scores).win)
    assert abs(fmean(points)) < 0.15
    assert abs(fmean(wins)) < 0.01


def test_a_partners_crib_is_ours():
    cards = parse_cards("5C 7D 8H 8S 9C")
    nets = [
        ask(dealt_view(cards, False, PARTNERS, seat=seat)).option(cards[:1]) for seat in range(4)
    ]
    assert [one.net > one.hand + one.pegging for one in nets] == [False, True, False, True]


def test_points_left_for_a_partner_are_ours():
    """Both opponents have said go, so either we or our partner will peg for this count."""
    play = Play(PARTNERS)
    for card in parse_cards("KC QD 2H"):
        play = play.lay(card)
    play = play.go().lay(Card(1, "S")).go()  # the dealer and the second seat cannot play
    view = replace(
        dealt_view(PACK[:5], False, PARTNERS, seat=2), held=tuple(parse_cards("4S 9H 9D"))
    )
    option = ask(replace(view, play=play, scores=(120, 120))).best
    assert (option.points, option.replier) == (0, 0)
    assert option.win == 1


def test_four_players_cribs_are_the_published_ones():
    """ghug/cribbage-trainer found 6.38 after a five, 3.73 after a queen, and 3.74 to 4.34 else."""

    def cribs(rules):
        views = [replace(dealt_view(PACK[:5], True, rules), held=(Card(r, "S"),)) for r in RANKS]
        return {view.held[0].rank: crib_for(view).mean(view.held) for view in views}

    of_four, of_three = cribs(PARTNERS), cribs(THREE)
    assert 0.05 < fmean(of_three.values()) - fmean(of_four.values()) < 0.3
    assert of_four.pop(5) == pytest.approx(6.38, abs=0.2)
    assert of_four.pop(QUEEN) == pytest.approx(3.73, abs=0.2)
    assert all(3.74 - 0.25 < mean < 4.34 + 0.25 for mean in of_four.values())


def test_five_card_points_a_deal_are_near_hoyles():
    """Hoyle, in 1909, gives pone 6 and the dealer 11 or a shade more."""
    steps = race.any_deal("five-card")
    pone, dealer = (sum(mean_of(step[side]) for step in steps if side in step) for side in (0, 1))
    assert pone == pytest.approx(6, abs=0.6)
    assert dealer == pytest.approx(11, abs=0.8)
