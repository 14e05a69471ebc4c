"""What is said of a count that was wrong or was called: the call, and what it did to the pegs."""

from muggins.referee.play_scoring import LAST_CARD
from muggins.referee.words import plural
from muggins.solo import log
from muggins.solo.game import MUGGINS, NAMES, SoloGame

TERMS_OF_A_CALL = (
    "You peg the number that you name, up to the true miss. "
    "If the count is right, Muggins pegs that number."
)


def last_pegs(game: SoloGame) -> str:
    return game.sheet.standing.rows[-1].told(NAMES)


def on_a_card(game: SoloGame) -> str:
    """For the player's card that Muggins has just called."""
    laid, pegged = game.deal.play.plays[-1], game.deal.entries[-1].points
    said = f"It is worth {laid.points}, not {pegged}."
    if 0 < laid.go_point <= pegged:
        ending = "the last card" if LAST_CARD in laid.pegs else "the go"
        worth, claim = laid.points - laid.go_point, pegged - laid.go_point
        said = f"It is worth {worth}, not {claim}, besides {laid.go_point} for {ending}."
    return f"{said} {_after_a_call(game, laid.points)}"


def on_a_show(game: SoloGame, worth: int) -> str:
    """For the hand or crib that has just been counted. A true count that stands needs nothing."""
    word, said = game.last_word, game.deal.entries[-1].points
    if word.startswith(log.CALL):
        return _after_a_call(game, worth)
    if word == log.WRONG:
        if said == worth:
            return "Its count was true. Calling too many costs nothing."
        return f"You called too many, but it was {worth - said} short, so the {said} stands."
    if said != worth:
        return f"It was not called, so the {said} stands."
    return "Its count was true." if word == log.PASS else ""


def _after_a_call(game: SoloGame, worth: int) -> str:
    row, named = game.sheet.standing.rows[-1], log.number_in(game.last_word)
    said, pegs = row.entry.points, last_pegs(game)
    true = "Its count was true. " if said == worth else ""
    if min(said, worth) >= row.needs:
        return f"{true}{pegs} That is out, so the call changes nothing."
    if said > worth and named:
        return f"Nothing was missed, but your call found an overcount. {pegs}"
    if said < worth and not (game.rules.muggins or game.rules.give_back):
        return f"{pegs} The rule of muggins is off, so nobody pegs the rest."
    if row.entry.side == MUGGINS and said < worth and named != worth - said:
        return f"You called {named}, and it missed {plural(worth - said, 'point')}. {pegs}"
    return true + pegs
