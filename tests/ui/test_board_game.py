"""Whole games kept on the board by its labels, with misses and doubts, beside plain arithmetic."""

import random
import re

import pytest

from muggins import Rules
from muggins.referee.cards import LETTERS
from tests import reference
from tests.board.test_recount import lines_of
from tests.ui.player import Player
from tests.ui.test_board import begin, game
from tests.ui.test_play_entry import key_for

NAMES = ("Ann", "Bob")
TARGET = 61


class Scorer:
    def __init__(self, rng):
        self.rng, self.player, self.truth, self.doubts = rng, begin(str(TARGET)), [0, 0], set()

    @property
    def is_over(self):
        return TARGET in self.truth

    def move(self, side, points):
        if not self.is_over:
            self.truth[side] = min(TARGET, self.truth[side] + points)

    def claim_for(self, worth):
        """The rulings at the game hole have tests of their own."""
        is_far_off = max(self.truth) + worth < TARGET - 6
        slip = self.rng.choice([-worth, -2, -1, 2]) if self.rng.random() < 0.3 else 0
        return max(0, worth + slip) if is_far_off else worth

    def settle(self, side, claim, worth, kind):
        self.move(side, min(claim, worth))
        if claim != worth:
            self.move(1 - side, abs(claim - worth))
            self.doubts.add((kind, "miss" if claim < worth else "overcount"))
            self.player = Player(self.player.link, self.player.storage).tap("Peg the ruling")
        assert game(self.player).scores == self.truth

    def card(self, side, worth, line, claims):
        claim = self.claim_for(worth)
        claims.append(claim)
        for piece in [2] * (claim // 2) + [1] * (claim % 2):
            if game(self.player).winner is None:
                self.player.tap(f"+{piece} for {NAMES[side]}")
        if claim != worth:
            play = "This deal's play" if "Last deal" in self.player.tap("Doubt").read("app") else ""
            self.player.tap(play or "The play")
            for word in line:
                self.enter(word)
            self.answer(claims)
        self.settle(side, claim, worth, "play")

    def enter(self, word):
        if word not in ("go", "/"):
            self.player.tap(key_for(LETTERS.index(word[0])))
        elif "disabled" not in self.player.control("Go").attrs:
            self.player.tap("Go")
            if word == "/":  # everyone who is left says it
                self.enter(word)

    def answer(self, claims):
        self.player.tap("Rule on it")
        while self.player.find("question"):
            if "a go?" in self.player.read():
                self.player.tap("No", within="question")
                continue
            cards = self.player.find("pile").children
            (ringed,) = [card for card in cards if "next" in card.attrs["class"].split()]
            at = int(re.search("at=([0-9]+)", ringed.attrs["data-do"])[1])
            self.player.tap(claims[at] or "Nothing", within="question")

    def show(self, side, cards, cut, is_crib):
        worth = reference.total(cards, cut, is_crib)
        claim = self.claim_for(worth)
        is_in_pieces = claim > 1 and self.rng.random() < 0.5
        if claim > 20 and not is_in_pieces:
            self.player.tap("Numbers from 21")
        for piece in [2] * (claim // 2) + [1] * (claim % 2) if is_in_pieces else []:
            if game(self.player).winner is None:
                self.player.tap(f"+{piece} for {NAMES[side]}")
        if not is_in_pieces:
            self.player.tap(claim, within="peg-pad")
        if claim != worth:
            self.player.tap("Doubt", "The crib" if is_crib else "A hand")
            self.player.type("cards", " ".join([*cards, cut])).tap("They said")
            if claim == 19 and worth:
                self.player.tap("19 points")
        elif is_in_pieces and game(self.player).winner is None:
            self.player.tap("Done")
        self.settle(side, claim, worth, "crib" if is_crib else "hand")

    def deal(self, dealer):
        pack, sides, claims = self.rng.sample(reference.PACK, 13), (1 - dealer, dealer), []
        hands, crib, cut = [pack[:4], pack[4:8]], pack[8:12], pack[12]
        if cut[0] == "J":
            self.player.tap("His heels")
            self.move(dealer, 2)
        for line, seat, worth in lines_of(hands, self.rng, Rules()):
            if not self.is_over:
                self.card(sides[seat], worth, line, claims)
        if not self.is_over:
            self.player.tap("Count the hands")
        for side, cards in zip((*sides, dealer), (*hands, crib), strict=True):
            if not self.is_over:
                self.show(side, cards, cut, cards is crib)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_every_total_is_right(seed):
    rng, doubts = random.Random(seed), set()
    for _ in range(4):
        scorer, dealer = Scorer(rng), 0
        while not scorer.is_over:
            scorer.deal(dealer)
            dealer = 1 - dealer
        assert "wins" in scorer.player.read()
        doubts |= scorer.doubts
    assert len(doubts) == 6
