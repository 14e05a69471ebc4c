import random
from collections import Counter

import pytest

from muggins import Rules, score
from muggins.coach.drills import dealing, kinds, marking
from muggins.coach.drills.mistakes import announce
from muggins.referee.rules import FORMS
from tests import reference

ALL_RULES = [*(Rules(game=game) for game in FORMS), Rules(four_card_crib_flush=True)]


def questions(drill, rules, number=150):
    rng = random.Random(f"{drill} {rules}")
    return [dealing.deal(drill, rules, rng, {}) for _ in range(number)]


def true_parts(question, rules):
    *hand, cut = cards = question.cards.split()
    assert len(set(cards) & set(reference.PACK)) == rules.held(question.crib) + 1
    return reference.parts(hand, cut, question.crib, rules.four_card_crib_flush)


@pytest.mark.parametrize("rules", ALL_RULES)
def test_a_count_is_right_only_at_the_references_total(rules):
    totals = []
    for question in questions("count", rules):
        totals.append(sum(true_parts(question, rules).values()))
        count = question.counted(rules)
        assert [n for n in range(47) if not marking.mark_total(count, n).missed] == totals[-1:]
    assert 0 in totals


@pytest.mark.parametrize("rules", ALL_RULES)
def test_each_planted_mistake_is_of_its_kind(rules):
    seen = Counter()
    for question in questions("catch", rules):
        truth, cards = true_parts(question, rules), question.cards.split()
        heard = announce(question.counted(rules), question.number)
        gap, wrong = (
            sum(truth.values()) - heard.total,
            [str(c) for o in heard.wrong for c in o.cards],
        )
        alike = max(Counter(card[0] for card in cards).values())
        pips = sum(map(reference.pips, wrong))
        assert {
            "": gap == 0,
            "fifteen": (gap, pips, len(wrong)) == (2, 15, 2),
            "long fifteen": (gap, pips) == (2, 15) and len(wrong) > 2,
            "nobs": gap == truth["nobs"] == 1,
            "pair in run": gap == truth["pairs"] == 2 and truth["runs"] >= 6,
            "three alike": (gap, alike) == (4, 3) and "a pair" in heard.spoken,
            "crib flush": question.crib
            and len({c[1] for c in cards[:-1]}) == 1
            and not truth["flush"]
            and gap == 1 - len(cards),
        }[heard.mistake]
        seen[heard.mistake] += 1
    assert set(seen) == {"", *kinds.kinds_for("catch", rules)}


@pytest.mark.parametrize("rules", ALL_RULES)
def test_plays_are_legal_and_agree_with_the_reference(rules):
    for question in questions("peg", rules, 40):
        question.check(rules)
        plays = question.played(rules).plays
        if not rules.form.one_count:
            order = [str(laid.card) for laid in plays]
            hands = [
                [str(p.card) for p in plays if p.player == s] for s in range(rules.form.players)
            ]
            _, truth = reference.play_out(hands, lambda _, order=order: order.pop(0))
        else:
            cards = [str(laid.card) for laid in plays]
            truth = [[reference.card_points(cards[: n + 1])] for n in range(len(cards))]
            truth[-1][0] += plays[-1].count < 31
        for laid, (*_, points) in zip(plays, truth, strict=True):
            assert [n for n in range(16) if not marking.mark_peg(laid, n).missed] == [points]


@pytest.mark.parametrize("rules", ALL_RULES)
def test_deals_are_legal(rules):
    for question in questions("throw", rules):
        assert len(set(question.cards.split()) & set(reference.PACK)) == rules.form.dealt


@pytest.mark.parametrize(
    ("said", "call", "number", "right", "lost"),
    [
        (11, "muggins", 2, True, 0),
        (11, "muggins", 1, False, 1),
        (11, "accept", 0, False, 2),
        (13, "accept", 0, True, 0),
        (13, "muggins", 4, False, 4),
    ],
)
def test_calls_are_scored_by_the_rules(said, call, number, right, lost):
    mark = marking.mark_call(score("8C 7D 6H AS AD"), said, call, number)
    assert (not mark.missed, mark.lost) == (right, lost)


def test_the_daily_set_depends_on_the_day_alone():
    assert dealing.daily("2026-12-25") == dealing.daily("2026-12-25") != dealing.daily("2026-12-26")
    drills = {question.drill for question in dealing.daily("2026-12-25")}
    assert drills == {"count", "catch", "peg", "throw"}
