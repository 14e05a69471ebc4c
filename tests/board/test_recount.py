"""Rulings on the board, against totals that are worked out without it."""

import random
from functools import partial

import pytest

from muggins import Rules, audit, peg
from muggins.board.current_deal import CurrentDeal
from muggins.board.log import Game
from muggins.board.recount import recount_of, total_of
from muggins.referee.rules import FORMS
from muggins.referee.score_sheet import Entry
from tests import reference
from tests.board.test_log import at, new_game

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


def rule_on_card(recount, line, picked=None, claimed=None):
    play = peg(line, rules=recount.game.rules)
    place, claimed = recount.claim_in(play, picked, claimed)
    return recount.on_card(play, place, play.audit(place, claimed, "muggins"))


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


@pytest.mark.parametrize("row", [0, 1])
@pytest.mark.parametrize(
    ("line", "pieces"), [("4 6 5", (2, 3)), ("K 6 6 /", (2, 1)), ("K 6 6 go", (2, 1))]
)
def test_a_card_pegged_in_pieces_is_one_claim(line, pieces, row):
    game = pegged(new_game(), *((PONE, points) for points in pieces))
    assert only(rule_on_card(doubt(game, row), line)).scores == [0, sum(pieces)]


def test_the_doubted_card_is_found_wherever_the_line_stops():
    play = peg("7 8 9 2")
    assert doubt(pegged(new_game(), (DEALER, 2), (PONE, 2))).claim_in(play, None) == (2, 2)
    assert doubt(pegged(new_game(), (DEALER, 2), (PONE, 3)), 0).claim_in(play, None) == (1, 2)
    assert doubt(pegged(new_game(), (PONE, 2))).claim_in(play, 0) == (0, 2)
    assert doubt(pegged(new_game(), (PONE, 2))).claim_in(play, 1) is None


@pytest.mark.parametrize("row", range(4))
def test_a_renege_is_ruled_alike_from_any_entry_and_only_once(row):
    game = pegged(new_game(), (DEALER, 2), (PONE, 2), (PONE, 2), (DEALER, 2))
    play = peg("K 5 Q go 6 4 4 7")
    ruled = only(doubt(game, row).on_renege(play))
    assert (ruled.scores, ruled.undo().scores) == ([2, 2], [4, 4])
    assert "already" in doubt(ruled, 0).on_renege(play).obstacle


class Table:
    """Scripted players at a board, and beside it the true scores in plain arithmetic."""

    def __init__(self, rules, rng):
        self.rules, self.rng, self.happened = rules, rng, set()
        self.game = Game("g", 0, ("Ann", "Bob", "Cy")[: rules.form.sides], rules)
        self.truth, self.matched = self.game.scores, []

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
            self.game = rule(recount_of(self.game, self.rng.choice(rows)), claimed).games[caller]
        self.settle(side, claimed, worth, caller)
        assert self.game.scores == self.truth

    def play(self, hands, side_of):
        words, plays = reference.play_out(hands, self.rng.choice, self.rules.form.one_count)
        words = [word if isinstance(word, str) else "/" for word in words]
        for card, seat, _, points in plays:
            rest = words[words.index(card) + 1 :]
            line = words[: len(words) - len(rest)]
            line += rest[: next((n for n, w in enumerate(rest) if w not in ("go", "/")), len(rest))]
            place = [one[0] for one in plays].index(card)
            if points:
                self.score(side_of(seat), points, partial(self.rule_on_card, line, place))

    def rule_on_card(self, line, place, recount, claimed):
        """The players correct the board where it has matched their pegs to another card."""
        self.matched.append(recount.claim_in(peg(line, rules=self.rules), None) == (place, claimed))
        return rule_on_card(recount, line, place, claimed)

    def renege(self, side_of):
        """The dealer says go at 25 with a 4, and the play goes on until it is noticed."""
        if self.over or max(self.truth) > self.rules.game_hole - 8:
            return
        rows = [self.peg(side_of(seat), 2, False)[1] for seat in (1, 0, 0, 1)]
        recount = recount_of(self.game, self.rng.choice(self.rng.choice(rows)))
        self.game = only(recount.on_renege(peg("K 5 Q go 6 4 4 7", rules=self.rules)))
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

            self.score(side_of(seat), reference.total(held, cut, held is crib), rule)
            self.game = self.game if self.over else CurrentDeal(self.game).skipped()


@pytest.mark.parametrize("form", FORMS)
def test_scripted_players_end_on_the_true_totals(form):
    rng, happened = random.Random(form), set()
    matched = []
    for _ in range(30):
        table, dealer = Table(Rules(game=form, target=41), rng), 0
        while not table.over:
            assert table.game.standing.dealer == dealer
            table.deal(dealer)
            assert table.game.scores == table.truth
            dealer = (dealer + 1) % len(table.truth)
        happened |= table.happened
        matched += table.matched
    assert sum(matched) > 0.75 * len(matched)
    assert happened >= {"miss", "overcount", "false claim"}
    assert ("renege" in happened) == (form == "six-card")
