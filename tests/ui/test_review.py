"""The Review screen, from each place that it opens."""

import random

import pytest

import muggins
from muggins.coach.review import summary
from muggins.coach.review.takeaways import takeaways_of
from muggins.notation.game.reader import parse_transcript
from muggins.records.kinds import reviews
from muggins.ui.routes.to.review import Page
from muggins.ui.runtime.nodes import to_html
from muggins.ui.screens.play.review.messages import ChoosePlayer
from tests.board.test_as_game import check_agreement
from tests.notation.test_transcript import GAME
from tests.test_game_points import SKUNKED
from tests.ui.opponent import game, play_until, sit_down
from tests.ui.player import Player
from tests.ui.test_board import begin
from tests.ui.test_board import game as on_the_board
from tests.ui.test_board_game import Scorer

BLUNDER = "score: 60-60\npone: KD QC 6H 7S (5C 5D)"


def pasted(text):
    return Player("#review").type("game-text", text).tap("Review it")


def finished():
    player = play_until(sit_down("Hands", target=25), random.Random(2))
    player.idle()
    return player


def test_the_costliest_mistakes_come_first_and_each_can_be_stepped_to():
    player, review = pasted(GAME), muggins.review(GAME)
    costliest = sorted(review.mistakes_of(0), key=lambda one: -one.cost)
    player.tap("More")
    assert player.read("mistakes").startswith(f"Deal {costliest[0].deal}: {costliest[0].done}")
    assert "It was worth 12, not 10." in player.tap("Deal 1: counted the hand as 10").read()
    assert "Deal 1 of" in player.read("decision")
    assert review.mistakes_of(0)[1].why in player.tap("Next mistake").read()
    assert Player(player.link).read("decision") == player.read("decision")


@pytest.mark.parametrize(("at", "end"), [(0, 1), (1, 0)])
def test_a_skunk_is_named_and_the_chart_stays_between_no_chance_and_a_sure_win(at, end):
    text = f"rules: scoring 1/2/3\n{SKUNKED}"
    review, player = muggins.review(text), pasted(text)
    assert not 0 <= review.ends[at] <= 1
    assert review.chances[at] == pytest.approx([end, end], abs=0.01)
    player.app.send(ChoosePlayer(at))
    assert f"At the end: {end:.0%}. A skunk!" in to_html(player.view())


@pytest.mark.slow
def test_the_takeaways_and_the_other_mistakes_add_up_to_all_of_them():
    for at in (0, 1):
        review = muggins.review(GAME)
        told = [one for takeaway in takeaways_of(review, at) for one in takeaway.decisions]
        assert len(told) == len({one.choice.key for one in told})
        rest = len(review.mistakes_of(at)) - len(told)
        player = pasted(GAME)
        player.app.send(ChoosePlayer(at))
        assert (f" {rest} other mistake" in player.read("takeaways")) == bool(rest)


def test_a_player_can_try_again_before_seeing_the_answer():
    player = pasted(BLUNDER).tap("Replay", "Try again")
    assert "K♦" not in player.read()
    assert Player(player.link).read() == player.read()
    assert player.tap("six", "seven").read().startswith("Not 6♥ and 7♠. Better to throw")
    assert player.tap("Try again", "king", "queen").read().startswith("Right: throw")


def test_progress_shows_and_the_first_deals_can_be_read_meanwhile():
    player = pasted(GAME)
    player.app.send(Page.MORE)
    while "Deal 1: counted" not in (page := to_html(player.app.view())):
        player.app.tick()
    assert "<progress" in page


def test_bad_text_is_kept_with_its_fault_and_names_stay_text():
    player = pasted("pone: 5 5 6")
    assert ("Deal 1, line 1" in player.read(), player.read("game-text")) == (True, "pone: 5 5 6")
    assert "<b>Al" not in to_html(pasted("names: <b>Al, Bo\n" + BLUNDER).view())


@pytest.mark.slow
def test_a_game_against_muggins_opens_at_once_and_copies_as_text():
    player = finished()
    again = Player(player.tap("Review").link, player.storage)
    assert not again.app.scheduler.busy
    copied = player.tap("More", "Copy as text").effects[-1].text
    assert pasted(copied).read() == Player(player.tap("Share").effects[-1].fragment).read()
    assert pasted(copied).read() == player.read() == again.read()


