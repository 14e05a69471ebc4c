"""The Board screen, drawn."""

from functools import cache

from muggins.board.as_game import can_review
from muggins.board.current_deal import CurrentDeal
from muggins.board.log import CUT, PLAY, BoardGame
from muggins.coach import par
from muggins.records.kinds import games
from muggins.records.kinds.settings import Settings, write_switch
from muggins.referee.game_points import SKUNKS
from muggins.referee.rules import STANDARD
from muggins.referee.show import Count
from muggins.referee.words import capital, listed, plural
from muggins.ui import frame
from muggins.ui.routes.seats import seat_fields
from muggins.ui.routes.to.past_games import PastGamesRoute
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.routes.to.the_play import WhatToPlayRoute
from muggins.ui.routes.to.what_to_throw import WhatToThrowRoute
from muggins.ui.runtime.messages import ChangeSetting
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.aloud import recited, saying
from muggins.ui.widgets.board import board
from muggins.ui.widgets.controls import button, icon, link, note, panel, row, switch
from muggins.ui.widgets.keeping import keeping_advice
from muggins.ui.widgets.result import result
from muggins.ui.widgets.rule_controls import setting_switch
from muggins.ui.widgets.scores import own_first
from muggins.ui.widgets.senses import sound_switch, speech_switch
from muggins.ui.widgets.stage import OpenPane, Pane

from . import for_an_event, keys, setup, sheet
from .doubts import offer_doubts
from .messages import ChooseSide, Key, SetupKey, ShowChances
from .model import Model, counting_at, slots_of

_PANES = {Pane.AUDIT: "Doubt a score", Pane.DETAIL: "Score sheet", Pane.MORE: "More"}
_ABOUT_PAR = (
    "The boxed holes are the ones to deal from. The figure is how far a player began this deal "
    "past par, or short of it. To play on is to attack, and to play off is to defend."
)


def view(model: Model, context: Context) -> Node:
    game = games.current(context.store)
    if game is None or model.setting_up:
        return setup.view(model, context, can_go_back=game is not None)
    deal, target = CurrentDeal(game), game.rules.game_hole
    shows_par = context.settings.par and _has_par(game)
    pars = par.par_holes(target) if shows_par else ()
    tiles = [_tile(model, deal, side) for side in range(len(game.names))]
    afterwards = None
    if game.winner is not None:
        afterwards = for_an_event.way_back(game, context) or keeping_advice(context.store)
    pane = None if model.pane is Pane.KEYS else _pane(model, game, context)
    count = _count_shown(model, deal, context)
    news = _news(model, deal, context, count, _par(game) if shows_par else "")
    screen = h(
        f"div#board-screen.stage.board-stage.shows-{model.pane.value}",
        h(
            f"div.baize.of-{len(tiles)}",
            board(game.standing, target, f"The board: {game.scores_told}", pars),
            tiles,
            _with_steps(news, model, deal),
        ),
        h("div.keypad", keys.keys(model, deal, context.settings, afterwards)),
        h(
            # A new id puts the editor, or the sheet that it returns to, at its top.
            f"div#{model.pane.value if model.editing is None else 'entry'}-pane.pane",
            pane,
            role="group",
            aria_label="Details",
            tabindex=0,
        ),
        _toolbar(model, deal, context),
        data_pegs=" ".join(map(str, game.scores)),
    )
    if not context.settings.speech:
        return screen
    return saying(screen, recited(count) if count else model.aloud)


def _tile(model: Model, deal: CurrentDeal, side: int) -> Node:
    game = deal.game
    label = [
        h("bdi", game.names[side]),
        h("span.tag", "crib") if side == game.standing.dealer else None,
        h("b", game.scores[side]),
    ]
    pegging = deal.owner if model.side is None else model.side
    look, chosen = f"tile.side-{side}", side == pegging and game.winner is None
    return button(label, ChooseSide(side), look, id=f"side-{side}", aria_pressed=chosen)


def _what_is_next(model: Model, deal: CurrentDeal, context: Context) -> str:
    game, names = deal.game, deal.game.names
    if model.waiting:
        return f"What is the {model.waiting.points} for?"
    if model.side is not None and model.side < len(names):
        return f"Peg for {names[model.side]}."
    if deal.step == CUT:
        return f"Deal {game.standing.deal}: cut, then play."
    if deal.owner is None:
        turn = deal.table.play.turn if keys.by_cards(deal, context.settings) else None
        return "The play." if turn is None else f"{names[deal.side_of(turn)]} to play."
    show = deal.show_name(deal.step)
    if keys.by_cards(deal, context.settings) and counting_at(model, deal).asks_said:
        return f"{show}: what was said?"
    return f"{show}: {deal.pegged_so_far} so far." if deal.pegged_so_far else f"{show}."


def _count_shown(model: Model, deal: CurrentDeal, context: Context) -> Count | None:
    """Return the count, or None until it is asked for and while a claim is being taken."""
    if deal.owner is None or not keys.by_cards(deal, context.settings):
        return None
    counting = counting_at(model, deal)
    if model.counting != counting or counting.is_hidden or counting.asks_said:
        return None
    return keys.counted(slots_of(counting, deal), deal)


def _match_score(game: BoardGame) -> str:
    if not any(game.match_points):
        return ""
    points = zip(game.names, game.match_points, strict=True)
    return f"Match: {listed(f'{name} {won}' for name, won in points)}."


