"""A position that a player describes from a real table, checked by playing it through a deal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from .audit import Audit
from .cards import JACK, Card, check_size
from .deal import Deal, replay
from .errors import ImpossibleError
from .moves import Cut, Lay, Move, SayGo, Throw
from .play import Play, Renege
from .player_view import PlayerView
from .rules import HEELS, MAX_TARGET, Rules
from .score_sheet import Entry, PegMove, Ruling, peg_entry
from .words import plural


def still_held(entered: Sequence[Card], play: Play, seat: int) -> tuple[Card, ...]:
    """Returns the cards in hand, given a list that may include some that have been laid."""
    held = list(entered)
    listed = play.laid_by(seat)[::-1][: max(0, len(held) - play.left(seat))]
    # A card with a suit has less choice of which it is, so it goes first.
    for card in sorted(listed, key=lambda one: not one.suit):
        alike = [c for c in held if c.rank == card.rank and card.suit in (c.suit or card.suit, "")]
        if not alike:
            raise ImpossibleError(f"You laid the {card.name}, which is not among your cards.")
        held.remove(card if card in alike else alike[0])
    return tuple(held)


class Pegged(NamedTuple):
    """What a deal has brought so far."""

    is_jack_cut: bool = False
    entries: tuple[Entry, ...] = ()  # one for each card, and then any penalty for a renege


NOTHING_PEGGED = Pegged()
_SPARE_PEG = 0  # the hole that the peg of an unknown caller starts from


def pegged_in(
    play: Play, cut: Card | None, audits: Mapping[int, Audit], renege: Renege | None
) -> Pegged:
    """Return what a play has pegged: the ruling for a card with an audit, or else its points."""
    sides, entries = play.rules.form.sides, []
    for at, laid in enumerate(play.plays):
        entry = Entry("play", laid.player % sides, laid.points)
        entries.append(_ruled(entry, audits[at], sides) if at in audits else entry)
    if renege:
        entries.append(Entry("renege", _caller(renege.player, sides), renege.penalty))
    return Pegged(cut is not None and cut.rank == JACK, tuple(entries))


def _caller(seat: int, sides: int) -> int:
    """Returns the side that gains by this seat's fault.

    With three sides the cards do not say who called, so a spare peg after theirs takes the points.
    """
    return (seat + 1) % sides if sides == 2 else sides


def _ruled(entry: Entry, audit: Audit, sides: int) -> Entry:
    ruling = Ruling(audit.actual, _caller(entry.side, sides), audit.called or 0)
    # No other mode moves a peg from where it was put.
    return entry._replace(points=audit.declared, ruling=ruling if audit.mode == "muggins" else None)


def _moves_far_from_the_hole(entry: Entry, rules: Rules) -> list[PegMove]:
    start = (*[0] * rules.form.sides, _SPARE_PEG)
    return [move for move, _ in peg_entry(entry, start, replace(rules, target=MAX_TARGET))]


def pegs_before(now: Sequence[int], pegged: Pegged, rules: Rules) -> list[int]:
    """Returns the pegs by side before the cut, worked back as if the hole played no part."""
    pegs, dealer = [*now, _SPARE_PEG], rules.form.dealer % rules.form.sides
    for entry in pegged.entries:
        for move in _moves_far_from_the_hole(entry, rules):
            pegs[move.side] -= move.points
    if pegged.is_jack_cut and rules.pegs_heels(pegs[dealer] - HEELS):
        pegs[dealer] -= HEELS
    return pegs[: len(now)]


def pegs_after(start: Sequence[int], pegged: Pegged, rules: Rules) -> list[int]:
    """Returns the pegs by side, given those before the cut. They stop when one goes out."""
    pegs, dealer = (*start, _SPARE_PEG), rules.form.dealer % rules.form.sides
    heels = HEELS if pegged.is_jack_cut and rules.pegs_heels(pegs[dealer]) else 0
    for entry in (Entry("heels", dealer, heels), *pegged.entries):
        for _, scores in peg_entry(entry, pegs, rules):
            pegs = scores
    return list(pegs[: len(start)])


def holes_needed(start: Sequence[int], pegged: Pegged, rules: Rules) -> dict[int, int]:
    """Returns, for each card laid before the game ended, the holes that its player still needed."""
    found = {}
    for at, entry in enumerate(pegged.entries):
        pegs = pegs_after(start, pegged._replace(entries=pegged.entries[:at]), rules)
        if entry.kind == "play" and max(pegs) < rules.game_hole:
            found[at] = rules.game_hole - pegs[entry.side]
    return found


def described(
    seat: int,
    held: Sequence[Card],
    play: Play,
    thrown: Sequence[Card] = (),
    cut: Card | None = None,
) -> PlayerView:
    """The view of a player whose turn it is in the play."""
    _check_turn(seat, held, play)
    form = play.rules.form
    known: list[list[Card]] = [[] for _ in range(form.players)]
    known[seat] = [*thrown, *play.laid_by(seat), *held]
    moves: list[Move] = [Throw((None,) * form.thrown)] * form.players
    if thrown:
        check_size("a throw", len(thrown), form.thrown)
        moves[seat] = Throw(tuple(thrown))
    moves += [Cut(cut), *(Lay(card) if card else SayGo() for card in play.steps)]
    deal, error = replay(Deal.at_table(known, play.rules), moves)
    if error:
        raise error
    return deal.seen_by(seat)


def _check_turn(seat: int, held: Sequence[Card], play: Play) -> None:
    for card in held:
        if card.suit and card in play.cards:
            raise ImpossibleError(f"The {card.name} is both held and played. Take one out.")
    if play.turn is None:
        raise ImpossibleError("The play is over, so there is nothing to advise.")
    if play.turn != seat:
        cure = ", or go" if play.go_possible else ""
        whose = "your opponent's" if play.rules.form.players == 2 else "the next player's"
        raise ImpossibleError(f"It is not your turn. Add {whose} card{cure}.")
    if len(held) != (left := play.left(seat)):
        holds = f"{plural(left, 'card')}, not {len(held)}"
        raise ImpossibleError(f"You have laid {len(play.laid_by(seat))}, so you hold {holds}.")
