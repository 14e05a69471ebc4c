"""The review's first view, and the replay: its steps and the links that lead out of it."""

import re
from functools import cache

import pytest

import muggins
from muggins.coach.review import summary
from muggins.coach.review.accuracy import USUAL
from muggins.coach.review.replay import step_at, steps_of
from muggins.coach.review.takeaways import takeaways_of
from muggins.notation.game.reader import parse_transcript
from muggins.referee.moves import Declare, Lay, Throw
from muggins.ui.routes import links
from muggins.ui.runtime.messages import decode
from muggins.ui.runtime.nodes import to_html, walk
from tests.notation.test_transcript import DEAL, GAME
from tests.ui.opponent import game, sit_down
from tests.ui.player import Player, text
from tests.ui.test_review import BLUNDER, pasted

LATE = f"names: Al, Bo\nrules: scoring 1/2/3\nscore: 70-75*\n{DEAL}counts: 10 (called 2) 6 4"
review_of = cache(muggins.review)


def opened(game_text, **place):
    return Player(links.write("review", {"text": game_text} | place))


def steps(player):
    yield player.tap("Replay")
    while "disabled" not in player.control("Next move").attrs:
        yield player.tap("Next move")


def test_the_first_view_has_the_result_the_accuracies_and_the_lessons(monkeypatch):
    monkeypatch.setitem(USUAL, "club", 77)
    review, player = review_of(LATE), opened(LATE)
    for at, name in enumerate(review.names):
        player.tap(f"{name} {round(review.accuracy[at])}")
        assert player.read() == summary.outcome(review, at)
        assert all(one.text in player.read("takeaways") for one in takeaways_of(review, at))
    assert "Club 77" in player.read("accuracy")
    takeaway = takeaways_of(review, 0)[0]
    assert takeaway.decisions[0].why in player.tap("Al", takeaway.theme.value).read()


def test_every_known_move_of_a_game_has_one_step_in_order():
    transcript = parse_transcript(GAME)
    for number, dealt in enumerate(transcript.deals, 1):
        found = steps_of(transcript, number)
        assert len({step.key for step in found}) == len(found)
        made = {len(step.before.moves): step.move for step in found}
        assert [move for move in made.values() if isinstance(move, Throw | Lay | Declare)] == [
            move for move in dealt.deal.moves if isinstance(move, Throw | Lay | Declare)
        ]
        assert found[-1].after.scores == dealt.scores


def test_the_link_of_every_decision_opens_its_move():
    text = DEAL.replace("8D 8S go", "8D 8S (27-2) go")
    for one in review_of(text).decisions:
        assert step_at(parse_transcript(text), one.choice.key).before == one.choice.before
    assert any(one.kind == "count" for one in review_of(text).decisions)


def test_each_step_gives_its_reason_and_outlasts_a_reload():
    seen = []
    for player in steps(opened(LATE)):
        seen.append(player.read())
        assert not re.search(r"\d\.\d", player.read().partition(". ")[0])
    assert all(any(one.why in said for said in seen) for one in review_of(LATE).decisions)
    assert player.reloaded().read("decision") == player.read("decision")
    assert player.tap("Earlier move").read() == seen[-2]
    assert player.back().find("takeaways")


def test_the_other_hand_is_hidden_until_it_is_turned_up():
    player = opened(LATE).tap("Replay")
    assert "jack of hearts" not in to_html(player.find("decision"))
    assert "jack of hearts" in to_html(
        player.tap("Turn up Bo's hand").reloaded().find("other-hand")
    )
    assert "jack of hearts" not in to_html(player.tap("Turn down").find("decision"))


def test_a_throw_says_how_the_board_stood():
    said = summary.board_position(review_of(LATE), 1, 0)
    assert "par" in said
    assert opened(LATE).tap("Replay").read("board-position") == said


def test_the_chart_and_the_list_of_deals_lead_into_the_replay():
    player = opened(GAME)
    assert "Deal 2 of" in player.tap("Replay", "Deal 1 of", "Deal 2,").read("decision")
    view = player.tap("Overview").view()
    last_deal = [node for node in walk(view) if node.attrs.get("class") == "target"][-1]
    player.app.send(decode(view, last_deal.attrs["data-do"]))
    assert f"Deal {len(review_of(GAME).game.deals)} of" in player.read("decision")


def test_each_decision_opens_in_advice_and_as_a_puzzle_with_no_answer():
    for one in review_of(LATE).decisions:
        player = opened(LATE, at=one.choice.key)
        friend = Player(player.tap("Share a puzzle").effects[-1].fragment)
        assert friend.find("train-screen")
        assert "?" in friend.read()
        assert set(links.parse(friend.link)[1]) <= {"drill", "cards", "crib"}
        if one.choice.counted:
            assert f"Worth {one.choice.counted.worth}" in player.tap("Open the count").read()
            continue
        assert (
            friend.app._visits[friend.app.place]
            .model.question.position()
            .is_same_as(one.choice.view)
        )
        player.tap("Open in Advice")
        assert links.parse(player.link)[1]["scoring"] == "1/2/3"
        assert all(card.face in player.read("app") for card in one.verdict.best)
        assert player.back().find("decision")


@pytest.mark.parametrize("around", ["{}", " https://example.org/m/{}\n", "Look (at <{}>)."])
def test_a_reviews_link_opens_from_the_box(around):
    player = pasted(BLUNDER).tap("Replay")
    link = player.tap("Share").effects[-1].fragment
    assert pasted(around.format(link)).read("decision") == player.read("decision")


def test_a_pasted_link_to_a_game_in_progress_gives_no_cards_away():
    player = sit_down()
    link = f"#review?game={game(player).id}&at=1&up=on"
    player.open("#review").type("game-text", link).tap("Review it")
    assert "not over" in player.read() == player.reloaded().read()
    assert not player.find("decision")


@pytest.mark.parametrize("key", ["0", "2", "1tabc", "x", "9" * 40])
def test_a_link_to_no_step_opens_the_first_view(key):
    assert opened(BLUNDER, at=key).find("takeaways")


def test_a_deal_from_a_real_table_comes_before_the_box():
    said = text(Player("#review").find("review-start"))
    assert said.index("One deal from a real table") < said.index("Paste a game")
