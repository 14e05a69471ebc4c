import random
import re
from collections import defaultdict
from dataclasses import replace

import pytest

from muggins import Card, ImpossibleError, parse_cards, peg, play
from muggins.bots.table import deal_from, play_deal
from muggins.coach.figures import lay_figures
from muggins.engine.pegging.belief import position_of
from muggins.engine.pegging.goal import NetPoints
from muggins.engine.pegging.lays import rank_lays
from muggins.engine.pegging.opponent import FOR_POINTS, skilled
from muggins.engine.pegging.pile import EMPTY, pile_of
from muggins.engine.pegging.search import Search
from muggins.engine.winning.correction import THE_LEAD, allowance
from muggins.odds.holdings import HOLDINGS
from muggins.referee.cards import PACK
from muggins.referee.deal import Deal
from muggins.referee.player_view import PlayerView
from muggins.work import finish
from tests import reference
from tools.arena.players import PLAYERS, greedy, one_ply
from tools.arena.table import Player


def test_piles_score_as_the_reference_does():
    rng = random.Random(1)
    for _ in range(4000):
        cards = rng.sample(reference.PACK[: rng.choice([12, 24, 32, 52])], 8)
        pile, table = EMPTY, []
        for at, card in enumerate(cards):
            rank = reference.ORDER.index(card[0]) + 1
            if sum(map(reference.pips, [*table, card])) > 31:
                assert rank > pile.fits or not pile.count
                pile, table = pile.cleared(), []
            table.append(card)
            last_card = at == 7 and sum(map(reference.pips, table)) < 31
            assert pile.points[rank] == reference.card_points(table) + last_card
            pile = pile.after(rank)


def plain_search(line, me, held, belief):
    """Expectimax on the referee's own rules: net points at the end, times the belief's mass."""
    if line.turn is None:
        return sum(belief.values()) * (line.totals[me] - line.totals[1 - me])
    if line.turn == me:
        worths = [
            plain_search(line.lay(card), me, [c for c in held if c is not card], belief)
            for card in held
            if line.count + card.value <= 31
        ]
        return max(worths) if worths else plain_search(line.go(), me, held, belief)
    appeal = skilled().appeal[pile_of(line), 0 if line.pending_go else len(held), FOR_POINTS]
    splits = defaultdict(dict)
    for ranks, weight in belief.items():
        legal = {rank for rank in ranks if line.count + Card(rank).value <= 31}
        for rank in legal:
            at = ranks.index(rank)
            share = appeal[rank] / sum(appeal[other] for other in legal)
            splits[rank][ranks[:at] + ranks[at + 1 :]] = weight * share
        if not legal:
            splits[0][ranks] = weight
    return sum(
        plain_search(line.lay(Card(rank)) if rank else line.go(), me, held, rest)
        for rank, rest in splits.items()
    )


def views(seed, deals):
    """The choices that come up when two players lay cards at random."""
    rng, seen = random.Random(seed), []

    def lay(view):
        seen.append(view)
        return rng.choice(view.playable)

    for _ in range(deals):
        play_deal(deal_from(rng), [Player(lambda view: view.held[:2], lay)] * 2)
    return seen


def test_the_search_equals_a_plain_expectimax():
    late = [view for view in views(2, 14) if view.play.left(not view.dealer) <= 2]
    assert any(view.play.gos for view in late)
    for view in late:
        me, line = int(view.dealer), view.play
        weights = position_of(view, skilled()).belief
        belief = {
            h: w / sum(weights)
            for h, w in zip(HOLDINGS[line.left(1 - me)], weights, strict=True)
            if w
        }
        for lay in advise(view).options:
            rest = [card for card in view.held if card != lay.card]
            worth = plain_search(line.lay(lay.card), me, rest, belief)
            # The search rounds the chance of each order of their last two cards.
            assert lay.net == pytest.approx(
                worth - line.totals[me] + line.totals[1 - me], abs=0.003
            )


def test_a_lead_loses_next_to_nothing_by_its_planned_answers():
    for view in [view for view in views(4, 8) if not view.play.plays]:
        full = finish(Search(skilled(), NetPoints()).outlooks(position_of(view, skilled())))
        for lay in advise(view).options:
            assert -1e-6 < full[lay.card.rank].worth - allowance(THE_LEAD) - lay.net < 0.04


def test_no_plan_passes_over_a_card_that_wins():
    def answer(score):
        leads = play("2 9 J K", dealer=False, score=score).options
        jack = next(lay for lay in leads if lay.card.rank == 11)
        return {reply.rank: reply.answer for reply in jack.replies}

    assert (answer("119-60")[3], answer("118-60")[12]) == (2, 13)


def test_earlier_questions_change_no_answer(monkeypatch):
    def ask():
        return play("3 7 9", dealer=False, played="4 8")

    play("3 4 7 9", dealer=False)
    remembered = ask()
    monkeypatch.setattr("muggins.engine.pegging.search._MOST_REMEMBERED", 0)
    monkeypatch.setattr("muggins.engine.advice._answers", {})
    assert ask() == remembered


def advise(view, score=None):
    return finish(rank_lays(replace(view, scores=score or ())))


