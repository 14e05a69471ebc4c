"""Deals questions, leaning toward what the learner misses."""

from collections.abc import Mapping
from random import Random

from muggins.notation.cards import write_cards
from muggins.notation.play import write_play
from muggins.referee.cards import PACK, SUITS, Card
from muggins.referee.deal import Deal, Phase
from muggins.referee.moves import Cut, Lay, SayGo, Throw
from muggins.referee.play import Play
from muggins.referee.play_scoring import pegs_for
from muggins.referee.rules import STANDARD, Rules
from muggins.referee.show import count_show

from . import kinds
from .mistakes import announce, announcements
from .questions import Question

LEAN = 14  # how many times more often a kind comes up if it is always missed
TRUE_COUNTS = 0.35  # the share of counts to catch that have no mistake
_CRIBS = 0.3  # the share of counts that are of a crib
_DAILY = ("count", "count", "catch", "peg", "throw", "count", "catch", "throw")


def kind_to_ask(
    drill: str, rules: Rules, rng: Random, miss_rates: Mapping[str, float]
) -> tuple[str, float]:
    """Return a kind of question, and how strongly it is favoured for having been missed.

    Every kind has an equal share until some are missed.
    """
    choices = kinds.kinds_for(drill, rules)
    # Squared, since a wrong total also casts some blame on the innocent kinds in the hand.
    leans = [LEAN * miss_rates.get(kind, 0) ** 2 for kind in choices]
    ((kind, lean),) = rng.choices(list(zip(choices, leans, strict=True)), [1 + n for n in leans])
    return kind, lean


def deal(drill: str, rules: Rules, rng: Random, miss_rates: Mapping[str, float]) -> Question:
    kind, lean = kind_to_ask(drill, rules, rng, miss_rates)
    if drill == "peg":
        return _play(kind, 1 + round(lean), rules, rng)
    if drill == "throw":
        return _throw(kind, rules, rng)
    return _show(drill, kind, rules, rng)


def daily(day: str) -> list[Question]:
    """Return the day's questions, which are the same for everyone and use the standard rules."""
    rng = Random(f"muggins {day}")
    return [deal(drill, STANDARD, rng, {}) for drill in _DAILY]


def _show(drill: str, kind: str, rules: Rules, rng: Random) -> Question:
    crib = kind == "crib flush" or rng.random() < _CRIBS
    while True:
        suits = [rng.choice(SUITS)] if "flush" in kind else SUITS
        hand = rng.sample([card for card in PACK if card.suit in suits], rules.held(crib))
        cut = rng.choice([card for card in PACK if card not in hand])
        count = count_show(hand, cut, crib, rules)
        if kinds.in_show(count)[0] != kind:
            continue
        question = Question(drill, rules.game, write_cards(count.cards), crib)
        if drill == "count":
            return question
        for planted in announcements(count):
            if planted.mistake == kind and announce(count, planted.total) == planted:
                total = count.total if rng.random() < TRUE_COUNTS else planted.total
                return question._replace(number=total)


def _throw(kind: str, rules: Rules, rng: Random) -> Question:
    while True:
        cards, dealer = sorted(rng.sample(PACK, rules.form.dealt)), rng.random() < 0.5
        if kinds.in_deal(cards, dealer, rules) == kind:
            return Question("throw", rules.game, write_cards(cards), dealer)


def _play(kind: str, tries: int, rules: Rules, rng: Random) -> Question:
    """Deal a few plays that have this kind of card, and ask about the one that has most."""
    found: list[tuple[int, str]] = []
    while len(found) < tries:
        play = _play_out(rules, rng)
        if cards := sum(kind in kinds.in_play(laid) for laid in play.plays[1:]):
            found.append((cards, write_play(play)))
    return Question("peg", rules.game, max(found, key=lambda one: one[0])[1], number=1)


def _play_out(rules: Rules, rng: Random) -> Play:
    """Return a random play between players who score when they can."""
    form = rules.form
    cards = [Card(card.rank) for card in rng.sample(PACK, form.players * form.hand)]
    deal = Deal.at_table([cards[seat :: form.players] for seat in range(form.players)], rules)
    for _ in range(form.players):
        deal = deal.after(Throw((None,) * form.thrown))
    deal = deal.after(Cut())
    while deal.phase is Phase.PLAY:
        lays = [move for move in deal.legal_moves() if isinstance(move, Lay)]
        scoring = [lay for lay in lays if pegs_for((*deal.play.ranks, lay.card.rank))]
        deal = deal.after(rng.choice(scoring or lays) if lays else SayGo())
    return deal.play
