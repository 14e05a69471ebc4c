"""What each tap does to a card, a round robin or a match."""

from dataclasses import replace

from muggins.club import postings as kinds
from muggins.club import sheets, standings
from muggins.club.event import FORFEIT_SPREAD, ROUND_ROBIN, Event, check_name
from muggins.club.postings import Posting, stamp_at
from muggins.notation.names import player_key, tidy_name
from muggins.records.backup import reminder
from muggins.records.kinds import events
from muggins.referee.errors import ImpossibleError
from muggins.ui.routes.to.club import ClubRoute
from muggins.ui.runtime.messages import Fill
from muggins.ui.runtime.screen import Context, Copy, Download, Navigate, Print, Step, Tell, Top

from .messages import (
    AskToDelete,
    ByeWorth,
    ChangeFrom,
    Digit,
    Enter,
    GiveSpread,
    Key,
    Leave,
    Message,
    Opponent,
    Settle,
    ShowRound,
)
from .model import (
    MOST_DIGITS,
    Model,
    corrected,
    event_of,
    next_free_round,
    shows_a_forfeit,
    slot_of,
    spread_of,
    typed_number,
)
from .route import shared


def update(model: Model, message: Message, context: Context) -> Model | Step[Model]:
    event = event_of(model, context)
    match message:
        case GiveSpread(on) if model.as_saved and model.digits and on != model.by_spread:
            return replace(model, by_spread=on, digits=str(event.target - typed_number(model)))
        case GiveSpread(on):
            return replace(model, by_spread=on)
        case ShowRound(number):
            return replace(model, round=number)
        case AskToDelete(on):
            return replace(model, deleting=on)
        case Fill():
            return message.into(model)
        case Enter():
            return Step(_opened(model, message, event), Top())
        case Digit(digit):
            before = 0 if model.as_saved else typed_number(model)
            return replace(model, digits=str(10 * before + digit)[:MOST_DIGITS], as_saved=False)
        case Opponent(name):
            name = tidy_name(name)
            check_name(name)
            if player_key(name) == player_key(model.one):
                raise ImpossibleError(f"{name} cannot play against themselves.")
            winner = model.winner if model.winner in ("", model.one) else name
            return replace(model, other=name, name="", winner=winner)
        case Leave(name):
            return _come_or_go(replace(model, name=name), event, kinds.LEAVE, context)
        case ChangeFrom(number):
            kind = kinds.LEAVE if model.change == kinds.LEAVE else kinds.JOIN
            return _post_and_tell(model, event, Posting(kind, number, model.name), context)
        case ByeWorth(points) if points == event.bye_points:
            return model
        case ByeWorth(points):
            return _post(model, event, Posting(kinds.BYES, points), context)
        case Settle():
            return _post_and_tell(model, event, _settling(event, message), context)
        case Key():
            return _press(model, event, message, context)


def _come_or_go(model: Model, event: Event, kind: str, context: Context) -> Model | Step[Model]:
    """Let a player join or leave. If the round has no results yet, ask whether it has begun."""
    change = Posting(kind, next_free_round(model, event), tidy_name(model.name))
    if change.number not in [slot.number for slot in standings.unplayed(event)[:1]]:
        return _post_and_tell(model, event, change, context)
    event.posted(change)  # a name that cannot be is refused before the question
    return Step(replace(model, change=kind, name=change.winner), Top())


def _settling(event: Event, choice: Settle) -> Posting:
    chosen = next((one for one in event.results + event.rivals if one.stamp == choice.stamp), None)
    free = standings.unplayed(event)
    if not chosen or (choice.both and not free):
        raise ImpossibleError("That has changed in the meantime. Look at it again.")
    number = free[0].number if choice.both else chosen.number
    return chosen._replace(number=number, is_typed=True, about=(chosen.stamp,))


def _opened(model: Model, game: Enter, event: Event) -> Model:
    opened = replace(_at_rest(model), game=game.number, one=game.one, other=game.other)
    opened = replace(opened, seen=event.last_stamp)
    if not (old := event.result_in(slot_of(opened))):
        return opened
    other = game.other or (old.loser if old.is_won_by(game.one) else old.winner)
    winner = game.one if old.is_won_by(game.one) else other
    number = old.spread if model.by_spread else event.target - old.spread
    digits = "" if old.kind == kinds.FORFEIT else str(number)
    return replace(opened, other=other, winner=winner, digits=digits, as_saved=True)


