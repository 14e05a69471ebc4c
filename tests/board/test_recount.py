"""Rulings on the board, against totals that are worked out without it."""

import random
from dataclasses import replace
from functools import partial

import pytest

from muggins import Rules, audit, peg
from muggins.board.claims import total_of
from muggins.board.current_deal import CurrentDeal
from muggins.board.log import BoardGame
from muggins.board.play_recount import AllRight, PlayRecount, WasItAGo, WhatWasPegged, WhichCard
from muggins.board.recount import Outcomes, recount_of
from muggins.referee.rules import FORMS
from muggins.referee.score_sheet import Entry
from tests import reference
from tests.board.test_log import at, new_game
from tests.quick import fewer

PONE, DEALER = 1, 0  # side 0 deals first
SIX = "2C 2D 2H 6S KS"


def pegged(game, *pegs, kind="play"):
    for side, points in pegs:
        game = game.entered(Entry(kind, side, points))
    return game


def doubt(game, row=-1):
    return recount_of(game, game.standing.rows[row])


def only(outcomes):
    (game,) = outcomes.games.values()
    return game


def test_either_opponent_may_call_with_three_players():
    recount = doubt(pegged(new_game(game="three-player"), (1, 11)))
    ruling = audit("8C 7D 6H AS AD", declared=11, rules=recount.game.rules)
    games = recount.on_show(ruling, crib=False).games
    assert {caller: game.scores for caller, game in games.items()} == {0: [2, 11, 0], 2: [0, 11, 2]}


def test_nothing_is_pegged_while_the_suits_are_in_doubt():
    recount = doubt(pegged(new_game(), (1, 11)))
    assert recount.on_show(audit("8 7 6 A A", declared=11), crib=False).games == {}


@pytest.mark.parametrize("kind", ["hand", "play", "score"])
@pytest.mark.parametrize("row", [0, 1, 2])
def test_a_hand_pegged_in_pieces_is_one_claim(kind, row):
    recount = doubt(pegged(new_game(), *[(PONE, 2)] * 3, kind=kind), row)
    assert total_of(recount.show_claim()) == 6
    assert only(recount.on_show(audit(SIX, declared=6), crib=False)).scores == [0, 6]


def test_the_declared_score_leaves_out_a_go_that_was_pegged_just_before():
    recount = doubt(pegged(new_game(), (PONE, 1), *[(PONE, 2)] * 3))
    assert only(recount.on_show(audit(SIX, declared=6), crib=False)).scores == [0, 7]


def test_a_false_claim_of_game_in_pieces():
    game = pegged(at(100, 113), *[(PONE, 2)] * 4, kind="hand")
    assert game.winner == PONE
    assert only(doubt(game).on_show(audit(SIX, declared=8), crib=False)).scores == [102, 104]


def finding(game, line, **answers):
    return PlayRecount(game, game.standing.deal, peg(line, rules=game.rules), **answers).finding


def settled(game, line, claims, doubted):
    """Take each default, and answer each question truly. `claims` are by card."""
    recount, questions = PlayRecount(game, game.standing.deal, peg(line, rules=game.rules)), 0
    while True:
        match recount.finding:
            case WhichCard():
                recount = replace(recount, picked=doubted)
            case WhatWasPegged(at, totals):
                assert claims[at] in totals
                recount = replace(recount, said={**recount.said, at: claims[at]})
            case WasItAGo():
                recount = replace(recount, no_go=True)  # these lines hold every go
            case found:
                return found, questions
        questions += 1
        assert questions <= len(claims) + 1


@pytest.mark.parametrize(
    ("line", "pieces"), [("4 6 5", (2, 3)), ("K 6 6 /", (2, 1)), ("K 6 6 go", (2, 1))]
)
def test_a_card_pegged_in_pieces_is_one_claim(line, pieces):
    game = pegged(new_game(), *((PONE, points) for points in pieces))
    assert isinstance(settled(game, line, [0, 0, sum(pieces)], 2)[0], AllRight)


@pytest.mark.parametrize("pegs", [[], [(PONE, 0)]])
def test_a_card_that_nobody_pegged_for_is_ruled_on_at_once_and_only_once(pegs):
    found = finding(pegged(new_game(), *pegs), "4 6 5")
    assert (found.at, found.audit.declared, only(found.outcomes).scores) == (2, 0, [5, 0])
    assert isinstance(finding(only(found.outcomes), "4 6 5"), AllRight)


