"""The offer of cards, and the player's own result. A friend's result is not drawn here."""

from muggins.records.kinds import table_games
from muggins.records.kinds.settings import Settings
from muggins.referee.speaker import Speaker
from muggins.table.game import TableGame
from muggins.table.players import HOST
from muggins.table.terms import TableTerms
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.routes.to.table import TableRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play.daily_games import in_full, todays_offer
from muggins.ui.screens.play.game_terms import unusual_house_rules
from muggins.ui.screens.play.wording import (
    and_skunk,
    form_and_target,
    line_up,
    named_scores,
    outcome,
)
from muggins.ui.widgets.controls import button, link, note, row
from muggins.ui.widgets.dates import day_at
from muggins.ui.widgets.result import result

from .messages import CopyLink, Key
from .model import Model
from .side_by_side import friends_panel, side_by_side

_HIDDEN = "Their result stays hidden until you have finished."
_KEPT = "Your game in progress stays in Past games, where you can take it up again."
_SEEN = "You have seen these cards in another game, so this one is marked as a second go."
_SEND = "Your friend plays the same cards, and sees your game only when they have finished."
_TO_THE_APP = (
    'Is Muggins on your Home Screen? To play there, paste this link into "Open a link" in Play.'
)
_NO_CARDS = (
    "Finish a game against Muggins and share it, and a friend can play the same cards. "
    "If a friend's link brought you here, it was cut short: ask for it again."
)


def view(model: Model, context: Context) -> Node:
    if model.pair:
        return side_by_side(model, model.pair)
    if not model.terms:
        body: Child = [
            result("Play a friend", _NO_CARDS, tone="prompt"),
            link(*todays_offer(context)),
        ]
    elif not model.finished:
        body = offer(model, context)
    elif model.theirs:
        said = f"You {outcome(model.finished)} with these cards. How did they do?"
        body = [
            result("A friend has played your cards", said, tone="prompt"),
            button("Compare our games", Key.COMPARE, "main"),
        ]
    else:
        body = _played(model, model.finished)
    return h("div#offer.stack.friend", body, way_out(model, context))


def _title(day: str, context: Context) -> str:
    if day == day_at(context.now):
        return "Today's game"
    return f"The game for {in_full(day)}" if day else "The same cards as a friend"


def _in_words(terms: TableTerms) -> str:
    dealer = Speaker.named(terms.players[terms.first_dealer].name).first
    table = f"{form_and_target(terms.rules)}. {line_up(terms.players, terms.rules)}"
    return f"{table}. {dealer.does('deal')} first."


def _unusual(terms: TableTerms, own: Settings) -> Node | None:
    said = unusual_house_rules(terms.rules)
    said += [f"game points {terms.scoring}"] if terms.scoring != own.scoring else []
    said += ["Muggins miscounts now and then, for you to call"] if terms.miscounts else []
    return note(f"The terms of this game: {', '.join(said)}.") if said else None


def offer(model: Model, context: Context) -> Child:
    terms = model.terms
    assert terms
    begun, current = model.unfinished, table_games.current(context.store)
    about = "Everyone gets the same cards, and one game counts." if model.day else ""
    if model.theirs or model.names:
        about = f"A friend has played these cards. {_HIDDEN}"
    so_far = begun and f"So far: {named_scores(begun.sheet.names, begun.game.scores)}."
    label = "Carry on with these cards" if begun else "Play these cards"
    return [
        result(_title(model.day, context), about, so_far or _in_words(terms), tone="prompt"),
        button(label, Key.PLAY, "main"),
        _unusual(terms, context.settings),
        None if begun else _to_the_app(),
        note(_SEEN) if model.own.has_seen and not begun else None,
        note(_KEPT) if current and current.winner is None and current != begun else None,
    ]


def _to_the_app() -> Node:
    """Return the way in to the installed app. The stylesheet shows it only in Safari."""
    copy = button("Copy the link", CopyLink())
    return h("p.banner.safari-only", h("span", _TO_THE_APP), copy)


def _played(model: Model, game: TableGame) -> Child:
    about = "You have played these cards."
    if model.sent:
        about = "This is your own link. Your friend's will show the two games side by side."
    elif model.day:
        about = f"That was the daily game for {in_full(model.day)}."
    again = "Carry on with your second go" if model.unfinished else "Play these cards again"
    tone = "good" if game.winner == HOST else "plain"
    return [
        result(f"You {outcome(game)}{and_skunk(game)}", about, tone=tone),
        link("Your day", DailyRoute(model.day), "main") if model.day else None,
        row(
            button("Challenge a friend", Key.SEND_GAME, "" if model.day else "main"),
            link("Review", ReviewRoute(game=game.id)),
        ),
        note(_SEND),
        friends_panel(model),
        None if model.day else button(again, Key.PLAY_AGAIN),
    ]


def way_out(model: Model, context: Context) -> Node:
    current = table_games.current(context.store)
    if current and current.winner is None and current not in model.own.games:
        return link("Back to my game", TableRoute(current.id))
    return link("Other games", PlayMugginsRoute())
