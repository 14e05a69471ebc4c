import json
import re
from itertools import combinations

import pytest

import muggins
from muggins.coach.review import summary
from muggins.coach.review.accuracy import USUAL
from muggins.coach.review.review import review_from
from muggins.coach.review.takeaways import best_moment, takeaways_of
from muggins.coach.themes import Theme
from muggins.records.kinds import reviews, table_games
from muggins.table.levels import LEVELS
from tests.notation.test_transcript import DEAL, GAME
from tests.ui.test_review import finished

SIX = "5C 5D 6H 7S KD QC".split()


def thrown(throw, score="0-0"):
    keep = " ".join(card for card in SIX if card not in throw)
    return muggins.review(f"score: {score}\npone: {keep} ({' '.join(throw)})")


def counted(counts, rules=""):
    return muggins.review(f"names: You, Bob\n{rules}{DEAL}counts: {counts}")


@pytest.mark.parametrize("score", ["0-0", "20-100"])
def test_the_advice_scores_100_and_a_random_throw_about_0(score):
    graded = [thrown(throw, score) for throw in combinations(SIX, 2)]
    stakes = [review.decisions[0].verdict.stake for review in graded]
    assert sum(one.lost for one in stakes) == pytest.approx(sum(one.size for one in stakes), 0.05)
    figures = [review.accuracy[0] for review in graded]
    assert (min(figures), max(figures), graded[0].accuracy[1]) == (0, 100, None)


def test_a_lost_game_is_graded_like_a_close_one():
    close, lost = (thrown(["7S", "KD"], score) for score in ("0-0", "20-100"))
    assert lost.errors[0] < close.errors[0] / 20
    assert 10 < close.accuracy[0] < 90
    assert lost.accuracy[0] == pytest.approx(close.accuracy[0], abs=15)


def test_a_move_that_changes_nothing_has_no_accuracy():
    review = muggins.review("score: 0-120\npone: 5C 5D 6H 7S (KD QC)")
    assert (review.decisions[0].accuracy, review.accuracy) == (None, (None, None))
    assert repr(review).startswith("<Review of 1 decision: ")


def test_each_level_has_a_usual_figure_in_order():
    assert (list(USUAL), sorted(USUAL.values())) == (list(LEVELS), list(USUAL.values()))


def test_an_overcount_that_nobody_called_is_a_miscount():
    review = counted("14 ? ?", "rules: overcount none\n")
    (count,) = [one for one in review.mistakes_of(0) if one.kind == "count"]
    assert (count.grade, count.theme, count.accuracy) == ("miscount", Theme.COUNTING, 83.3)
    assert count.why == "It was worth 12, not 14. Nobody called it, so the extra 2 points stood."
    assert set(map(str, count.position.shown)) == {"9D", "8H", "8D", "7C"}
    assert "Once, you miscounted." in [one.text for one in takeaways_of(review, 0)]
    assert "Once, Bob missed the right call." in [one.text for one in takeaways_of(review, 1)]


def test_an_overcount_that_risked_a_penalty_says_so():
    (count,) = counted("14 ? ?").decisions_of(0, "count")
    assert (count.grade, count.points) == ("mistake", 2)
    assert count.why.endswith("stood, but it risked a penalty.")


def test_a_right_count_lifts_nobody_and_a_miscount_costs():
    right, wrong = counted("12 ? ?"), counted("10 ? ?")
    assert (right.accuracy_of(0, "count"), right.accuracy[0]) == (
        100,
        right.accuracy_of(0, "throw", "lay"),
    )
    assert wrong.accuracy[0] < right.accuracy[0]


def test_the_position_is_what_the_advice_is_asked():
    lay = [one for one in muggins.review(DEAL).decisions if one.kind == "lay"][2]
    seen = lay.position
    assert (seen.play, seen.count, seen.dealer, len(seen.held)) == ("8H 3D", 11, False, 3)


def test_the_summary_has_no_decimals_and_the_costliest_lesson_comes_first():
    review = muggins.review(GAME)
    for player in (0, 1):
        takeaways = takeaways_of(review, player)
        costs = [sum(one.verdict.stake.lost for one in each.decisions) for each in takeaways]
        assert (costs, 0 < len(costs) <= 3) == (sorted(costs, reverse=True), True)
        said = [summary.outcome(review, player), summary.luck_sentence(review, player)]
        said += [*summary.luck_figures(review, player), *(one.text for one in takeaways)]
        assert not re.search(r"\d\.\d", " ".join(said))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("score: 5-9", "One deal, at 5–9."),
        ("score: 5-9\nafter: 20-21", "After one deal, you trail 20–21."),
        ("score: 115-95\nafter: 121-97", "You won 121–97."),
        ("score: 115-80\nafter: 121-82", "You won 121–82, a skunk."),
        ("score: 50-118\nafter: 52-121", "You lost 52–121, a double skunk."),
    ],
)
def test_the_outcome(text, said):
    assert summary.outcome(muggins.review(f"names: You, Bob\n{text}\ncut: 2C"), 0) == said


def test_the_best_moment_is_never_the_obvious_move():
    assert best_moment(muggins.review("pone: 5C 5D 5H JS (9D KC)"), 0) is None
    hard = muggins.review("score: 9-35\ndealer: 2C 6C 6H 9C (5H JC)")
    assert best_moment(hard, 1) == hard.decisions[0]
    assert best_moment(muggins.review("dealer: 2C 6C 5H JC (6H 9C)"), 1) is None


def test_board_position_is_given_where_it_matters():
    def position(score, player):
        review = muggins.review(f"names: You, Bob\nscore: {score}\ncut: 2C")
        return summary.board_position(review, 1, player)

    assert position("80-99", 1).startswith("Bob was 3 ahead of par (hole 96)")
    assert position("80-99", 1).endswith("Play off: give little away.")
    assert position("80-92", 1).endswith("Play on: take risks for points.")
    assert [position(score, 0) for score in ("0-0", "30-96", "115-117")] == [""] * 3


def test_the_stored_summary_and_reasons_are_the_reviews_own():
    player = finished()
    game = table_games.current(player.app.store)
    document = json.loads(json.dumps(reviews.encode(reviews.get(player.app.store, game.id))))
    stored = reviews.decode(document)
    review = review_from(game.for_review, stored.verdicts)
    assert all(one.why for one in review.decisions)
    assert stored.summary.accuracy == review.accuracy[game.player] is not None
    assert stored.summary.by_theme == pytest.approx(review.cost_by_theme(game.player), abs=0.01)
    for damage in ({"accuracy": 101}, {"by_kind": []}, {"by_theme": {"NONE": 1}}):
        with pytest.raises(muggins.MugginsError):
            reviews.decode(document | {"summary": document["summary"] | damage})
