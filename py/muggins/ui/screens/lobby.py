"""Before a game, and the menu of one: who to play, and how."""

from ...records.settings import PACES, write_switch
from ...solo.game import YOU, SoloGame
from ...solo.levels import LEVELS
from .. import game_terms as terms
from ..messages import ChangeSetting
from ..nodes import Node, h
from ..screen import Context
from ..widgets.controls import button, choice, fold, link, note, row
from ..widgets.result import result
from ..widgets.rule_controls import house_rules, setting_choice, setting_switch
from .game.messages import Key, Start
from .game.model import Offer

_COUNTING = {"automatic": "Nothing", "hands": "Hands", "all": "The play too"}
_ABOUT = {
    "beginner": "It keeps the points that it can see, and forgets the crib.",
    "club": "It keeps the best hand, and pegs by the book.",
    "expert": "It follows the full advice, and plays to the score.",
}
_FAIR = (
    "The cards come from a seed that is fixed when the game starts. They never depend on the "
    "level, the score or the moves, and Muggins sees only its own."
)
_KEPT = "Your game in progress stays in Past games, where you can take it up again."


def _is_open(game: SoloGame | None) -> bool:
    return game is not None and game.winner is None


def offered(offer: Offer, game: SoloGame | None) -> Node:
    who = "You deal" if offer.first_dealer == YOU else "Muggins deals"
    said = f"{who} first, in a game to {offer.target} against the {offer.level} level."
    return h(
        "div#offer.stack",
        result("The same cards as a friend", said, tone="prompt"),
        button("Play these cards", Start.OFFERED, "main"),
        button("Back to my game", Key.BACK_TO_GAME) if game else None,
        note(_KEPT) if _is_open(game) else None,
    )


def lobby(game: SoloGame | None, context: Context) -> Node:
    settings = context.settings
    levels, paces = ({name: name.title() for name in names} for names in (LEVELS, PACES))

    def short_game(is_short: bool) -> ChangeSetting:
        return ChangeSetting("short_game", write_switch(is_short))

    at_any_time = [
        setting_switch("Coach: speaks up after a costly move", "coach", settings),
        setting_choice("Muggins' pace", "pace", paces, settings),
    ]
    resume = [button("Back to the game", Key.BACK_TO_GAME, "main"), at_any_time]
    new_game = [
        button("Deal a new game", Start.NEW, "" if _is_open(game) else "main"),
        note(_KEPT) if _is_open(game) else None,
        setting_choice("Level", "level", levels, settings),
        note(_ABOUT[settings.level]),
        setting_choice("You count by hand", "counting", _COUNTING, settings),
        choice("Play to", short_game, {False: "121", True: "61"}, settings.short_game),
        setting_switch("Muggins miscounts now and then", "miscounts", settings),
    ]
    kept = terms.kept_rules(game, settings) if game and _is_open(game) else ""
    return h(
        "div#lobby.columns",
        h(
            "div.stack",
            result("Play Muggins", "Two-player six-card cribbage.", tone="prompt"),
            resume if _is_open(game) else None,
            None if game else button("Never played? Learn as you go", Start.GUIDED),
            new_game,
        ),
        h(
            "div.stack",
            row(link("Review a game", "#review"), link("Past games", "#games")),
            None if _is_open(game) else at_any_time,
            fold("House rules", house_rules(settings), note(kept) if kept else None),
            button("The last game", Key.BACK_TO_GAME) if game and not _is_open(game) else None,
            button("Learn as you go", Start.GUIDED) if game else None,
            note(_FAIR),
        ),
    )
