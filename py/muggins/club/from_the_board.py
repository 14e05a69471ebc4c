"""A game on Muggins' board goes on to the card, the round robin or the match by itself."""

from ..board.log import Game, player_key
from .event import CARD, RESULT, STRUCK, Event, Posting
from .standings import unplayed

EVENING = 12 * 60 * 60  # seconds: a game that starts later is no part of that evening's card


def _outcome(game: Game) -> Posting:
    if game.winner is None:
        return Posting(STRUCK, board=game.id)
    loser = 1 - game.winner
    spread = game.rules.game_hole - game.scores[loser]
    return Posting(RESULT, 0, game.names[game.winner], game.names[loser], spread, game.id)


def _is_same(one: Posting, other: Posting) -> bool:
    if STRUCK in (one.kind, other.kind):
        return one.kind == other.kind
    is_alike = (one.players, one.spread) == (other.players, other.spread)
    return is_alike and one.is_won_by(other.winner)


def slot_for(event: Event, game: Game) -> Posting | None:
    """Where the game's result is or will be, if it belongs to this event."""
    if own := next((one for one in event.results if one.board == game.id), None):
        return own
    age, players = game.started - event.started, frozenset(map(player_key, game.names))
    is_timely = game.id == event.under_way or (age >= 0 and (event.kind != CARD or age < EVENING))
    if not is_timely or len(game.names) != 2 or game.rules.game_hole != event.target:
        return None
    return next((slot for slot in unplayed(event) if slot.players - {""} <= players), None)


def taken_in(event: Event, game: Game, now: float) -> Event:
    """Only a change in the game's result is posted, so what was undone on the card stays undone."""
    if len(game.names) != 2:
        return event
    outcome = _outcome(game)
    earlier = [one for one in event.log if one.board == game.id and not one.is_typed]
    if _is_same(outcome, earlier[-1] if earlier else Posting(STRUCK)):
        return event
    slot = slot_for(event, game)
    # Its result may have been typed in while it was being played.
    typed = [one for one in event.results if not one.board and one.at >= game.started]
    slot = next((one for one in typed if _is_same(one, outcome)), slot)
    if slot is None:
        return event
    if outcome.kind == STRUCK:
        outcome = outcome._replace(winner=slot.winner, loser=slot.loser)
        if slot.board != game.id:
            outcome = outcome._replace(winner="", loser="")
            # There is nothing to strike out, but the change is noted.
            slot = slot._replace(number=0)
    return event.posted(outcome._replace(number=slot.number, at=int(now)))