def test_another_engines_review_is_never_shown(monkeypatch):
    player = finished()
    link = player.tap("Review").link
    monkeypatch.setattr(reviews, "ENGINE", "another")
    later = Player(link, player.storage)
    assert "Reviewing" in to_html(later.app.view())
    assert later.read("review-screen") == player.read("review-screen")


def test_a_game_in_progress_gives_no_cards_away():
    player = sit_down()
    assert "not over" in player.open(f"#review?game={game(player).id}").read()


def test_a_deal_from_a_real_table_is_tapped_in():
    player = Player("#review").type("mine", "60").type("theirs", "60").tap("Tap in the cards")
    player.tap("king", "queen", 6, 7, 5, 5, 2)
    assert "disabled" in player.control("9", "ranks").attrs
    player.tap(6, 9, "king", "Review the deal", "More")
    assert "Deal 1: threw 5 5 Blunder" in player.read("mistakes")
    assert "not graded, for want of cards" in player.read("review-screen")
    assert player.tap("Change the game").read() == "Their card"


def test_a_deal_that_the_board_kept_is_reviewed():
    player = begin("Keep the play", "Count hands from").tap("jack", 6, 7, 8, 9, "Go", "ace")
    player.tap("king", "queen", 5, "Count it", "Peg 4", "Count it", "Peg 0")
    player.open("#games").tap("Review", "More")
    assert "in 3 decisions" in player.read("review-screen")
    assert "play: 6 7 8 9 go A K Q 5" in player.read("transcript")


def test_mistakes_come_back_as_drills_and_progress_shows_their_cost():
    player = pasted(BLUNDER).tap("Practise mistakes")
    assert "You have 60, and they have 60" in player.read()
    assert "from a game of yours" in player.read("train-screen")
    player = finished()
    throws = reviews.get(player.app.store, game(player).id).summary.by_kind[0]
    assert f"Throwing , over 1 game {throws:.0f} " in player.open("#progress").read("by-skill")


def test_a_board_game_is_read_afresh_and_its_miscount_is_graded():
    player = begin("Keep the play", "Count hands from").tap("king", 8, 3)
    assert player.open("#games").tap("Review", "More").read("transcript").endswith("play: 8 3")
    player.tap("Board", 8, 8, "Go", 4, 7, 3, 9, "Check a claim", 6, "Worth 12")
    player.open("#games").tap("Review", "More")
    assert player.read("mistakes").startswith("Deal 1: counted the hand as 6")


def test_a_mistake_is_told_as_its_own_players():
    player = pasted("names: Al, Bo\n" + BLUNDER).tap("More", "Deal 1")
    assert "Al threw" in player.read()


def test_a_game_too_long_for_a_link_is_shared_as_text():
    player = pasted(
        "rules: to 999\n" + "score: 0-0\npone: 9D 8H 8D 7C\ndealer: 2C 3C 4C 5C\n\n" * 199
    )
    shared = player.tap("Share").effects[-1]
    assert len(parse_transcript(f"{shared.text} {shared.fragment}").deals) == 199


def test_a_tapped_deal_is_under_the_players_rules():
    player = Player("#settings").tap("Muggins: missed").open("#review").tap("Tap in the cards")
    player.tap("king", "queen", 6, 7, 5, 5, "Review the deal", "More")
    assert "rules: no muggins" in player.read("transcript")


def test_a_deal_being_tapped_in_survives_a_reload_and_a_change_of_its_score():
    player = Player("#review").tap("Tap in the cards, at 0–0", "My crib")
    player.tap("king", "queen", 6, 7, 5, 5, 2, 10, "king", 10, "Go")
    tapped = player.read("review-entry")
    assert player.reloaded().read("review-entry") == tapped
    player = player.tap("Back").type("mine", "60").type("theirs", "5-").reloaded()
    assert player.type("theirs", "50").tap("Go on from 10 cards").read("review-entry") == tapped
    assert player.tap("Back", "Clear the cards", "Tap in").read().startswith("The four cards")


