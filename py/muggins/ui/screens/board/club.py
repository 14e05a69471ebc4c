"""Starting a card, a round robin or a match, with the earlier ones and the seasons' totals."""

from collections import defaultdict
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from muggins.club import standings
from muggins.club.event import (
    BEST_OF,
    BYE_POINTS,
    CARD,
    FEWEST_PLAYERS,
    LEGS,
    MOST_PLAYERS,
    ROUND_ROBIN,
    Event,
)
from muggins.club.from_the_board import singles_form
from muggins.club.postings import BYES, Posting
from muggins.notation.cards import parse_number
from muggins.notation.names import player_key, read_names, tidy_name
from muggins.records.kinds import events
from muggins.referee.errors import ImpossibleError, MugginsError
from muggins.referee.words import plural
from muggins.ui.routes.to.club import ClubRoute
from muggins.ui.routes.to.score_card import ScoreCardRoute
from muggins.ui.runtime.messages import Fill, on_input
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context, Navigate, Screen, Share, Step
from muggins.ui.widgets.byes import games_and_byes
from muggins.ui.widgets.controls import button, choice, field, link, note, panel, row, table
from muggins.ui.widgets.dates import day_at

_KINDS = {CARD: "My card", ROUND_ROBIN: "Round robin", BEST_OF: "A match"}
_LENGTHS = {CARD: "9", ROUND_ROBIN: "", BEST_OF: "3", LEGS: "5"}  # when none is typed
_GRASS_ROOTS_GAMES = 9


Model = ClubRoute  # the form is all that the screen holds, and all of it is in the link


class Key(Enum):
    START = auto()
    CORRECT_NAMES = auto()


def _last_card(context: Context) -> Event | None:
    return next((one for one in reversed(events.counted(context.store)) if one.kind == CARD), None)


def _usual(context: Context) -> tuple[str, str]:
    """The name and the season that a card has if none is typed."""
    last = _last_card(context)
    return (last.names[0], last.season) if last else ("", day_at(context.now)[:4])


def _players(model: Model) -> list[str]:
    if model.as_typed:
        return [name for name in map(tidy_name, model.players.splitlines()) if name]
    return read_names(model.players)


def _new_event(model: Model, identity: str, context: Context) -> Event:
    owner, season = _usual(context)
    typed = [model.name1, model.partner1, model.name2, model.partner2]
    if model.kind == CARD:
        typed = [model.name1.strip() or owner]
    elif model.kind == ROUND_ROBIN:
        typed = _players(model)
    elif bool(model.partner1.strip()) != bool(model.partner2.strip()):
        raise ImpossibleError("Give both sides a partner, or neither.")
    names = tuple(filter(None, map(tidy_name, typed)))
    length = parse_number(model.length.strip() or _LENGTHS[model.kind] or "0", "The number")
    event = Event(identity, int(context.now), model.kind, day_at(context.now), names, length)
    if event.is_match:
        form = "partners" if event.has_partners else singles_form(context.rules.game)
        scoring, target = context.settings.scoring, context.rules.game_hole
        return replace(event, form=form, scoring=scoring, target=target)
    if model.kind == CARD:
        return replace(event, season=model.season.strip() or season)
    event = event.with_first_draw()
    has_byes = event.length and any(one.byes for one in event.rounds)
    if has_byes and model.bye in map(str, BYE_POINTS[1:]):
        return event.posted(Posting(BYES, int(model.bye), at=event.started))
    return event


def update(model: Model, message: Fill | Key, context: Context) -> Model | Step[Model]:
    if isinstance(message, Fill):
        return message.into(model)
    if message is Key.CORRECT_NAMES:
        return replace(model, players="\n".join(_players(model)), as_typed=True)
    event = _new_event(model, f"{context.rng.getrandbits(48):012x}", context)
    saves = events.SHELF.saved(event), events.SHELF.made_current(event.id)
    return Step(Model(), *saves, Navigate(ScoreCardRoute(event.id)))


def _as_read(model: Model, context: Context) -> Child:
    """Show the names as they were read, and the games that a draw would give them."""
    names: list[str] = []
    try:
        if not (names := _players(model)):
            return None
        event = _new_event(model, "", context)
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

    usual = _LENGTHS[model.kind]
    if model.kind == CARD:
        owner, season = _usual(context)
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


SCREEN: Screen[Model, Fill | Key] = Screen(
    lambda route, _: route,
    view,
    update,
    Fill | Key,
    route_type=ClubRoute,
    route=lambda model, _: model,
    shared=lambda *_: Share(ClubRoute()),
)
