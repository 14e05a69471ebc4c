"""Every form, with a person or Muggins in each seat, at each pace."""

import random
from itertools import product

import pytest

from muggins.engine.advice import advise
from muggins.game.turn import Turn
from muggins.referee.deal import Phase
from muggins.referee.rules import FORMS
from muggins.table.game import Sharing
from muggins.ui.runtime.nodes import walk
from muggins.ui.screens.play.table import thinking
from muggins.work import finish
from tests import reference
from tests.ui.company import NAMES, labels, play_on, sit_round, table_for, take_a_turn
from tests.ui.opponent import game, true_count
from tests.ui.player import text

TABLES = [(people, form) for form in FORMS for people in range(1, FORMS[form].players + 1)]
WAYS = list(product(Sharing, ("automatic", "hands", "all")))


@pytest.fixture
def rng():
    return random.Random(1)


@pytest.fixture(autouse=True)
def without_the_review(monkeypatch):
    """Waiting for a pause would otherwise work out the review, which takes most of the time."""
    monkeypatch.setattr(thinking, "_review_job", lambda *_: None)


def voiced(player):
    nodes = list(walk(player.view()))
    phrases = [text(node) for node in nodes if "data-lights" in node.attrs]
    return " ".join([*phrases, *(str(node.attrs.get("data-calls", "")) for node in nodes)])


@pytest.mark.slow
@pytest.mark.parametrize(("people", "form"), TABLES)
def test_a_game_is_finished_rematched_and_reviewed_at_every_table(people, form, rng):
    for seed, (sharing, counting) in enumerate(random.Random(f"{people} {form}").sample(WAYS, 2)):
        sharing = sharing if people > 1 else Sharing.HANDED_OVER
        table = table_for(people, form, sharing, counting, seed, target=20)
        player, heard = sit_round(table, pace=rng.choice(["quick", "steady"])), ""
        while take_a_turn(player, rng):
            heard += voiced(player)
        over = game(player)
        assert player.read().startswith(f"{over.sheet.names[over.winner]} win")
        assert any(map(str.isdigit, heard))
        assert [one for one in over.game.terms.names if one in heard] == []
    again = game(player.tap("Rematch"))
    assert (again.game.terms.names, again.terms.rules) == (over.game.terms.names, over.terms.rules)
    assert (again.sharing, again.winner) == (sharing, None)
    assert player.back().tap("Review").find("accuracy")


@pytest.mark.slow
@pytest.mark.parametrize(("people", "form"), [(2, "six-card"), (4, "partners")])
def test_a_phone_is_handed_over_only_for_a_choice_and_the_pile_stays_in_view(people, form, rng):
    player, handed = sit_round(table_for(people, form, target=25)), 0
    while (now := game(player.wait())).turn is not Turn.OVER:
        if now.game.deal.phase is Phase.PLAY:
            who = now.waits_for[0]
            assert len(now.game.view(who).playable) > 1
            assert {f"Show {NAMES[who]}'s cards", "The whole board"} <= {*labels(player)}
            assert len(player.find("pile").children) > 0 or not now.game.deal.play.plays
            handed += 1
        take_a_turn(player, rng)
    laid = sum(len(played.deal.play.plays) for played in now.game.deals)
    assert 0 < handed < laid


def taps_by_deal(pace, seeds):
    taps = {}
    for seed in seeds:
        player, rng = sit_round(table_for(1, seed=seed, target=61), pace=pace), random.Random(seed)
        while (now := game(player.wait())).turn is not Turn.OVER:
            taps.setdefault((seed, now.game.number), []).extend(take_a_turn(player, rng))
    return [len(one) for one in taps.values()]


@pytest.mark.slow
def test_a_deal_takes_eight_taps_at_most_at_the_quick_pace():
    assert max(taps_by_deal("quick", range(2))) == 8
    assert max(taps_by_deal("steady", [0])) > 10


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_the_quick_show_is_one_screen_where_a_tap_opens_any_count(form, rng):
    player = sit_round(table_for(1, form, target=121), pace="quick")
    now = game(play_on(player, rng, lambda now: now.turn is Turn.NEXT))
    deal, overview = now.game.deal, player.read()
    counts = [label for label in labels(player) if label.endswith("See the count")]
    assert len(counts) == FORMS[form].players + 1
    for place, label in enumerate(counts):
        cards, is_crib = deal.show(place)
        worth = reference.total([*map(str, cards)], str(deal.cut), is_crib)
        said = player.tap(label).read()
        assert (
            said.lower()
            == f"{label.split(':')[0]}: {worth}. {now.game.count_at(place).spoken}.".lower()
        )
        assert player.reloaded().read() == said
        assert player.tap("All hands").read() == overview
    assert game(player.tap("Next deal")).game.number == 2