def _at_rest(model: Model) -> Model:
    """Return the model with no result being entered, and no question being asked."""
    return Model(model.id, round=model.round, by_spread=model.by_spread)


def _result(model: Model, event: Event, kind: str) -> Posting:
    if not model.winner:
        raise ImpossibleError(f"Tap who won, then {'Save' if kind == kinds.RESULT else 'Forfeit'}.")
    if kind == kinds.RESULT and not model.digits:
        raise ImpossibleError(
            f"Tap in the {'spread' if model.by_spread else 'hole that the loser reached'}."
        )
    if kind == kinds.RESULT and spread_of(model, event) < 0:
        raise ImpossibleError(f"There is no hole {model.digits}. The game is to {event.target}.")
    loser = model.other if model.winner == model.one else model.one
    spread = spread_of(model, event) if kind == kinds.RESULT else FORFEIT_SPREAD
    if not (old := corrected(model, event)) and not event.is_drawn(slot_of(model)):
        what = "drawn again" if event.kind == ROUND_ROBIN else "changed"
        raise ImpossibleError(
            f"This is not saved. Since you opened it, {standings.title(event)} has been {what}, "
            f"and no longer has this game between {model.one} and {model.other}."
        )
    # A correction is still the same game, so it keeps its time and its tie to the board.
    game = (old or slot_of(model))._replace(kind=kind, is_typed=True, about=())
    return game._replace(winner=model.winner, loser=loser, spread=spread)


def _press(model: Model, event: Event, key: Key, context: Context) -> Model | Step[Model]:
    match key:
        case Key.RUB_OUT:
            return replace(model, digits=model.digits[:-1], as_saved=False)
        case Key.CANCEL:
            return _at_rest(model)
        case Key.SHARE:
            return Step(model, shared(model, context))
        case Key.COPY:
            return Step(model, Copy(sheets.as_text(event)))
        case Key.CSV:
            return Step(
                model, Download(f"muggins-{event.kind}-{event.day}.csv", sheets.as_csv(event))
            )
        case Key.PRINT:
            return Step(model, Print())
        case Key.DELETE:
            gone = events.SHELF.deleted(event.id)
            noted = reminder.after_deleting(context.store, gone.key)
            return Step(model, gone, *noted, Navigate(ClubRoute()))
        case Key.SAVE | Key.FORFEIT:
            is_forfeit = key is Key.FORFEIT or shows_a_forfeit(model)
            posting = _result(model, event, kinds.FORFEIT if is_forfeit else kinds.RESULT)
        case Key.STRIKE_OUT:
            posting = slot_of(model)._replace(kind=kinds.STRUCK)
        case Key.UNDO | Key.REDO:
            kind, done = (kinds.UNDO, "Undone") if key is Key.UNDO else (kinds.REDO, "Redone")
            said = f"{done}: {sheets.told(event, event.affected_by(kind))}."
            return _post(model, event, Posting(kind), context, said)
        case Key.ONE_MORE:
            posting = Posting(kinds.MORE)
        case Key.JOIN:
            return _come_or_go(model, event, kinds.JOIN, context)
    return _post(model, event, posting, context)


def _post_and_tell(model: Model, event: Event, posting: Posting, context: Context) -> Step[Model]:
    return _post(model, event, posting, context, f"{sheets.told(event, posting)}.")


def _post(
    model: Model, event: Event, posting: Posting, context: Context, said: str = ""
) -> Step[Model]:
    posting = posting._replace(at=posting.at or int(context.now))
    after = event.posted(posting, stamp_at(context.now, context.rng), model.seen)
    model = _at_rest(model)
    if posting.spread and all(slot.number != posting.number for slot in standings.unplayed(after)):
        model = replace(model, round=0)  # that round is over
    return Step(model, events.SHELF.saved(after), events.SHELF.made_current(after.id), Tell(said))
