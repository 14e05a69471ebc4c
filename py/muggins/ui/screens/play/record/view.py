"""The record, drawn."""

from collections.abc import Sequence

from muggins.notation.cards import parse_cards
from muggins.referee.rules import FORMS, STANDARD
from muggins.referee.words import plural
from muggins.table import tally
from muggins.table.levels import LEVELS
from muggins.table.players import HOST
from muggins.table.summary import TableSummary
from muggins.ui.routes.to.past_games import PastGamesRoute
from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.routes.to.table import TableRoute
from muggins.ui.runtime.jobs import Working, outcome_of
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets import dates
from muggins.ui.widgets.controls import button, choice, classes, link, note, panel
from muggins.ui.widgets.hand import hand
from muggins.ui.widgets.result import result, working

from . import accuracy, fairness
from .messages import MoveUp, ShowForm
from .model import Model

_BEST_HANDS = 3
_BEGINS = (
    "It begins with your first finished game against Muggins. "
    "Games between people count in Past games."
)


def view(model: Model, context: Context) -> Node:
    if model.checking:
        return fairness.cards_of_a_game(model.checking, context.store)
    found = outcome_of(model.record)
    if isinstance(found, Working):
        return h("div#record.stack", working("Reading the games…", found))
    shown = model.shown_of(found)
    games, over = shown.games, shown.finished
    if not over:
        said = result("No record yet", _BEGINS, tone="prompt")
        return h(
            "div#no-record.stack",
            said,
            link("Play", PlayMugginsRoute(), "main"),
            link("Past games", PastGamesRoute()),
            fairness.panels(games),
        )
    first = [
        _forms(found.finished, model.form_in(found)),
        _headline(over),
        _move_up(over, context),
        _levels(over),
        _best_hands(games),
    ]
    second = [accuracy.over_time(shown.reviewed), fairness.panels(games)]
    return h(
        "div#record.columns",
        h("div.stack", first),
        h("div.stack", second, link("Past games and backups", PastGamesRoute())),
    )


def _forms(over: Sequence[TableSummary], shown: str) -> Node | None:
    played = {game.form for game in over}
    titles = {name: form.title for name, form in FORMS.items() if name in played}
    return None if played == {STANDARD.game} else choice("Your record at", ShowForm, titles, shown)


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


def _levels(over: Sequence[TableSummary]) -> Node:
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


def _best_hands(games: Sequence[TableSummary]) -> Node | None:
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
