"""Board position in two-player six-card, by DeLynn Colvert's theory of 26.

A player averages 16 as dealer and 10 as pone. John Chambers and Michael Schell give the holes from
which to deal: 18, 44, 70 and 96 of 121.
"""

from muggins.referee.rules import STANDARD, Rules

CYCLE = 26
AS_PONE = 10
_LAST_PAR = 25  # holes from the game hole
_STAGE = CYCLE // 2  # the par holes of dealer and pone take turns, a deal apart
_WITHIN_REACH = 8  # holes from par: further off, no way of playing one deal changes the position


def par_holes(target: int) -> range:
    return range(target - _LAST_PAR, 0, -CYCLE)


def surpluses(pone: int, dealer: int, target: int) -> tuple[int, int]:
    """Return how far pone and the dealer are past par before a deal. Short of it is negative.

    The leader's par is the nearest one. The other player's is the one that beats it, or if the
    leader is short, the one that takes advantage.
    """
    last = target - _LAST_PAR
    # On one scale, where the dealer's pars are the even stages and pone's the odd ones.
    places = [pone + AS_PONE - last - _STAGE, dealer - last]
    leader = places.index(max(places))
    offset = _STAGE if leader == 0 else 0
    par = min(round((places[leader] - offset) / CYCLE) * CYCLE + offset, offset)
    other = par + _STAGE if places[leader] >= par else par - _STAGE
    pars = (par, other) if leader == 0 else (other, par)
    return places[0] - pars[0], places[1] - pars[1]


def advice(name: str, surplus: int) -> str:
    """Tell a player who is short of par to play on, and one who has reached it to play off."""
    return f"{name} play on (−{-surplus})" if surplus < 0 else f"{name} play off (+{surplus})"


def matters(pone: int, dealer: int, rules: Rules) -> bool:
    """Whether par is worth telling: from halfway to the last deal, with a player close to it."""
    target = rules.game_hole
    if rules.form != STANDARD.form or not target // 2 <= max(pone, dealer) < target - _STAGE:
        return False
    is_near = min(map(abs, surpluses(pone, dealer, target))) <= _WITHIN_REACH
    return is_near and abs(pone - dealer) <= CYCLE


def standing(surplus: int) -> str:
    if not surplus:
        return "on par"
    return f"{surplus} ahead of par" if surplus > 0 else f"{-surplus} short of par"


def plan(surplus: int) -> str:
    if surplus < 0:
        return "Play on: take risks for points."
    return "Play off: give little away."
