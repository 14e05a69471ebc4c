"""The form that starts an event, with the earlier events and the seasons' totals."""

from collections import defaultdict
from functools import partial

from muggins.club import standings
from muggins.club.event import BEST_OF, CARD, FEWEST_PLAYERS, LEGS, MOST_PLAYERS, ROUND_ROBIN, Event
from muggins.notation.names import player_key
from muggins.records.kinds import events
from muggins.referee.errors import MugginsError
from muggins.referee.words import plural
from muggins.ui.routes.to.score_card import ScoreCardRoute
from muggins.ui.runtime.messages import Fill, on_input
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.byes import games_and_byes
from muggins.ui.widgets.controls import button, choice, field, link, note, panel, row, table

from .messages import Key
from .model import USUAL_LENGTHS, Model, new_event, players_of, usual_card

_KINDS = {CARD: "My card", ROUND_ROBIN: "Round robin", BEST_OF: "A match"}
_GRASS_ROOTS_GAMES = 9  # Only a card of this length earns the ACC's rating points.


def _as_read(model: Model, context: Context) -> Child:
    """Show the names as they were read, and the games that a draw would give them."""
    names: list[str] = []
    try:
        if not (names := players_of(model)):
            return None
        event = new_event(model, "", context)
        outlook = games_and_byes(event, lambda points: Fill("bye", str(points)))
    except MugginsError as error:
        outlook = [note(str(error))]
    correct = button("Correct the names", Key.CORRECT_NAMES)
    return [
        h("ol#names-read", [h("li", h("bdi", name)) for name in names], aria_label="The players"),
        correct if names and not model.as_typed else None,
        h("div#outlook.stack", outlook),
    ]


def _form(model: Model, context: Context) -> Child:
    def box(label: str, name: str, hint: str = "") -> Node:
        is_number = name == "length"
        return field(label, name, partial(Fill, name), getattr(model, name), hint, is_number)

    usual = USUAL_LENGTHS[model.kind]
    if model.kind == CARD:
        owner, season = usual_card(context)
        return [
            box("Your name", "name1", owner),
            row(box("Games", "length", usual), box("Season", "season", season)),
        ]
    if model.kind == ROUND_ROBIN:
        names = on_input(h("textarea#players", model.players, rows=4), partial(Fill, "players"))
        how = "one on each line, just as it should read" if model.as_typed else "typed or pasted"
        label = h("span.label", f"{FEWEST_PLAYERS} to {MOST_PLAYERS} names, {how}")
        return [
            h("label.field", label, names),
            box("Rounds", "length", "All play all"),
            _as_read(model, context),
        ]
    terms = (
        f"Games are to {context.rules.game_hole}, with game points of {context.settings.scoring}."
    )
    return [
        h("div.row.even", box("One side", "name1"), box("Their partner", "partner1", "None")),
        h("div.row.even", box("The other side", "name2"), box("And theirs", "partner2", "None")),
        row(
            choice("Format", partial(Fill, "kind"), {BEST_OF: "Best of", LEGS: "Legs"}, model.kind),
            box("Games", "length", usual),
        ),
        note(f"{terms} Settings can change these. Game points decide the match, not games won."),
    ]


def _seasons(cards: list[Event]) -> Node | None:
    seasons: dict[tuple[str, str], list[Event]] = defaultdict(list)
    for card in reversed(cards):
        seasons[player_key(card.names[0]), player_key(card.season)].append(card)
    lines = []
    for same in seasons.values():
        name, total = same[0].names[0], standings.totals(same[0].names[0], same)
        rated = sum(
            standings.totals(name, [card]).points >= standings.RATING_POINTS_FROM
            for card in same
            if card.games == _GRASS_ROOTS_GAMES
        )
        figures = [
            str(len(same)),
            str(total.points),
            f"{total.wins} of {total.games}",
            f"{total.spread:+}",
        ]
        title = f"{name}, {same[0].season}"
        heads = ["Cards", "Points", "Won", "Spread"]
        lines += [h("h3", h("bdi", title)), table(title, heads, [figures])]
        if rated:
            least = plural(standings.RATING_POINTS_FROM, "game point")
            lines.append(note(f"{plural(rated, 'card')} of {least} or more."))
    return panel("Seasons", h("div#seasons", lines)) if lines else None


def view(model: Model, context: Context) -> Node:
    counted = events.counted(context.store)
    lines = []
    for event in sorted(events.SHELF.every(context.store), key=lambda one: -one.started):
        copy = "" if event in counted else " Another copy, which does not count."
        stands = h("span.label", standings.how_it_stands(event), copy)
        title = h("b", f"{standings.title(event)}, ", h("time", event.day))
        label = h("span.grow", title, " ", stands)
        lines.append(h("li", link(label, ScoreCardRoute(event.id), "line")))
    kind = BEST_OF if model.kind == LEGS else model.kind
    return h(
        "div#club-screen.columns",
        h(
            "div.stack",
            choice("Start", partial(Fill, "kind"), _KINDS, kind, titled=False),
            _form(model, context),
            button("Start", Key.START, "main"),
        ),
        h(
            "div.stack",
            panel("Earlier", h("ol#events.lines", lines)) if lines else None,
            _seasons([event for event in counted if event.kind == CARD and event.results]),
        ),
    )
