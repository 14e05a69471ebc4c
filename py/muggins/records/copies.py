"""Copies of one game, from playing on in two places. They share an id up to a dash."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..board.log import Game

_LONGEST_ROOT = 56  # an id has room for a copy's number after this


def root_of(game: Game) -> str:
    return game.id.partition("-")[0][:_LONGEST_ROOT]


def _number_of(game: Game) -> int:
    """Which copy this is, from 1."""
    number = game.id.rpartition("-")[2]
    return int(number) if "-" in game.id and number.isdigit() and len(number) < 7 else 1


def grouped(played: Iterable[Game]) -> dict[str, list[Game]]:
    """The copies of each game. The one that counts is first: the player's choice, or else the
    oldest that is finished."""
    copies: dict[str, list[Game]] = defaultdict(list)
    for game in sorted(played, key=lambda g: (-g.preferred, g.winner is None, _number_of(g))):
        copies[root_of(game)].append(game)
    return copies


def preferred(game: Game, played: Iterable[Game]) -> Game:
    return replace(game, preferred=grouped(played)[root_of(game)][0].preferred + 1)


class Gains(NamedTuple):
    """What an import brings."""

    new: list[Game]
    longer: list[Game]
    copies: list[Game]


def _leads_to(earlier: Game, later: Game) -> bool:
    """Names are left out, since a player may have been renamed on one device."""
    same_start = (earlier.rules, earlier.first_dealer) == (later.rules, later.first_dealer)
    return same_start and later.applied[: len(earlier.applied)] == earlier.applied


def _has_all_of(ours: Game, theirs: Game) -> bool:
    """What was undone here stays undone, unless redoing it has won the game."""
    with_redo = ours if theirs.winner is not None else replace(ours, undone=0)
    return _leads_to(theirs, with_redo) and (theirs.winner is None or ours.winner is not None)


def _lowers(ours: Game, theirs: Game) -> bool:
    figures = zip(ours.scores + ours.game_points, theirs.scores + theirs.game_points, strict=True)
    return any(after < before for before, after in figures)


def gains(here: Iterable[Game], imported: Iterable[Game]) -> Gains:
    """Nothing that stands here is lowered: a game that would do that is kept as a copy."""
    found, copies = Gains([], [], []), grouped(here)
    were_here = set(copies)
    for game in imported:
        known = copies[root_of(game)]
        if any(ours.applied == game.applied or _has_all_of(ours, game) for ours in known):
            continue
        shorter = [ours for ours in known if _leads_to(ours, game) and not _lowers(ours, game)]
        if root_of(game) not in were_here and game.id not in [ours.id for ours in known]:
            (found.copies if known else found.new).append(game)
        elif shorter:
            ours = shorter[0]
            game = replace(ours, changes=game.changes, undone=game.undone)
            known.remove(ours)
            found.longer.append(game)
        else:
            number = max(map(_number_of, known)) + 1
            game = replace(game, id=f"{root_of(game)}-{number}", preferred=0)
            found.copies.append(game)
        known.append(game)
    return found
