"""Whatever Muggins says is true of what has just happened.

What is big or close is judged against the other moments of the same games.
"""

import random
from dataclasses import replace
from functools import cache
from statistics import quantiles
from typing import NamedTuple

import pytest

from muggins.game.game import Game
from muggins.game.turn import Turn
from muggins.referee.moves import Declare, Lay
from muggins.table.players import HOST
from muggins.table.table_talk import Topic, remark, topic
from tests import reference
from tests.table.playing import RIVAL, moved, solo_game

WHOSE = {HOST: "YOUR", RIVAL: "ITS"}


class Moment(NamedTuple):
    kind: str
    side: int  # who scored, leads or won
    size: int  # the points, the lead, or the holes that the loser lacked
    game: Game
    topic: str
    remark: str


def what_happened(before, now):
    """Return the kind of moment, its side and its size, from the cards and the pegs alone."""
    game, (ours, theirs) = now.game, now.game.scores
    if now.turn in (Turn.OVER, Turn.THROW):
        return "end" if now.turn is Turn.OVER else "lead", int(theirs > ours), abs(ours - theirs)
    if isinstance(game.last_move, Declare):
        place = game.deal.counted - 1
        *hand, cut = map(str, game.count_at(place).cards)
        return "count", game.owner_of(place), reference.total(hand, cut, place == 2)
    if isinstance(game.last_move, Lay):
        plays = game.deal.play.plays
        pile = [str(one.card) for one in plays if one.series == plays[-1].series]
        return "card", game.player_at(plays[-1].player), reference.card_points(pile)
    gains = [score - was for score, was in zip(game.scores, before.game.scores, strict=True)]
    return "other" if game.deal.play.plays else "cut", gains.index(max(gains)), max(gains)


@cache
def moments():
    """Those of whole games, and of many more that start near the end."""
    found = []
    for seed in range(100):
        rng, now = random.Random(seed), solo_game("a", 0, str(seed), seed % 2, level="beginner")
        if seed >= 20:
            scores = rng.randrange(80, 121), rng.randrange(80, 121)
            now = replace(now, game=Game.begin(now.game.terms, scores))
        while now.turn is not Turn.OVER:
            before, now = now, moved(now, rng)
            about, said = topic(now.game, RIVAL), remark(now.game, str(seed))
            said = said and said.words
            found.append(
                Moment(*what_happened(before, now), now.game, about.name if about else "", said)
            )
    return found


def sizes(kind, words):
    """Return the sizes of the moments of a kind whose topic has these words, and of all of them."""
    every = [one for one in moments() if one.kind == kind and one.size]
    return [one.size for one in every if any(map(one.topic.endswith, words))], [
        one.size for one in every
    ]


def true_topics(one):
    deal, whose = one.game.deal, WHOSE[one.side]
    if one.kind == "end":
        result, skunk = ("IT_WON", "IT_SKUNKED") if one.side else ("IT_LOST", "IT_WAS_SKUNKED")
        return {skunk} if min(one.game.scores) < 91 else {result, f"{result}_NARROWLY"}
    if one.kind == "count" and not one.size:
        return {"ITS_EMPTY_CRIB" if (deal.counted, whose) == (3, "ITS") else f"{whose}_NOTHING"}
    if one.kind == "card":
        return {f"{whose}_BIG_PEG", f"{whose}_31" if deal.play.plays[-1].count == 31 else ""}
    return {
        "lead": {"", "IT_LEADS" if one.side else "IT_TRAILS"},
        "count": {"", f"{whose}_BIG_HAND"},
        "cut": {f"{whose}_HEELS" if one.size else ""},
        "other": {""},
    }[one.kind]


def test_each_remark_is_about_the_right_thing_and_player_and_most_moves_get_none():
    assert [one for one in moments() if one.topic not in true_topics(one)] == []
    heard = [one for one in moments() if one.remark]
    assert all(one.remark in Topic[one.topic].value for one in heard)
    assert {one.topic for one in heard} == set(Topic.__members__) - {
        "PERFECT",
        "WE_WON",
        "WE_LOST",
        "PARTNERS_SCORE",
    }
    assert len(heard) < len(moments()) / 8


@pytest.mark.parametrize(
    ("kind", "words", "percentile"),
    [("count", ["BIG_HAND"], 90), ("card", ["BIG_PEG"], 80), ("lead", ["LEADS", "TRAILS"], 60)],
)
def test_what_it_calls_big_is_unusually_big(kind, words, percentile):
    big, every = sizes(kind, words)
    cuts = quantiles(every, n=100)
    assert cuts[percentile - 1] < min(big) <= cuts[-1]
    assert max(big) == max(every)


def test_what_it_calls_close_is_among_the_closest_finishes():
    close, every = sizes("end", ["NARROWLY"])
    assert max(close) <= quantiles(every, n=5)[0]
    assert close.count(1) == every.count(1) > 0


def test_it_says_nothing_of_a_count_that_is_still_to_be_made_or_called():
    rng, asked = random.Random(1), 0
    now = solo_game("a", 0, "abc", HOST, level="beginner", counting="hands", miscounts=True)
    while now.turn is not Turn.OVER:
        now = moved(now, rng)
        if now.turn in (Turn.COUNT, Turn.CALL):
            assert remark(now.game, "abc") is None
            asked += 1
    assert asked > 10