def test_counting_by_hand_keeps_the_show_in_steps_at_the_quick_pace(rng):
    player = sit_round(table_for(1, counting="hands"), pace="quick")
    assert game(play_on(player, rng, lambda now: now.turn is Turn.NEXT)).game.deal.counted == 0


def about_to_count(people, form, rng):
    player = sit_round(table_for(people, form, counting="hands", target=121))
    now = game(play_on(player, rng, lambda now: now.turn is Turn.COUNT and true_count(now) >= 4))
    return player, now.waits_for[0], true_count(now), now.game.scores


def test_one_person_calls_muggins_on_another_and_muggins_rules_with_the_proof(rng):
    player, counter, worth, before = about_to_count(2, "six-card", rng)
    caller, count = 1 - counter, game(player).game.count_at(game(player).game.deal.counted)
    assert f"{NAMES[caller]} may call it" in player.tap(worth - 2).read()
    assert player.find("chips") is None
    said, after = player.tap("Muggins!", 2).read(), game(player).game.scores
    assert f"is {worth}, not {worth - 2}." in said
    assert f"{NAMES[caller]} pegs 2 for muggins." in said
    assert (after[counter] - before[counter], after[caller] - before[caller]) == (worth - 2, 2)
    assert len(player.find("chips").children) == len(count.combinations)


def test_a_miss_that_nobody_calls_stands(rng):
    player, _, worth, before = about_to_count(2, "six-card", rng)
    assert "It was not called" in player.tap(worth - 2, "Accept").read()
    assert sum(game(player).game.scores) == sum(before) + worth - 2


def test_with_three_sides_the_one_who_calls_pegs(rng):
    player, counter, worth, before = about_to_count(3, "three-player", rng)
    first, second = (one for one in range(3) if one != counter)
    player.tap(worth - 2, f"{NAMES[first]} calls").tap("Back", within="game-screen")
    player = player.tap(f"{NAMES[second]} calls", "Muggins!").reloaded().tap(2)
    after = game(player).game.scores
    assert (after[first] - before[first], after[second] - before[second]) == (0, 2)


@pytest.mark.slow
def test_a_cards_true_score_is_kept_back_until_it_is_called(rng):
    def can_pair(now):
        view = now.game.view(now.waits_for[0]) if now.turn is Turn.LAY else None
        return view and view.pile and view.pile[-1].rank in {card.rank for card in view.playable}

    player = sit_round(table_for(2, sharing=Sharing.OPEN, counting="all", target=121))
    now = game(play_on(player, rng, can_pair))
    view = now.game.view(now.waits_for[0])
    card = next(card for card in view.playable if card.rank == view.pile[-1].rank)
    player.tap(card.name).tap(0, within="points-pad")
    assert "pair" not in player.read("game-screen") + voiced(player)
    assert "+" not in player.read("pile")
    assert "pegs 2 for muggins" in player.tap("Muggins!", 2).read()


@pytest.mark.slow
def test_the_coach_speaks_to_the_one_who_moved_and_the_end_says_who_had_help(rng):
    player = sit_round(table_for(2, seed=1, target=41), coach="on").wait()
    options = finish(advise(game(player).game.view(0))).options
    player.tap("Show Ann's cards", *(card.name for card in options[-1].cards), "Throw")
    assert player.wait().read().startswith("The coach has a word for Ann.")
    assert player.tap("Show Ann's cards").read().startswith("Better to throw")
    player.tap("Take it back", "Hint", "Throw").tap("Menu", "Coach", "Back to the game")
    said = play_on(player, rng).read()
    assert "Ann had help: 1 hint, 1 move taken back and the coach's advice." in said
    assert "Ben had help" not in said


def test_a_hint_on_a_forced_card_is_no_help(rng):
    def is_forced(now):
        return now.turn is Turn.LAY and not now.game.view(0).has_choice

    player = play_on(sit_round(table_for(1)), rng, is_forced)
    assert player.tap("Hint").read().startswith(("Play", "Lay", "Lead"))
    assert "help" not in play_on(player, rng).read()
