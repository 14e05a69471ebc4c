"""Practice that starts from the player's own mistakes."""

import random
import re

import pytest

import muggins
from muggins.coach.drills import themed
from muggins.coach.drills.questions import about
from muggins.coach.reasons import reason
from muggins.coach.themes import Theme
from muggins.engine.advice import advise, dealt_view
from muggins.game.turn import Turn
from muggins.records.kinds import practice
from muggins.referee.rules import STANDARD
from muggins.ui.routes import links
from muggins.ui.routes.to.drills import DrillsRoute, asking
from muggins.work import finish
from tests.notation.test_transcript import DEAL
from tests.ui.opponent import game, play_until, sit_down, true_count
from tests.ui.player import Player
from tests.ui.test_game_rulings import GO_TO_COME, claim, seated
from tests.ui.test_review import BLUNDER, pasted
from tests.ui.test_train import COUNT, answer_somehow

MISCOUNTED = f"score: 70-75*\n{DEAL}counts: 10 (called 2) 6 4"
# This throw would be right if only the win counted, but it risks a skunk.
SKUNKED = "rules: to 91, scoring 1/2/3\nscore: 57-77*\npone: 5H 7C 7S 9H (2H 9S)"


def known(player):
    player.idle()
    return practice.learner(player.app.store)


def asked(player):
    player.idle()
    return player.app._visits["drills"].model.question


def test_learn_opens_on_a_lesson_for_a_newcomer_and_for_anyone_who_has_begun_one():
    player = Player("#train")
    assert "Start here. Next lesson" in player.read("next")
    player.tap("Next lesson", "Next").open(COUNT).tap(11)
    player.now += 600
    assert "Next lesson" in player.open("#train").read("next")
    assert "worth?" in player.tap("1 to see again").read()


def test_someone_who_knows_the_game_gets_what_is_due_and_then_the_daily_set():
    player = Player(COUNT).tap(11, "All drills")
    assert player.read("next").endswith("Daily cribbage")
    player.now += 600
    assert player.read("next").endswith("1 to see again")
    player.tap("1 to see again", 13, "Next", "Daily cribbage", "The daily set")
    while player.find("keys"):
        answer_somehow(player)
        player.tap("Next")
    assert "You are up to date. Practise" in player.tap("All drills").read("next")
    assert player.tap("All lessons").find("contents")


def test_a_finished_game_shows_that_a_player_knows_the_game():
    player = sit_down(target=5)
    assert "Next lesson" in Player("#train", player.storage).read("next")
    play_until(player, random.Random(1))
    assert "Next lesson" not in player.open("#train").read("next")


def test_a_reviews_mistakes_are_asked_at_once_and_together():
    player = pasted(BLUNDER).tap("Practise mistakes")
    player.now += 1
    player.open("#review").type("game-text", MISCOUNTED).tap("Review it")
    promised = int(re.search(r"(\d+) mistakes? in", player.tap("More").read("more-page"))[1])
    player.tap("Practise")
    drills = []
    while question := asked(player):
        assert "from a game of yours" in player.read("train-screen")
        assert asked(player.reloaded()) == question
        drills.append(question.drill)
        answer_somehow(player)
        player = player.reloaded().tap("Next")
    assert "count" in drills
    assert len(drills) == promised
    assert player.reloaded().read().endswith(f"of {promised} right.")
    # The other game's mistake has waited, and is the only one that is due.
    assert asked(player.open("#train?due=on")).drill == "win"
    answer_somehow(player)
    assert Player("#train?due=on", player.storage).find("train-menu")


def test_a_run_ends_as_promised_though_a_slow_players_misses_fall_due_again():
    player = Player(COUNT).tap(11).open("#train?drill=count&cards=5H5D5SJC5C").tap(2)
    player.now += 600
    player.open("#train").tap("2 to see again")
    for _ in range(2):
        player.tap(1).now += 600
        player.tap("Next")
    assert player.read() == "All seen: 0 of 2 right."


def test_a_question_comes_back_in_its_own_form_of_the_game():
    player = Player("#train?drill=count&cards=5H5D5S5C&game=five-card").tap(2)
    player.now += 600
    player.open("#train").tap("1 to see again")
    assert "Correct" in player.reloaded().tap(20).read()
    assert "Correct" in Player(player.tap("Share").effects[-1].fragment).tap(20).read()