@pytest.mark.parametrize(
    ("mine", "theirs", "fault"),
    [
        ("60", " ", "Their score is blank"),
        ("", "60", "Your score is blank"),
        ("6o", "60", "Your score must be a whole number"),
        ("60", "600", "120"),
    ],
)
def test_a_bad_score_is_refused_before_any_card_is_tapped(mine, theirs, fault):
    player = Player("#review").type("mine", mine).type("theirs", theirs).tap("Tap in the cards")
    assert fault in player.read("score-fault")
    assert to_html(player.reloaded().view()) == to_html(player.view())
    assert player.type("mine", "1").type("theirs", "2").tap("Tap in").find("review-entry")


def test_typed_text_outlasts_a_reload_with_its_fault_and_back_returns_to_it():
    player = Player("#review").type("game-text", "pone: 5+5 & 6 # 100%")
    assert to_html(player.reloaded().view()) == to_html(player.view())
    assert to_html(player.tap("Review it").reloaded().view()) == to_html(player.view())
    assert "KD QC" in pasted(BLUNDER).back().read("game-text")


def test_back_retraces_a_review_and_a_try_outlasts_a_reload():
    player = pasted(BLUNDER)
    overview = player.read()
    tried = player.tap("Replay", "Try again", "king", "queen").read()
    assert player.reloaded().read() == tried != overview
    assert player.tap("Overview").back().read() == tried
    assert player.back().read() == overview


def test_play_lists_the_reviews_of_its_games():
    player = finished()
    said = player.tap("Review").read()
    assert player.tap("Play", "Review a game", "You ").read() == said


@pytest.mark.slow
def test_the_parts_of_the_swing_are_named_and_unknown_luck_is_not_placed():
    for text, figures in (GAME, "in the cut"), ("pone: 5 5 6 7\nplay: 6 9", "no telling where"):
        player = pasted(text)
        assert "%" not in player.read("takeaways")
        player.tap(summary.luck_sentence(muggins.review(text), 0))
        assert figures in player.reloaded().read("luck-page")


def test_every_kind_of_miscount_and_call_can_be_opened():
    text = """names: ",", You
play: 7 8 (15-0) K go / (pegged 0) (called) (dealer pegs 4) (worth 2) (end)
cut: 6
crib: 2 9 J K
counts: 4 (worth 6) 3 (worth 3) (called 2) 2 (worth 3) (called)"""
    player = pasted(text)
    seen = [player.tap("Replay").read()]
    while "disabled" not in player.control("Next move").attrs:
        seen.append(player.tap("Next move").read())
    for words in (
        "It was worth 1, not 0.",
        "You let the hand stand at 4.",
        ", called 2 on the hand",
        "The count of 3 was right",
        "The cards as they were kept show 2.",
        "One for the go",
    ):
        assert any(words in one for one in seen), (words, seen)
    assert Player(player.tap("Share").effects[-1].fragment).read() == player.read()


def test_a_game_kept_by_the_boards_keys_has_one_review_wherever_it_is_read():
    scorer, dealer = Scorer(random.Random(0)), 0
    while not scorer.is_over:
        scorer.deal(dealer)
        dealer = 1 - dealer
        miscounts = check_agreement(on_the_board(scorer.player))
    player = scorer.player.open("#games").tap("Review")
    assert "{}–{}".format(*scorer.truth) in player.tap("Ann").read()
    player.tap("More")
    assert (miscounts > 2, "counted" in player.read("mistakes")) == (True, True)
    shared = Player(player.tap("Share").effects[-1].fragment)
    copied = pasted(player.tap("Copy as text").effects[-1].text).tap("Ann", "More")
    assert shared.read("review-screen") == copied.read("review-screen")
    assert shared.read("review-screen") == player.read("review-screen")


def test_a_links_game_that_is_refused_is_kept_to_be_mended():
    player = Player("#review?text=pone:%205%205%206%207%0Acut:%204%0Aafter:%203-2")
    assert "not Player 0 on 3" in player.read()
    assert player.read("game-text") == "pone: 5 5 6 7 cut: 4 after: 3-2"
