"""Who can sit at a table: a person, or Muggins under one of its names."""

from collections.abc import Sequence

from muggins.game.terms import Counting, Player, Terms
from muggins.notation.names import player_key
from muggins.referee.errors import ImpossibleError
from muggins.referee.rules import check_choice, check_number
from muggins.referee.words import LONGEST_NAME

from .levels import LEVELS

HOST = 0  # this player is always a person, and results are told from their side
CAST = ("Muggins", "Nobby", "Peg", "Lurch")  # Muggins' names, by face
COUNTING = ("automatic", "hands", "all")  # what a person counts by hand
_AND = " & "
LONGEST_PLAYER_NAME = (LONGEST_NAME - len(_AND)) // 2  # partners' names make their side's


def person(name: str = "You", counting: str = "automatic") -> Player:
    check_choice("The counting", counting, COUNTING)
    return Player(name, counting=Counting(counting))


def muggins(level: str = "club", face: int = 0) -> Player:
    return Player(CAST[face], level, Counting.AUTOMATIC, face)


def filled(seats: Sequence[Player | None], level: str = "club") -> tuple[Player, ...]:
    """Return the players, from the first person round, with Muggins in each empty seat."""
    taken = {player_key(one.name) for one in seats if one}
    free = (face for face, name in enumerate(CAST) if player_key(name) not in taken)
    first = next((at for at, one in enumerate(seats) if one and one.is_person), 0)
    turned = (*seats[first:], *seats[:first])
    return tuple(one or muggins(level, next(free)) for one in turned)


def side_names(terms: Terms) -> tuple[str, ...]:
    sides = map(terms.players_of, range(terms.rules.form.sides))
    return tuple(_AND.join(terms.names[player] for player in side) for side in sides)


def check_players(players: Sequence[Player]) -> None:
    if not players[HOST].is_person:
        raise ImpossibleError("A table needs a person in its first seat.")
    for one in players:
        if not (player_key(one.name) and len(one.name) <= LONGEST_PLAYER_NAME):
            raise ImpossibleError(f"A name has 1 to {LONGEST_PLAYER_NAME} characters.")
        check_number("A face", one.face, 0, len(CAST) - 1)
        if one.is_person:
            check_choice("The counting", one.counting, COUNTING)
        else:
            check_choice("The level", one.level, LEVELS)
            check_choice("Muggins' counting", one.counting, (Counting.AUTOMATIC, Counting.CARELESS))
    if len({player_key(one.name) for one in players}) < len(players):
        raise ImpossibleError("Two players have the same name. Change one.")