def test_a_miss_is_not_explained_away_by_an_earlier_peg():
    game = pegged(new_game(), (DEALER, 2), (DEALER, 2))
    assert finding(game, "K 5 8 8") == WhatWasPegged(3, [0, 2, 4])
    assert only(finding(game, "K 5 8 8", said={3: 2}).outcomes).scores == [4, 2]
    missed_fifteen = settled(game, "K 5 8 8", [0, 0, 0, 4], 1)[0]
    assert (missed_fifteen.at, only(missed_fifteen.outcomes).scores) == (1, [4, 2])


def test_a_two_for_his_heels_is_not_taken_for_a_fifteen():
    found = settled(pegged(new_game(), (DEALER, 2)), "K 5", [0, 0], 1)[0]
    assert only(found.outcomes).scores == [2, 2]


def test_with_two_mistakes_the_players_say_which_card():
    assert finding(new_game(), "7 8 9") == WhichCard([1, 2])
    ruled = only(finding(new_game(), "7 8 9", picked=2).outcomes)
    assert only(finding(ruled, "7 8 9").outcomes).scores == [3, 2]


def test_a_miss_in_the_last_deal_is_pegged_in_that_deal():
    game = CurrentDeal(pegged(new_game(), (DEALER, 2))).passed()
    found = PlayRecount(game, 1, peg("7 8 9"), {2: 0}).finding
    assert [(row.deal, row.scores) for row in only(found.outcomes).last_moved] == [(1, (5, 0))]


def test_a_renege_is_ruled_only_once():
    game = pegged(new_game(), (DEALER, 2), (PONE, 2), (PONE, 2), (DEALER, 2))
    ruled = only(finding(game, "K 5 Q go 6 4 4 7").outcomes)
    assert (ruled.scores, ruled.undo().scores) == ([2, 2], [4, 4])
    assert "already" in finding(ruled, "K 5 Q go 6 4 4 7").outcomes.obstacle


def lines_of(hands, rng, rules):
    """Each card of a play: the line up to it with its gos, its seat and its points."""
    words, plays = reference.play_out(hands, rng.choice, rules.form.one_count)
    words = [word if isinstance(word, str) else "/" for word in words]
    for card, seat, _, points in plays:
        rest = words[words.index(card) + 1 :]
        gos = next((n for n, word in enumerate(rest) if word not in ("go", "/")), len(rest))
        yield words[: len(words) - len(rest) + gos], seat, points


@pytest.mark.parametrize("form", ["six-card", "three-player", "partners"])
@pytest.mark.parametrize("when", ["at once", "later", "later, giving cards up to that one"])
def test_one_planted_mistake_always_leaves_the_true_totals(form, when):
    rules, rng, asked = Rules(game=form), random.Random(form + when), []
    for _ in range(fewer(100)):
        game, pack = new_game(game=form), rng.sample(reference.PACK, 16)
        hands = [pack[4 * seat :][:4] for seat in range(rules.form.players)]
        cards = list(lines_of(hands, rng, rules))
        is_miss = rng.random() < 0.6
        wrong = rng.choice([at for at, card in enumerate(cards) if card[2] or not is_miss])
        last = wrong if when == "at once" else rng.randrange(wrong, len(cards))
        claims, truth = [points for _, _, points in cards[: last + 1]], game.scores
        worth = claims[wrong]
        claims[wrong] = rng.randrange(worth) if is_miss else worth + rng.randint(1, 3)
        if claims[wrong] == worth + 1 and peg(cards[wrong][0], rules=rules).pending_go:
            claims[wrong] += 1  # the point for a go may be pegged early
        for (_, seat, points), claim in zip(cards, claims, strict=False):
            side = game.terms.side_at(seat, 1)
            truth[side] += min(points, claim)
            piece = rng.choice([claim, min(2, claim)])
            game = pegged(game, *[(side, n) for n in (piece, claim - piece) if n])
        caller = rng.choice(game.opponents_of(game.terms.side_at(cards[wrong][1], 1)))
        truth[caller] += abs(worth - claims[wrong])
        line = cards[wrong if "giving" in when else last][0]
        found, questions = settled(game, line, claims, wrong)
        assert found.outcomes.games[caller].scores == truth, (line, claims)
        asked.append(questions)
    assert sum(asked) < 1.5 * len(asked)


