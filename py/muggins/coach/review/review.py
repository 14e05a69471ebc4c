"""A game's verdicts, put together: the decisions, the errors and the luck."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import NamedTuple

from muggins.coach.themes import Theme
from muggins.engine.advice import (
    Payoff,
    at_the_end,
    before_deal,
    from_the_pegs,
    in_show,
    rules_ignored,
)
from muggins.game.game import Game
from muggins.referee.cards import Card, faces
from muggins.referee.deal import Phase
from muggins.referee.game_points import counts_skunks
from muggins.referee.moves import Claim, Declare, Lay, SayGo
from muggins.referee.score_sheet import Scores
from muggins.referee.speaker import Speaker
from muggins.referee.words import listed, plural
from muggins.work import Work, within

from .accuracy import accuracy
from .choices import Choice, Counted, choices_in
from .counts import why_counted
from .position import Position, position_of
from .verdicts import Verdict, judge

KINDS = ("throw", "lay", "count")  # what errors are added up under. A call goes with the counts.
LEAST_COSTS = {"blunder": 0.05, "mistake": 0.015, "slip": 0}  # by the grade of a mistake
MISCOUNT = "miscount"  # the grade of a wrong count that gave up nothing to speak of
_NOTHING = 0.0005  # a smaller cost would read as 0.0%
_DIGITS = 6

Decided = tuple[Card, ...] | Card | int  # a throw, a card, or the points counted or called


@dataclass(frozen=True)
class Decision:
    deal: int  # from 1
    player: int
    kind: str
    chosen: Decided
    best: Decided
    cost: float  # the value that was given up
    points: float
    grade: str  # best, tie, slip, mistake, blunder or miscount
    choice: Choice = field(repr=False, compare=False)
    verdict: Verdict = field(repr=False, compare=False)

    def __repr__(self) -> str:
        return f"<Decision deal {self.deal}, player {self.player}: {self.told}, {self.grade}>"

    @property
    def is_mistake(self) -> bool:
        return not self.verdict.is_right

    @property
    def why(self) -> str:
        """What was wrong with a mistake, or good about a right move."""
        choice = self.choice
        if choice.counted:
            return why_counted(choice, choice.counted, self.verdict.is_right)
        return self.verdict.reason.told(*map(Speaker.named, choice.names))

    @property
    def themes(self) -> tuple[Theme, ...]:
        return self.verdict.reason.themes

    @property
    def theme(self) -> Theme:
        return self.verdict.reason.theme

    @property
    def accuracy(self) -> float | None:
        """This is from 0 to 100, or None where there was nothing to choose between the moves."""
        return accuracy([self.verdict.stake])

    @property
    def position(self) -> Position:
        return position_of(self.choice)

    @property
    def told(self) -> str:
        """What was done, and what was better."""
        if self.is_mistake and self.kind == "call" and self.choice.counted:
            return f"{self.done}, when it was worth {self.choice.counted.worth}"
        return f"{self.done}, not {_in_words(self.best)}" if self.is_mistake else self.done

    @property
    def done(self) -> str:
        if not (counted := self.choice.counted):
            return f"{'threw' if self.kind == 'throw' else 'laid'} {_in_words(self.chosen)}"
        what = _what_was_counted(self.choice, counted)
        if self.kind == "count":
            return f"counted {what} as {counted.declared}"
        if counted.called is None:
            return f"let {what} stand at {counted.declared}"
        return f"called {self.chosen} on {what}, counted as {counted.declared}"


def _what_was_counted(choice: Choice, counted: Counted) -> str:
    match counted.move:
        case Lay(card):
            return f"the {card.face}"
        case SayGo():
            return "the go"
        case Declare():
            return "the crib" if choice.is_crib else "the hand"
        case Claim():
            return "a score in the play" if choice.before.phase is Phase.PLAY else "a score"


def _in_words(move: Decided) -> str:
    if isinstance(move, Card):
        return move.face
    return faces(move) if isinstance(move, tuple) else str(move)


def grade_of(choice: Choice, verdict: Verdict) -> str:
    if verdict.is_right:
        return "best" if choice.counted or sorted(verdict.best) == sorted(choice.cards) else "tie"
    cost = verdict.best_value - verdict.chosen_value
    if choice.kind == "count" and cost < _NOTHING:
        return MISCOUNT
    return next(grade for grade, least in LEAST_COSTS.items() if cost >= least)


def decision_of(choice: Choice, verdict: Verdict) -> Decision:
    chosen: Decided = choice.cards
    best: Decided = verdict.best
    if choice.kind == "lay":
        chosen, best = choice.cards[0], verdict.best[0]
    elif (counted := choice.counted) and choice.kind == "count":
        chosen, best = counted.declared, counted.worth
    elif counted:  # a call with no number is for the whole gap
        chosen, best = 0 if counted.called is None else counted.called or counted.gap, counted.gap
    cost = round(verdict.best_value - verdict.chosen_value, _DIGITS)
    named = choice.deal, choice.player, choice.kind, chosen, best
    return Decision(*named, cost, verdict.points, grade_of(choice, verdict), choice, verdict)


class Luck(NamedTuple):
    """Where one player's luck fell, as they saw it."""

    deal: float  # the cards that they were dealt
    cut: float
    hidden: float  # the other players' cards, and so the play and the crib


