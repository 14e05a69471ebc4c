"""Which event is open, and the result that is being entered. All of it is in the link."""

from muggins.club import standings
from muggins.club.event import Event
from muggins.club.postings import Posting
from muggins.records.kinds import events
from muggins.referee.errors import ImpossibleError
from muggins.ui.routes.to.score_card import ScoreCardRoute
from muggins.ui.runtime.screen import Context

Model = ScoreCardRoute

MOST_DIGITS = 3


def slot_of(model: Model) -> Posting:
    """Returns the game whose result is being entered."""
    return Posting("", model.game, model.one, model.other)


def shows_a_forfeit(model: Model) -> bool:
    """Return whether a forfeit is open, which is the one saved result with no digits."""
    return model.as_saved and not model.digits


def typed_number(model: Model) -> int:
    """Return the number that has been tapped in. A link may hold any text, which counts as 0."""
    return int(model.digits[:MOST_DIGITS]) if model.digits.isdecimal() else 0


def spread_of(model: Model, event: Event) -> int:
    return typed_number(model) if model.by_spread else event.target - typed_number(model)


def corrected(model: Model, event: Event) -> Posting | None:
    """Return the result that is being corrected, and not one that has come in since."""
    seen = model.seen
    known = [one for one in event.filed_in(slot_of(model)) if seen is None or one.stamp <= seen]
    return known[-1] if known else None


def event_of(model: Model, context: Context) -> Event:
    event = (
        events.unpacked(model.shared) if model.shared else events.SHELF.get(context.store, model.id)
    )
    if not event:
        raise ImpossibleError(
            "That score card is not on this device. Ask for it by “Share a link”."
        )
    return event


def round_shown(model: Model, event: Event) -> int:
    playing = next((slot.number for slot in standings.unplayed(event)), len(event.rounds))
    return max(1, min(model.round or playing, len(event.rounds)))


def next_free_round(model: Model, event: Event) -> int:
    """Return the first round in which players may come or go, from the one that is shown."""
    return max([round_shown(model, event), *(result.number + 1 for result in event.results)])
