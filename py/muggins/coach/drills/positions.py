"""Finds positions with one clearly best move, for the drills in strategy."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from muggins.engine.advice import Advice, advise
from muggins.odds import rules_of_thumb
from muggins.referee.cards import PACK
from muggins.referee.deal import Deal, Phase
from muggins.referee.moves import Cut, Lay, SayGo, Throw
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import STANDARD
from muggins.work import Work, within

from . import kinds
from .questions import Question, about

CLEAR_POINTS = 0.2  # by which the best card beats every other
CLEAR_CHANCE = 0.015  # by which the best throw beats every other
_LOWEST = 106  # scores are drawn from here up, where they change the throw most often
_OBVIOUS = 0.2  # how often a card that simply takes the most points is asked about
USUAL_TRIES = 8  # for the progress bar


def is_clear(advice: Advice) -> bool:
    """Whether the best move clearly beats all others, apart from ties of the same ranks."""
    ranks = sorted(card.rank for card in advice.best.cards)
    gap = CLEAR_CHANCE if advice.view.scores else CLEAR_POINTS
    return all(
        advice.cost(one.cards) >= gap
        or (sorted(card.rank for card in one.cards) == ranks and advice.is_right(one.cards))
        for one in advice.options
    )


def choices_in_a_play(rng: Random) -> Iterator[PlayerView]:
    deal = Deal.dealt(rng.sample(PACK, STANDARD.form.cards_used))
    for seat in range(STANDARD.form.players):
        deal = deal.after(Throw(rules_of_thumb.keep_the_best_hand(deal.seen_by(seat))))
    deal = deal.after(Cut())
    while deal.phase is Phase.PLAY:
        view = deal.seen_by(deal.to_act or 0)
        if view.has_choice:
            yield view
        deal = deal.after(Lay(rules_of_thumb.by_the_book(view)) if view.playable else SayGo())


def _candidate(kind: str, rng: Random) -> PlayerView | None:
    if kind in kinds.WIN:
        cards = tuple(sorted(rng.sample(PACK, STANDARD.form.dealt)))
        scores = tuple(rng.randrange(_LOWEST, STANDARD.game_hole) for _ in range(2))
        return PlayerView(rng.randrange(2), cards, Play(), scores=scores)
    views = [view for view in choices_in_a_play(rng) if kinds.in_position(view) == kind]
    if not views:
        return None
    view = rng.choice(views)
    scores_now = any(rules_of_thumb.points_for(view, card) for card in view.playable)
    if scores_now and rng.random() > _OBVIOUS:
        return None
    return replace(view, held=tuple(sorted(view.held)))


def _score_matters(advice: Advice) -> bool:
    return advice.cost(advice.best_for_points.cards) >= CLEAR_CHANCE


def find(kind: str, seed: int) -> Work[Question]:
    rng = Random(seed)
    tries = 0
    while True:
        tries += 1
        done = tries / (tries + USUAL_TRIES)
        yield done
        if view := _candidate(kind, rng):
            advice = yield from within(advise(view), done, done)
            if is_clear(advice) and (kind not in kinds.WIN or _score_matters(advice)):
                return about(view)
