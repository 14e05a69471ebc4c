"""Where Play opens: one button, with the table and the other ways to play beneath it."""

from muggins.records.kinds import table_games
from muggins.records.kinds.settings import Settings, write_switch
from muggins.records.statistics import table_record
from muggins.referee.cards import JACK, Card
from muggins.referee.rules import FORMS
from muggins.table.match import SHORT_GAME
from muggins.table.summary import TableSummary
from muggins.ui.routes.to.past_games import PastGamesRoute
from muggins.ui.routes.to.progress import ProgressRoute
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.routes.to.table import TableRoute
from muggins.ui.runtime.messages import ChangeSetting
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play import daily_games, game_terms, seating, wording
from muggins.ui.widgets import cards
from muggins.ui.widgets.controls import button, choice, field, fold, link, note, row
from muggins.ui.widgets.result import result
from muggins.ui.widgets.rule_controls import house_rules, setting_choice, setting_switch

from . import seats
from .messages import OpenLink, Paste, Start
from .model import Model

_COUNTING = {"automatic": "Nothing", "hands": "Hands", "all": "The play too"}
_PERFECT_HAND = (Card(5, "C"), Card(5, "D"), Card(JACK, "S"), Card(5, "H"), Card(5, "S"))
_OTHERS_SHOWN = 3  # unfinished games: Past games has the rest


def view(model: Model, context: Context) -> Node:
    settings, store = context.settings, context.store
    current = table_games.current(store)
    # The game that was last played in comes first.
    unfinished = sorted(
        table_record.unfinished(store), key=lambda game: not (current and game.id == current.id)
    )
    rules = seating.rules_of(settings)
    form = wording.form_and_target(rules)
    line_up = wording.line_up(seating.players_of(settings), rules)
    if unfinished:
        said = result("Your game is waiting", _stands(unfinished[0]), tone="prompt")
        main = link("Carry on", TableRoute(unfinished[0].id), "main")
    else:
        title = "Play Muggins" if seating.is_alone(settings) else "Play each other"
        said, main = result(title, f"{line_up}.", tone="prompt"), _deal("Deal", form, "main")
    fan = h("div.fan", map(cards.card, _PERFECT_HAND), aria_hidden=True)
    kept, last_game = "", None
    if current and current.winner is None:
        kept = game_terms.kept_rules(current.terms, settings)
    elif current:
        last_game = link("The last game", TableRoute(current.id))
    others = [
        link(f"Unfinished. {_stands(game)}", TableRoute(game.id))
        for game in unfinished[1 : 1 + _OTHERS_SHOWN]
    ]
    ways = [
        link(*daily_games.todays_offer(context)),
        link("Progress", ProgressRoute()),
        link("Review a game", ReviewRoute()),
        link("Past games", PastGamesRoute()),
    ]
    return h(
        "div#lobby.columns",
        h("div.baize", fan, said, main),
        h(
            "div.stack",
            _deal("Deal a new game", f"{form}. {line_up}") if unfinished else None,
            fold(
                "Form, level and players",
                seats.controls(settings),
                # On a phone, the seats push the first key out of sight.
                button("Deal at this table", Start.NEW),
            ),
            None if current else button("Never played? Learn as you go", Start.GUIDED),
            _moving_up(context),
            h("div.ways", ways),
            fold("Counting, pace and rules", _terms(settings), note(kept) if kept else None),
            _link_box(model),
            others,
            last_game,
            button("Learn as you go", Start.GUIDED) if current else None,
        ),
    )


def _deal(label: str, what: str, look: str = "") -> Node:
    """Return the key that deals. A screen reader hears what it will deal after its name."""
    small = h("small#to-deal", what, aria_hidden=True)
    return button([label, small], Start.NEW, f"deal.{look}", aria_describedby="to-deal")


def _link_box(model: Model) -> Node:
    """Return the box for a link. An iPhone opens a tapped link in Safari, and not in the app."""
    box = field("Open a link", "pasted-link", Paste, model.pasted, "Paste a friend's message")
    return row(box, button("Open", OpenLink()))


def _stands(game: TableSummary) -> str:
    scores = wording.named_scores(game.sides, game.scores)
    return f"{scores}, in deal {game.deal} at {wording.kind_of_table(game)}."


def _moving_up(context: Context) -> Node | None:
    settings = context.settings
    if len(seating.players_of(settings)) > 2 or not seating.is_alone(settings):
        return None
    if not (harder := table_record.level_to_try(context.store, settings.level)):
        return None
    move_up = button(f"Try {harder.title()}", ChangeSetting("level", harder))
    return h("p.banner", h("span", f"You have the measure of {settings.level.title()}."), move_up)


def _terms(settings: Settings) -> Child:
    def short_game(is_short: bool) -> ChangeSetting:
        return ChangeSetting("short_game", write_switch(is_short))

    usual = FORMS[settings.form].target
    targets = {False: str(usual), True: str(SHORT_GAME)}
    return [
        choice("Play to", short_game, targets, settings.short_game) if usual > SHORT_GAME else None,
        setting_choice("You count by hand", "counting", _COUNTING, settings),
        setting_switch("Muggins miscounts now and then", "miscounts", settings),
        game_terms.at_any_time(settings),
        fold("House rules", house_rules(settings)),
    ]
