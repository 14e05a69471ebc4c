"""The decisions in a game, and the judging of each one from what its player could see."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple
from zlib import crc32

from ..analysis import outlook
from ..analysis.advice import advise, score_of
from ..analysis.incremental import Work
from ..notation.cards import write_cards
from ..notation.play import write_play
from ..notation.transcript import Dealt, Transcript, player_of
from ..notation.transcript_reader import is_in_doubt
from ..referee.cards import Card
from ..referee.deal import Deal
from ..referee.moves import Call, Declare, Lay, Throw
from ..referee.player_view import PlayerView

_DIGITS = 6


@dataclass(frozen=True)
class Choice:
    deal: int  # from 1
    kind: str  # throw, lay or count
    seat: int
    cards: tuple[Card, ...]  # thrown or laid. A count in the play has its card.
    before: Deal
    after: Deal  # a throw's is after the cut, and a count's is after any call
    declared: int = 0
    worth: int = 0  # what a count should have been

    @property
    def player(self) -> int:
        return player_of(self.seat, self.deal)

    @property
    def is_crib(self) -> bool:
        return self.before.counted == self.before.rules.form.players

    @cached_property
    def view(self) -> PlayerView:
        return self.before.seen_by(self.seat)

    @cached_property
    def key(self) -> str:
        """Changes with anything that could change the verdict, as a move taken back does."""
        view, after = self.view, self.after
        known = [*sorted(view.held), *sorted(view.thrown), *sorted(self.cards), after.cut]
        cards = write_cards(known)
        facts = f"{self.seat} {cards} {write_play(view.play)} {view.scores} {after.scores}"
        return f"{self.deal}{self.kind[0]}{crc32(f'{facts} {after.counted}'.encode()):x}"


class Verdict(NamedTuple):
    """The chances are those of the player who chose."""

    best: tuple[Card, ...]  # empty for a count
    best_win: float
    chosen_win: float
    points: float  # given up
    after_cut: float | None = None  # for a throw


class Choices(NamedTuple):
    graded: tuple[Choice, ...]
    unknown: tuple[str, ...]  # what could not be graded


# A game that is being played asks again after each move, and its earlier deals have not changed.
@lru_cache(maxsize=32)
def _in_deal(number: int, dealt: Dealt) -> Choices:
    moves, states = dealt.deal.moves, [Deal.begin(dealt.deal.setup)]
    for move in moves:
        states.append(states[-1].after(move))
    at_the_cut = next((state for state in states if state.is_cut), None)
    graded, unknown = [], []
    for at, (move, before) in enumerate(zip(moves, states, strict=False)):
        seat, is_called = before.to_act or 0, any(isinstance(m, Call) for m in moves[at + 1 :][:1])
        after, whose = states[at + (2 if is_called else 1)], ("pone's", "the dealer's")[seat]
        if isinstance(move, Throw):
            if None in (*move.cards, *before.keep(seat)):
                unknown.append(f"{whose} throw")
            elif at_the_cut:
                cards = tuple(filter(None, move.cards))
                graded.append(Choice(number, "throw", seat, cards, before, at_the_cut))
        elif isinstance(move, Lay):
            lay, worth = Choice(number, "lay", seat, (move.card,), before, after), _worth(after)
            if None in before.keep(seat):
                unknown.append(f"{whose} play")
                continue
            if lay.view.has_choice:
                graded.append(lay)
            if move.declared is not None and (move.declared or worth):
                graded.append(replace(lay, kind="count", declared=move.declared, worth=worth))
        elif isinstance(move, Declare) and before.counted in dealt.by_hand:
            if is_in_doubt(before, before.counted):
                unknown.append(f"{whose} count")
            else:
                worth = before.worth(before.counted) or 0
                graded.append(Choice(number, "count", seat, (), before, after, move.points, worth))
    return Choices(tuple(graded), tuple(dict.fromkeys(unknown)))


def _worth(deal: Deal) -> int:
    return deal.play.plays[-1].points


def choices_in(game: Transcript) -> list[Choices]:
    """By deal."""
    return [_in_deal(number, dealt) for number, dealt in enumerate(game.deals, 1)]


def judge(choice: Choice) -> Work[Verdict]:
    if choice.kind == "count":
        return (yield from _judge_count(choice))
    advice = yield from advise(choice.view)
    best, chosen, after_cut = advice.best, advice.option(choice.cards), None
    if choice.kind == "throw" and choice.after.cut and (score := score_of(choice.view)):
        after_cut = round(outlook.after_cut(choice.after.seen_by(choice.seat), score), _DIGITS)
    best = chosen if best[1:] == chosen[1:] else best
    return Verdict(
        best.cards, best.win, chosen.win, round(best.net - chosen.net, _DIGITS), after_cut
    )


def _judge_count(choice: Choice) -> Work[Verdict]:
    """An overcount that nobody calls gives nothing up. What it gains is luck."""
    seat, after = choice.seat, choice.after
    rightly = choice.before.after(Lay(choice.cards[0]) if choice.cards else Declare(choice.worth))
    ours, theirs = (after.scores[side] - rightly.scores[side] for side in (seat, 1 - seat))
    if choice.cards:
        best = yield from _chance_with(choice, choice.view)
        mine, their = choice.view.scores
        # The chance is the card's own, from where the pegs would have had to stand.
        moved = replace(choice.view, scores=(max(0, mine + min(0, ours)), their + theirs))
        if after.winner is not None:
            chosen = 1.0 if after.winner == seat else 0.0
        else:
            chosen = yield from _chance_with(choice, moved)
    else:
        best, chosen = outlook.in_show(rightly, seat), outlook.in_show(after, seat)
    best, chosen = round(best, _DIGITS), round(min(best, chosen), _DIGITS)
    return Verdict((), best, chosen, max(0, theirs - ours))


def _chance_with(choice: Choice, view: PlayerView) -> Work[float]:
    advice = yield from advise(view)
    return advice.option(choice.cards).win
