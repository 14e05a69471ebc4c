"""Whatever Muggins says is true of what has just happened."""

import random

from muggins.solo.game import MUGGINS, YOU, SoloGame, Turn
from muggins.solo.table_talk import Topic, remark, topic
from tests import reference
from tests.solo.playing import moved


def facts(before, now):
    """The topics that the move bears out, from the cards and the pegs alone."""
    ours, theirs = now.sheet.scores
    deal, found = now.deal, set()
    if now.turn is Turn.OVER:
        loser, it = min(ours, theirs), "IT_WON" if theirs > ours else "IT_LOST"
        skunk = "IT_SKUNKED" if theirs > ours else "IT_WAS_SKUNKED"
        return {skunk if loser < 91 else f"{it}_NARROWLY" if loser >= 118 else it}
    if deal.counted:
        place = deal.counted - 1
        *hand, cut = map(str, now.count_at(place).cards)
        worth, whose = reference.total(hand, cut, place == 2), ("YOUR", "ITS")[now.owner(place)]
        found |= {f"{whose}_BIG_HAND"} if worth >= 16 else set()
        found |= {f"{whose}_NOTHING"} if worth == 0 else set()
        return found | ({"ITS_EMPTY_CRIB"} if (worth, place, whose) == (0, 2, "ITS") else set())
    if now.turn is Turn.THROW:
        return {"IT_LEADS"} if theirs >= ours + 20 else {"IT_TRAILS"} if ours >= theirs + 20 else {}
    for side, whose in ((YOU, "YOUR"), (MUGGINS, "ITS")):
        pegged = now.sheet.scores[side] - before.sheet.scores[side]
        if pegged and not deal.play.plays:
            found.add(f"{whose}_HEELS")
        elif pegged:
            found |= {f"{whose}_BIG_PEG"} if pegged >= 4 else set()
            found |= {f"{whose}_31"} if deal.play.plays[-1].count == 31 else set()
    return found


def test_each_remark_is_true_and_most_moves_get_none():
    heard, moves = [], 0
    for seed in range(25):
        rng, now = random.Random(seed), SoloGame("a", 0, str(seed), seed % 2, level="beginner")
        while now.turn is not Turn.OVER:
            before, now, moves = now, moved(now, rng), moves + 1
            if said := remark(now):
                assert topic(now).name in facts(before, now), (seed, now.words[-1])
                assert said in topic(now).value
                heard.append(topic(now))
    assert len(set(heard)) > len(Topic) / 2
    assert len(heard) < moves / 8


def test_it_says_nothing_of_a_count_that_is_still_to_be_made_or_called():
    rng, asked = random.Random(1), 0
    now = SoloGame("a", 0, "abc", YOU, level="beginner", counting="hands", miscounts=True)
    while now.turn is not Turn.OVER:
        now = moved(now, rng)
        if now.turn in (Turn.COUNT, Turn.CALL):
            assert remark(now) == ""
            asked += 1
    assert asked > 10
