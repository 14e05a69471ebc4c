"""What each message does to the Board screen, and to the game on it."""

from dataclasses import replace

from muggins.board.current_deal import CurrentDeal
from muggins.board.kept_cards import with_card_changed
from muggins.board.log import BoardGame
from muggins.notation.cards import count_layout
from muggins.records.kinds import games
from muggins.referee.cards import Card
from muggins.ui.runtime.jobs import Report, ask
from muggins.ui.runtime.screen import Context, Navigate, Step, Tell
from muggins.ui.widgets.aloud import SILENT, Aloud, recited
from muggins.ui.widgets.card_input import CardMessage
from muggins.ui.widgets.keypad import Delete
from muggins.ui.widgets.stage import OpenPane, Pane

from . import calling, for_an_event, setup
from .doubts import play_route
from .messages import (
    ChooseSide,
    CorrectCard,
    CorrectEntry,
    CutRank,
    EditEntry,
    Key,
    LayRank,
    Message,
    PegCount,
    PegForOther,
    PegForShow,
    PegPoints,
    SetSaid,
    SetupMessage,
    ShowChances,
    StrikeOut,
)
from .model import Model, counting_at, game_on_board, moment_of, slots_of, state_of


def update(
    model: Model, message: Message | Report[list[str]], context: Context
) -> Model | Step[Model]:
    if isinstance(message, Report):
        return replace(model, known_names=message)
    if isinstance(message, SetupMessage):
        return setup.update(model, message, context)
    game = game_on_board(context)
    deal = CurrentDeal(game)
    if isinstance(message, CardMessage):
        return _with_card(model, message, deal)
    match message:
        case PegPoints(side, points, is_whole) if deal.is_plain(side, is_whole):
            return _save(model, deal.with_points(side, points, is_whole))
        case PegPoints():
            return replace(model, waiting=message)
        case PegForShow() | PegForOther():
            return _peg_waiting(model, deal, message)
        case Key.CANCEL:
            return replace(model, waiting=None, side=None, cutting=False)
        case Key.DONE:
            return _save(model, deal.done())
        case ChooseSide(side):
            chosen = None if side in (model.side, deal.owner) else side
            return replace(model, side=chosen, waiting=None, page=0, pane=Pane.KEYS)
        case Key.MORE_NUMBERS:
            return replace(model, page=model.page + 1)
        case Key.HEELS:
            return _save(model, deal.with_heels())
        case CutRank(rank):
            return _save(model, deal.with_cut(Card(rank)))
        case LayRank(rank):
            return _lay(model, deal, Card(rank))
        case Key.GO:
            return _save(model, deal.with_cards(None))
        case Key.CHECK_A_CLAIM:
            counting = counting_at(model, deal)
            asked = replace(counting, asks_said=not counting.asks_said, said=None, suiting=None)
            return replace(model, counting=asked, page=0)
        case SetSaid(points):
            said = replace(counting_at(model, deal), said=points, asks_said=False, is_hidden=False)
            return replace(model, counting=said)
        case Key.SHOW_THE_COUNT:
            return replace(model, counting=replace(counting_at(model, deal), is_hidden=False))
        case PegCount():
            return _peg_count(model, deal, message)
        case Key.TO_THE_SHOW:
            return _save(model, deal.at_the_show())
        case Key.SKIP:
            return _save(model, deal.skipped())
        case Key.STEP_BACK:
            return _save(model, deal.gone_back())
        case Key.NEXT_DEAL:
            return _save(model, deal.passed())
        case Key.UNDO:
            return _undo(model, deal, context)
        case Key.REDO:
            return _save(model, game.redo())
        case OpenPane(pane):  # a second tap closes it
            return replace(model, pane=Pane.KEYS if pane is model.pane else pane, editing=None)
        case ShowChances(on):
            return replace(model, chances=on)
        case EditEntry(place):
            return replace(model, editing=place)
        case CorrectEntry(place, side, points):
            now = f"is now {game.names[side]}'s {points}"
            return _correct(model, game, place, game.corrected(place, side, points), now)
        case CorrectCard(rank):
            return _correct_card(model, game, Card(rank) if rank else None)
        case StrikeOut(place):
            return _correct(model, game, place, game.struck_out(place), "is struck out")


