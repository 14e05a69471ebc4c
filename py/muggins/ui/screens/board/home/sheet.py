"""The score sheet, and the chance of winning through the game."""

from functools import partial
from itertools import groupby

from muggins.board.kept_cards import is_kept_card
from muggins.board.log import BoardGame, Row
from muggins.board.recount import recount_of
from muggins.engine.advice import before_deal
from muggins.referee.score_sheet import MARKERS, SHOWS, Scores
from muggins.referee.words import percent
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets import charts
from muggins.ui.widgets.controls import button, choice, note, number_pad, panel, table
from muggins.ui.widgets.keypad import rank_keys

from .doubts import offer_recount
from .messages import CorrectCard, CorrectEntry, EditEntry, StrikeOut


def _told(game: BoardGame, one: Row) -> Child:
    ruling = one.entry.ruling
    found = ruling and h("span.label", f"Declared {one.entry.points}, worth {ruling.actual}")
    has_cards = one.entry.kind in ("play", *SHOWS) and one.entry.cards and one.is_claim
    return [one.told(game.speakers), found, h("span.label", one.entry.cards) if has_cards else None]


def sheet(game: BoardGame) -> Node:
    def line(one: Row) -> Node:
        label = [h("span.grow", _told(game, one)), h("b.points", "–".join(map(str, one.scores)))]
        return h("li", button(label, EditEntry(one.place), "line"))

    deals = []
    for deal, group in groupby(reversed(game.standing.rows), lambda row: row.deal):
        rows = list(group)
        deals.append(h("h3.label", f"Deal {deal}: {game.names[rows[-1].dealer]}'s crib"))
        deals.append(h("ol.lines", map(line, rows)))
    hint = "The latest is first. Tap an entry to correct it." if deals else "Nothing is pegged yet."
    return panel("Score sheet", note(hint), h("div#sheet", deals))


def editor(game: BoardGame, one: Row) -> Node:
    """Return an entry's editor. It replaces the sheet, so that it is always in view."""
    leave = button("Leave it", EditEntry(None))
    heading = h("div.beside", h("p.grow", _told(game, one)), leave)
    parts = _card_editor(one) if is_kept_card(one) else _score_editor(game, one)
    return h("div#editor.stack", heading, parts)


def _card_editor(one: Row) -> Child:
    take_out = button("Take it out", CorrectCard(None), "danger")
    if one.is_go:
        return take_out
    ranks = rank_keys([], lambda _: True, CorrectCard, delete=None)
    return [h("span.label", "Tap the right card, and the board pegs again."), ranks, take_out]


def _score_editor(game: BoardGame, one: Row) -> Child:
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
    return [
        offer_recount(recount_of(game, one)),
        sides,
        points,
        note("A correction drops the ruling on this entry.") if entry.ruling else None,
        button("Strike it out", StrikeOut(one.place), "danger"),
    ]


def race(game: BoardGame) -> Node:
    """Return a chart of each side's score through the game."""
    moved = [row.scores for row in game.standing.rows if any(move.points for move in row.moves)]
    by_side = zip(game.start, *moved, strict=True)
    shares = [[score / game.rules.game_hole for score in scores] for scores in by_side]
    return charts.race(shares, game.scores_told)


def _chance(game: BoardGame, side: int, deal: int, scores: Scores) -> float:
    """Returns that side's chance of winning before a deal that began at these scores."""
    seat = game.terms.seat_of(side, deal)
    return before_deal(game.terms.by_seat(scores, deal), game.rules, seat).win


def chances(game: BoardGame) -> Child:
    standing, target = game.standing, game.rules.game_hole
    deals = [row for row in standing.rows if row.entry.kind == "deal" and max(row.scores) < target]
    starts = [(1, game.start), *((row.deal, row.scores) for row in deals)]
    # Of two sides, one's chance gives the other's.
    sides = range(1 if len(game.names) == 2 else len(game.names))
    by_deal = [[_chance(game, side, *start) for side in sides] for start in starts]
    name, wins = game.names[0], [first for first, *_ in by_deal]
    said = f"{name}'s chance was {percent(wins[-1])} as deal {len(wins)} began."
    rows = [[str(deal), *map(percent, each)] for deal, each in enumerate(by_deal, 1)]
    ending = [] if standing.winner is None else [float(standing.winner == 0)]
    return panel(
        "Chance of winning",
        h("p", said),
        charts.line([*wins, *ending], f"{name}'s chance of winning, deal by deal"),
        table("Chance before each deal", ["Deal", *game.names[: len(sides)]], rows),
    )
