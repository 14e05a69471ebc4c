"""The keys under the cards."""

from muggins.game.game import Game
from muggins.referee.deal import Phase
from muggins.table import guide
from muggins.table.game import TableGame
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play import sharing
from muggins.ui.widgets.controls import CALLED_NUMBERS, button, link, number_pad
from muggins.ui.widgets.keeping import keeping_advice
from muggins.ui.widgets.keypad import CARD_POINTS

from . import people, show
from .messages import Again, ChooseCaller, Key, Say, TurnUp
from .model import Model
from .states import (
    Checking,
    Coached,
    CountingHand,
    Covered,
    Declaring,
    Laying,
    NamingMiss,
    Over,
    Reading,
    Rest,
    SayingGo,
    Showing,
    State,
    Throwing,
    Waiting,
    WhichNineteen,
)

_HINT, _NO_HINT = button("Hint", Key.HINT), button("Hint", Key.HINT, disabled=True)


def pad(state: State, game: Game) -> Node | None:
    match state:
        case CountingHand():
            return number_pad("Your count", "count", Say, game.terms.rules.show_scores())
        case Declaring():
            return number_pad("Points", "points", Say, CARD_POINTS)
        case NamingMiss():
            return number_pad("Points missed", "call", Say, CALLED_NUMBERS)
        case _:
            return None


def _row(*keys: Child) -> Node:
    return h("div.key-row", keys)


def _after_the_game(table: TableGame, context: Context) -> Child:
    compare, day = sharing.comparison(context.store, table), table.terms.shared.day
    look = "" if compare else "main"
    onward = (
        link("Your day", DailyRoute(day), look) if day else button("Rematch", Again.REMATCH, look)
    )
    return [
        keeping_advice(context.store),
        _row(
            link("Review", ReviewRoute(game=table.id)),
            None if day else button("Share", Key.SHARE),
            button("Other seat", Again.OTHER_SEAT),
        ),
        _row(onward, link("See your friend's game", compare, "main") if compare else None),
    ]


def _throw(state: Throwing, table: TableGame) -> Node:
    is_short = len(state.picked) < table.terms.rules.form.thrown
    return button("Throw", Key.THROW, "main", disabled=is_short)


def at_the_edge(state: State, table: TableGame) -> Child:
    """Return the keys that lie by a player's own hand, on a tablet that is between the players."""
    if isinstance(state, Throwing):
        return [_HINT, _throw(state, table)]
    return _HINT if isinstance(state, Laying) else None


def _calls(caller: int | None, table: TableGame) -> Node:
    game, accept = table.game, button("Accept", Key.ACCEPT, "main")
    if caller is None:
        callers = {one: people.speaker(game, one).first.does("call") for one in game.callers}
        return _row([button(label, ChooseCaller(one)) for one, label in callers.items()], accept)
    return _row(
        button("Too many", Key.CALL_OVERCOUNT),
        button("Muggins!", Key.CALL_MUGGINS) if table.terms.rules.muggins else None,
        button("Back", Key.CANCEL) if people.only_caller(game) is None else accept,
    )


def _onward(game: Game) -> Node:
    deal = game.deal
    label = "Next deal" if deal.phase is Phase.OVER else f"Count {show.whose(game, deal.counted)}"
    return button(label, Key.NEXT, "main")


def row(model: Model, table: TableGame, context: Context) -> Child:
    match state := model.state:
        case Throwing() | Laying() if people.lies_between(table):
            return None
        case Covered(player) if people.is_handed_over(table):
            label = f"Show {people.speaker(table.game, player).whose} cards"
            return _row(
                button(label, TurnUp(player), "main", disabled=model.guard is not Rest.OVER)
            )
        case Coached() | Covered():
            play_on = button("Play on", Key.PLAY_ON, "main")
            return _row(button("Take it back", Key.TAKE_BACK), play_on)
        case Throwing():
            return _row(_HINT, _throw(state, table))
        case Laying():
            return _row(_HINT, h("p.wide", "Tap or drag a card."))
        case SayingGo():
            return _row(_NO_HINT, button("Go", Key.GO, "main"))
        case Waiting() if people.lies_between(table):
            return None
        case Waiting() if people.is_handed_over(table):
            # A key that is tapped again and again must not lie where a hand is about to be shown.
            return _row(_NO_HINT, h("p.wide", "One moment."))
        case Waiting():
            look = "main" if guide.waits_for_a_tap(table) else "wide"
            return _row(_NO_HINT, button("Continue", Key.SKIP, look, data_repeats=True))
        case Showing(opened=int()):
            return _row(button("All hands", Key.CANCEL), _onward(table.game))
        case Reading() | Showing():
            return _row(_onward(table.game))
        case CountingHand():
            return None
        case WhichNineteen():
            return _row(button("It meant 0", Say(0)), button("19 points", Key.NINETEEN_IS_A_NUMBER))
        case Checking(caller):
            return _calls(caller, table)
        case Declaring() if isinstance(model.began, Declaring):  # there was no other card to lay
            return None
        case Declaring() | NamingMiss():
            return _row(button("Back", Key.CANCEL))
        case Over():
            return _after_the_game(table, context)
