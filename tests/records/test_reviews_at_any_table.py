import random

import pytest

from muggins.coach.review.review import judge_all, review_from, unjudged
from muggins.records.kinds import reviews
from muggins.work import finish
from tests.table.playing import played
from tests.table.test_any_table import table
from tests.ui.player import Player


@pytest.mark.parametrize(
    ("form", "seats"), [("six-card", "Pm"), ("six-card", "PP"), ("partners", "PPmP")]
)
def test_a_stored_review_has_every_player_and_drills_only_one_who_was_alone(form, seats):
    game, player = played(table(form, seats, target=15), random.Random(1)), Player()
    verdicts = finish(judge_all(unjudged(game.for_review, {})))
    writes = reviews.added(player.app.store, game, verdicts, 1)
    for write in writes:
        player.app.store.put(*write)
    store, review = Player("", player.storage).app.store, review_from(game.for_review, verdicts)
    assert reviews.verdicts_of(store, game).keys() == verdicts.keys()
    accuracies = [review.accuracy_of(game.in_review(one)) for one in range(len(seats))]
    assert finish(reviews.INDEX.read(store))[game.id].by_player == accuracies
    assert None not in accuracies
    assert review.mistakes_of(game.player)
    assert not store.unreadable
    assert any(key.startswith("practice") for key, *_ in writes) == game.terms.is_alone
