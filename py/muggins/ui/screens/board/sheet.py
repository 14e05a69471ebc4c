"""The score sheet, and the chance of winning through the game."""

from functools import partial
from itertools import groupby

from ....analysis.winning import pone_wins
from ....board.log import Game, Row
from ....board.recount import recount_of
from ....referee.score_sheet import MARKERS
from ....referee.words import percent
from ...nodes import Child, Node, h
from ...widgets import charts
from ...widgets.controls import button, choice, note, number_pad, panel, row, table
from ...widgets.recount import offer_recount
from .messages import CorrectEntry, EditEntry, StrikeOut


def is_listed(row: Row) -> bool:
    """Cards that were laid for nothing would only crowd the sheet."""
    return not (row.entry.kind == "play" and row.entry.cards and not row.entry.points)


def sheet(game: Game, editing: int | None) -> Node:
    def line(one: Row) -> Node:
        opened = one.place == editing
        ruling = one.entry.ruling
        found = ruling and h("span.label", f"Declared {one.entry.points}, worth {ruling.actual}")
        has_cards = one.entry.kind in ("play", "hand", "crib") and one.entry.cards
        cards = h("span.label", one.entry.cards) if has_cards else None
        scores = h("b.points", "–".join(map(str, one.scores)))
        label = [h("span.grow", one.told(game.names), found, cards), scores]
        key = button(label, EditEntry(None if opened else one.place), "line", aria_expanded=opened)
        return h("li", key, _editor(game, one) if opened else None)

    listed = filter(is_listed, game.standing.rows)
    deals = [(deal, list(rows)) for deal, rows in groupby(listed, lambda row: row.deal)]
    return panel(
        "Score sheet",
        note(
            "The latest is first. Tap an entry to correct it."
            if deals
            else "Nothing is pegged yet."
        ),
        h(
            "div#sheet",
            [
                [
                    h("h3.label", f"Deal {deal}: {game.names[rows[0].dealer]}'s crib"),
                    h("ol.lines", map(line, reversed(rows))),
                ]
                for deal, rows in reversed(deals)
            ],
        ),
    )


def _editor(game: Game, one: Row) -> Node:
    entry, correct = one.entry, partial(CorrectEntry, one.place)
    sides = points = None
    if entry.kind not in MARKERS:
        names = dict(enumerate(game.names))
        sides = choice("Pegged by", lambda side: correct(side, entry.points), names, entry.side)
    if entry.kind not in (*MARKERS, "heels"):
        scores = game.rules.show_scores()
        points = number_pad(
            "Points", "correct", partial(correct, entry.side), scores, str(entry.points)
        )
    return h(
        "div#editor.stack.inset",
        offer_recount(recount_of(game, one)),
        sides,
        points,
        note("A correction drops the ruling on this entry.") if entry.ruling else None,
        row(
            button("Strike it out", StrikeOut(one.place), "danger"),
            button("Leave it", EditEntry(None)),
        ),
    )


def chances(game: Game) -> Child:
    standing, target = game.standing, game.rules.game_hole
    deals = [row for row in standing.rows if row.entry.kind == "deal" and max(row.scores) < target]
    starts = [(game.first_dealer, game.start), *((row.dealer, row.scores) for row in deals)]
    wins = []
    for dealer, scores in starts:
        pone = pone_wins(target - scores[1 - dealer], target - scores[dealer])
        wins.append(pone if dealer else 1 - pone)
    name = game.names[0]
    said = f"{name} had a {percent(wins[-1])} chance as deal {len(wins)} began."
    rows = [[str(deal), percent(win)] for deal, win in enumerate(wins, 1)]
    ending = [] if standing.winner is None else [float(standing.winner == 0)]
    return panel(
        "Chance of winning",
        h("p", said),
        charts.line([*wins, *ending], f"{name}'s chance of winning, deal by deal"),
        table("Chance before each deal", ["Deal", name], rows),
    )
