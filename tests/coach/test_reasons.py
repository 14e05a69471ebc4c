"""Every fact in a reason is checked against the referee. Only the chances are the engine's."""

import random
import re
from dataclasses import replace

import pytest

from muggins import Card, Rules, discard, parse_cards, play
from muggins.coach.hole_reasons import explained_lays
from muggins.coach.reasons import compare, compare_lays, gives_up, why_lay
from muggins.engine.advice import dealt_view, is_tie, needs_in
from muggins.engine.pegging.belief import position_of
from muggins.engine.pegging.opponent import skilled
from muggins.odds.work import finish
from muggins.referee.cards import FACES, PACK
from muggins.referee.words import percent
from tests import reference
from tests.engine.positions import (
    HOLE,
    SCORINGS,
    ask,
    at_scores,
    cards_against,
    some_scores,
    some_turns,
    view_of,
)

LATE_CARDS, EARLY_CARDS, THROWS, COMPARED_THROWS = 200, 4, 40, 6


def lay(line, card, rest):
    """The play after one of our cards, and after our go if we are then on with none that fits."""
    after = line.lay(card)
    is_stuck = after.turn == line.turn and after.count and not any(map(after.fits, rest))
    return after.go() if is_stuck else after


def without(cards, card):
    return [other for other in cards if other != card]


def lines_to_their_turn(line, seat, held):
    if line.turn != seat:
        return [line]
    if not (cards := list(filter(line.fits, held))):
        return lines_to_their_turn(line.go(), seat, held)
    return [
        later
        for card in cards
        for later in lines_to_their_turn(line.lay(card), seat, without(held, card))
    ]


def next_cards(view, option):
    """The chance and the points of each card that they may lay next, at once or after a go."""
    us, them, rest = view.seat, view.next_seat, without(view.held, option.card)
    line, found = view.play.lay(option.card), {}
    need = HOLE - view.scores[0] + view.play.totals[us] if view.scores else HOLE
    for reply in option.replies:
        after = line.lay(Card(reply.rank))
        is_go = after.count > 0 and not any(map(after.fits, rest))
        found[reply.rank] = reply.chance, after.totals[them] - line.totals[them] + is_go
    said_go = view.play.pending_go
    if line.left(them) == 1 and line.plays[-1].count < 31:
        belief = position_of(view, skilled(), needs_in(view)).belief
        stuck = [w for r, w in enumerate(belief, 1) if said_go or not line.fits(Card(r))]
        if any(stuck):
            leads = lines_to_their_turn(line if said_go else line.go(), us, rest)
            if all(lead.totals[us] < need for lead in leads):
                (points,) = {int(not lead.left(us)) for lead in leads}
                found["after a go"] = sum(stuck) / sum(belief), points
    return found


def chance_of(cards, least=1):
    return sum(chance for chance, points in cards.values() if points >= least)


def our_pegs(line, card, held):
    return lay(line, card, without(held, card)).totals[line.turn] - line.totals[line.turn]


def check_card(view, option):
    cards, said = next_cards(view, option), " ".join(why_lay(option))
    pegs, rest = our_pegs(view.play, option.card, view.held), without(view.held, option.card)
    assert re.findall(r"Pegs (\d+) now", said) == ([str(pegs)] if pegs else [])
    risk = chance_of(cards)
    assert (f"scores {percent(risk)} of the time" if risk else "No reply can score") in said
    assert option.last_card == pytest.approx(chance_of({0: cards.get("after a go", (0, 0))}))
    for reply in option.replies:
        chance, points = cards[reply.rank]
        assert reply.points == points
        if f"Their {FACES[reply.rank]} ({percent(chance)}) pegs" in said:
            assert f"Their {FACES[reply.rank]} ({percent(chance)}) pegs {points}" in said
        if view.scores and view.scores[1] + points >= HOLE:
            assert not reply.answer
        if reply.answer:
            answer = next(card for card in rest if card.rank == reply.answer)
            line = view.play.lay(option.card).lay(Card(reply.rank))
            assert reply.answer_points == our_pegs(line, answer, rest)
    return said


def check_hole(view, found):
    said, (ours, theirs) = found.at_the_hole, needs_in(view)
    pegs = our_pegs(view.play, found.best.card, view.held)
    hand = reference.total([*map(str, view.keep)], str(view.cut))
    risks = [chance_of(next_cards(view, option), theirs) for option in found.options]
    assert ("that is the game" in said) == (pegs >= ours)
    claims = {
        "least often": risks[0] <= min(risks) + 1e-9 and f"often: {percent(risks[0])}." in said,
        "they count first": view.dealer,
        "is enough": not view.dealer and hand + pegs >= ours,
        "short": not view.dealer and f"is {ours - hand} short" in said,
    }
    assert all(is_true for claim, is_true in claims.items() if claim in said), view


