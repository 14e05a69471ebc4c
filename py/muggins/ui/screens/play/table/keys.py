"""The keys under the player's cards."""

from muggins.game.game import Game
from muggins.referee.deal import Phase
from muggins.table import guide
from muggins.table.game import TableGame
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play import sharing
from muggins.ui.widgets.controls import CALLED_NUMBERS, button, link, number_pad
from muggins.ui.widgets.keeping import keeping_advice
from muggins.ui.widgets.keypad import CARD_POINTS

from . import commentary
from .messages import Again, Key, Say
from .states import (
    Checking,
    Coached,
    CountingHand,
    Declaring,
    Laying,
    NamingMiss,
    Over,
    Reading,
    SayingGo,
    State,
    Throwing,
    Waiting,
    WhichNineteen,
)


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


def _onward(game: Game) -> str:
    deal = game.deal
    if deal.phase is Phase.OVER:
        return "Next deal"
    return f"Count {commentary.whose_show(game, deal.counted)}"


def _row(*keys: Child) -> Node:
    return h("div.key-row", keys)


def _after_the_game(game: TableGame, context: Context) -> Child:
    compare = sharing.comparison(context.store, game)
    review = ReviewRoute(game=game.id)
    return [
        keeping_advice(context.store),
        _row(
            link("Review", review),
            button("Share", Key.SHARE),
            button("Other seat", Again.OTHER_SEAT),
        ),
        _row(
            button("Rematch", Again.REMATCH, "" if compare else "main"),
            link("See your friend's game", compare, "main") if compare else None,
        ),
    ]


def _beside_hint(main: Node, has_choice: bool = False) -> Node:
    return _row(button("Hint", Key.HINT, disabled=not has_choice), main)


def row(state: State, solo: TableGame, context: Context) -> Child:
    rules = solo.terms.rules
    match state:
        case Throwing(picked):
            throw = button("Throw", Key.THROW, "main", disabled=len(picked) < rules.form.thrown)
            return _beside_hint(throw, has_choice=True)
        case Laying():
            return _beside_hint(h("p.wide", "Tap or drag a card."), has_choice=True)
        case SayingGo():
            return _beside_hint(button("Go", Key.GO, "main"))
        case Waiting():
            look = "main" if guide.waits_for_a_tap(solo) else "wide"
            return _beside_hint(button("Continue", Key.SKIP, look, data_repeats=True))
        case Reading():
            return _row(button(_onward(solo.game), Key.NEXT, "main"))
        case CountingHand():
            return None
        case WhichNineteen():
            return _row(button("It meant 0", Say(0)), button("19 points", Key.NINETEEN_IS_A_NUMBER))
        case Checking():
            return _row(
                button("Too many", Key.CALL_OVERCOUNT),
                button("Muggins!", Key.CALL_MUGGINS) if rules.muggins else None,
                button("Accept", Key.ACCEPT, "main"),
            )
        case Declaring() | NamingMiss():
            return _row(button("Back", Key.CANCEL))
        case Coached():
            play_on = button("Play on", Key.PLAY_ON, "main")
            return _row(button("Take it back", Key.TAKE_BACK), play_on)
        case Over():
            return _after_the_game(solo, context)
