"""What each tap does to a card, a round robin or a match."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from ....board.log import player_key
from ....club import event as kinds
from ....club import sheets, standings
from ....club.event import Event, Posting, check_name
from ....records import events, reminder
from ....referee.errors import ImpossibleError
from ...messages import Fill
from ...screen import Context, Copy, Download, Navigate, Print, Step, Top
from .model import Model, event_of, next_free_round, number_in, shared

_MOST_DIGITS = 3


@dataclass(frozen=True)
class Enter:
    """Open a game, to give its result or to correct it."""

    number: int
    one: str
    other: str


@dataclass(frozen=True)
class Digit:
    digit: int


@dataclass(frozen=True)
class Opponent:
    name: str


@dataclass(frozen=True)
class Leave:
    name: str


class Key(Enum):
    RUB_OUT = auto()
    SAVE = auto()
    FORFEIT = auto()
    STRIKE_OUT = auto()
    CANCEL = auto()
    UNDO = auto()
    ONE_MORE = auto()
    JOIN = auto()
    DELETE = auto()
    SHARE = auto()
    COPY = auto()
    CSV = auto()
    PRINT = auto()


Message = Fill | Enter | Digit | Opponent | Leave | Key


def update(model: Model, message: Message, context: Context) -> Model | Step[Model]:
    event = event_of(model, context)
    match message:
        case Fill("by_spread", way) if model.as_saved and model.digits and way != model.by_spread:
            return replace(model, by_spread=way, digits=str(event.target - number_in(model.digits)))
        case Fill(name, text):
            return replace(model, **{name: text})
        case Enter():
            return Step(_opened(model, message, event), Top())
        case Digit(digit):
            before = 0 if model.as_saved else number_in(model.digits)
            return replace(model, digits=str(10 * before + digit)[:_MOST_DIGITS], as_saved="")
        case Opponent(name):
            name = " ".join(name.split())
            check_name(name)
            if player_key(name) == player_key(model.one):
                raise ImpossibleError(f"{name} cannot play against themselves.")
            winner = model.winner if model.winner in ("", model.one) else name
            return replace(model, other=name, name="", winner=winner)
        case Leave(name):
            return _post(
                model, event, Posting(kinds.LEAVE, next_free_round(model, event), name), context
            )
        case Key():
            return _press(model, event, message, context)


def _opened(model: Model, game: Enter, event: Event) -> Model:
    opened = replace(_at_rest(model), game=str(game.number), one=game.one, other=game.other)
    if not (old := event.result_in(opened.slot)):
        return opened
    other = game.other or (old.loser if old.is_won_by(game.one) else old.winner)
    winner = game.one if old.is_won_by(game.one) else other
    number = old.spread if model.by_spread else event.target - old.spread
    digits = "" if old.kind == kinds.FORFEIT else str(number)
    return replace(opened, other=other, winner=winner, digits=digits, as_saved="on")


def _at_rest(model: Model) -> Model:
    return Model(model.id, round=model.round, by_spread=model.by_spread)


def spread_of(model: Model, event: Event) -> int:
    number = number_in(model.digits)
    return number if model.by_spread else event.target - number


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
    spread = spread_of(model, event) if kind == kinds.RESULT else kinds.FORFEIT_SPREAD
    old = event.result_in(model.slot)
    # A correction is still the same game, so it keeps its time and its tie to the board.
    game = (old or model.slot)._replace(kind=kind, is_typed=True)
    return game._replace(winner=model.winner, loser=loser, spread=spread)


def _press(model: Model, event: Event, key: Key, context: Context) -> Model | Step[Model]:
    match key:
        case Key.RUB_OUT:
            return replace(model, digits=model.digits[:-1], as_saved="")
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
            return Step(model, gone, *noted, Navigate("#club"))
        case Key.SAVE | Key.FORFEIT:
            is_forfeit = key is Key.FORFEIT or model.shows_a_forfeit
            posting = _result(model, event, kinds.FORFEIT if is_forfeit else kinds.RESULT)
        case Key.STRIKE_OUT:
            posting = model.slot._replace(kind=kinds.STRUCK)
        case Key.UNDO:
            posting = Posting(kinds.UNDO)
        case Key.ONE_MORE:
            posting = Posting(kinds.MORE)
        case Key.JOIN:
            posting = Posting(
                kinds.JOIN, next_free_round(model, event), " ".join(model.name.split())
            )
    return _post(model, event, posting, context)


def _post(model: Model, event: Event, posting: Posting, context: Context) -> Step[Model]:
    after = event.posted(posting._replace(at=posting.at or int(context.now)))
    model = _at_rest(model)
    if posting.spread and all(slot.number != posting.number for slot in standings.unplayed(after)):
        model = replace(model, round="")  # that round is over
    return Step(model, events.SHELF.saved(after), events.SHELF.made_current(after.id))