def test_the_reasons_for_a_card_are_true():
    rng, said = random.Random("reasons"), []
    deals = some_turns(rng, LATE_CARDS, lambda deal: cards_against(deal) <= 2)
    for deal in deals + some_turns(rng, EARLY_CARDS, lambda deal: cards_against(deal) > 2):
        view = view_of(at_scores(deal, some_scores(rng)))
        view = replace(view, scores=()) if rng.random() < 0.2 else view
        found = finish(explained_lays(view, rng.choice(SCORINGS)))
        said += [found.at_the_hole, *(check_card(view, option) for option in found.options)]
        if view.scores:
            check_hole(view, found)
        for other in found.options[1:]:
            if (text := compare_lays(found.best, other)).startswith("They score"):
                risks = [percent(chance_of(next_cards(view, o))) for o in (found.best, other)]
                assert re.findall(r"[<>]?\d+%", text) == risks
            said.append(text)
    kinds = "after a go", "No reply", "takes", "the game", "least often", "enough", "They score"
    assert [kind for kind in kinds if kind not in " ".join(said)] == []


def test_the_last_card_after_a_go_is_a_reply_that_scores():
    best = play("A", dealer=True, played="8 5 2 A Q 2 go", score="107-120").best
    assert best.win == 0
    assert why_lay(best)[0] == "Pegs 1 now. Their next card scores 100% of the time."


def test_the_reasons_near_the_hole():
    wins = play("7 5 9 K", dealer=True, played="7", score="119-120")
    assert "that is the game" in wins.at_the_hole
    terms = dict(dealer=False, cut="KS", played="9C 9D")
    assert "is enough" in play("8H 7C 2D", **terms, score="116-110").at_the_hole
    assert "is 3 short" in play("8H 7C 2D", **terms, score="113-110").at_the_hole
    assert play("8H 7C 2D", **terms, score="60-60").at_the_hole == ""


def leads_answered(hand):
    pegs = [[reference.card_points([led, str(card)]) for card in hand] for led in reference.ORDER]
    return sum(map(any, pegs))


def test_the_reasons_for_a_throw_are_true():
    rng, met = random.Random(8), set()
    for _ in range(THROWS):
        cards, dealer = rng.sample(PACK, 6), rng.random() < 0.5
        ours, theirs = rng.randint(1, 9), rng.randint(1, 9)
        found = discard(cards, dealer=dealer, score=(HOLE - ours, HOLE - theirs))
        said, keep = found.at_the_hole, [str(card) for card in found.best.keep]
        hands = [reference.total(keep, str(cut)) >= ours for cut in PACK if cut not in cards]
        most = max(leads_answered(option.keep) for option in found.options)
        claims = {
            "and count first": not dealer,
            "they count first": dealer and f"needing {theirs}." in said,
            "with any cut": all(hands),
            "cannot make it alone": not any(hands),
            "% of cuts": f"{sum(hands) / 46:.0%} of cuts" in said,
            "of the 13 leads": f"on {most} of" in said and leads_answered(keep) == most,
            "low cards": sorted(map(reference.pips, keep))[:2]
            == sorted(c.value for c in cards)[:2],
        }
        assert said.startswith(f"You need {ours}")
        assert all(is_true for claim, is_true in claims.items() if claim in said)
        met |= {claim for claim in claims if claim in said}
    assert len(met) >= len(claims) - 1
    assert discard(cards, dealer=True, score="60-60").at_the_hole == ""


def test_the_best_throw_never_trails_and_games_mean_games():
    rng, said = random.Random("compared"), ""
    lost = dealt_view(parse_cards("5C AH 3C 3H KC 2H"), False, Rules(), (83, 116))
    questions = [(lost, None), (lost, "1/2/3")] + [
        (dealt_view(rng.sample(PACK, 6), at % 2, Rules(), some_scores(rng)), rng.choice(SCORINGS))
        for at in range(COMPARED_THROWS)
    ]
    for view, scoring in questions:
        best, *others = ask(view, scoring).options
        for other in others:
            texts = compare(best, other, view.dealer), gives_up(other, best, view.dealer)
            assert texts[0].startswith("A tie" if is_tie(best, other) else "Beats")
            for text in texts:
                assert "of games" not in text or f" {percent(best.win - other.win, 1)} of" in text
                said += text
    assert all(unit in said for unit in ("of games", "in skunks", "counting skunks"))