@dataclass(frozen=True)
class Review:
    """Its figures are by player, from the first deal's pone. Partners share a score and luck."""

    decisions: tuple[Decision, ...]
    starts: tuple[float, ...]  # each value, which with no scoring is the chance of winning
    ends: tuple[float, ...]
    notes: tuple[str, ...]
    game: Game = field(repr=False, compare=False)
    waiting: int = 0  # the decisions that are still to be judged

    def __repr__(self) -> str:
        errors = listed(f"{cost:.1%}" for cost in self.errors)
        decisions = plural(len(self.decisions), "decision")
        return f"<Review of {decisions}: errors {errors}, luck {self.luck:+.1%}>"

    @property
    def names(self) -> tuple[str, ...]:
        return self.game.terms.names

    @property
    def players(self) -> range:
        return range(len(self.names))

    @property
    def scores(self) -> Scores:
        return tuple(self.game.scores[self.game.terms.side_of(one)] for one in self.players)

    @property
    def errors(self) -> tuple[float, ...]:
        return tuple(self.cost_of(player, *KINDS) for player in self.players)

    @cached_property
    def lucks(self) -> tuple[float, ...]:
        """The part of each player's swing that nobody's errors explain.

        What one side gives up is shared equally by the others.
        """
        errors, other_sides, found = self.errors, self.game.terms.rules.form.sides - 1, []
        for player in self.players:
            theirs = sum(errors[one] for one in self.opponents_of(player))
            ours = sum(errors) - theirs
            found.append(self.ends[player] - self.starts[player] + ours - theirs / other_sides)
        return tuple(found)

    @property
    def accuracy(self) -> tuple[float | None, ...]:
        """Each player's is from 0 to 100, or None if they had nothing to decide."""
        return tuple(map(self.accuracy_of, self.players))

    # These three are player 0's.

    @property
    def start(self) -> float:
        return self.starts[0]

    @property
    def end(self) -> float:
        return self.ends[0]

    @property
    def luck(self) -> float:
        return self.lucks[0]

    def opponents_of(self, player: int) -> list[int]:
        """Return the players of the other sides, in the order of play."""
        side_of, after = self.game.terms.side_of, [*self.players[player:], *self.players[:player]]
        return [one for one in after if side_of(one) != side_of(player)]

    def decisions_of(self, player: int, *kinds: str) -> list[Decision]:
        """Return the player's decisions of these kinds, or of every kind if none is given."""
        kinds = kinds or KINDS
        kinds += ("call",) if "count" in kinds else ()
        return [one for one in self.decisions if one.player == player and one.kind in kinds]

    def accuracy_of(self, player: int, *kinds: str) -> float | None:
        own = self.decisions_of(player, *kinds)
        moves = [one.verdict.stake for one in own if not one.choice.counted]
        return accuracy(moves, [one.verdict.stake for one in own if one.choice.counted])

    def cost_of(self, player: int, *kinds: str) -> float:
        return sum(one.cost for one in self.decisions_of(player, *kinds))

    def cost_by_theme(self, player: int) -> dict[Theme, float]:
        """Return the points lost, the costliest first. A mistake with two themes is in both."""
        costs: dict[Theme, float] = {}
        for one in self.mistakes_of(player):
            for theme in one.themes:
                costs[theme] = costs.get(theme, 0) + one.verdict.stake.lost
        return dict(sorted(costs.items(), key=lambda item: -item[1]))

    def mistakes_of(self, player: int) -> list[Decision]:
        return [one for one in self.decisions if one.player == player and one.is_mistake]

    def luck_of(self, player: int) -> Luck:
        deal = cut = 0.0
        for one in self.decisions:
            if (one.player, one.kind) == (player, "throw"):
                before = _before(self.game, one.deal, player)
                deal += one.verdict.best_value - before
                if one.verdict.after_cut is not None:
                    cut += one.verdict.after_cut - one.verdict.chosen_value
        return Luck(deal, cut, self.lucks[player] - deal - cut)

    @cached_property
    def chances(self) -> tuple[list[float], ...]:
        """Each player's chance of winning before each deal, and then at the end."""
        game, ends = self.game, self.ends
        if counts_skunks(game.terms.scoring):  # the values are then not chances
            game = replace(game, terms=replace(game.terms, scoring=None))
            ends = _by_player(game, partial(_end, game, []))
        deals = range(1, len(game.deals) + 1)
        return tuple(
            [*(_before(game, deal, player) for deal in deals), ends[player]]
            for player in self.players
        )


