"""Starting a game."""

from dataclasses import replace
from functools import partial

from muggins.board.log import PEG_COLOURS, BoardGame
from muggins.club import from_the_board, standings
from muggins.club.event import CARD, Event
from muggins.notation.names import player_key
from muggins.records.kinds import events, games
from muggins.records.kinds.settings import Settings
from muggins.records.storage.store import Store
from muggins.referee.errors import ImpossibleError
from muggins.referee.rules import Rules
from muggins.referee.words import listed
from muggins.ui import frame
from muggins.ui.routes.to.board import BoardRoute
from muggins.ui.routes.to.past_games import PastGamesRoute
from muggins.ui.routes.to.score_card import ScoreCardRoute
from muggins.ui.runtime.jobs import Job, job
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.runtime.screen import Context, Navigate, Step, Tell, Top
from muggins.ui.screens.board import next_game
from muggins.ui.widgets.controls import button, choice, field, fold, link, note, row
from muggins.ui.widgets.result import result
from muggins.ui.widgets.rule_controls import form_controls, house_rules, setting_switch
from muggins.ui.widgets.stage import Pane
from muggins.work import Work

from . import for_an_event
from .messages import (
    ChooseFirstDealer,
    ChooseRule,
    PickName,
    Rematch,
    SendTo,
    SetupKey,
    SetupMessage,
    TypeName,
)
from .model import Model, Setup, game_on_board
from .route import new_game_of

_MOST_NAMES = 8


def names_job(context: Context) -> Job[list[str]]:
    return job(_earlier_names, context.store, len(games.identities(context.store)))


def _earlier_names(store: Store, _games: int) -> Work[list[str]]:
    """Return earlier players, latest first. The number of games tells one job from the next."""
    latest = dict[str, tuple[int, str]]()
    for game in (yield from games.INDEX.read(store)).values():
        for name in game.names:
            if name not in PEG_COLOURS:
                key = player_key(name)
                latest[key] = max(latest.get(key, (0, "")), (game.started, name))
    return [name for _, name in sorted(latest.values(), reverse=True)]


def _rules(setup: Setup, context: Context) -> Rules:
    if event := for_an_event.event_of(setup, context):
        form = from_the_board.form_of(event, context.rules.game)
        return context.settings.changed({"game": form, "target": str(event.target)}).rules
    return context.settings.changed(dict(setup.rules)).rules


def _names(setup: Setup, context: Context) -> tuple[str, ...]:
    if event := for_an_event.event_of(setup, context):
        return for_an_event.names(setup, event)
    names = (name.strip() or peg for name, peg in zip(setup.names, PEG_COLOURS, strict=True))
    return tuple(names)[: _rules(setup, context).form.sides]


def _named(model: Model, side: int, name: str) -> Model:
    names = (*model.setup.names[:side], name, *model.setup.names[side + 1 :])
    return replace(model, setup=replace(model.setup, names=names))


def update(model: Model, message: SetupMessage, context: Context) -> Model | Step[Model]:
    setup, rules = model.setup, _rules(model.setup, context)
    sides = rules.form.sides
    match message:
        case TypeName(side, text):
            return _named(model, side, text)
        case PickName(name) if setup.event:  # a card's opponent
            return _named(model, 1, name)
        case PickName(name):
            keys = [player_key(typed) for typed in setup.names[:sides]]
            if player_key(name) in keys:  # a second tap takes it out again
                return _named(model, keys.index(player_key(name)), "")
            return _named(model, keys.index("") if "" in keys else sides - 1, name)
        case ChooseFirstDealer(side):
            return replace(model, setup=replace(setup, first_dealer=side))
        case ChooseRule(name, text):
            # A new form drops the target that was chosen, since it brings its own.
            chosen = replace(setup, rules=tuple({"game": rules.game, name: text}.items()))
            _rules(chosen, context)  # a target that cannot be is refused now
            return replace(model, setup=chosen)
        case SetupKey.START:
            return _begin(_new_game(setup, context), context)
        case SetupKey.NEW_MATCH:
            game = game_on_board(context)
            typed = tuple("" if name in PEG_COLOURS else name for name in (*game.names, ""))
            route = BoardRoute(new=True, setup=new_game_of(Setup(typed[: len(PEG_COLOURS)])))
            # The set-up has a link of its own, so Back returns to the game.
            return Step(replace(model, pane=Pane.KEYS), Navigate(route))
        case SetupKey.BACK_TO_GAME:
            return Model()
        case SetupKey.CUT_FOR_THE_DEAL | Rematch():
            return _play_on(model, message, context)
        case SendTo():
            writes = for_an_event.sent(game_on_board(context), message, context)
            return Step(replace(model, pane=Pane.KEYS), *writes)


