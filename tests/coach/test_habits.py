"""Progress names the habit that was planted in a player, and invents none."""

import random
from dataclasses import replace
from functools import cache

import pytest

from muggins.coach.habits import LEAST_GAMES, habits_in
from muggins.coach.review.review import judge_all, unjudged
from muggins.coach.themes import Theme
from muggins.records.kinds import reviews, table_games
from muggins.referee.rules import Rules
from muggins.ui.runtime.nodes import walk
from muggins.ui.screens.learn import course
from muggins.work import finish
from tests.coach import planted
from tests.table.playing import played, solo_game
from tests.ui.player import Player, text

TARGET = 61
# A short game often gives a habit no opening. From these seeds on, two games in three give one.
FIRST_SEEDS = {planted.gives_away_fives: 2, planted.leaves_21: 6, planted.ignores_the_score: 1}


@cache
def games_of(chooser):
    first = FIRST_SEEDS.get(chooser, 0)
    return [planted.played(chooser, f"habit{first + n}", TARGET) for n in range(LEAST_GAMES)]


def progress_after(games):
    player = Player("#help")
    store = player.app.store
    for game, verdicts in games:
        for write in table_games.saved(game), *reviews.added(store, game, verdicts, player.now):
            store.put(*write)
    return Player("#progress", player.storage)


def panels(player):
    return [node for node in walk(player.find("habits")) if node.tag == "li"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("chooser", "named"),
    [
        (planted.gives_away_fives, "You gave the dealer's crib too much."),
        (planted.leaves_21, "You left an opening for a ten-card. Leaving 5 or 21"),
        (planted.ignores_the_score, "You did not play to the score."),
    ],
)
def test_a_planted_habit_is_named_first(chooser, named):
    assert text(panels(progress_after(games_of(chooser)))[0]).startswith(named)


@pytest.mark.slow
def test_expert_has_no_habit():
    player = progress_after(games_of(planted.expert))
    assert (player.read("habits").startswith("No habit stands out."), panels(player)) == (True, [])
    assert "Pegging , over 3 games 100 Beginner 29, Club 65, Expert 100." in player.read("by-skill")


@pytest.mark.slow
def test_a_habit_has_the_players_own_cards_its_lesson_and_its_drill():
    games = games_of(planted.gives_away_fives)
    player = progress_after(games)
    labels = [node.attrs.get("aria-label", "") for node in walk(panels(player)[0])]
    shown = {label.removesuffix(", lit") for label in labels if " of " in label}
    dealt = [hand for game, _ in games for one in game.game.deals for hand in one.deal.setup.hands]
    assert shown in [{card.name for card in hand} for hand in dealt]
    assert any(
        label.endswith(", lit") and label.lower().startswith(("5", "five")) for label in labels
    )
    assert player.control("Lesson").attrs["href"] == course.lesson_for(Theme.STARVING).route.link
    assert player.control("Practise this").attrs["href"] == "#train?theme=starving"
    player.tap("Try it again")
    assert shown <= {node.attrs.get("aria-label") or text(node) for node in walk(player.view())}


@pytest.mark.slow
def test_miscounts_are_a_habit_that_opens_in_the_review():
    games = []
    for seed in range(LEAST_GAMES):
        game = solo_game(f"g{seed}", 0, f"g{seed}", 0, Rules(target=31), "beginner", "all")
        game = played(game, random.Random(seed))
        counts = [one for one in unjudged(game.for_review, {}) if one.counted]
        games.append((game, finish(judge_all(counts))))
    player = progress_after(games)
    assert text(panels(player)[0]).startswith("You miscounted or missed a call.")
    assert "You counted" in player.tap("See the game").read()


def test_one_whose_games_have_no_reviews_is_asked_for_more_games():
    player, game = Player(), solo_game("a", 0, "a", 0, Rules(target=31), "beginner")
    player.app.store.put(*table_games.saved(played(game, random.Random(1))))
    assert "Finish 3 more games" in player.open("#progress").read("habits")


@pytest.mark.slow
def test_too_few_games_name_no_habit():
    player = progress_after(games_of(planted.gives_away_fives)[1:])
    assert player.read("habits").startswith(
        "Too few games to tell your habits Finish 1 more game against"
    )
    assert panels(player) == []


def test_only_the_game_that_shows_a_habit_is_replayed(monkeypatch):
    games = games_of(planted.gives_away_fives)
    copies = [(replace(g, id=f"{g.id}x{n}"), verdicts) for n in range(5) for g, verdicts in games]
    first = progress_after(copies)
    habits = len(panels(first))
    checked, read = [], table_games.read_words
    monkeypatch.setattr(
        table_games, "read_words", lambda terms, words: checked.append(terms) or read(terms, words)
    )
    assert Player("#progress", first.storage).read("habits") == first.read("habits")
    assert 0 < len(checked) <= habits


def test_a_habit_comes_back_and_costs_something_and_the_three_costliest_are_named():
    usual = {Theme.LEAD: 1, Theme.CUTS: 3, Theme.TRAP: 2, Theme.TAKING: 0.6, Theme.GENERAL: 9}
    games = {"a": usual | {Theme.FEEDING: 20}, "b": usual | {Theme.LEAD: 4}, "c": {}}
    found = [(one.theme, one.points, one.games, one.worst) for one in habits_in(games)]
    assert found == [(Theme.CUTS, 6, 2, "a"), (Theme.LEAD, 5, 2, "b"), (Theme.TRAP, 4, 2, "a")]
    assert habits_in({"a": {Theme.LEAD: 0.4}, "b": {Theme.LEAD: 0.4}}) == []
    assert habits_in(games | {str(n): {} for n in range(10)}) == []
