"""What has been typed to start an event, and the event that it would start."""

from dataclasses import replace

from muggins.club.event import BEST_OF, BYE_POINTS, CARD, LEGS, ROUND_ROBIN, Event
from muggins.club.from_the_board import singles_form
from muggins.club.postings import BYES, Posting
from muggins.notation.cards import parse_number
from muggins.notation.names import read_names, tidy_name
from muggins.records.kinds import events
from muggins.referee.errors import ImpossibleError
from muggins.ui.routes.to.club import ClubRoute
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.dates import day_at

USUAL_LENGTHS = {CARD: "9", ROUND_ROBIN: "", BEST_OF: "3", LEGS: "5"}  # when none is typed

Model = ClubRoute


def _last_card(context: Context) -> Event | None:
    return next((one for one in reversed(events.counted(context.store)) if one.kind == CARD), None)


def usual_card(context: Context) -> tuple[str, str]:
    """Return the name and the season that a card has if none is typed."""
    last = _last_card(context)
    return (last.names[0], last.season) if last else ("", day_at(context.now)[:4])


def players_of(model: Model) -> list[str]:
    if model.as_typed:
        return [name for name in map(tidy_name, model.players.splitlines()) if name]
    return read_names(model.players)


def new_event(model: Model, identity: str, context: Context) -> Event:
    owner, season = usual_card(context)
    typed = [model.name1, model.partner1, model.name2, model.partner2]
    if model.kind == CARD:
        typed = [model.name1.strip() or owner]
    elif model.kind == ROUND_ROBIN:
        typed = players_of(model)
    elif bool(model.partner1.strip()) != bool(model.partner2.strip()):
        raise ImpossibleError("Give both sides a partner, or neither.")
    names = tuple(filter(None, map(tidy_name, typed)))
    length = parse_number(model.length.strip() or USUAL_LENGTHS[model.kind] or "0", "The number")
    event = Event(identity, int(context.now), model.kind, day_at(context.now), names, length)
    if event.is_match:
        form = "partners" if event.has_partners else singles_form(context.rules.game)
        scoring, target = context.settings.scoring, context.rules.game_hole
        return replace(event, form=form, scoring=scoring, target=target)
    if model.kind == CARD:
        return replace(event, season=model.season.strip() or season)
    event = event.with_first_draw()
    has_byes = event.length and any(one.byes for one in event.rounds)
    if has_byes and model.bye in map(str, BYE_POINTS[1:]):
        return event.posted(Posting(BYES, int(model.bye), at=event.started))
    return event
