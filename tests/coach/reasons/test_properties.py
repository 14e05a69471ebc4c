"""What holds of every reason, in every form."""

import json
import re
from dataclasses import replace
from typing import get_args

import pytest

from muggins.coach.board_position import Plan, board_position
from muggins.coach.phrases import LONGEST
from muggins.coach.reasons import facts as f
from muggins.coach.reasons import reason
from muggins.coach.themes import Theme
from muggins.records.kinds.stored_reasons import REASON
from muggins.referee.rules import FORMS
from muggins.referee.speaker import YOU, Speaker
from tests.coach.reasons.fact_checks import CHECKS, chance, held, needs, pegs, scores
from tests.coach.reasons.positions import cases

in_every_form = pytest.mark.parametrize("game", FORMS)
MUGGINS = Speaker("Muggins")
READERS = (
    (YOU, None),
    (MUGGINS, YOU),
    (Speaker("A" * 12), Speaker("B" * 12)),
    (Speaker("A" * 40), None),
)


def test_every_fact_is_true_and_every_check_is_met():
    met = set()
    for case in (case for game in FORMS for case in cases(game)):
        for fact in case.reason.facts:
            CHECKS[type(fact)](fact, case, case.advice.best, case.other)
            met.add(type(fact))
    assert met == {*CHECKS} == {*get_args(f.Fact)}


def appeal(case, option):
    if not case.advice.view.is_throwing:
        return False, option.points
    may_be_sure = case.advice.view.scores and option.hand >= needs(case)[0]
    is_sure = may_be_sure and min(points for _, points in scores(case, option)) >= needs(case)[0]
    return bool(is_sure), held(option.keep)


@in_every_form
def test_advice_that_passes_up_points_names_that_move_and_says_why_not(game):
    met = 0
    for case in (case for case in cases(game) if case.is_hint):
        most = max(appeal(case, option) for option in case.advice.options)
        if most > appeal(case, case.advice.best):
            met, why = met + 1, case.reason
            assert appeal(case, case.other) == most
            assert isinstance(why.passed_up, f.PegsMore | f.HoldsMore | f.SureToGoOut)
            assert why.text.startswith(replace(why, score=None, cause=None, aside=None).text)
            assert why.text.count(". ") or case.advice.is_right(case.other.cards)
    assert met


def points_for_each_side(option, view):
    if view.is_throwing:
        ours, theirs = option.hand + option.pegging_for, option.pegging_against
        return ours + option.crib * view.has_crib, theirs + option.crib * (not view.has_crib)
    ours = option.points + sum(reply.chance * reply.answer_points for reply in option.replies)
    return ours, sum(reply.chance * reply.points for reply in option.replies) + option.last_card


@in_every_form
def test_playing_on_or_off_is_what_the_move_does(game):
    for advice, other, why, _ in cases(game):
        if plan := re.search("play (on|off)", why.text):
            best, rival = (points_for_each_side(one, advice.view) for one in (advice.best, other))
            gained, given = best[0] - rival[0], best[1] - rival[1]
            is_on, is_off = gained >= 0.1 and given > -0.1, given <= -0.1 and gained < 0.1
            assert not (is_off if plan[1] == "on" else is_on), why.text
            if isinstance(why.score, f.AgainstPar):
                assert board_position(advice).plan is Plan(plan[0])


@in_every_form
def test_a_move_that_the_score_has_changed_is_said_to_be(game):
    for advice, other, why, _ in cases(game):
        is_changed = other.net - advice.best.net >= 0.1 and advice.cost(other.cards) >= 0.002
        if is_changed and "that is the game" not in why.text:
            assert re.search("score|too late|either hand is enough|but does", why.text), why.text
        else:
            assert not re.search("score is against|not at this score", why.text)


@in_every_form
def test_the_score_never_crowds_out_the_cards(game):
    for why in (case.reason for case in cases(game) if case.reason.score):
        assert why.cause or why.passed_up.offset is f.Offset.NOTHING
        for reader in READERS if why.cause else ():
            assert replace(why, cause=None).told(*reader) != why.told(*reader)


@in_every_form
def test_a_skunk_is_spoken_of_only_where_it_counts(game):
    for advice, _, why, _ in cases(game):
        assert advice.scoring == "1/2/3" or "skunk" not in why.text
        assert advice.scoring == "1/2/3" or Theme.SKUNK not in why.themes


def test_a_trap_rests_on_a_reply_that_is_really_made():
    traps = [one for game in FORMS for one in cases(game) if isinstance(one.reason.cause, f.Trap)]
    for advice, _, why, _ in traps:
        does_score = any(pegs(*why.cause.pile, rank) for rank in why.cause.ranks)
        has_the_go = any(r.points for r in advice.best.replies if r.rank in why.cause.ranks)
        assert chance(advice.best, why.cause.ranks) >= (0.05 if does_score or has_the_go else 0.1)
    assert traps


@in_every_form
def test_a_reason_is_short_and_never_only_the_verdict(game):
    for advice, other, why, _ in cases(game):
        assert why.cause or why.score or advice.is_right(other.cards)
        for text in (why.told(*reader) for reader in READERS):
            assert 0 < len(text) <= LONGEST, text
            assert not re.search(r"\d\.\d|wins more often|[Tt]hat (breaks|gives|does)", text)


@in_every_form
def test_a_reason_knows_whose_move_it_is(game):
    for advice, _, why, _ in cases(game):
        assert (why.game, why.seat, why.best.cards) == (game, advice.view.seat, advice.best.cards)
        told = why.told(MUGGINS, Speaker("Bo"))
        assert not re.search(r"\b(you|your|they|their)\b", told, re.IGNORECASE), told
        if len(why.facts) == 1:
            assert ("Muggins" in told) == bool(re.search(r"\b[Yy]our?\b", why.text))


@in_every_form
def test_a_stored_reason_comes_back_whole_and_holds_no_sentence(game):
    for case in cases(game):
        stored = json.dumps(REASON.encode(case.reason))
        assert "." not in stored
        assert REASON.decode(json.loads(stored)) == case.reason


@in_every_form
def test_a_five_for_their_crib_is_always_that_habit(game):
    met = 0
    for advice, other, _, is_hint in cases(game):
        if not is_hint and advice.view.is_throwing and not advice.view.has_crib:
            ours, theirs = ({card.rank for card in one.throw} for one in (advice.best, other))
            if 5 in theirs - ours and other.crib > advice.best.crib:
                met += 1
                assert Theme.STARVING in reason(advice, other.cards).themes
    assert met or game != "six-card"
