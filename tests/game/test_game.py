"""Whole games in every form, held to a scorekeeper that shares no code with the package."""

import random
from itertools import count, permutations

import pytest

from muggins import MugginsError, Rules
from muggins.game.events import LayOut, LetStand, NextDeal
from muggins.game.game import Game
from muggins.game.shuffle import Packs, pack_for
from muggins.game.terms import Counting, Player, Terms, unnamed
from muggins.game.turn import Turn, turn_of
from muggins.referee.deal import Phase
from muggins.referee.moves import Call, Cut, Declare, Lay, SayGo, Throw
from tests import reference

# Players, sides, cards dealt, cards kept, cards from the pack to the crib, target, head start.
FORMS = {
    "six-card": (2, 2, 6, 4, 0, 121, 0),
    "five-card": (2, 2, 5, 3, 0, 61, 3),
    "seven-card": (2, 2, 7, 5, 1, 181, 0),
    "three-player": (3, 3, 5, 4, 1, 121, 0),
    "partners": (4, 2, 5, 4, 0, 121, 0),
}


def pegs_by_hand(form, seed, pone):
    """Yield each player and their points. All keep their first cards, and lay the least by name."""
    players, _, dealt, kept, extra, _, head_start = FORMS[form]
    yield pone, head_start
    order = [*range(pone, players), *range(pone)]
    for number in count(1):
        pack = [str(card) for card in pack_for(seed, number)]
        hands = [[pack.pop(0) for _ in range(dealt)] for _ in order]
        crib = [card for hand in hands for card in hand[kept:]] + pack[:extra]
        keeps, cut = [hand[:kept] for hand in hands], pack[extra]
        yield order[-1], 2 * (cut[0] == "J")
        for _, seat, _, points in reference.play_out(keeps, min, form == "five-card")[1]:
            yield order[seat], points
        for player, keep in zip(order, keeps, strict=True):
            yield player, reference.total(keep, cut)
        yield order[-1], reference.total(crib, cut, crib=True)
        order.append(order.pop(0))


def scores_by_hand(form, seed, pone):
    _, sides, *_, target, _ = FORMS[form]
    scores = [0] * sides
    pegs = pegs_by_hand(form, seed, pone)
    while target not in scores:
        player, points = next(pegs)
        scores[player % sides] = min(target, scores[player % sides] + points)
    return tuple(scores), scores.index(target)


def begun(form="six-card", seed="a", pone=0):
    rules = Rules(game=form)
    return Game.begin(Terms(unnamed(rules), rules, Packs(seed), first_pone=pone))


def throw_by(game, player):
    return Throw(game.view(player).held[game.terms.rules.form.hand :])


def next_move(game, rng):
    turns = [turn_of(game, player) for player in range(len(game.terms.players))]
    if throwers := [player for player, turn in enumerate(turns) if turn is Turn.THROW]:
        return throw_by(game, rng.choice(throwers))
    if Turn.LAY in turns:
        return Lay(min(game.view(turns.index(Turn.LAY)).playable, key=str))
    if game.deal.phase is Phase.SHOW:
        return Declare(game.count_at(game.deal.counted).total)
    return {Phase.CUT: Cut(), Phase.PLAY: SayGo(), Phase.OVER: NextDeal()}[game.deal.phase]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("number", range(6))
def test_a_whole_game_ends_as_the_scorekeeper_says(form, number):
    pone, rng = number % FORMS[form][0], random.Random(number)
    game = begun(form, f"s{number}", pone)
    while game.winner is None:
        game = game.after(next_move(game, rng))
    assert (game.scores, game.winner) == scores_by_hand(form, f"s{number}", pone)
    renumbered = game.from_first_pone()
    assert renumbered.terms.names[0] == f"Player {pone}"
    assert renumbered.scores[0] == game.scores[pone % len(game.scores)]
    with pytest.raises(MugginsError, match="The game is over"):
        game.after(NextDeal())


def test_the_order_of_the_throws_makes_no_difference_to_the_deal():
    deals = set()
    for order in permutations(range(4)):
        game = begun("partners", pone=1)
        for player in order:
            game = game.after(throw := throw_by(game, player))
            assert (game.view(player).thrown, len(game.view(player).held)) == (throw.cards, 4)
        assert [game.player_at(event.seat) for event in game.deals[0].events] == list(order)
        deals.add(game.deal)
    assert [deal.phase for deal in deals] == [Phase.CUT]


def test_a_move_out_of_its_time_is_refused():
    game = begun()
    pones, dealers = (game.view(player).held for player in (0, 1))
    game = game.after(Throw(dealers[:2]))
    throws = dealers[2:4], (pones[0], dealers[2]), pones[:1], pones[:1] * 2
    for move in (*map(Throw, throws), Cut(), LayOut(), LetStand(), NextDeal()):
        with pytest.raises(MugginsError):
            game.after(move)


def test_a_careless_count_wins_nothing_until_it_is_answered():
    players = Player("It", "club", Counting.CARELESS), Player("Ann")
    game, rng = Game.begin(Terms(players, packs=Packs("a")), (95, 0)), random.Random(1)
    while game.deal.phase is not Phase.SHOW:
        game = game.after(next_move(game, rng))
    game = game.after(Declare(29))
    assert (game.scores[0], game.winner, turn_of(game, 1)) == (121, None, Turn.CALL)
    assert game.after(LetStand()).winner == 0
    assert game.after(Call(game.seat_of(1))).winner is None
