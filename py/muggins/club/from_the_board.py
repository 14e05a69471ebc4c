"""A game on Muggins' board gives its result to the event that it was played for."""

from muggins.board.log import BoardGame, Fixture
from muggins.notation.names import player_key
from muggins.referee.rules import FORMS

from .event import CARD, ROUND_ROBIN, Event
from .postings import RESULT, STRUCK, Posting
from .standings import unplayed


def singles_form(usual: str) -> str:
    """Return the form that two players play, given the one in their settings."""
    return usual if FORMS[usual].players == 2 else "six-card"


def form_of(event: Event, usual: str) -> str:
    """Return the form of the event's games. An old match has none, and takes the usual one."""
    return event.form or singles_form(usual)


def result_of(event: Event, game: BoardGame) -> Posting | None:
    """Return the result that the game has on the event, though a rival result may hide it."""
    return next((one for one in (*event.results, *event.rivals) if one.board == game.id), None)


def fixture_for(event: Event, game: BoardGame) -> Fixture | None:
    """Return the place in the event that these players' game has, or else could fill."""
    is_same_form = game.rules.game == form_of(event, game.rules.game)
    if not is_same_form or game.rules.game_hole != event.target:
        return None
    players = [*map(player_key, game.names)]
    is_swapped = players[1] == player_key(event.sides[0])
    for slot in filter(None, [result_of(event, game), *unplayed(event)]):
        if slot.players - {""} <= {*players}:
            return Fixture(event.id, slot.number, is_swapped)
    return None


def _players(event: Event, game: BoardGame, fixture: Fixture) -> tuple[str, ...]:
    """Return the game's sides as the event names them, which holds after a partner is renamed."""
    if event.kind == ROUND_ROBIN:
        return game.names
    order = -1 if fixture.is_swapped else 1
    sides = (event.names[0], game.names[::order][1]) if event.kind == CARD else event.sides
    return sides[::order]


def slot_for(event: Event, game: BoardGame, fixture: Fixture) -> Posting | None:
    """Return where the game's result is or will be, or None if the event has no room for it."""
    if own := result_of(event, game):
        return own
    one, other = _players(event, game, fixture)
    slot = Posting("", fixture.number, one, other)
    if len(slot.players) == 1:
        return None
    if event.kind == ROUND_ROBIN:
        return slot if event.is_drawn(slot) else None
    there = event.result_in(slot)
    if there and there.players != slot.players:  # a card's line was filled in the meantime
        return next((slot._replace(number=free.number) for free in unplayed(event)), None)
    return slot


def _is_same(one: Posting, other: Posting) -> bool:
    """Whether two results agree. One name is enough, since the other may have been changed."""
    has_a_name = one.is_won_by(other.winner) or player_key(one.loser) == player_key(other.loser)
    return (one.kind, one.spread) == (other.kind, other.spread) and has_a_name


def to_post(event: Event, game: BoardGame, fixture: Fixture, again: bool = False) -> Posting | None:
    """Return the posting that brings the event up to date with the game, if one is needed.

    A result is posted once, so that one which was undone, struck out or corrected on the event
    stays so. With `again`, the player has asked for it to count after all.
    """
    own = result_of(event, game)
    earlier = [one for one in event.log if one.board == game.id and not one.is_typed]
    last = earlier[-1] if earlier and not again else None
    if game.winner is None:
        if not (own and last and last.kind == RESULT):
            return None
        return own._replace(kind=STRUCK, spread=0, is_typed=False, about=(own.stamp,))
    players, loser = _players(event, game, fixture), 1 - game.winner
    spread = game.rules.game_hole - game.scores[loser]
    result = Posting(RESULT, 0, players[game.winner], players[loser], spread, game.id)
    slot = slot_for(event, game, fixture)
    if slot is None or slot.players != result.players or (last and _is_same(result, last)):
        return None
    # The same result may have been typed in while the game was being played.
    typed = [one for one in event.filed_in(slot) if _is_same(one, result) and not one.board]
    replaced = [own] if own else typed
    return result._replace(number=slot.number, about=tuple(one.stamp for one in replaced))
