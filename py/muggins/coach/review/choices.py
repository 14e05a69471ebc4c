"""The decisions in a game: each throw, card, count and call."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple
from zlib import crc32

from muggins.game.game import Game
from muggins.game.played_deal import PlayedDeal
from muggins.game.terms import Terms
from muggins.notation.cards import write_cards
from muggins.notation.play import write_play
from muggins.notation.seats import spoken
from muggins.referee.cards import Card
from muggins.referee.deal import Deal
from muggins.referee.moves import Call, Claim, Declare, EndPlay, Lay, Move, SayGo, Throw
from muggins.referee.player_view import PlayerView

Counting = Lay | SayGo | Declare | Claim  # the moves that can declare a score


class Counted(NamedTuple):
    """A score that was declared, and is known to be right or wrong."""

    move: Counting
    seat: int
    declared: int
    worth: int
    called: int | None  # the number that the opponent named, or 0. None if it was not called.
    caller: int  # the seat that called, or else the next player's

    @property
    def gap(self) -> int:
        return abs(self.worth - self.declared)

    @property
    def rightly(self) -> Counting:
        if isinstance(self.move, Declare | Claim):
            return replace(self.move, points=self.worth)
        return replace(self.move, declared=None)


@dataclass(frozen=True)
class Choice:
    deal: int  # from 1
    kind: str  # throw, lay, count or call
    seat: int
    cards: tuple[Card, ...]  # thrown or laid. A count in the play has its card, as has its call.
    before: Deal  # a call's is before its count
    after: Deal  # a throw's is after the cut, and a count's is after the best call
    counted: Counted | None = None  # for a count or a call
    best_after: Deal | None = None  # likewise: where the best count or call would have led
    scoring: str | None = None  # the game's
    player: int = 0  # who is in that seat
    names: tuple[str, ...] = ("You",)  # theirs, and then the next player's

    @property
    def is_crib(self) -> bool:
        return self.before.counted == self.before.rules.form.players

    @property
    def was_let_off(self) -> bool:
        """Whether this is a miscount that the opponent's call did not make the most of."""
        if self.kind != "count" or not self.counted:
            return False
        as_it_went = self.before.after(self.counted.move)
        if self.counted.called is not None:
            as_it_went = as_it_went.after(Call(self.counted.caller, self.counted.called))
        return as_it_went.scores != self.after.scores

    @cached_property
    def view(self) -> PlayerView:
        return self.before.seen_by(self.seat)

    @cached_property
    def key(self) -> str:
        """The key changes with anything that could change the verdict, such as a take-back."""
        view, after = self.view, self.after
        known = [*sorted(view.held), *sorted(view.thrown), *sorted(self.cards), after.cut]
        cards = write_cards(known)
        facts = f"{self.seat} {cards} {write_play(view.play)} {view.scores} {after.scores}"
        facts += f" {after.counted}"
        if self.kind == "call" or (self.counted and isinstance(self.counted.move, Claim)):
            facts += f" {self.kind} {len(self.before.entries)}"  # no card tells these apart
        return f"{self.deal}{self.kind[0]}{crc32(facts.encode()):x}"


class Choices(NamedTuple):
    graded: tuple[Choice, ...]
    unknown: tuple[str, ...]  # what could not be graded


def _scorer(before: Deal, move: Counting) -> int:
    """Return the seat whose points the move declares."""
    if isinstance(move, Claim):
        return move.seat
    return before.play.plays[-1].player if isinstance(move, SayGo) else before.to_act or 0


def _count_and_call(
    number: int, before: Deal, move: Counting, call: Call | None
) -> Iterator[Choice]:
    """Yield the choice of a count, and then that of each call that could have changed the pegs.

    A miscount costs what the best call makes of it, and a poorer call gives some of that back.
    So no part of it is left to be taken for luck.
    """
    declared = before.after(move)
    form, seat = before.rules.form, _scorer(before, move)
    points, worth = declared.entries[-1].points, declared.declared_worth or 0
    # Where nobody called, the next player of each other side let it stand.
    callers = [call.seat] if call else [(seat + on) % form.players for on in range(1, form.sides)]
    counted = Counted(move, seat, points, worth, call.number if call else None, callers[0])
    cards = (move.card,) if isinstance(move, Lay) else ()
    as_it_went = declared.after(call) if call else declared
    # With muggins off, a call on a miss gains its caller nothing, and is only a courtesy.
    is_courtesy = points < worth and not before.rules.muggins
    best_calls = [as_it_went if is_courtesy else declared.after(Call(one)) for one in callers]
    if points or worth or isinstance(move, Declare):
        rightly = before.after(counted.rightly)
        yield Choice(number, "count", seat, cards, before, best_calls[0], counted, rightly)
    for caller, best_call in zip(callers, best_calls, strict=True):
        if not is_courtesy and {best_call.scores, as_it_went.scores} != {declared.scores}:
            yield Choice(number, "call", caller, cards, before, as_it_went, counted, best_call)


def _is_checkable(dealt: PlayedDeal, before: Deal, move: Move) -> bool:
    match move:
        case Lay(declared=int()) | SayGo(declared=int()) | Claim(worth=int()):
            return True
        case Declare(worth=worth) if before.counted in dealt.by_hand:
            return worth is not None or not before.is_in_doubt(before.counted)
        case _:
            return False


def _in_game(choice: Choice, terms: Terms) -> Choice:
    player = terms.player_at(choice.seat, choice.deal)
    names = terms.names[player], terms.names[(player + 1) % len(terms.names)]
    return replace(choice, scoring=terms.scoring, player=player, names=names)


# A game that is being played asks again after each move, and its earlier deals have not changed.
@lru_cache(maxsize=32)
def _in_deal(number: int, dealt: PlayedDeal, terms: Terms) -> Choices:
    moves, states = dealt.deal.moves, [Deal.begin(dealt.deal.setup)]
    for move in moves:
        states.append(states[-1].after(move))
    at_the_cut = next((state for state in states if state.is_cut), None)
    graded, unknown = list[Choice](), []
    for at, (move, before) in enumerate(zip(moves, states, strict=False)):
        call = next((later for later in moves[at + 1 : at + 2] if isinstance(later, Call)), None)
        seat, after = before.to_act or 0, states[at + (2 if call else 1)]
        whose = f"{spoken(seat, terms.rules.form)}'s"
        if isinstance(move, Throw):
            if None in (*move.cards, *before.keep(seat)):
                unknown.append(f"{whose} throw")
            elif at_the_cut:
                cards = tuple(filter(None, move.cards))
                graded.append(Choice(number, "throw", seat, cards, before, at_the_cut))
        elif isinstance(move, Lay):
            if None in before.keep(seat):
                unknown.append(f"{whose} play")
            elif (lay := Choice(number, "lay", seat, (move.card,), before, after)).view.has_choice:
                graded.append(lay)
        elif isinstance(move, EndPlay) and not dealt.irregular_play:
            unknown.append("the rest of the play" if before.play.plays else "the play")
        if isinstance(move, Counting) and _is_checkable(dealt, before, move):
            graded += _count_and_call(number, before, move, call)
        elif isinstance(move, Declare) and before.counted in dealt.by_hand:
            unknown.append(f"{whose} count")
    in_game = tuple(_in_game(one, terms) for one in graded)
    return Choices(in_game, tuple(dict.fromkeys(unknown)))


def choices_in(game: Game) -> list[Choices]:
    """Return the choices of each deal."""
    return [_in_deal(number, dealt, game.terms) for number, dealt in enumerate(game.deals, 1)]
