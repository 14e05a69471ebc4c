"""What the guide says is true of the table."""

import random

import pytest

from muggins.game.turn import Turn
from muggins.table import guide
from tests.table.playing import moved, solo_game, words_of

# Words that the guide uses of a move that has just been made, and the points that they claim.
CLAIMS = {
    "his heels": 2,
    "Making the count exactly 15": 2,
    "Making exactly 31": 2,
    "Pairing the last card": 2,
    "Three alike": 6,
    "Nobody could play on": 1,
    "The last card of the play": 1,
    "Ranks in a row": None,
}


@pytest.mark.slow
def test_every_peg_of_the_play_is_explained_and_no_other():
    met = set()
    for seed in range(30):
        rng = random.Random(seed)
        now = solo_game("a", 0, str(seed), seed % 2, level="beginner", guided=True)
        while (later := moved(now, rng)).turn is not Turn.OVER:
            pegged, now = sum(later.sheet.scores) - sum(now.sheet.scores), later
            if now.game.deal.counted or now.turn in (Turn.GO, Turn.THROW):
                continue
            said = guide.sentence(now.game, 0)
            claims = {words: points for words, points in CLAIMS.items() if words in said}
            rest = pegged - sum(filter(None, claims.values()))
            assert rest >= 3 if "Ranks in a row" in claims else rest in (0, 12), (
                said,
                words_of(now),
            )
            assert ("Making exactly 31" in said) <= (now.game.deal.play.count == 0)
            met |= claims.keys()
    assert met == CLAIMS.keys()
