"""The page that a daily game ends on."""

import random

import pytest

from muggins.coach.review.review import review_game
from muggins.records.kinds import table_games
from muggins.table import stand_in
from muggins.table.game import TableGame
from muggins.table.levels import choose
from muggins.table.players import HOST
from muggins.table.terms import daily_terms
from muggins.ui.routes.seal import unsealed
from muggins.ui.screens.play import daily_games
from muggins.ui.screens.play.daily import findings
from muggins.ui.widgets.dates import noon_of
from muggins.work import finish
from tests.table.playing import played
from tests.ui.player import Player

TODAY = "2026-12-25"


def play_day(player, day, on=None):
    terms = daily_terms(day)
    game = played(TableGame.begin(terms.id, int(noon_of(on or day)), terms), random.Random(1))
    player.app.store.put(*table_games.saved(game))
    return game


@pytest.mark.slow
def test_the_page_and_the_shared_result_say_the_same_and_it_is_worked_out_once(monkeypatch):
    asked = set()

    def noting(view, level, scoring):
        asked.add(level)
        return choose(view, "beginner" if level == "expert" else level, scoring)  # it is quicker

    monkeypatch.setattr(stand_in, "choose", noting)
    player = Player()
    play_day(player, "2026-12-24")
    game = play_day(player, TODAY)
    figures = player.open("#daily").read("day-figures")
    assert asked == {"expert", "club"}

    expert = finish(stand_in.played_by(game.terms, "beginner"))
    assert expert.deals[0].deal.setup == game.game.deals[0].deal.setup
    said = "{} {}–{}".format("won" if expert.winner == HOST else "lost", *expert.scores)
    accuracy = f"{finish(review_game(game.for_review)).accuracy_of(game.player):.0f}"
    assert f"Accuracy {accuracy} Expert {said.capitalize()} Days in a row 2" in figures
    own = "{} {}–{}".format("won" if game.winner == HOST else "lost", *game.game.scores)
    shared = player.tap("Share my result").effects[-1]
    assert shared.text.startswith(f"Muggins daily game, {TODAY}: I {own}")
    assert shared.text.endswith(f"Accuracy {accuracy}. In my seat, Expert {said}. 2 days in a row.")
    assert unsealed(shared.fragment) == f"#daily?day={TODAY}"

    monkeypatch.setattr(findings, "played_by", None)
    assert player.reloaded().read("day-figures") == figures


def test_a_run_waits_for_today_and_is_not_mended_by_playing_late():
    player = Player()

    def run(today):
        return finish(daily_games.run_of_days(player.app.store, today))

    play_day(player, "2026-12-22")
    play_day(player, "2026-12-23", on="2026-12-24")
    play_day(player, "2026-12-24")
    assert [run(f"2026-12-{date}") for date in (21, 22, 24, 25, 26)] == [0, 1, 1, 1, 0]


def test_a_daily_game_that_was_counted_by_hand_leads_to_its_day():
    player = Player("#game").tap("Hands").open("#daily").tap("Play these cards")
    over = played(table_games.current(player.app.store), random.Random(1))
    player.app.store.put(*table_games.saved(over))
    assert player.control("Your day").attrs["href"] == f"#daily?day={TODAY}"
