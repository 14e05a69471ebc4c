"""Draws the banner for a win, a loss or a great hand, and what Muggins says of it."""

from dataclasses import replace

from muggins.records.statistics import table_record
from muggins.referee.words import capital, number_word
from muggins.table import occasions, table_talk
from muggins.table.game import TableGame
from muggins.table.occasions import Occasion
from muggins.table.players import HOST
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play.wording import dashed

from . import show

SOUNDS = {
    Occasion.WIN: "win",
    Occasion.SKUNK: "fanfare",
    Occasion.LOSS: "lose",
    Occasion.PERFECT_HAND: "fanfare",
    Occasion.BEST_HAND: "win",
}
_PRAISE = {Occasion.WIN: "Well played!", Occasion.SKUNK: "A famous win!"}
_CONFETTI = [h(f"i.suit-{suit}") for suit in "HSDC" * 2]


def _of_the_hand(table: TableGame, context: Context) -> Occasion | None:
    # The other games are looked at only for a hand that could be a record.
    may_be_best = table.terms.is_alone and occasions.is_best_of_the_game(table.game, HOST)
    before = table_record.best_hand_before(context.store, table.id) if may_be_best else None
    return occasions.of_the_hand(table.game, HOST, before)


def occasion(table: TableGame, context: Context) -> Occasion | None:
    return occasions.of_the_end(table.game) or _of_the_hand(table, context)


def in_the_whole_show(table: TableGame, context: Context) -> Occasion | None:
    """Return the occasion of any great hand in a show that is one screen."""
    game = table.game
    great = (
        replace(table, game=show.as_far_as(game, place))
        for place in range(game.deal.counted)
        if game.count_at(place).total >= occasions.LEAST_BEST_HAND
    )
    return next(filter(None, (_of_the_hand(one, context) for one in great)), None)


def praise(table: TableGame, context: Context) -> str:
    return _words_for_the_hand(in_the_whole_show(table, context))


def talk(table: TableGame, context: Context) -> Node | None:
    remark = context.settings.table_talk and table_talk.remark(table.game, table.terms.seed)
    if not remark:
        return None
    terms = table.game.terms
    is_only_voice = len(terms.players) - len(terms.people) == 1
    name = h("span.unseen" if is_only_voice else "b", f"{terms.names[remark.player]} says: ")
    return h("p#talk", name, remark.words)


def _words_for_the_hand(hand: Occasion | None) -> str:
    if hand is Occasion.PERFECT_HAND:
        return f"{capital(number_word(occasions.PERFECT))}!"
    return "Your best hand ever!" if hand else ""


def banner(shown: Occasion, table: TableGame, context: Context) -> Node:
    """Return an occasion's banner. If a game ends on a great hand, it names both."""
    words = _words_for_the_hand(_of_the_hand(table, context)) or _PRAISE.get(shown)
    figure = str(table.game.deal.entries[-1].points)
    if table.winner is not None:
        figure = dashed(table.game.scores)
    return h(
        f"div#occasion.{shown.name.lower()}",
        None if shown is Occasion.LOSS else h("div.confetti", _CONFETTI, aria_hidden=True),
        h("p.rosette", h("b", figure), " ", h("span", words) if words else None, role="status"),
        talk(table, context),
    )
