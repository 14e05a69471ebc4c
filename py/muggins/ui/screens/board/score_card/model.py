"""Which event is open, and the result that is being entered. All of it is in the link."""

from dataclasses import asdict, dataclass, fields

from muggins.club import standings
from muggins.club.event import Event
from muggins.club.postings import Posting
from muggins.records.kinds import events
from muggins.referee.errors import ImpossibleError
from muggins.ui.routes import links
from muggins.ui.routes.links import Params
from muggins.ui.runtime.screen import Context, Share

_STAMP_DIGITS = 20


@dataclass(frozen=True)
class Model:
    """Each field is a parameter of the link, so each is text."""

    id: str = ""
    shared: str = ""  # someone's event, packed, which can only be read
    round: str = ""  # the one that is shown, when that is not the one being played
    name: str = ""  # as it is typed: an opponent, or a player who is joining
    deleting: str = ""
    change: str = ""  # JOIN or LEAVE for `name`, while we ask whether the round has begun
    # These are for the result that is being entered.
    game: str = ""
    one: str = ""
    other: str = ""
    winner: str = ""
    digits: str = ""
    by_spread: str = ""
    as_saved: str = ""  # set while the digits are still those of the result being corrected
    seen: str = ""  # the event's last stamp when the game was opened

    @property
    def slot(self) -> Posting:
        return Posting("", number_in(self.game), self.one, self.other)

    @property
    def shows_a_forfeit(self) -> bool:
        """No other saved result opens without digits."""
        return bool(self.as_saved) and not self.digits


def number_in(text: str) -> int:
    return int(text[:3]) if text.isdecimal() else 0


def last_seen(model: Model) -> int | None:
    return int(model.seen[:_STAMP_DIGITS]) if model.seen.isdecimal() else None


def corrected(model: Model, event: Event) -> Posting | None:
    """Return the result that is being corrected. One that came in meanwhile is another's."""
    seen = last_seen(model)
    known = [one for one in event.filed_in(model.slot) if seen is None or one.stamp <= seen]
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
    return max(1, min(number_in(model.round) or playing, len(event.rounds)))


def next_free_round(model: Model, event: Event) -> int:
    """The first in which players may come or go: the one shown, unless it has begun."""
    return max([round_shown(model, event), *(result.number + 1 for result in event.results)])


def start(params: Params, context: Context) -> Model:
    model = Model(**{one.name: params.get(one.name, "") for one in fields(Model)})
    event_of(model, context)
    return Model(shared=model.shared, round=model.round) if model.shared else model


def params(model: Model, context: Context) -> Params:
    return asdict(model)


def shared(model: Model, context: Context) -> Share:
    event = event_of(model, context)
    said = f"{standings.title(event)}, {event.day}. {standings.how_it_stands(event)}"
    return Share(links.write("club", {"shared": events.packed(event)}), said)