class Table:
    """Scripted players at a board, and beside it the true scores in plain arithmetic."""

    def __init__(self, rules, rng):
        self.rules, self.rng, self.happened = rules, rng, set()
        self.game = BoardGame("g", 0, ("Ann", "Bob", "Cy")[: rules.form.sides], rules)
        self.truth = self.game.scores

    @property
    def over(self):
        return max(self.truth) >= self.rules.game_hole

    def move(self, side, points):
        if not self.over:
            self.truth[side] = max(0, min(self.rules.game_hole, self.truth[side] + points))

    def peg(self, side, worth, slips):
        """Peg a score in pieces, rightly or not. Returns what reached the board, and its rows."""
        wanted = max(1, worth + self.rng.choice([-2, -1, 2, 4])) if slips else worth
        before, claimed = len(self.game.standing.rows), 0
        while claimed < wanted and self.game.winner is None:
            piece = self.rng.choice([min(2, wanted - claimed), wanted - claimed])
            self.game = CurrentDeal(self.game).with_points(side, piece, is_whole=False)
            claimed += piece
        return claimed, self.game.standing.rows[before:]

    def settle(self, side, claimed, worth, caller):
        needs = self.rules.game_hole - self.truth[side]
        self.move(side, min(claimed, worth))
        if worth < needs <= claimed:
            self.happened.add("false claim")
            self.move(side, -15)
            self.move(caller, needs - worth)
        elif claimed != worth:
            self.happened.add("miss" if claimed < worth else "overcount")
            self.move(caller, claimed - worth if claimed > worth else min(worth, needs) - claimed)

    def score(self, side, worth, rule, may_slip=True):
        if self.over:
            return
        claimed, rows = self.peg(side, worth, may_slip and self.rng.random() < 0.3)
        caller = self.rng.choice([other for other in range(len(self.truth)) if other != side])
        if rows and (claimed != worth or self.rng.random() < 0.2):
            ruled = rule(recount_of(self.game, self.rng.choice(rows)), claimed)
            self.game = ruled.games.get(caller, self.game)
        self.settle(side, claimed, worth, caller)
        assert self.game.scores == self.truth

    def play(self, hands, side_of):
        claims = []
        for line, seat, points in lines_of(hands, self.rng, self.rules):
            claims.append(points)
            if points:
                self.score(side_of(seat), points, partial(self.rule_on_card, line, claims))

    def rule_on_card(self, line, claims, _, claimed):
        claims[-1] = claimed
        found, _ = settled(self.game, line, claims, len(claims) - 1)
        return Outcomes({}) if isinstance(found, AllRight) else found.outcomes

    def renege(self, side_of):
        """The dealer says go at 25 with a 4, and the play goes on until it is noticed."""
        if self.over or max(self.truth) > self.rules.game_hole - 8:
            return
        for seat in (1, 0, 0, 1):
            self.peg(side_of(seat), 2, False)
        self.game = only(
            settled(self.game, "K 5 Q go 6 4 4 7", [0, 2, 0, 2, 0, 2, 2], 3)[0].outcomes
        )
        self.move(side_of(1), 2)
        self.move(side_of(0), 2)
        self.happened.add("renege")

    def deal(self, dealer):
        form, cards = self.rules.form, self.rng.sample(reference.PACK, 25)
        hands = [cards[form.hand * seat :][: form.hand] for seat in range(form.players)]
        crib, cut = cards[-1 - form.crib : -1], cards[-1]

        def side_of(seat):
            return (dealer + 1 + seat) % form.sides

        if self.rules.game == "six-card" and self.rng.random() < 0.2:
            self.renege(side_of)
        else:
            self.play(hands, side_of)
        self.game = self.game if self.over else CurrentDeal(self.game).at_the_show()
        for seat, held in [*enumerate(hands), (form.players - 1, crib)]:
            terms = dict(cut=cut, crib=held is crib, rules=self.rules)

            def rule(recount, _, held=held, terms=terms):
                ruling = audit(held, declared=total_of(recount.show_claim()), **terms)
                return recount.on_show(ruling, terms["crib"], nineteen_meant=True)

            step = self.game.standing.step
            self.score(side_of(seat), reference.total(held, cut, held is crib), rule)
            is_ruled = any(row.entry.ruling for row in self.game.last_moved if row.step == step)
            if not self.over and self.game.standing.step == step:
                assert not (is_ruled and CurrentDeal(self.game).pieces_at(step))
                self.game = CurrentDeal(self.game).done()


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_scripted_players_end_on_the_true_totals(form):
    rng, happened = random.Random(form), set()
    for _ in range(30):
        table, dealer = Table(Rules(game=form, target=41), rng), 0
        while not table.over:
            assert table.game.standing.dealer == dealer
            table.deal(dealer)
            assert table.game.scores == table.truth
            dealer = (dealer + 1) % len(table.truth)
        happened |= table.happened
    assert happened >= {"miss", "overcount", "false claim"}
    assert ("renege" in happened) == (form == "six-card")