def test_hidden_cards_cannot_change_the_advice():
    """Deal the opponent other cards, of which the first laid is the same."""
    mine, cut, asked = parse_cards("4C 5D 7H JS 2C 9D"), Card(13, "S"), []

    def note(view):
        asked.append((view, advise(view, view.scores)))
        return asked[-1][1].options[0].card

    for hidden in ("8C 4D 6H 6S KD QD", "8C AH 8D 3S 5S 5H"):
        leader = Player(lambda view: view.held[4:], lambda view: view.playable[0])
        deal = Deal.dealt([*parse_cards(hidden), *mine, cut], scores=(110, 110))
        play_deal(deal, [leader, Player(leader.throw, note)])
    first = [one for one in asked if len(one[0].held) == 4]
    assert len(first) == 2
    assert first[0] == first[1]


def test_seen_cards_cannot_be_the_reply():
    def replies(**seen):
        lay = next(o for o in play("7 A 2 K", dealer=False, **seen).options if o.card.rank == 7)
        return {reply.rank for reply in lay.replies if reply.points}

    assert (replies(), replies(thrown="7 7", cut="7")) == ({7, 8}, {8})


def test_a_go_rules_out_the_cards_that_fitted():
    view = PlayerView(0, parse_cards("A 2"), peg("K Q 4 go"))
    belief = position_of(view, skilled()).belief
    assert min(h[0] for h, w in zip(HOLDINGS[3], belief, strict=True) if w) == 8


def test_what_every_book_says():
    assert play("4 5 J K", dealer=False).options[-1].card == Card(5)
    assert play("5 3 7 K", dealer=True, played="Q").options[0].card == Card(5)
    eleven = play("5 2 8 9", dealer=True, played="Q")
    assert eleven.best.card == Card(9)
    said = " ".join(lay_figures(eleven.best, eleven.view))
    assert re.search(r"Their 2, 10, J, Q or K \(\d+%\) lets your 2 take 2", said)


def test_the_figures_name_the_reply_and_our_answer():
    found = play("4 4 9 K", dealer=False)
    assert "pegs 2, and your 4 takes 6" in " ".join(
        lay_figures(found.option([Card(4)]), found.view)
    )


def test_pegging_out_is_certain():
    best = play("7 5 9 K", dealer=True, played="7", score="119-120").options[0]
    assert (best.card, best.win) == (Card(7), 1)


def test_their_show_counts_near_the_end():
    """They have laid 5 5 J to a cut 5, so they are out as soon as the play is over."""
    terms = dict(dealer=True, played="5 2 5 A J", score="110-109")
    assert play("3 4", cut="5", **terms).options[0].win < 0.01
    assert play("3 4", cut="9", **terms).options[0].win > 0.1


def test_the_opponents_flush_has_its_fifth_card():
    terms = dict(dealer=True, played="2C 5H 4C 5D 6C 7H / 8C", score="112-116")
    assert [play("5S", cut=cut, **terms).options[0].win for cut in ("KC", "KH")] == [0, 1]


def test_the_show_in_an_endgame_agrees_with_the_reference():
    """The dealer has the last card and is sure to count out, so all turns on pone's hand."""
    rng, seen = random.Random(4), set()
    for _ in range(250):
        hand = rng.sample(rng.choice([reference.PACK[::4], reference.PACK[32:48]]), 4)
        cut, *own = rng.sample([card for card in reference.PACK if card not in hand], 5)
        words, plays = reference.play_out([hand, own], rng.choice)
        last, seat, _, points = plays[-1]
        worth, parts = reference.total(own, cut), reference.parts(hand, cut)
        if seat == 1 and worth and sum(parts.values()):
            line = [word if isinstance(word, str) else "/" for word in words[: words.index(last)]]
            for short, wins in ((0, 0), (1, 1)):
                score = 121 - points - worth, 121 - sum(parts.values()) - short
                assert (
                    play(last, dealer=True, played=line, cut=cut, score=score).options[0].win
                    == wins
                )
            seen.add((parts["flush"], parts["nobs"]))
    assert seen >= {(0, 0), (0, 1), (4, 0), (5, 0), (5, 1)}


def test_win_chances_are_chances_in_any_position():
    rng = random.Random(3)
    for view in views(3, 5):
        if rng.random() < 0.5:
            view = PlayerView(view.seat, tuple(Card(c.rank) for c in view.held), view.play)
        theirs = rng.randrange(100, 121)
        behind, ahead = (advise(view, (mine, theirs)).options[0].win for mine in (100, 118))
        assert 0 <= behind <= ahead + 1e-6 <= 1.000001


@pytest.mark.parametrize(
    ("held", "terms", "says"),
    [
        ("5H 6 7", dict(played="5H 9"), "both held and played"),
        ("5 6 7", dict(played="4"), "not your turn"),
        ("5 6 7", dict(), "you hold 4 cards, not 3"),
        ("5 6 7 8", dict(score="121-0"), "game is over"),
        ("5 5 5 8", dict(thrown="5 5"), "five fives"),
        ("5 6 7 8", dict(thrown="2"), "Too few"),
        ("A 9", dict(played="K Q 9 go go 8"), "You said go"),
    ],
)
def test_impossible_positions(held, terms, says):
    with pytest.raises(ImpossibleError, match=says):
        play(held, dealer=False, **terms)


def test_no_card_fits():
    assert play("K Q", dealer=False, played="K Q 5 4").options == ()


def test_the_baselines():
    lead = PlayerView(0, parse_cards("2 5 9 K"), peg(""))
    assert (greedy(lead), one_ply(lead)) == (Card(13), Card(2))


def test_a_deal_stops_at_the_first_player_out():
    deal = Deal.dealt([*PACK[:12], Card(11, "S")], scores=(120, 119))
    assert play_deal(deal, [PLAYERS["greedy"]] * 2).winner == 1
