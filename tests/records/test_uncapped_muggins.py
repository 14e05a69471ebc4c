"""Rulings from the first release keep their scores, though muggins now stops at the game hole."""

import json
import random

from muggins.records.kinds import games
from muggins.records.storage import documents
from tests.records.test_released import at_every_depth_of_undo, fixture

HOLE = 61
GAME = json.loads(fixture("store-2")["muggins:game:629fd82c07cd"])


def opened(changes):
    return games.decode(
        documents.load("game", json.dumps(GAME | {"version": 2, "changes": changes}))
    )


def released_scores(changes):
    """For sheets of pegs and undercounts. A muggins is cut short only where its flag says so."""
    sheet = {place: line for change in changes for place, *line in change}
    scores = [0, 0]
    for _, side, claimed, *ruling in filter(None, sheet.values()):
        actual, _, called, capped = ruling or (claimed, 0, 0, True)
        muggins = min(
            actual - claimed, called or 99, HOLE - scores[side] - claimed if capped else 99
        )
        for who, points in ((side, claimed), (1 - side, muggins)):
            if HOLE not in scores:
                scores[who] = min(HOLE, scores[who] + points)
    return scores


def random_changes(rng):
    changes, size = [[[0, "score", 0, 40]], [[1, "score", 1, 40]]], 2
    for _ in range(14):
        place = rng.choice([size, size, rng.randrange(size)])
        size, side, claimed = max(size, place + 1), rng.randrange(2), rng.randrange(6)
        ruling = [
            claimed + rng.randrange(1, 16),
            1 - side,
            rng.choice([0, 0, 6]),
            rng.random() < 0.2,
        ]
        lines = [[], ["score", side, claimed], *[["hand", side, claimed, *ruling]] * 2]
        changes.append([[place, *rng.choice(lines)]])
    return changes


def test_scores_are_the_same_after_every_change_and_an_earlier_copy_leads_to_a_later():
    rng, with_a_rest = random.Random(1), 0
    for _ in range(100):
        changes = random_changes(rng)
        game, part = opened(changes), rng.randrange(len(changes))
        wanted = [released_scores(changes[:made]) for made in range(len(changes), -1, -1)]
        assert [scores for scores, *_ in at_every_depth_of_undo(game)] == wanted
        assert opened(changes[:part]).changes == game.changes[:part]
        assert (
            games.decode(documents.load("game", documents.dump("game", games.encode(game)))) == game
        )
        with_a_rest += any(
            one and one.kind == "muggins" for edits in game.changes for _, one in edits
        )
    assert with_a_rest > 15


def test_the_ruling_stays_on_the_sheet_and_the_rest_of_its_muggins_follows():
    game = games.decode(documents.load("game", json.dumps(GAME)))
    ruled, rest = game.standing.rows[-2:]
    assert (ruled.entry.points, ruled.entry.ruling.actual, ruled.scores) == (4, 12, (56, 59))
    assert (rest.told(game.speakers), rest.scores) == ("Ann pegs 6 for muggins.", (61, 59))
