"""Every lesson, played through as a learner would."""

from itertools import combinations

import pytest

from muggins.coach.course import marking
from muggins.coach.course.steps import Ask, Choose, Find, Peg, Total
from muggins.coach.course.syllabus import LESSONS
from muggins.notation.cards import parse_cards
from muggins.records.backup import reminder
from muggins.ui.screens.learn import course
from tests.records.test_archive import exported, take
from tests.ui.opponent import game
from tests.ui.player import Player


def name_of(card, step):
    return f"Cut: {card.name}" if card == step.scene.turned_up else card.name


def answers(step):
    """The taps of a wrong answer, and those of the right one."""
    held = step.scene.held
    if isinstance(step, Find):
        sought = step.scene.counted.of(step.kind)
        taps = [[*(name_of(card, step) for card in one.cards), "Check"] for one in sought]
        wrong = next(card for card in held if not marking.named(step, [card]))
        return [wrong.name, "Check"], [tap for one in taps for tap in one]
    if isinstance(step, Total):
        return [abs(step.points - 1)], [step.points]
    if isinstance(step, Ask):
        right, *wrong = sorted(step.answers, key=step.answers.get)
        return wrong[:1], [right]
    if isinstance(step, Peg):
        moves = sorted([*held, None], key=lambda move: marking.peg(step, move).is_right)
        return [moves[0].name], [moves[-1].name if moves[-1] else "Go"]
    if isinstance(step, Choose):
        size = len(parse_cards(step.best))
        moves = sorted(combinations(held, size), key=lambda one: marking.chosen(step, one).is_right)
        taps = [[card.name for card in move] + ["Throw these"] * (size - 1) for move in moves]
        return taps[0], taps[-1]
    return [], []


def play_through(player, lesson):
    for number, step in enumerate(lesson.steps, 1):
        assert f"{lesson.title} · {number} of" in player.read("lesson")
        wrong, right = answers(step)
        assert ("disabled" in player.control("Next").attrs) == bool(right)
        if wrong:
            said = player.tap(*wrong).read()
            assert (said[:10], player.reloaded().read()) == ("Not quite.", said)
            assert said.endswith(step.text)
            assert "disabled" in player.control("Next").attrs
        if right:
            assert player.tap(*right).read().startswith("Right."), (lesson.name, number)
            assert player.reloaded().read() == player.read()
        player.tap("Next")
    return player


@pytest.mark.slow
def test_the_whole_course_from_the_first_screen():
    player = Player().tap("New to cribbage?")
    for done, lesson in enumerate(LESSONS.values(), 1):
        assert play_through(player, lesson).read().startswith("Well done.")
        assert course.lessons_done(player.app.store) == (done, len(LESSONS))
        assert ("whole course" in player.read()) == (done == len(LESSONS))
        if done < len(LESSONS):
            player.tap("Next")
    assert course.next_lesson(player.app.store) is None


def test_the_last_lesson_alone_is_not_the_whole_course():
    player = play_through(Player("#lessons?name=position"), LESSONS["position"])
    assert player.read().endswith(f"You have done 1 of the {len(LESSONS)} lessons.")
    assert "The cards and the goal · 1 of" in player.tap("Next").read("lesson")


def test_the_rules_end_in_a_guided_game():
    player = play_through(Player("#lessons").tap("Muggins"), LESSONS["muggins"])
    assert game(player.tap("Play a guided game")).guided
    assert player.read().startswith("Throw two")


def test_a_wrong_move_is_told_why_and_taken_back():
    player = Player("#lessons?name=replies&step=2").tap("six of spades")
    assert "any ten-card" in player.read()
    assert player.read("running") == "Count 21"
    assert player.tap("Take it back").read("running") == "Count 15"


def test_a_wrong_count_shows_every_point():
    player = Player("#lessons?name=fifteens&step=4").tap(4)
    assert player.read("chips").count("Fifteen 2") == 3


def test_no_card_looks_picked_after_a_wrong_answer():
    player = Player("#lessons?name=fifteens").tap("two of clubs", "seven of hearts", "Check")
    assert player.control("seven of hearts").attrs["aria-pressed"] == "false"
    assert player.tap("seven of hearts", "eight of diamonds", "Check").read().startswith("Right.")


def test_a_wrong_answer_names_no_rule_that_is_still_to_come():
    said = Player("#lessons?name=play&step=2").tap("two of clubs").read()
    assert said == f"Not quite. The 2♣ makes 9, and pegs nothing. {LESSONS['play'].steps[1].text}"


def test_four_of_a_suit_in_a_crib_are_told_to_be_no_flush():
    assert "no flush" in Player("#lessons?name=crib&step=5").tap(6).read()


def test_a_fifteen_counts_once():
    player = Player("#lessons?name=fifteens&step=3")
    for _ in range(2):
        player.tap("five of hearts", "jack of diamonds", "Check")
    assert ("found that one" in player.app.notice, "Find 1 more" in player.read()) == (True, True)


def test_a_step_can_be_gone_back_to_and_passed_again():
    player = Player("#lessons?name=cards").tap("Next", "Next", "11", "Next", "Back")
    assert player.read().startswith("What do these two")
    assert player.tap("Next").read().startswith("And these three")
    assert course.next_lesson(player.tap("Back", "Back").app.store).route.link.endswith("step=4")


def test_a_player_may_start_anywhere_and_is_led_on_from_there():
    player = play_through(Player("#lessons").tap("Leads"), LESSONS["leads"])
    assert course.next_lesson(player.app.store).title == "Replies and traps"
    assert player.tap("All lessons").control("Leads Done")


def test_progress_travels_in_the_backup_and_only_adds():
    here = play_through(Player("#lessons?name=cards"), LESSONS["cards"])
    there = Player("#lessons?name=cards").tap("Next").open("#lessons?name=crib").tap("Next")
    assert reminder.in_no_backup(here.app.store).games == 0
    assert "more of 1 lesson" in take(there, exported(here))
    assert "1 new lesson" in take(here, exported(there))
    assert here.open("#lessons").read("contents") == there.open("#lessons").read("contents")
    assert here.control("The cards and the goal Done")


@pytest.mark.parametrize(
    ("link", "word", "meaning"),
    [("#help", "Pone", "after the dealer"), ("#lessons?name=flush&step=4", "nobs", "A jack in")],
)
def test_a_word_can_be_tapped_for_its_meaning(link, word, meaning):
    player = Player(link)
    before = player.read("lesson")
    assert meaning in player.tap(word).read("message")
    assert player.read("lesson") == before
