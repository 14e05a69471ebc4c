import random

import pytest

from muggins import ImpossibleError, Rules, parse_cards
from muggins.referee.cards import PACK
from muggins.referee.deal import Deal, Phase, replay
from muggins.referee.moves import Call, Cut, Declare, Lay, SayGo, Throw
from muggins.referee.rules import FORMS
from tests import reference

CARDS = parse_cards("7H 8D 8S 9C KH QH 4C 6D 5S JD 2C 2D 2H")  # pone's six, the dealer's, the cut


def honest(deal, rng):
    while deal.phase is not Phase.OVER:
        showing = deal.phase is Phase.SHOW
        deal = deal.after(
            Declare(deal.worth(deal.counted)) if showing else rng.choice(deal.legal_moves())
        )
    return deal


def by_the_reference(whole, form, scores, target):
    """The scores after a deal, from nothing but its cards and the order in which they were laid."""
    keeps = [[str(card) for card in whole.keep(seat)] for seat in range(form.players)]
    order, cut, dealer = [str(card) for card in whole.play.cards], str(whole.cut), form.players - 1
    _, plays = reference.play_out(keeps, lambda _: order.pop(0), form.one_count)
    crib = [str(card) for card in whole.crib]
    assert (order, len(crib)) == ([], form.crib)
    scores = list(scores)
    for seat, points in [
        (dealer, 2 * (cut[0] == "J")),
        *((seat, points) for _, seat, _, points in plays),
        *((seat, reference.total(keep, cut)) for seat, keep in enumerate(keeps)),
        (dealer, reference.total(crib, cut, crib=True)),
    ]:
        if max(scores) < target:
            scores[seat % form.sides] = min(target, scores[seat % form.sides] + points)
    return tuple(scores)


@pytest.mark.slow
@pytest.mark.parametrize("game", FORMS)
def test_whole_games_agree_with_the_reference(game):
    rng, rules = random.Random(game), Rules(game=game)
    form, ended_by = rules.form, set()
    for _ in range(25):
        scores = (0,) * form.sides
        while max(scores) < rules.game_hole:
            pack = rng.sample(PACK, 52)
            whole = honest(Deal.dealt(pack, rules), rng)  # with no board, it is played to the end
            deal, error = replay(Deal.dealt(pack, rules, scores), whole.moves)
            assert deal.scores == by_the_reference(whole, form, scores, rules.game_hole)
            assert error is None or (deal.winner is not None and "game is over" in str(error))
            assert (deal.legal_moves(), replay(Deal.begin(deal.setup), deal.moves)) == (
                [],
                (deal, None),
            )
            scores = (*deal.scores[1:], deal.scores[0])
        ended_by.add(deal.entries[-1].kind)
    assert ended_by >= {"play", "hand"}


@pytest.mark.parametrize("game", FORMS)
def test_a_real_table_gives_the_same_entries_with_the_cards_unknown(game):
    rng, rules = random.Random(game), Rules(game=game)
    for _ in range(30):
        whole = honest(Deal.dealt(rng.sample(PACK, 52), rules), rng)
        unseen = {Throw: Throw((None,) * rules.form.thrown), Cut: Cut(whole.cut)}
        moves = [unseen.get(type(move), move) for move in whole.moves]
        deal, error = replay(Deal.at_table(rules=rules), moves)
        assert (deal.entries, deal.phase, error) == (whole.entries, Phase.OVER, None)


@pytest.mark.parametrize("game", FORMS)
def test_a_view_is_the_same_whatever_the_hidden_cards_are(game):
    rng, rules, compared = random.Random(game), Rules(game=game), 0
    for _ in range(40):
        pack, seat = rng.sample(PACK, 52), rng.randrange(rules.form.players)
        start = Deal.dealt(pack, rules, (100,) * rules.form.sides if game == "partners" else ())
        moves = [m for m in honest(start, rng).moves if not isinstance(m, Declare)]
        moves = moves[: rng.randrange(len(moves))]
        deal = replay(start, moves).deal
        seen = {*start.held[seat], *deal.play.cards, deal.cut}
        hidden = [card for card in pack if card not in seen]
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        moves = [
            Throw(tuple(swap.get(c, c) for c in m.cards)) if isinstance(m, Throw) else m
            for m in moves
        ]
        other = Deal.dealt([swap.get(card, card) for card in pack], rules, start.scores)
        other, error = replay(other, moves)
        if not error:  # the new cards may make a go false
            compared += 1
            assert other.held != deal.held or other.crib != deal.crib
            assert other.seen_by(seat) == deal.seen_by(seat)
    assert compared > 20


def to_the_play(scores=()):
    moves = [Throw(CARDS[4:6]), Throw(CARDS[10:12]), Cut()]
    return replay(Deal.dealt(CARDS, scores=scores), moves).deal


def lays(text):
    return [SayGo() if word == "go" else Lay(*parse_cards(word)) for word in text.split()]


@pytest.mark.parametrize(
    ("moves", "says"),
    [
        (lays("4C"), "four of clubs is not held"),
        (lays("KH"), "not held"),
        (lays("go"), "You said go at 0"),
        (lays("9C JD 8D go"), "You said go at 27, but 4♣ fitted"),
        (lays("9C JD 8D 5S"), "past 31"),
        ([Cut()], "time for the play, not the cut"),
        ([Declare(2)], "not the show"),
        ([Call(1)], "straight after a score is declared"),
        ([Lay(CARDS[0], declared=100)], "from 0 to 99"),
    ],
)
def test_a_replay_gives_the_valid_part_and_the_first_error(moves, says):
    start = to_the_play()
    deal, error = replay(start, (*moves, *lays("7H")))
    assert deal.moves == (*start.moves, *moves[:-1])
    assert says in str(error)


def test_unknown_cards_are_held_to_the_pack_and_to_their_gos():
    start = [Throw((None, None))] * 2 + [Cut(*parse_cards("5H"))]
    deal = replay(Deal.at_table(), start + lays("KC QC 8C go go")).deal
    offered = {move.card.rank for move in deal.legal_moves()}
    assert offered == set(range(4, 14))
    assert "renege" in str(replay(deal, lays("3D")).error)
    assert "twice" in str(replay(deal, lays("5H")).error)


def test_a_call_rules_on_what_was_just_declared():
    deal = replay(to_the_play((0, 0)), lays("9C")).deal.after(Lay(CARDS[7], declared=0))
    assert (deal.scores, deal.callers) == ((0, 0), [0])
    called = deal.after(Call(0))
    assert (called.scores, called.callers) == ((2, 0), [])
    with pytest.raises(ImpossibleError, match="by an opponent"):
        deal.after(Call(1))


def test_a_false_claim_of_game_ends_the_deal_until_it_is_called():
    claimed = to_the_play((119, 100)).after(Lay(CARDS[0], declared=2))
    assert (claimed.phase, claimed.winner) == (Phase.OVER, 0)
    called = claimed.after(Call(1))
    assert (called.phase, called.to_act, called.scores) == (Phase.PLAY, 1, (104, 102))