def test_a_mistake_keeps_its_score_target_and_game_points():
    (mistake,) = muggins.review(SKUNKED).mistakes_of(0)
    view = mistake.choice.view
    assert finish(advise(view)).is_right(mistake.chosen)
    shared = Player(links.write("review", {"text": SKUNKED, "at": mistake.choice.key}))
    puzzle = shared.tap("Share a puzzle").effects[-1].fragment
    assert puzzle == asking(about(view, "1/2/3")).link_to_send
    where = "You have {}, and they have {}, in a game to 91.".format(*view.scores)
    for player in pasted(SKUNKED).tap("Practise"), Player(puzzle):
        assert where in player.read()
        said = player.tap(*(card.name for card in mistake.chosen), "Throw").read()
        assert said.startswith(f"That costs {mistake.cost:.0%} of a win's value.")
        assert mistake.verdict.reason.text in said
        advice = player.tap("The full analysis").read()
        assert all(card.face in advice for card in mistake.best)


@pytest.mark.parametrize(
    ("link", "taps", "words"),
    [
        (
            "win&cards=5C-5D-6H-7S-QC-KD:60-62",
            ["five of c", "king", "Throw"],
            ["You have 60, and they have 62. Their crib.", "You threw 5♣ and K♦."],
        ),
        (
            "lay&cards=4C-5D-6H-KS:60-62::2C-9D:3S",
            ["five"],
            ["You have 60, and they have 62. Their crib.", "You laid the 5♦."],
        ),
        (
            "throw&cards=5C5D6H7SQCKD&crib=on",
            ["six", "king", "Throw"],
            ["Your crib", "You threw 6♥ and K♦."],
        ),
        ("count&cards=8C7D6HASAD&crib=on", [11], ["You counted this crib as 11."]),
        (
            "catch&cards=5H5D5SJC5C&says=28",
            ["Muggins!", 3],
            ["pegged 28 for this hand. You called 3 too few."],
        ),
        ("peg&cards=6-7-8-9-go-A-2-3-K&card=3", [2], ["You said 2."]),
    ],
)
def test_the_setting_and_the_players_choice_stay_in_view(link, taps, words):
    said = Player(f"#train?drill={link}").tap(*taps).read()
    assert [one for one in words if one not in said] == []


def test_counts_in_a_game_are_no_drill_answers():
    player = sit_down("Hands")
    play_until(
        player, random.Random(1), lambda now: now.game.number == 2 and now.turn is Turn.COUNT
    )
    player.tap(true_count(game(player)) + 1)
    assert [one.drill for one in known(player).from_games].count("count") == 1
    assert (known(player).firsts, known(player).skills) == ({}, [])


def test_a_miss_that_ends_the_game_in_the_play_comes_back():
    player = claim(seated(*GO_TO_COME, target=2), "3S", 0)
    assert game(player).winner is not None
    player.idle()
    player.open(DrillsRoute(theme=Theme.COUNTING).link)
    assert "What does the 3♠ peg? The play is not over" in player.read()
    assert player.tap(2).read().startswith("Right.")


def test_a_reset_keeps_a_games_mistakes():
    player = pasted(BLUNDER).tap("Practise")
    mistake = asked(player)
    answer_somehow(player)
    player.open(COUNT).tap(11)
    for write in practice.reset(player.app.store):
        player.app.store.put(*write)
    assert (known(player).firsts, known(player).due(player.now)) == ({}, [mistake])


def test_a_theme_asks_the_players_own_mistakes_first():
    theme = muggins.review(BLUNDER).mistakes_of(0)[0].theme
    player = pasted(BLUNDER).tap("Practise")
    mistake = asked(player)
    assert asked(player.open(DrillsRoute(theme=Theme.LEAD).link)).drill == "lay"
    assert asked(player.open(DrillsRoute(theme=theme).link)) == mistake
    answer_somehow(player)
    assert asked(player.reloaded().tap("Next")) not in (mistake, None)
    assert "The theme is" in Player("#train?theme=luck").read()


@pytest.mark.parametrize("theme", Theme)
def test_each_theme_has_positions_where_a_move_is_wrong_for_that_reason(theme):
    player = Player(DrillsRoute(theme=theme).link)
    question = asked(player)
    assert player.read("train-screen").startswith(theme.value)
    assert asked(player.reloaded()) == question
    if themed.has_positions(theme):
        is_plain = question.drill == "throw"
        view = (
            dealt_view(question.dealt(), question.crib, STANDARD)
            if is_plain
            else question.position()
        )
        advice = finish(advise(view, question.scoring))
        wrong = [one.cards for one in advice.options if not advice.is_right(one.cards)]
        assert theme in {reason(advice, cards).theme for cards in wrong}


def test_a_beginner_who_throws_badly_is_sent_back_to_throw_it():
    player = Player("#train?drill=throw&cards=2C5D5H9SJDKC")
    player.tap("five of diamonds", "five of hearts", "Throw").idle()
    player.open("#progress").tap("Practise next: throws to their crib")
    assert asked(player).drill == "throw"