def _before(game: Game, deal: int, player: int) -> float:
    terms, scores = game.terms, game.deals[deal - 1].deal.setup.scores
    chances = before_deal(scores, terms.rules, terms.seat_of(player, deal))
    return Payoff(terms.scoring).value(chances)


def _end(game: Game, decisions: list[Decision], player: int) -> float:
    """Return the player's last value. Where a game stops short, it is the last estimate."""
    terms, last, number = game.terms, game.deals[-1], game.number
    seat, payoff = game.seat_of(player), Payoff(terms.scoring)
    if terms.rules.game_hole in last.scores:
        return payoff.value(at_the_end(last.scores, terms.rules, seat))
    if last.is_over:
        scores = terms.carried(last.scores, number, number + 1)
        return payoff.value(before_deal(scores, terms.rules, terms.seat_of(player, number + 1)))

    def as_own(value: float, seen_by: int) -> float:
        return value if terms.side_of(seen_by) == terms.side_of(player) else 1 - value

    # Another player's estimate tells this one's only where there are two sides.
    has_two_sides = terms.rules.form.sides == 2
    in_last = [one for one in decisions if one.deal == number]
    in_last = [one for one in in_last if has_two_sides or one.player == player]
    if last.deal.phase is Phase.SHOW:
        knows = [one.player for one in in_last if one.kind == "throw"] or [player]
        viewer = player if player in knows else knows[0]
        return as_own(payoff.value(in_show(last.deal, game.seat_of(viewer))), viewer)
    if not in_last or any(isinstance(move, Claim) for move in last.deal.moves):
        return payoff.value(from_the_pegs(last.deal, seat))
    # The player's own estimate is taken, unless a miscount has moved the pegs since.
    informative = [
        one for one in in_last if one.player == player or (one.choice.counted and one.points)
    ]
    latest = (informative or in_last)[-1]
    verdict = latest.verdict
    value = verdict.chosen_value if verdict.after_cut is None else verdict.after_cut
    return as_own(value, latest.player)


def _by_player(game: Game, value_for: Callable[[int], float]) -> tuple[float, ...]:
    """Return each player's value. With two sides, player 0's gives all of the others."""
    form, first = game.terms.rules.form, round(value_for(0), _DIGITS)
    if form.sides == 2:
        return (first, 1 - first) * (form.players // 2)
    return (first, *(round(value_for(player), _DIGITS) for player in range(1, form.players)))


def review_from(game: Game, verdicts: Mapping[str, Verdict]) -> Review:
    """Return the review of the decisions that have a verdict under their choice's key."""
    decisions, notes, waiting = [], list(game.notes), 0
    for number, (graded, unknown) in enumerate(choices_in(game), 1):
        judged = [(choice, verdicts.get(choice.key)) for choice in graded]
        decisions += [decision_of(choice, verdict) for choice, verdict in judged if verdict]
        waiting += sum(verdict is None for _, verdict in judged)
        if unknown:
            notes.append(f"Deal {number}: not graded, for want of cards: {listed(unknown)}.")
    notes += rules_ignored(game.terms.rules)
    starts = _by_player(game, partial(_before, game, 1))
    ends = _by_player(game, partial(_end, game, decisions))
    return Review(tuple(decisions), starts, ends, tuple(notes), game, waiting)


def unjudged(game: Game, verdicts: Mapping[str, Verdict]) -> list[Choice]:
    return [one for deal in choices_in(game) for one in deal.graded if one.key not in verdicts]


def judge_all(choices: Sequence[Choice]) -> Work[dict[str, Verdict]]:
    verdicts, size = {}, len(choices)
    for done, choice in enumerate(choices):
        yield done / size
        verdicts[choice.key] = yield from within(judge(choice), done / size, (done + 1) / size)
    return verdicts


def review_game(game: Game) -> Work[Review]:
    return review_from(game, (yield from judge_all(unjudged(game, {}))))
