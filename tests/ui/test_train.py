"""The drills and the daily set."""

import pytest

import muggins
from muggins.coach.drills.questions import DRILLS
from muggins.notation.play import plain_words
from muggins.records.kinds import practice
from muggins.ui.routes.seal import unsealed
from muggins.ui.runtime.messages import FrameKey
from muggins.ui.runtime.nodes import walk
from tests.quick import fewer
from tests.ui.player import Player

COUNT = "#train?drill=count&cards=8C7D6HASAD"


def attempts(player):
    return practice.every(player.app.store)


def test_only_a_first_attempt_counts():
    player = Player(COUNT)
    player.now += 7
    assert player.tap(11).read().startswith("Worth 13. Missed 2. Muggins: your opponent pegs 2.")
    again = Player("#train?drill=count&cards=8c+7d+6h+as+ad", player.storage).tap(13)
    assert [(a.mark.lost, a.seconds) for a in attempts(again)] == [(2, 7)]
    assert again.tap("Progress").read() == "0 of 1 right: 0%. 2 points lost to muggins."


def test_building_the_count_knows_the_exact_miss():
    player = Player(COUNT).tap("Build the count", "eight", "seven", "Fifteen")
    assert "2 so far" in player.read()
    assert "already" in player.tap("eight", "seven", "Fifteen").read("message")
    player.tap("eight", "seven", "six", "Run", "ace", "Cut", "Pair")
    player.tap("eight", "six", "ace", "Fifteen", "eight", "six", "Cut", "Fifteen", "That's all")
    assert "You missed: fifteen (7♦ 6♥ A♦ A♠)." in player.read()
    assert attempts(player)[0].mark.missed == ("long fifteen",)


def test_catching_a_crib_flush():
    player = Player("#train?drill=catch&cards=2H4H6H8HKS&crib=on&says=4")
    assert "A flush is four" in player.read()
    assert player.tap("Too many", 4).read().startswith("Right. It is worth 0. You peg 4.")


def test_a_throw_is_graded_and_links_to_the_analysis():
    player = Player("#train?drill=throw&cards=5C5D6H7SQCKD").tap("five of c", "five of d", "Throw")
    assert player.read().startswith("That costs about 15 points.")
    assert player.tap("The full analysis").read().startswith("Throw Q♣ and K♦.")


@pytest.mark.parametrize("title", DRILLS.values())
def test_a_link_shares_the_question_and_not_the_answer(title):
    player = Player("#train").tap(title)
    asked, link = player.read("train-screen"), player.link
    answer_somehow(player)
    assert unsealed(player.tap("Share").effects[-1].fragment) == link
    assert Player(player.link, seed=9).read("train-screen") == asked
    assert Player(link, seed=9).read("train-screen") == asked
    assert Player("#train", seed=9).tap(title).link != link


@pytest.mark.parametrize("title", [*DRILLS.values(), "The daily set"])
def test_an_answer_outlasts_a_reload_and_is_no_second_attempt(title):
    player = Player("#daily" if "daily" in title else "#train").tap(title)
    for _ in range(2):
        player.view()
        answer_somehow(player)
        answered, made = player.read("train-screen"), attempts(player)
        player = player.reloaded()
        player.now += 600  # a missed question is due again by now
        assert (player.read("train-screen"), attempts(player)) == (answered, made)
        player.tap("Next")


def test_a_half_built_count_outlasts_a_reload():
    player = Player(COUNT).tap("Build the count", "eight", "seven", "Fifteen", "six", "Pair", "six")
    assert player.reloaded().find("train-screen") == player.find("train-screen")
    assert "a false pair" in player.reloaded().tap("That's all").reloaded().read()


def test_back_leads_from_the_menu_to_the_drill_and_from_the_drill_to_the_menu():
    player = Player("#learn").tap("Count it", 2)
    answered = player.read()
    assert player.tap("All drills").back().read() == answered
    assert player.back().find("train-menu")


def answer_somehow(player):
    if "What do you lay" in player.read():
        return player.press(cards(player)[0])
    for card in cards(player)[:2]:
        player.press(card)
    return player.press(next(n for n in walk(player.find("keys")) if n.tag == "button"))


def cards(player):
    return [n for n in walk(player.view()) if "PickCard" in n.attrs.get("data-do", "")]


def test_the_daily_set_ignores_house_rules_and_ends_with_a_score():
    player = Player("#settings").tap("Five-card", "Learn", "Daily cribbage", "The daily set")
    assert player.read("train-screen") == Player("#train?daily=2026-12-25").read("train-screen")
    while player.find("keys"):
        answer_somehow(player)
        player.tap("Next")
    assert "of 8 right. That was the daily set" in player.read()


def test_drills_follow_the_house_rules():
    player = Player("#train?drill=count&cards=2H4H6H8HKS&crib=on&four-card-crib-flush=on")
    assert "Correct" in player.tap(4).read()
    player = Player("#settings").tap("Seven-card", "Learn", "Count it")
    assert player.control("46")


