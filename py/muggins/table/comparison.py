"""Two finished games on the same terms: how well each was played, and where they parted."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from muggins.coach.review.choices import Choice, choices_in
from muggins.coach.review.review import Review, judge_all, review_from
from muggins.coach.review.verdicts import Verdict
from muggins.game.game import Game
from muggins.referee.cards import Card
from muggins.work import Work

from .game import TableGame
from .levels import LEVELS, choose
from .players import HOST

Pair = tuple[TableGame, TableGame]  # the player's game, and the friend's

# Releases differ in what they think a move is worth, and most of all when a player may peg out.
_LEEWAY, _LEEWAY_AT_THE_HOLE = 0.03, 0.25
_PEGGING_DISTANCE = 10  # holes


class Parting(NamedTuple):
    """The first different choice of a deal. What follows it cannot be compared card for card."""

    deal: int  # from 1
    choices: tuple[Choice, Choice]


class Appraisal(NamedTuple):
    reviews: tuple[Review, ...]  # of each game, with at least the player's own decisions
    odd_deal: int | None  # the first in the friend's game where Muggins is not playing its level


def _level(game: TableGame, choice: Choice) -> str:
    return game.for_review.terms.players[choice.player].level or ""


def _moves(game: TableGame, by_muggins: bool = False) -> list[Choice]:
    """Return the person's throws and cards, or Muggins', where there was a choice."""
    every = (choice for deal in choices_in(game.for_review) for choice in deal.graded)
    return [one for one in every if bool(_level(game, one)) == by_muggins and not one.counted]


def partings(games: Pair) -> Iterator[Parting]:
    ours, theirs = map(_moves, games)
    for deal in range(1, min(table.game.number for table in games) + 1):
        in_deal = ([one for one in moves if one.deal == deal] for moves in (ours, theirs))
        for one, other in zip(*in_deal, strict=False):
            if sorted(one.cards) != sorted(other.cards):
                yield Parting(deal, (one, other))
                break


def dealt(game: Game, deal: int) -> list[Card]:
    hands = game.deals[deal - 1].deal.setup.hands
    return sorted(filter(None, hands[game.terms.seat_of(HOST, deal)]))


def appraised(games: Pair, known: tuple[tuple[str, Verdict], ...]) -> Work[Appraisal]:
    """Review both games, and check that Muggins played its level in the friend's.

    The known verdicts serve both games, wherever the two came to the same decision.
    """
    verdicts, theirs = dict(known), games[1]
    wanted = {
        choice.key: choice
        for game in games
        for deal in choices_in(game.for_review)
        for choice in deal.graded
        if choice.player == game.player or (game is theirs and not LEVELS[_level(game, choice)])
    }
    verdicts |= yield from judge_all([one for key, one in wanted.items() if key not in verdicts])
    odd_deal = yield from _odd_deal(theirs, verdicts)
    return Appraisal(tuple(review_from(game.for_review, verdicts) for game in games), odd_deal)


def _odd_deal(game: TableGame, verdicts: Mapping[str, Verdict]) -> Work[int | None]:
    """Return the first deal in which the link has Muggins make a move that its level would not."""
    for choice in _moves(game, by_muggins=True):
        if LEVELS[level := _level(game, choice)]:
            is_usual = sorted((yield from choose(choice.view, level))) == sorted(choice.cards)
        else:
            is_usual = _could_be_experts(choice, verdicts[choice.key])
        if not is_usual:
            return choice.deal
    return None


def _could_be_experts(choice: Choice, verdict: Verdict) -> bool:
    """Return whether the move is close enough to the best for another release to have chosen it."""
    may_peg_out = choice.view.rules.game_hole - max(choice.view.scores) <= _PEGGING_DISTANCE
    leeway = _LEEWAY_AT_THE_HOLE if may_peg_out else _LEEWAY
    return verdict.best_value - verdict.chosen_value < leeway
