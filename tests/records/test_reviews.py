import pytest

from muggins import MugginsError
from muggins.coach.review.review import judge_all, unjudged
from muggins.coach.themes import Theme
from muggins.records.kinds import reviews, table_games
from muggins.records.kinds.stored_reasons import REASON
from muggins.records.migrations.versions import migrated
from muggins.work import finish
from tests.records.test_released import from_the_store
from tests.table.playing import words_of


@pytest.mark.slow
def test_only_the_latest_reviews_keep_their_verdicts(monkeypatch):
    store = from_the_store().app.store
    finished = [game for game in table_games.every(store) if game.winner is not None]
    older, latest = sorted(finished, key=lambda game: len(words_of(game)))[:2]
    monkeypatch.setattr(reviews, "_KEPT_WHOLE", 1)
    for now, game in enumerate((older, latest), 1):
        verdicts = finish(judge_all(unjudged(game.for_review, {})))
        for write in reviews.added(store, game, verdicts, now):
            store.put(*write)
    slimmed = reviews.get(store, older.id)
    assert (slimmed.verdicts, reviews.verdicts_of(store, latest)) == ({}, verdicts)
    assert slimmed.summary.accuracy is not None


def test_an_older_review_keeps_its_figures_and_themes_and_none_of_its_sentences():
    verdict = ["5H 6S", 0.5, 0.4, 2, None, False, 0.1, "STARVING", "You need 9.", 3, 2, 0]
    summary = {"accuracy": 33.3, "by_kind": [33.3, None, None], "by_theme": {"STARVING": 2}}
    older = {"engine": "old", "verdicts": {"1t0": verdict}, "costs": [0.1, 0, 0]}
    newer = migrated("review", 2, older | {"summary": summary | {"waiting": 0}})
    stored = reviews.decode(newer)
    found = stored.verdicts["1t0"]
    assert (found.chosen_value, found.stake, found.reason.themes) == (
        0.4,
        (3, 2),
        (Theme.STARVING,),
    )
    assert stored.summary.by_theme == {Theme.STARVING: 2}
    assert found.reason.text == "It comes down to starving their crib."
    assert "You need" not in str(newer)


@pytest.mark.parametrize(
    "cause", [["Trap", [99], [99], 99], ["Takes"], ["Nobs", 1, 0], [[]], [], 7]
)
def test_a_damaged_reason_is_refused(cause):
    with pytest.raises(MugginsError):
        REASON.decode([["TRAP"], "six-card", 0, "5H", "", "6H", "", None, None, cause, None])
