"""Hundreds of games against Muggins, with every peg held to the reference."""

import random
from itertools import pairwise

import pytest

from muggins.game.turn import Turn
from muggins.notation.game.reader import parse_transcript
from muggins.notation.game.writer import write_transcript
from muggins.ui.runtime.nodes import walk
from tests import reference
from tests.quick import fewer
from tests.ui.opponent import game, move, sit_down, true_count
from tests.ui.player import text

FAR = 70  # from the hole. The rulings that are closer have tests of their own.


def pegs_of(deal, declared):
    """What each step gives each seat, in order, from the cards alone."""
    cut, laid = str(deal.cut), [str(one.card) for one in deal.play.plays]
    thrown = [[str(card) for card in cards] for cards in deal.thrown]
    keeps = [
        [str(card) for card in hand if str(card) not in cards]
        for hand, cards in zip(deal.setup.hands, thrown, strict=True)
    ]
    yield {1: 2 * (cut[0] == "J")}
    _, plays = reference.play_out(keeps, lambda fitting: laid.pop(0) if laid else fitting[0])
    yield from ({seat: points} for _, seat, _, points in plays)
    shows = [(0, keeps[0], False), (1, keeps[1], False), (1, thrown[0] + thrown[1], True)]
    for place, (seat, cards, is_crib) in enumerate(shows):
        worth = reference.total(cards, cut, is_crib)
        said = declared.get(place, worth)
        yield {seat: min(said, worth), 1 - seat: abs(said - worth)}


def wanted_scores(played, declared):
    scores, hole, found = [0, 0], played.terms.rules.game_hole, [(0, 0)]
    for number, deal in enumerate(one.deal for one in played.game.deals):
        pone = (played.terms.first_dealer + 1 + number) % 2
        for pegs in pegs_of(deal, declared.get(number + 1, {})):
            for seat, points in pegs.items():
                scores[(pone + seat) % 2] = min(hole, scores[(pone + seat) % 2] + points)
            found.append(tuple(scores))
            if hole in scores:
                return list(dict.fromkeys(found))
    raise AssertionError("The game ended before a peg reached the hole.")


def shown_scores(player):
    shown = [n for n in walk(player.app.view()) if n.attrs.get("id") in ("score-0", "score-1")]
    return tuple(int(text(node).split()[-1]) for node in shown)


def play(number):
    rng, declared = random.Random(number), {}
    counting = rng.choice(["Nothing", "Hands", "The play too"])
    # Half are short, since the end of a game is where the rules are hardest.
    target = rng.choice([121, 61, rng.randrange(2, 30), rng.randrange(2, 30)])
    dealer, level = rng.choice(["me", "them"]), rng.choice(["beginner", "club"])
    player = sit_down(counting, seed=number, dealer=dealer, target=target, level=level)

    def declare(now):
        slip = rng.choice([0, -1, 2]) if max(now.game.deal.scores) < target - FAR else 0
        said = max(0, true_count(now) + slip)
        declared.setdefault(now.game.number, {})[now.game.deal.counted] = said
        return said

    seen = [(0, 0)]
    while game(player).turn is not Turn.OVER:
        move(player, rng, declare)
        if tuple(game(player).sheet.scores) != seen[-1]:
            seen.append(shown_scores(player))
    return game(player), list(dict.fromkeys(seen)), declared


@pytest.mark.parametrize("first", range(0, 200, 20))
def test_every_peg_is_the_references(first):
    for number in range(first, first + fewer(20)):
        played, seen, declared = play(number)
        wanted = wanted_scores(played, declared)
        assert [scores for scores in seen if scores in wanted] == wanted
        # The point for a go may come a moment after the points for its card.
        for scores, after in pairwise(seen):
            assert scores in wanted or sum(after) - sum(scores) == 1
        assert seen[-1][played.winner] == played.terms.rules.game_hole
        again = parse_transcript(write_transcript(played.game))
        assert write_transcript(again) == write_transcript(played.game)
        assert [one.scores for one in again.deals] == [deal.scores for deal in played.game.deals]