def _new_game(setup: Setup, context: Context) -> BoardGame:
    rules, names = _rules(setup, context), _names(setup, context)
    scoring, fixture = context.settings.scoring, None
    if event := for_an_event.event_of(setup, context):
        scoring, fixture = event.scoring, for_an_event.fixture(setup, event)
    elif setup.event:
        raise ImpossibleError("That score card is not on this device.")
    if len(set(map(player_key, names))) < len(names):
        raise ImpossibleError("Two players have the same name. Change one.")
    return BoardGame("", 0, names, rules, setup.first_dealer % len(names), scoring, fixture=fixture)


def _play_on(model: Model, message: SetupKey | Rematch, context: Context) -> Model | Step[Model]:
    """Start the event's next game while it has one, and otherwise a rematch."""
    game, fixture = game_on_board(context), None
    if game.winner is None:
        return model
    sent = events.sent_to(context.store, game)
    if sent and (waiting := standings.unplayed(sent.event)):
        if not sent.event.is_match:
            return Step(model, Navigate(next_game.to_next_game(sent.event, context)))
        fixture = sent.fixture._replace(number=waiting[0].number)
    if not isinstance(message, Rematch):
        return replace(model, cutting=True)
    return _next_game(game, replace(game.rematch(message.dealer), fixture=fixture), context)


def _next_game(last: BoardGame, rematch: BoardGame, context: Context) -> Step[Model]:
    """Start a rematch under the house rules in Settings, and say where the match differs."""
    game, said = rematch.under(context.rules), []
    if game.rules != last.rules:
        unusual = frame.unusual_rules(Settings(game.rules))
        said.append(
            f"The house rules have changed. They are now: {listed(unusual or ['standard'])}."
        )
    if game.rules != context.rules or game.scoring != context.settings.scoring:
        terms = f"{game.rules.game}, to {game.rules.game_hole}, with game points of {game.scoring}"
        said.append(f"This match stays {terms}.")
    begun = _begin(game, context)
    return Step(begun.model, *begun.effects, Tell(" ".join(said)))


def _begin(game: BoardGame, context: Context) -> Step[Model]:
    game = replace(game, id=context.new_id(), started=int(context.now))
    return Step(Model(), games.saved(game), games.made_current(game.id), Top())


def view(model: Model, context: Context, can_go_back: bool) -> Node:
    rules, setup, settings = _rules(model.setup, context), model.setup, context.settings
    names, event = _names(setup, context), for_an_event.event_of(setup, context)
    title = standings.place_of(event, setup.number) if event else "A new game"
    dealers = {side: name or "Opponent" for side, name in enumerate(names)}
    form = [
        form_controls(Settings(rules), ChooseRule),
        note("These are for this match alone."),
    ]
    return h(
        "div#setup-screen.columns",
        h(
            "div.stack",
            result(title, f"{rules.form.title}, to {rules.game_hole}.", tone="prompt"),
            _name_boxes(setup, len(names), event),
            note("List the players in the order of play.") if len(names) > 2 else None,
            choice("First crib", ChooseFirstDealer, dealers, setup.first_dealer % len(names)),
            row(
                button("Start the game", SetupKey.START, "main"),
                button("Back to the game", SetupKey.BACK_TO_GAME) if can_go_back else None,
            ),
            _earlier_players(model, names) if not event or event.kind == CARD else None,
            None if setup.event else for_an_event.next_games(context),
            link(standings.title(event), ScoreCardRoute(event.id))
            if event
            else for_an_event.to_all(),
            link("Play a game of its own instead", BoardRoute(new=True)) if setup.event else None,
            setting_switch("Count hands from their cards", "show_by_cards", settings),
            setting_switch("Keep the play card by card", "play_by_cards", settings),
        ),
        h(
            "div.stack",
            None if event else fold("Form and target", form),
            fold("House rules", house_rules(settings)),
            link("Past games and backups", PastGamesRoute()),
        ),
    )


def _name_boxes(setup: Setup, sides: int, event: Event | None) -> Node | None:
    def box(label: str, side: int, hint: str = "") -> Node:
        return field(label, f"name{side}", partial(TypeName, side), setup.names[side], hint)

    if event:
        return box("Opponent", 1) if event.kind == CARD else None
    return h("div.row.even", [box(f"Name {at + 1}", at, PEG_COLOURS[at]) for at in range(sides)])


def _earlier_players(model: Model, names: tuple[str, ...]) -> Node | None:
    known, chosen = model.known_names and model.known_names.outcome, set(map(player_key, names))
    keys = [
        button(name, PickName(name), aria_pressed=player_key(name) in chosen)
        for name in (known[:_MOST_NAMES] if isinstance(known, list) else [])
        if not (model.setup.event and player_key(name) == player_key(names[0]))
    ]
    return h("div.segments", keys, role="group", aria_label="Earlier players") if keys else None
