"""A finished game in a link: it comes back whole, and one that was never played is refused."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from muggins.game.game import Game
from muggins.game.turn import Turn
from muggins.records.kinds import challenge
from muggins.referee.errors import MugginsError
from muggins.referee.moves import Declare
from muggins.referee.rules import Rules
from muggins.table import turns
from muggins.table.comparison import appraised
from muggins.table.game import TableGame
from muggins.table.players import COUNTING
from muggins.table.terms import TableTerms, daily_terms
from muggins.ui.routes import links
from muggins.work import finish
from tests.table.playing import RIVAL, after, first_throw, helped, played, with_words, words_of

TERMS = TableTerms.alone("abc", RIVAL, Rules(target=31), "beginner")
# The third release wrote these. In each, its Expert made a move that is no longer the best.
RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/friend-links-3.json").read_bytes())


def begun(terms, counting="automatic"):
    return TableGame.begin(terms.id, 1_798_200_000, terms.with_counting(counting))


def game_on(terms, counting="automatic", seed=1):
    return played(begun(terms, counting), random.Random(seed))


def through_a_link(game):
    return challenge.read(links.parse(links.write("friend", challenge.written(game)))[1])


@pytest.mark.parametrize("number", range(24))
def test_any_game_comes_back_whole(number):
    rng = random.Random(number)
    rules = Rules(
        target=rng.choice((9, 31, 61)),
        muggins=rng.random() < 0.7,
        overcount=rng.choice(("excess", "two", "none")),
        no_heels_from=rng.choice((None, 5)),
    )
    terms = TableTerms.alone(
        f"s{number}", number % 2, rules, "club", "2/3/3", miscounts=number % 4 < 2
    )
    game = helped(game_on(terms, COUNTING[number % 3], number), hints=number % 2, coached=True)
    assert through_a_link(game) == game


def test_a_whole_game_is_a_short_link():
    assert len(links.write("friend", challenge.written(game_on(daily_terms("2026-12-25"))))) < 400


def test_ids_never_change():
    assert TERMS.id == "d90733d1b1f5"
    assert daily_terms("2026-12-25").id == "daily20261225"


def test_the_next_games_dealer_is_not_among_the_terms():
    assert TERMS._replace(rules=replace(TERMS.rules, next_dealer="cut")).shared == TERMS


@pytest.mark.parametrize("counting", COUNTING)
@pytest.mark.parametrize("place", range(3))
def test_a_false_count_is_refused(counting, place):
    def is_due(game):
        return game.turn in (Turn.NEXT, Turn.COUNT) and game.game.deal.counted == place

    rng = random.Random(1)
    game = played(begun(TERMS, counting), rng, is_due)
    forged = played(after(game, Game.after, Declare(game.game.count_at(place).total + 1)), rng)
    with pytest.raises(MugginsError, match="A score in deal 1 does not follow from the cards"):
        through_a_link(forged)


def test_an_unfinished_or_illegal_game_is_refused():
    game = game_on(TERMS)
    first = words_of(game)[0]
    with pytest.raises(MugginsError, match="It is not finished"):
        through_a_link(with_words(game, (first,)))
    one, *others = game.game.deals
    twice = replace(one, events=(*one.events[:4], *one.events[3:]))
    with pytest.raises(MugginsError, match="cannot have been played"):
        through_a_link(replace(game, game=replace(game.game, deals=(twice, *others))))


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
def test_a_muggins_that_was_made_to_play_badly_is_noticed(level):
    terms = TERMS.with_level(level)._replace(rules=Rules(target=12))
    honest, new = game_on(terms), begun(terms)
    usual = first_throw(honest, RIVAL)
    kept = [card for card in new.game.view(RIVAL).held if card not in usual]
    forged = played(after(new, turns.by_itself, kept[:2]), random.Random(1))
    assert finish(appraised((forged, honest), ())).odd_deal is None
    assert finish(appraised((honest, forged), ())).odd_deal == 1


@pytest.mark.parametrize("link", RELEASED, ids=range(len(RELEASED)))
def test_an_earlier_releases_expert_is_not_called_odd(link):
    game = challenge.read(links.parse(link)[1])
    assert finish(appraised((game, game), ())).odd_deal is None
