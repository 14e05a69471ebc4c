"""What is said of a score that was wrong or was called: the call, and what it did to the pegs."""

from muggins.game.events import LetStand
from muggins.game.game import Game
from muggins.referee.moves import Call
from muggins.referee.play_scoring import LAST_CARD
from muggins.referee.speaker import Speaker
from muggins.referee.words import listed, plural
from muggins.table.game import TableGame

from . import people


def _scorer(game: Game) -> int:
    """Return the player who made the last count, or before the show laid the last card."""
    deal = game.deal
    if deal.counted:
        return game.owner_of(deal.counted - 1)
    return game.player_at(deal.play.plays[-1].player)


def _person_who_scored(game: Game) -> Speaker | None:
    """Return None for Muggins, which a ruling speaks of as "it"."""
    player = _scorer(game)
    return people.speaker(game, player) if people.is_person(game, player) else None


def invitation(game: Game) -> str:
    callers = listed((people.speaker(game, one).first.name for one in game.callers), "or")
    return f"{callers} may call it, and Muggins will rule."


def question(game: Game) -> str:
    person = _person_who_scored(game)
    who = person.first.name if person else "It"
    return f"{who} said {game.deal.entries[-1].points}. How many were missed?"


def terms_of_a_call(game: Game) -> str:
    pegs = people.speaker(game, _scorer(game)).does("peg")
    return (
        "You peg the number that you name, up to the true miss. "
        f"If the count is right, {pegs} that number."
    )


def last_pegs(table: TableGame) -> str:
    """Return the words for what the last entry on the score sheet did to the pegs."""
    return table.sheet.standing.rows[-1].told(table.sheet.speakers)


def on_a_card(table: TableGame) -> str:
    """Return the ruling on the last card, if its score has just been called or let stand."""
    if not isinstance(table.game.last_move, Call | LetStand):
        return ""
    laid, pegged = table.game.deal.play.plays[-1], table.game.deal.entries[-1].points
    said = f"It is worth {laid.points}, not {pegged}. " if pegged != laid.points else ""
    if said and 0 < laid.go_point <= pegged:
        ending = "the last card" if LAST_CARD in laid.pegs else "the go"
        worth, claim = laid.points - laid.go_point, pegged - laid.go_point
        said = f"It is worth {worth}, not {claim}, besides {laid.go_point} for {ending}. "
    return said + on_a_score(table, laid.points)


def _was_true(game: Game) -> str:
    person = _person_who_scored(game)
    return f"{person.first.whose if person else 'Its'} count was true."


def on_a_score(table: TableGame, worth: int) -> str:
    """Return the ruling on the score that was just declared, if it needs one."""
    game = table.game
    move, said = game.last_move, game.deal.entries[-1].points
    if isinstance(move, Call):
        return _after_a_call(table, worth, move)
    if move == LetStand(was_doubted=True):
        if said == worth:
            return f"{_was_true(game)} Calling too many costs nothing."
        return f"You called too many, but it was {worth - said} short, so the {said} stands."
    if said != worth:
        return f"It was not called, so the {said} stands."
    return _was_true(game) if isinstance(move, LetStand) else ""


def _after_a_call(table: TableGame, worth: int, call: Call) -> str:
    game, rules, row = table.game, table.terms.rules, table.sheet.standing.rows[-1]
    said, pegs, named = row.entry.points, last_pegs(table), call.number
    caller = people.speaker(game, game.player_at(call.seat))
    true = f"{_was_true(game)} " if said == worth else ""
    if min(said, worth) >= row.needs:
        return f"{true}{pegs} That is out, so the call changes nothing."
    if said > worth and named:
        return f"Nothing was missed, but {caller.whose} call found an overcount. {pegs}"
    if said < worth and not (rules.muggins or rules.give_back):
        return f"{pegs} The rule of muggins is off, so nobody pegs the rest."
    if said < worth and named and named != worth - said:
        person = _person_who_scored(game)
        missed = f"{person.name if person else 'it'} missed {plural(worth - said, 'point')}"
        return f"{caller.first.name} called {named}, and {missed}. {pegs}"
    return true + pegs
