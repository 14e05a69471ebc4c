"""Finds positions where a tempting move goes wrong, and the reason is of one theme."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from muggins.coach.reasons import reason, runner_up
from muggins.coach.themes import Theme
from muggins.engine.advice import Advice, Discards, advise
from muggins.notation.cards import write_cards
from muggins.odds import rules_of_thumb
from muggins.referee.cards import PACK, Card
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import DEALER, PONE, STANDARD
from muggins.work import Work, within

from .from_games import WORTH_ASKING
from .positions import CLEAR_POINTS, USUAL_TRIES, choices_in_a_play
from .questions import Question, about

Source = Callable[[Random], Iterator[PlayerView]]
_WITH_SKUNKS = "1/2/3"
_EITHER = PONE, DEALER


def _deals(seats: tuple[int, ...], *scores: range) -> Source:
    def dealt(rng: Random) -> Iterator[PlayerView]:
        cards = tuple(sorted(rng.sample(PACK, STANDARD.form.dealt)))
        yield PlayerView(rng.choice(seats), cards, Play(), scores=tuple(map(rng.choice, scores)))

    return dealt


def _plays(suits: Callable[[PlayerView], object], *scores: range) -> Source:
    def played(rng: Random) -> Iterator[PlayerView]:
        for view in filter(suits, choices_in_a_play(rng)):
            yield replace(view, scores=tuple(map(rng.choice, scores)))

    return played


def _has_begun(view: PlayerView) -> bool:
    return view.play.count > 0


def _can_score(view: PlayerView) -> bool:
    return any(rules_of_thumb.points_for(view, card) for card in view.playable)


def _can_pair(view: PlayerView) -> bool:
    return any(card.rank in view.play.ranks[-1:] for card in view.playable)


def _can_leave_5_or_21(view: PlayerView) -> bool:
    return _has_begun(view) and any(view.play.count + card.value in (5, 21) for card in view.held)


# Where each theme comes up most often, so that the search is short. The ranges are the two scores.
_SOURCES = {
    Theme.POINTS_IN_HAND: _deals(_EITHER),
    Theme.CUTS: _deals(_EITHER),
    Theme.RUN_OR_FLUSH: _deals(_EITHER),
    Theme.FEEDING: _deals((DEALER,)),
    Theme.STARVING: _deals((PONE,)),
    Theme.PEGGING_HAND: _deals(_EITHER),
    Theme.TAKING: _plays(_can_score),
    Theme.DECLINING: _plays(_can_pair),
    Theme.LEAD: _plays(lambda view: not view.play.plays),
    Theme.FIVE_OR_21: _plays(_can_leave_5_or_21),
    Theme.OFFERING: _plays(_has_begun),
    Theme.TRAP: _plays(_has_begun),
    Theme.LOW_CARDS: _plays(lambda view: view.play.count > 15),
    Theme.COUNTING_OUT: _deals((PONE,), range(108, 116), range(110, 117)),
    Theme.PEGGING_OUT: _plays(_has_begun, range(117, 120), range(117, 120)),
    Theme.PAR: _deals((PONE,), range(100, 108), range(96, 104)),
    Theme.SKUNK: _deals((PONE,), range(78, 86), range(112, 118)),
}


def _tempting(advice: Advice) -> list[tuple[Card, ...]]:
    """Return the moves that a player might make: any card, but only a few of the throws."""
    if not isinstance(advice, Discards):
        return [one.cards for one in advice.options]
    best_hand = max(advice.options, key=lambda one: one.hand)
    obvious = best_hand, advice.best_for_points, runner_up(advice)
    return [rules_of_thumb.keep_sure_points(advice.view), *(one.cards for one in obvious)]


def teaches(advice: Advice, theme: Theme) -> bool:
    gap = WORTH_ASKING if advice.view.scores else CLEAR_POINTS
    wrong = {cards for cards in _tempting(advice) if advice.cost(cards) >= gap}
    return any(reason(advice, cards).theme is theme for cards in wrong)


def has_positions(theme: Theme) -> bool:
    return theme in _SOURCES


def find(theme: Theme, seed: int) -> Work[Question]:
    rng, tries = Random(seed), 0
    scoring = _WITH_SKUNKS if theme is Theme.SKUNK else None
    while True:
        yield tries / (tries + USUAL_TRIES)
        for view in _SOURCES[theme](rng):
            tries += 1
            done = tries / (tries + USUAL_TRIES)
            if not teaches((yield from within(advise(view, scoring), done, done)), theme):
                continue
            if view.is_throwing and not view.scores:
                return Question("throw", STANDARD.game, write_cards(view.held), view.dealer)
            return about(view, scoring)
