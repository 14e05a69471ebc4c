"""A finished game in a link: it comes back whole, and one that was never played is refused."""

import random
from dataclasses import replace

import pytest

from muggins.records.kinds import challenge
from muggins.referee.errors import MugginsError
from muggins.referee.rules import Rules
from muggins.solo import log, turns
from muggins.solo.comparison import appraised
from muggins.solo.game import COUNTING, MUGGINS, Turn
from muggins.solo.same_cards import Terms, daily_terms, terms_of
from muggins.ui.routes import links
from muggins.work import finish
from tests.solo.playing import played

TERMS = Terms("abc", MUGGINS, Rules(target=31), "beginner")


def game_on(terms, counting="automatic", seed=1):
    return played(terms.game(1_798_200_000, counting), random.Random(seed))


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
    terms = Terms(f"s{number}", number % 2, rules, "club", "2/3/3", miscounts=number % 4 < 2)
    game = replace(game_on(terms, COUNTING[number % 3], number), hints=number % 2, coached=True)
    assert through_a_link(game) == game


def test_a_whole_game_is_a_short_link():
    assert len(links.write("friend", challenge.written(game_on(daily_terms("2026-12-25"))))) < 400


def test_ids_never_change():
    assert TERMS.id == "d90733d1b1f5"
    assert daily_terms("2026-12-25").id == "daily20261225"


def test_the_next_games_dealer_is_not_among_the_terms():
    game = game_on(TERMS)
    assert terms_of(replace(game, rules=replace(game.rules, next_dealer="cut"))) == TERMS


@pytest.mark.parametrize("counting", COUNTING)
@pytest.mark.parametrize("place", range(3))
def test_a_false_count_is_refused(counting, place):
    def is_due(game):
        return game.turn in (Turn.NEXT, Turn.COUNT) and game.deal.counted == place

    rng = random.Random(1)
    game = played(TERMS.game(0, counting), rng, is_due)
    forged = played(game.with_words(log.word_for([], game.count_at(place).total + 1)), rng)
    with pytest.raises(MugginsError, match="A score in deal 1 does not follow from the cards"):
        through_a_link(forged)


def test_an_unfinished_or_illegal_game_is_refused():
    game = game_on(TERMS)
    first = game.words[0]
    with pytest.raises(MugginsError, match="It is not finished"):
        through_a_link(replace(game, words=(first,)))
    with pytest.raises(MugginsError, match="cannot have been played"):
        through_a_link(replace(game, words=((*first[:4], *first[3:]), *game.words[1:])))


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
def test_a_muggins_that_was_made_to_play_badly_is_noticed(level):
    terms = TERMS._replace(level=level, rules=Rules(target=12))
    honest, new = game_on(terms), terms.game(0, "automatic")
    usual = log.cards_in(replace(honest, words=honest.words[:1]).throw_of(MUGGINS))
    kept = [card for card in new.view(MUGGINS).held if card not in usual]
    forged = played(turns.by_itself(new, kept[:2]), random.Random(1))
    assert finish(appraised((forged, honest), ())).odd_deal is None
    assert finish(appraised((honest, forged), ())).odd_deal == 1
