"""Keeps the score of a game by plain arithmetic, sharing no code with the package."""

from tests import reference


class Scorekeeper:
    def __init__(self, rules):
        self.rules, self.hole, self.scores = rules, rules.target or 121, [0, 0]

    def peg(self, who, points):
        if self.hole not in self.scores:
            self.scores[who] = max(0, min(self.hole, self.scores[who] + points))

    def called(self, who, claim, worth, named=0):
        needs, other = self.hole - self.scores[who], 1 - who
        self.peg(who, min(claim, worth))
        if worth < needs <= claim:
            self.peg(who, -15)
            self.peg(other, needs - worth)
        elif claim > worth:
            self.peg(other, {"excess": claim - worth, "two": 2, "none": 0}[self.rules.overcount])
        elif claim == worth:
            self.peg(who, named)
        elif self.rules.muggins:
            self.peg(other, min(worth - claim, named or worth, needs - claim))
        elif self.rules.give_back:
            self.peg(who, worth - claim)

    def cut(self, card, dealer):
        self.pile, self.left, self.stuck = [], [4, 4], set()
        if card[0] == "J" and self.scores[dealer] < (self.rules.no_heels_from or self.hole):
            self.peg(dealer, 2)

    @property
    def count(self):
        return sum(map(reference.pips, self.pile))

    def worth(self, card):
        return reference.card_points([*self.pile, card])

    def is_go_sure(self, who, card, held):
        """Whether the player can tell that this card ends the count below 31."""
        count = self.count + reference.pips(card)
        fits = any(count + reference.pips(other) <= 31 for other in held if other != card)
        return count < 31 and not fits and (1 - who in self.stuck or not self.left[1 - who])

    def lay(self, who, card, claim=None, is_go_sure=False):
        """The claim is for the card alone, and a wrong one is called."""
        worth = self.worth(card)
        claim = worth if claim is None else claim
        self.pile.append(card)
        self.left[who] -= 1
        self.last = who
        if not self.left[who]:
            self.stuck.add(who)
        go = int(len(self.stuck) == 2 and self.count < 31)
        if is_go_sure and self.scores[who] + min(claim, worth) + 1 >= self.hole:
            claim = worth
        self.called(who, claim + go, worth + go)
        if go or self.count == 31:
            self.new_count()

    def say_go(self, who):
        self.stuck.add(who)
        if len(self.stuck) == 2:
            self.peg(self.last, 1)
            self.new_count()

    def new_count(self):
        self.pile, self.stuck = [], {who for who in (0, 1) if not self.left[who]}
