"""The keys under the player's cards."""

from muggins.referee.deal import Phase
from muggins.solo import guide
from muggins.solo.game import SoloGame, Turn
from muggins.ui.routes import links
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play import friend_links
from muggins.ui.widgets.controls import CALLED_NUMBERS, button, link, number_pad
from muggins.ui.widgets.keeping import keeping_advice
from muggins.ui.widgets.keypad import CARD_POINTS

from . import commentary
from .messages import Again, Key, Say
from .model import Model


def pad(model: Model, game: SoloGame) -> Node | None:
    if game.turn is Turn.COUNT and not model.said_nineteen:
        return number_pad("Your count", "count", Say, game.rules.show_scores())
    if game.turn is Turn.LAY and model.picked:
        return number_pad("Points", "points", Say, CARD_POINTS)
    if game.turn is Turn.CALL and model.is_calling:
        return number_pad("Points missed", "call", Say, CALLED_NUMBERS)
    return None


def _onward(game: SoloGame) -> str:
    deal = game.deal
    if deal.phase is Phase.OVER:
        return "Next deal"
    return f"Count {commentary.whose_show(game, deal.counted).replace('Your', 'your')}"


def _row(*keys: Child) -> Node:
    return h("div.key-row", keys)


def _after_the_game(game: SoloGame, context: Context) -> Child:
    compare = friend_links.comparison(context.store, game)
    review = links.write("review", {"game": game.id})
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


def row(model: Model, game: SoloGame, context: Context, is_coached: bool) -> Child:
    turn = game.turn
    if model.said_nineteen:
        return _row(button("It meant 0", Say(0)), button("19 points", Key.NINETEEN_IS_A_NUMBER))
    if turn is Turn.COUNT:
        return None
    if turn is Turn.OVER:
        return _after_the_game(game, context)
    if is_coached:
        return _row(button("Take it back", Key.TAKE_BACK), button("Play on", Key.PLAY_ON, "main"))
    if pad(model, game):
        return _row(button("Back", Key.CANCEL))
    if turn is Turn.CALL:
        return _row(
            button("Too many", Key.CALL_OVERCOUNT),
            button("Muggins!", Key.CALL_MUGGINS) if game.rules.muggins else None,
            button("Accept", Key.ACCEPT, "main"),
        )
    if turn is Turn.NEXT:
        return _row(button(_onward(game), Key.NEXT, "main"))
    is_whole_throw = len(model.picked) == game.rules.form.thrown
    waiting = "main" if guide.waits_for_a_tap(game) else "wide"
    main = {
        Turn.THROW: button("Throw", Key.THROW, "main", disabled=not is_whole_throw),
        Turn.LAY: h("p.wide", "Tap or drag a card."),
        Turn.GO: button("Go", Key.GO, "main"),
        Turn.WAIT: button("Continue", Key.SKIP, waiting, data_repeats=True),
    }[turn]
    return _row(button("Hint", Key.HINT, disabled=turn not in (Turn.THROW, Turn.LAY)), main)