def test_a_links_rules_end_with_its_question():
    player = Player(COUNT + "&muggins=off").tap(11, "Next")
    assert (player.find("rules"), "muggins" in player.link) == (None, False)


def test_a_reset_asks_first():
    player = Player(COUNT).tap(11, "Progress", "Reset the drills", "Keep it")
    assert attempts(player)
    assert attempts(player.tap("Reset the drills", "Yes")) == []


def test_part_of_a_flush_is_no_false_claim():
    player = Player("#train?drill=count&cards=2H4H6H8HKH")
    player.tap("Build the count", "two", "four", "six", "eight", "Flush")
    assert "longer flush" in player.read("message")
    assert attempts(player.tap("Cut", "Flush", "That's all"))[0].mark.missed == ()


def test_the_headline_of_a_built_count_agrees_with_its_mark():
    player = Player("#train?drill=count&cards=5H5DKS2C9C").tap("Build the count")
    player.tap("five of h", "king", "Fifteen", "five of d", "king", "Fifteen")
    player.tap("five of h", "five of d", "Pair", "king", "two", "Cut", "Run", "That's all")
    assert player.read().startswith("Not quite.")
    assert "a false run" in player.read()
    assert attempts(player)[0].mark.missed


def test_the_daily_set_resumes_after_a_reload_and_from_the_menu():
    player = Player("#train").tap("Daily cribbage", "The daily set")
    while player.find("keys"):
        asked = player.read("train-screen")
        assert Player(player.link, player.storage).read("train-screen") == asked
        assert Player("#daily", player.storage).tap("The daily").read("train-screen") == asked
        answer_somehow(player)
        player.tap("Next")
    assert (
        Player("#train", player.storage).tap("Daily cribbage", "The daily set").read()
        == player.read()
    )
    assert Player("#daily", player.storage).control(f"The daily set: {player.read()[:6]} right")
    shared = player.tap("Share the result").effects[-1]
    assert shared.text.startswith(f"Muggins daily set, 2026-12-25: {player.read()[:6]}")
    assert "daily set, 1 of 8" in Player(shared.fragment).read("train-screen")


def test_the_daily_set_has_no_rules_to_put_aside():
    player = Player("#settings").tap("Five-card").open("#train?daily=2026-12-25&game=six-card")
    asked = player.read("train-screen")
    player.app.send(FrameKey.USE_MY_RULES)
    assert player.read("train-screen") == asked


def test_practise_next_keeps_its_question_on_a_reload():
    player = Player(COUNT).tap(11, "Progress", "Practise next")
    assert Player(player.link, player.storage, seed=5).read("app") == player.read("app")
    assert "0 of 1 right" in player.open("#progress").tap("Share").effects[-1].text


def test_a_card_worth_nothing_has_a_reason():
    said = Player("#train?drill=peg&cards=6-7-8-9-go-A-2-3-K&card=2").tap(2).read()
    assert "It pegs 0. 13 is not 15 or 31. It does not pair the 6, or make a run." in said


@pytest.mark.parametrize("seed", range(fewer(3)))
def test_the_drills_in_strategy_have_a_clear_best_move(seed):
    view = asked_about(Player("#train", seed=seed).tap("Which card?"))
    known = dict(dealer=view.dealer, thrown=view.thrown, cut=view.cut)
    lays = muggins.play(view.held, played=" ".join(plain_words(view.play)), **known).options
    assert all(lays[0].net - lay.net >= 0.2 for lay in lays if lay.card.rank != lays[0].card.rank)
    player = Player("#train", seed=seed).tap("Throw to win")
    view = asked_about(player)
    throws = muggins.discard(view.held, dealer=view.dealer, score=view.scores)
    assert throws.options[0].win - throws.best_for_points.win >= 0.015
    said = player.tap(*(card.name for card in throws.options[0].throw), "Throw").read()
    assert said.startswith("Right. The best is to throw")
    assert player.tap("The full analysis").read().startswith("Throw ")


def test_an_overcount_that_is_accepted_stands():
    player = Player("#train?drill=catch&cards=6D3DAD5D8C&crib=on&says=8")
    assert "Their 8 stands." in player.tap("Accept").read()


def asked_about(player):
    player.idle()
    return player.app._visits["drills"].model.question.position()


def test_a_fifteen_that_was_said_twice_is_named():
    player = Player("#train?drill=catch&cards=3D8S3H4HKD&says=8").tap("Accept")
    assert "They counted a fifteen twice" in player.read()


def test_a_throw_is_marked_alike_in_any_order_of_the_cards():
    lost = [
        attempts(player.tap("five of d", "five of h", "Throw").idle())[0].mark.lost
        for player in (
            Player(f"#train?drill=throw&cards={cards}")
            for cards in ("KC5D5H2CJD9S", "2C5D5H9SJDKC", "5H5DKC2CJD9S")
        )
    ]
    assert len(set(lost)) == 1 < lost[0]