def follow_up(model: Model, context: Context) -> Step[Model]:
    game = games.current(context.store)
    if game and model.seen != state_of(game):  # it was changed on another screen, or in another tab
        model = replace(model, pane=Pane.KEYS, editing=None, waiting=None, cutting=False)
        model = replace(model, seen=state_of(game), aloud=SILENT)
        if model.counting and model.counting.moment != moment_of(game):
            model = replace(model, counting=None)
    if model.counting:  # the next hand has begun, and Undo must not bring back the last count
        model = replace(model, aloud=SILENT)
    is_wanted = model.setting_up or game is None  # earlier names are read only for the set-up
    report, run = ask(model.known_names, setup.names_job(context) if is_wanted else None)
    posted = for_an_event.results_posted(game, context) if game else []
    return Step(replace(model, known_names=report), *posted, run)


def _save(model: Model, game: BoardGame, aloud: Aloud | None = None) -> Step[Model]:
    pane = model.pane if model.pane is Pane.DETAIL else Pane.KEYS
    return Step(
        replace(
            model,
            side=None,
            waiting=None,
            cutting=False,
            page=0,
            editing=None,
            counting=None,
            pane=pane,
            seen=state_of(game),
            aloud=aloud or calling.pegged(game),
        ),
        games.saved(game),
    )


def _peg_waiting(
    model: Model, deal: CurrentDeal, purpose: PegForShow | PegForOther
) -> Model | Step[Model]:
    if (peg := model.waiting) is None:
        return model
    if isinstance(purpose, PegForShow):
        return _save(model, deal.with_show_points(purpose.step, peg.points, peg.is_whole))
    return _save(model, deal.with_other_points(purpose.kind, peg.side, peg.points))


def _with_card(model: Model, message: CardMessage, deal: CurrentDeal) -> Model:
    counting = counting_at(model, deal)
    entry = slots_of(counting, deal).update(message)
    return replace(model, counting=replace(counting, entry=entry, suiting=None))


def _undo(model: Model, deal: CurrentDeal, context: Context) -> Model | Step[Model]:
    """Take back a question, or else a card that was tapped in, or else the last peg."""
    if model.waiting or model.cutting:
        return replace(model, waiting=None, cutting=False)
    counting, untouched = counting_at(model, deal), counting_at(replace(model, counting=None), deal)
    if context.settings.show_by_cards and model.pane is Pane.KEYS:
        if len(counting.entry.text) > len(untouched.entry.text):
            return _with_card(model, Delete(), deal)
        if (counting.entry.text, counting.said) != (untouched.entry.text, untouched.said):
            return replace(model, counting=None)
    return _save(model, deal.game.undo())


def _lay(model: Model, deal: CurrentDeal, card: Card) -> Step[Model]:
    play = deal.table.play
    if play.pending_go and play.alone and not play.fits(card):
        game = deal.with_cards(None, card)  # The last go is implied, and the card leads again.
    elif play.lay(card).renege:
        return Step(model, Navigate(play_route(deal.game, deal.game.standing.deal, card)))
    else:
        game = deal.with_cards(card)
    return _save(model, game, calling.laid(game))


def _peg_count(model: Model, deal: CurrentDeal, message: PegCount) -> Model | Step[Model]:
    counting = counting_at(model, deal)
    layout = slots_of(counting, deal).layout
    count = count_layout(layout, deal.is_crib, deal.game.rules, *message.suiting)
    is_wrong = counting.said not in (None, count.total)
    if is_wrong and message.caller is None and len(deal.game.names) > 2:
        return replace(model, counting=replace(counting, suiting=message.suiting))
    game = deal.with_count(count, counting.said, message.caller)
    # A count that is being said goes on, unless there is a ruling to give.
    return _save(model, game, None if is_wrong else recited(count))


def _correct_card(model: Model, game: BoardGame, card: Card | None) -> Model | Step[Model]:
    after = game if model.editing is None else with_card_changed(game, model.editing, card)
    if model.editing is None or after == game:
        return replace(model, editing=None)
    was = game.entry_at(model.editing).cards
    now = f"is now the {card.face}" if card else "is taken out"
    return _save_and_tell(model, after, f"The {was} {now}.")


def _correct(
    model: Model, before: BoardGame, place: int, after: BoardGame, now: str
) -> Model | Step[Model]:
    if after == before:
        return replace(model, editing=None)
    old = before.entry_at(place)
    was = "The new deal" if old.kind == "deal" else f"{before.names[old.side]}'s {old.points}"
    dropped = ", and its ruling is dropped" if old.ruling else ""
    return _save_and_tell(model, after, f"{was} {now}{dropped}.")


def _save_and_tell(model: Model, game: BoardGame, said: str) -> Step[Model]:
    saved = _save(model, game)
    return Step(saved.model, *saved.effects, Tell(f"{said} That leaves {game.scores_told}."))
