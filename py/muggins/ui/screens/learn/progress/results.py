"""The player's results against Muggins, drawn."""

from collections.abc import Sequence

from muggins.notation.cards import parse_cards
from muggins.referee.rules import FORMS, STANDARD
from muggins.referee.words import plural
from muggins.table import tally
from muggins.table.levels import LEVELS
from muggins.table.players import HOST
from muggins.table.summary import TableSummary
from muggins.ui.routes.to.table import TableRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets import dates
from muggins.ui.widgets.controls import button, choice, classes, note, panel
from muggins.ui.widgets.hand import hand
from muggins.ui.widgets.result import result

from .messages import MoveUp, ShowForm

_BEST_HANDS = 3


def standing(
    over: Sequence[TableSummary], every: Sequence[TableSummary], context: Context
) -> Child:
    """Return the tally of one form's finished games, with a key for each form among them all."""
    return [_forms(every, over[0].form), _headline(over), _move_up(over, context)]


def _forms(over: Sequence[TableSummary], shown: str) -> Node | None:
    played = {game.form for game in over}
    titles = {name: form.title for name, form in FORMS.items() if name in played}
    return None if played == {STANDARD.game} else choice("Your games of", ShowForm, titles, shown)


def _headline(over: Sequence[TableSummary]) -> Node:
    results, streaks = tally.results(over), tally.streaks(over)
    figures = {"Streak": streaks.now, "Best streak": streaks.longest, "Skunks": results.skunks}
    helped = sum(bool(game.helps) for game in over if game.winner == HOST)
    return h(
        "div#standing.felt",
        result(
            f"Won {results.won} of {len(over)}", f"{helped} of those with help." if helped else None
        ),
        h("ol#form", map(_mark, reversed(over[: tally.RECENT])), aria_label="The latest games"),
        h("dl", [h("div", h("dt", name), h("dd", number)) for name, number in figures.items()]),
    )


def _mark(game: TableSummary) -> Node:
    word = "Won" if game.winner == HOST else "Lost"
    letter = h("span", word[0], aria_hidden=True)
    return h(f"li.{classes(won=game.winner == HOST)}", letter, h("span.unseen", word))


def _move_up(over: Sequence[TableSummary], context: Context) -> Node | None:
    level = context.settings.level
    if not (harder := tally.level_to_try(over, level)):
        return None
    lately = tally.finished(over, level, helped=False)[: tally.RECENT]
    said = f"You have won {tally.results(lately).won} of your last {len(lately)} at {level.title()}"
    onward = button(f"Move up to {harder.title()}", MoveUp(harder), "main")
    return h("div#move-up.stack", h("p.remark", f"{said}, without help."), onward)


def levels(over: Sequence[TableSummary]) -> Node:
    return panel("At each level", h("ul#levels.lines", [_level(over, level) for level in LEVELS]))


def _level(over: Sequence[TableSummary], level: str) -> Node:
    alone, helped = (tally.results(tally.finished(over, level, kind)) for kind in (False, True))
    played, lines = alone.won + alone.lost, list[Child]()
    if played:
        lines.append(h("progress", value=alone.won / played, aria_hidden=True))
    if alone.skunks or alone.skunked:
        lines.append(note(f"Skunks: {alone.skunks} for you, {alone.skunked} for Muggins."))
    if helped.won or helped.lost:
        skunks = f" ({plural(helped.skunks, 'skunk')})" if helped.skunks else ""
        lines.append(note(f"Besides, with help: {helped.won} won{skunks}, {helped.lost} lost."))
    score = f"{alone.won} won, {alone.lost} lost" if played or lines else "Not played yet"
    return h("li", h("p.spread", h("b", level.title()), h("span", score)), lines)


def best_hands(games: Sequence[TableSummary]) -> Node | None:
    """Return the best hands, with one at most from a game. A tie goes to the earlier."""
    best = sorted(games, key=lambda game: (-game.best, game.started))[:_BEST_HANDS]
    hands = [_best_hand(game) for game in best if game.best]
    return panel("Your best hands", h("ol#best-hands", hands)) if hands else None


def _best_hand(game: TableSummary) -> Node:
    *held, cut = parse_cards(game.best_cards)
    day = dates.written(game.started)
    said = [
        h("b", game.best),
        h("span", f"{'In the crib' if game.best_is_crib else 'In hand'}, {day}"),
    ]
    to_the_game = h("a", said, href=TableRoute(game.id).link)
    return h("li.felt", to_the_game, hand(held, cut))