def _news(
    model: Model, deal: CurrentDeal, context: Context, count: Count | None, par_advice: str
) -> Node:
    game = deal.game
    match = _match_score(game)
    at_the_club = for_an_event.destination(context.store, game)
    told = " ".join(row.told(game.speakers) for row in game.last_moved)
    told = told or ("" if at_the_club else match)
    if game.winner is not None and model.cutting:
        return result("Cut for the deal.", "The lowest card deals.")
    if game.winner is not None:
        won = plural(game.game_points[game.winner], "game point")
        winner = game.speakers[game.winner].first
        headline = f"{winner.does('win')}.{SKUNKS[game.skunk_level]}"
        return result(headline, f"{told} {at_the_club or f'{won}. {match}'}", tone="good")
    if count:
        told = f"{capital(count.spoken)}."
    hint = par_advice if deal.step <= PLAY else ""
    if keys.offers_done(model, deal, context.settings):
        hint = "Tap Done when that is all."
    return result(_what_is_next(model, deal, context), told, f"{hint} {at_the_club}".strip())


def _has_par(game: BoardGame) -> bool:
    return game.rules.form == STANDARD.form


def _par(game: BoardGame) -> str:
    """Return the advice to play on or off, for the scores as this deal began."""
    deal = game.standing.deal
    pone, dealer = game.terms.by_seat(game.scores_before(deal), deal)
    found = par.surpluses(pone, dealer, game.rules.game_hole)
    first, second = (found[game.terms.seat_of(side, deal)] for side in (0, 1))
    one, other = game.names
    return f"{par.advice(f'{one} should', first)}, and {par.advice(other, second)}."


def _with_steps(news: Node, model: Model, deal: CurrentDeal) -> Node:
    """Return the news, between the keys that go a step back and a step on."""
    has_steps = deal.game.winner is None and model.pane is Pane.KEYS
    return h("div.news", news, _step_keys(deal.can_go_back) if has_steps else ())


@cache
def _step_keys(can_go_back: bool) -> list[Node]:
    back = button(
        [icon("before"), "Back"],
        Key.STEP_BACK,
        "step.back",
        aria_label="Back a step",
        disabled=not can_go_back,
    )
    return [back, button([icon("after"), "Skip"], Key.SKIP, "step", aria_label="Skip a step")]


def _change_of_keys(model: Model, deal: CurrentDeal, context: Context) -> Node:
    """Return the button that swaps the keypad. It is named for the keys that it brings."""
    if model.pane is not Pane.KEYS:
        return button("Back to keys", OpenPane(Pane.KEYS))
    by_cards = keys.by_cards(deal, context.settings)
    setting = "play_by_cards" if deal.step <= PLAY else "show_by_cards"
    return button(
        "Enter points" if by_cards else "Enter cards",
        ChangeSetting(setting, write_switch(not by_cards)),
        disabled=deal.game.winner is not None,
    )


@cache
def _pane_keys(opened: Pane) -> list[Node]:
    return [
        button(title, OpenPane(pane), aria_pressed=pane is opened) for pane, title in _PANES.items()
    ]


def _toolbar(model: Model, deal: CurrentDeal, context: Context) -> Node:
    can_undo = bool(deal.game.applied or model.counting or model.waiting)
    return h(
        "div.toolbar",
        button([icon("undo"), "Undo"], Key.UNDO, disabled=not can_undo),
        _change_of_keys(model, deal, context),
        _pane_keys(model.pane),
        role="group",
        aria_label="The deal",
    )


def _pane(model: Model, game: BoardGame, context: Context) -> Child:
    if model.pane is Pane.AUDIT:
        return [offer_doubts(game), note("For an earlier score, tap it on the score sheet.")]
    if model.pane is Pane.DETAIL:
        for entry in game.standing.rows:
            if entry.place == model.editing:
                return sheet.editor(game, entry)
        return [button("Redo", Key.REDO) if game.undone else None, sheet.sheet(game)]
    return _more(model, game, context)


def _more(model: Model, game: BoardGame, context: Context) -> Child:
    settings, is_in_play = context.settings, game.winner is None
    afresh = row(
        button("New match", SetupKey.NEW_MATCH), link("Past games and backups", PastGamesRoute())
    )
    for_events = for_an_event.way_back(game, context) or [
        for_an_event.offers(game, context),
        for_an_event.latest(context.store),
    ]
    review = link("Review the cards that were kept", ReviewRoute(board=game.id))
    about_par = [
        setting_switch("Par holes: play on or play off", "par", settings),
        note(_ABOUT_PAR) if settings.par else None,
    ]
    legend = h("p.legend", [h(f"span.side-{side}", name) for side, name in enumerate(game.names)])
    unusual = frame.unusual_rules(Settings(game.rules))
    return [
        afresh if is_in_play else None,
        for_events,
        for_an_event.to_all(),
        sound_switch(settings),
        speech_switch(settings),
        review if can_review(game) else None,
        about_par if _has_par(game) else None,
        [_advice(game, side) for side in range(len(game.names))] if is_in_play else None,
        panel("The race", sheet.race(game), legend),
        switch("Chance of winning", ShowChances, model.chances),
        sheet.chances(game) if model.chances else None,
        note(f"Rules in force: {' · '.join(unusual)}.") if unusual else None,
    ]


def _advice(game: BoardGame, side: int) -> Node:
    """Draws the links to advice. Of two partners it takes the one who deals or leads."""
    form = game.rules.form
    is_dealing = side == game.standing.dealer
    seat = form.dealer if is_dealing else game.terms.seat_of(side, game.standing.deal) % form.sides
    score, seated = "-".join(map(str, own_first(game.scores, side))), seat_fields(seat, form)
    discard, pegging = (
        route(score=score, rules=game.rules, **seated).played_for(game.scoring)
        for route in (WhatToThrowRoute, WhatToPlayRoute)
    )
    return h(
        f"div#advice-{side}.choice",
        h("span.label", f"Advice for {game.names[side]}, at this score"),
        h("div.row.even", link("What to throw", discard), link("What to play", pegging)),
    )
