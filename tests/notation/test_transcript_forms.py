"""A game as text, in every form."""

import random
import re

import pytest

import muggins
from muggins import MugginsError, Rules
from muggins.notation.game.reader import parse_transcript
from muggins.notation.game.writer import write_transcript
from muggins.referee.rules import FORMS

THREE = """rules: three-player
names: Ann, Bob, Cy
score: 10-20-30
pone: 9D KH 2S 4C (QS)
second: 6C QH AS 8D (7D)
dealer: 6H JC 3S 9S (KD)
crib: QS 7D KD 5H
cut: TC
play: 9D 6C 6H KH QH JC 2S AS 3S 4C go go 8D 9S
"""
PARTNERS = """rules: partners
names: Ann, Bob, Cy, Di
score: 10-20
third: 5C 5D JH QS (2C)
"""


def games_in(form, seed):
    """A game of random moves, at some moments along the way and at its end."""
    rng = random.Random(seed)
    game = muggins.Game(rules=Rules(game=form, target=rng.randrange(10, 45)), seed=seed)
    while game.winner is None:
        game = game.after(rng.choice(game.view.moves))
        if game.winner is not None or (game.view.cut and rng.random() < 0.05):
            yield game


@pytest.mark.parametrize("form", FORMS)
def test_any_game_reads_back_the_same(form):
    for game in (one for seed in range(8) for one in games_in(form, seed)):
        read = parse_transcript(game.text)
        assert (read.scores, read.winner, read.notes) == (game.scores, game.winner, ())
        assert write_transcript(read) == game.text


@pytest.mark.parametrize("form", FORMS)
def test_gos_and_later_scores_follow_from_the_hands(form):
    for seed in range(4):
        *_, game = games_in(form, seed)
        bare = re.sub(r"( go| /)+(?= \w\w\b(?<!go))|score: .*\n", "", game.text)
        assert write_transcript(parse_transcript(bare)) == game.text


@pytest.mark.parametrize("form", FORMS)
def test_any_slip_is_refused_or_reads_back_the_same(form):
    rng, (*_, game) = random.Random(1), games_in(form, 1)
    words = [*re.findall(r"[^\s()]+|\s+|[()]", game.text), "(called)", "(third pegs 2)", "?"]
    read = 0
    for _ in range(40):
        slipped = words[:-3]
        slipped[rng.randrange(len(slipped))] = rng.choice(["", rng.choice(words), *words[-3:]])
        try:
            found = parse_transcript("".join(slipped))
        except MugginsError:
            continue
        text, read = write_transcript(found), read + 1
        again = parse_transcript(text)
        assert (write_transcript(again), again.scores) == (text, found.scores)
    assert read


def start_of(text):
    return parse_transcript(text).deals[0].deal.setup.scores


@pytest.mark.parametrize(
    "score", ["10-20-30*", "30*-10-20", "20, 30*, 10", "Cy 30, Bob 20, Ann 10", "10 20 30"]
)
def test_three_scores_are_put_in_order_by_a_star_or_by_names(score):
    assert start_of(THREE.replace("10-20-30", score)) == (10, 20, 30)


@pytest.mark.parametrize("score", ["10-20", "20*-10", "Di 20, Cy 10", "second 20, pone 10"])
def test_either_partner_stands_for_their_side(score):
    assert start_of(PARTNERS.replace("10-20", score)) == (10, 20)


def test_five_card_starts_with_three_for_pone():
    assert start_of("rules: Five card\npone: 5 5 6 (K Q)") == (3, 0)


def test_the_crib_has_its_card_from_the_pack():
    assert parse_transcript(THREE).deal.worth(3) == 6  # the 5 makes three fifteens
    unsure = parse_transcript(THREE.replace(" (7D)", "")).deal
    assert (unsure.worth(3), unsure.thrown[1]) == (6, (None,))
    assert parse_transcript(THREE.replace("crib: QS 7D KD 5H\n", "")).deal.worth(3) is None


def test_muggins_goes_to_the_next_player_unless_the_caller_is_named():
    def gains(counts):
        said, true = (parse_transcript(THREE + line).scores for line in (f"counts: {counts}", ""))
        return [one - other for one, other in zip(said, true, strict=True)]

    assert gains("0 (called)") == [-2, 2, 0]
    assert gains("0 (dealer called 2)") == [-2, 0, 2]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (THREE.replace("rules: three-player\n", ""), 'line 4: .*Write "rules: three-player" or'),
        (THREE + "third: 2 3 4 5", 'line 10: "third" has no seat in three-player'),
        (THREE.replace("10-20-30", "10-20"), "like 64-61-58"),
        (THREE.replace("10-20-30", "10*-20*-30"), "one player two scores"),
        (THREE.replace(", Cy", ""), "Give three names"),
        (THREE + "counts: 1 2 3 4 5", "up to four counts"),
        (THREE + "counts: 0 (pone called)", "made by an opponent"),
        (THREE + "\nscore: 1-2-3", "The deal before leaves Bob on"),
        (PARTNERS.replace("10-20", "Ann 10, Cy 20"), "both players as the dealer|two scores"),
        (PARTNERS.replace("(2C)", "(2C 3C)"), "a throw"),
    ],
)
def test_an_error_names_the_cause(text, error):
    with pytest.raises(MugginsError, match=error):
        parse_transcript(text)
