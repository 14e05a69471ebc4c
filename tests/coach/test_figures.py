"""The facts among the figures are checked by the referee. Only the chances are the engine's."""

import random
import re
from dataclasses import replace

import pytest

from muggins import Card, Rules, parse_cards, play
from muggins.coach.figures import lay_figures, throw_figures
from muggins.coach.reasons import explained_lays
from muggins.engine.advice import dealt_view, is_tie, needs_in
from muggins.engine.pegging.belief import position_of
from muggins.engine.pegging.opponent import skilled
from muggins.referee.cards import FACES, PACK
from muggins.referee.words import percent
from muggins.work import finish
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

LATE_CARDS, EARLY_CARDS, COMPARED_THROWS = 200, 4, 6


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
    cards, said = next_cards(view, option), " ".join(lay_figures(option, view))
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


def test_the_figures_for_a_card_are_true():
    rng, said = random.Random("reasons"), []
    deals = some_turns(rng, LATE_CARDS, lambda deal: cards_against(deal) <= 2)
    for deal in deals + some_turns(rng, EARLY_CARDS, lambda deal: cards_against(deal) > 2):
        view = view_of(at_scores(deal, some_scores(rng)))
        view = replace(view, scores=()) if rng.random() < 0.2 else view
        found = finish(explained_lays(view, rng.choice(SCORINGS)))
        said += [check_card(view, option) for option in found.options]
    kinds = "after a go", "No reply", "takes"
    assert [kind for kind in kinds if kind not in " ".join(said)] == []


def test_the_last_card_after_a_go_is_a_reply_that_scores():
    found = play("A", dealer=True, played="8 5 2 A Q 2 go", score="107-120")
    gist, *_ = lay_figures(found.best, found.view)
    assert (found.best.win, gist) == (0, "Pegs 1 now. Their next card scores 100% of the time.")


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
            text = throw_figures(best, other, view.dealer)
            assert text.startswith("A tie" if is_tie(best, other) else "Beats")
            assert "of games" not in text or f" {percent(best.win - other.win, 1)} of" in text
            said += text
    assert all(unit in said for unit in ("of games", "in skunks", "counting skunks"))
