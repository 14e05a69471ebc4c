"""What is said of a count that was wrong or was called: the call, and what it did to the pegs."""

from muggins.game.events import LetStand
from muggins.referee.moves import Call
from muggins.referee.play_scoring import LAST_CARD
from muggins.referee.words import plural
from muggins.table.game import TableGame

_OPPONENT = 1
TERMS_OF_A_CALL = (
    "You peg the number that you name, up to the true miss. "
    "If the count is right, Muggins pegs that number."
)


def last_pegs(solo: TableGame) -> str:
    return solo.sheet.standing.rows[-1].told(solo.sheet.speakers)


def on_a_card(solo: TableGame) -> str:
    """Return the ruling on the player's card that Muggins has just called."""
    laid, pegged = solo.game.deal.play.plays[-1], solo.game.deal.entries[-1].points
    said = f"It is worth {laid.points}, not {pegged}."
    if 0 < laid.go_point <= pegged:
        ending = "the last card" if LAST_CARD in laid.pegs else "the go"
        worth, claim = laid.points - laid.go_point, pegged - laid.go_point
        said = f"It is worth {worth}, not {claim}, besides {laid.go_point} for {ending}."
    return f"{said} {_after_a_call(solo, laid.points)}"


def on_a_show(solo: TableGame, worth: int) -> str:
    """Return the ruling on the count that was just made. A true one that stands needs none."""
    move, said = solo.game.last_move, solo.game.deal.entries[-1].points
    if isinstance(move, Call):
        return _after_a_call(solo, worth, move.number)
    if move == LetStand(was_doubted=True):
        if said == worth:
            return "Its count was true. Calling too many costs nothing."
        return f"You called too many, but it was {worth - said} short, so the {said} stands."
    if said != worth:
        return f"It was not called, so the {said} stands."
    return "Its count was true." if isinstance(move, LetStand) else ""


def _after_a_call(solo: TableGame, worth: int, named: int = 0) -> str:
    row = solo.sheet.standing.rows[-1]
    said, pegs = row.entry.points, last_pegs(solo)
    true = "Its count was true. " if said == worth else ""
    if min(said, worth) >= row.needs:
        return f"{true}{pegs} That is out, so the call changes nothing."
    if said > worth and named:
        return f"Nothing was missed, but your call found an overcount. {pegs}"
    if said < worth and not (solo.terms.rules.muggins or solo.terms.rules.give_back):
        return f"{pegs} The rule of muggins is off, so nobody pegs the rest."
    if row.entry.side == _OPPONENT and said < worth and named != worth - said:
        return f"You called {named}, and it missed {plural(worth - said, 'point')}. {pegs}"
    return true + pegs
