"""Where the deal stands after a ruling, and what a renege asks."""

import random

import pytest

from muggins import Rules, audit, audit_subtotals, peg
from muggins.board.current_deal import CurrentDeal
from muggins.board.log import PLAY
from muggins.board.play_recount import RenegeRuling
from muggins.referee.rules import FORMS
from tests import reference
from tests.board.test_log import at, new_game
from tests.board.test_recount import DEALER, PONE, doubt, finding, lines_of, only, pegged


def place_of(game):
    return game.standing.deal, game.standing.dealer, game.standing.step


def test_a_false_claim_of_game_on_the_crib_passes_the_deal_once():
    game = CurrentDeal(CurrentDeal(at(53, 40, target=61)).passed()).passed()
    game = CurrentDeal(game).with_show_points(game.crib_step, 8, is_whole=True)
    ruling = audit("2H 2D 8S KC | QD", declared=8, crib=True, rules=game.rules)
    ruled = only(doubt(game).on_show(ruling, crib=True))
    assert (ruled.scores, place_of(ruled)) == ([40, 46], (4, 1, 0))


@pytest.mark.parametrize("form", FORMS)
def test_a_ruling_on_any_count_leaves_the_deal_where_an_honest_count_would(form):
    rng, revived = random.Random(form), 0
    for _ in range(150):
        game = at(*(rng.randint(48, 60) for _ in range(FORMS[form].sides)), game=form, target=71)
        for _ in range(rng.randrange(3)):
            game = CurrentDeal(game).passed()
        step, claimed = rng.randint(PLAY + 1, game.crib_step), rng.randint(1, 18)
        honest = CurrentDeal(game).with_show_points(step, 0, is_whole=True)
        game = CurrentDeal(game).with_show_points(step, claimed, is_whole=rng.random() < 0.7)
        crib = step == game.crib_step
        worth = dict(fifteen_count=rng.randrange(5), crib=crib, rules=game.rules)
        row = next(n for n in (-1, -2) if game.standing.rows[n].entry.kind != "deal")
        ruling = audit_subtotals(declared=claimed, **worth)
        for ruled in doubt(game, row).on_show(ruling, crib).games.values():
            if ruled.winner is None:
                assert place_of(ruled) == place_of(honest)
                revived += game.winner is not None
            assert place_of(ruled.undo()) == place_of(game)
    assert revived


@pytest.mark.parametrize(("claimed", "before"), [(0, 10), (7, 10), (7, 115)])
def test_a_ruling_in_the_play_leaves_the_deal_in_the_play(claimed, before):
    game = pegged(CurrentDeal(at(before, 10)).passed(), (0, claimed))
    assert place_of(only(finding(game, "4 6 5", said={2: claimed}).outcomes)) == (2, 1, PLAY)


def test_a_renege_that_takes_back_a_win_goes_back_to_the_play():
    game = pegged(CurrentDeal(at(119, 10, renege="none")).passed(), (1, 2), (0, 1))
    last = len(game.entries) - 1
    game = CurrentDeal(game).at_the_show().corrected(last, 0, 2)
    assert game.winner == 0
    ruled = only(finding(game, "K 5 Q go 6 4", said={3: 2}).outcomes)
    assert (ruled.scores, place_of(ruled)) == ([119, 12], (2, 1, PLAY))


def test_a_renege_in_a_play_that_was_pegged_rightly_asks_nothing():
    game = pegged(new_game(), (PONE, 1), (DEALER, 2))
    assert only(finding(game, "K Q 5 go go A 9 5").outcomes).scores == [0, 4]
    rng, reneges = random.Random(2), 0
    while reneges < 60:
        pack = rng.sample(reference.PACK, 8)
        *_, (words, _, _) = lines_of([pack[:4], pack[4:]], rng, Rules())
        play = peg(words)
        ends = [n for n, laid in enumerate(play.plays[:-1], 1) if 21 < laid.count < 31]
        if not ends:
            continue
        end, cards = rng.choice(ends), list(map(str, play.cards))
        line = [*words[: words.index(cards[end - 1]) + 1], "/"]
        line += cards[end : end + 2]
        if (play := peg(line)).renege:
            reneges += 1
            pegs = [(1 - laid.player, laid.points) for laid in play.plays if laid.points]
            assert isinstance(finding(pegged(new_game(), *pegs), line), RenegeRuling), line


def test_a_renege_may_cost_nothing():
    game = pegged(new_game(renege="none"), (DEALER, 2), (PONE, 2), (PONE, 2), (DEALER, 2))
    assert only(finding(game, "K 5 Q go 6 4 4 7").outcomes).scores == [2, 0]
