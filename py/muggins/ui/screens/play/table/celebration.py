"""Draws the banner for a win, a loss or a great hand, and what Muggins says of it."""

from muggins.records.statistics import table_record
from muggins.referee.words import capital, number_word
from muggins.table import occasions, table_talk
from muggins.table.game import TableGame
from muggins.table.occasions import Occasion
from muggins.table.players import HOST
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.runtime.screen import Context

SOUNDS = {
    Occasion.WIN: "win",
    Occasion.SKUNK: "fanfare",
    Occasion.LOSS: "lose",
    Occasion.PERFECT_HAND: "fanfare",
    Occasion.BEST_HAND: "win",
}
_PRAISE = {Occasion.WIN: "Well played!", Occasion.SKUNK: "A famous win!"}
_CONFETTI = [h(f"i.suit-{suit}") for suit in "HSDC" * 2]


def _of_the_hand(solo: TableGame, context: Context) -> Occasion | None:
    # The other games are looked at only for a hand that could be a record.
    may_be_best = occasions.is_best_of_the_game(solo.game, HOST)
    before = table_record.best_hand_before(context.store, solo.id) if may_be_best else None
    return occasions.of_the_hand(solo.game, HOST, before)


def occasion(solo: TableGame, context: Context) -> Occasion | None:
    return occasions.of_the_end(solo.game) or _of_the_hand(solo, context)


def talk(solo: TableGame, context: Context) -> Node | None:
    said = table_talk.remark(solo.game, solo.terms.seed) if context.settings.table_talk else None
    return h("p#talk", h("span.unseen", "Muggins says: "), said.words) if said else None


def _words_for_the_hand(hand: Occasion | None) -> str:
    if hand is Occasion.PERFECT_HAND:
        return f"{capital(number_word(occasions.PERFECT))}!"
    return "Your best hand ever!" if hand else ""


def banner(shown: Occasion, solo: TableGame, context: Context) -> Node:
    """Return an occasion's banner. If a game ends on a great hand, it names both."""
    words = _words_for_the_hand(_of_the_hand(solo, context)) or _PRAISE.get(shown)
    figure = str(solo.game.deal.entries[-1].points)
    if solo.winner is not None:
        figure = "{}–{}".format(*solo.game.scores)
    return h(
        f"div#occasion.{shown.name.lower()}",
        None if shown is Occasion.LOSS else h("div.confetti", _CONFETTI, aria_hidden=True),
        h("p.rosette", h("b", figure), " ", h("span", words) if words else None, role="status"),
        talk(solo, context),
    )
