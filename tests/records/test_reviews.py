from muggins.coach.review.review import judge_all, unjudged
from muggins.records.kinds import reviews, table_games
from muggins.work import finish
from tests.records.test_released import from_the_store
from tests.table.playing import words_of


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
