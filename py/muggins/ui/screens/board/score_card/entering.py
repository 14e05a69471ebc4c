"""The keys that enter a result."""

from collections import Counter
from functools import partial

from muggins.club.event import CARD, Event
from muggins.notation.names import player_key
from muggins.records.kinds import events
from muggins.referee.game_points import SKUNKS, skunks_at
from muggins.ui.runtime.messages import Fill
from muggins.ui.runtime.nodes import Child, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.board import next_game
from muggins.ui.widgets.controls import button, choice, field, icon, link, row

from .messages import Digit, GiveSpread, Key, Opponent
from .model import Model, corrected, shows_a_forfeit, slot_of, spread_of

_MOST_NAMES = 12


def _opponents(model: Model, context: Context) -> Child:
    """Return a box for the opponent's name, over the names that match, most often met first."""
    met = Counter(
        name
        for event in events.counted(context.store)
        if not event.is_match
        for result in event.results
        for name in (result.winner, result.loser)
        if player_key(name) != player_key(model.one)
    )
    names = [name for name, _ in met.most_common() if player_key(model.name) in player_key(name)]
    return [
        row(
            field(f"Opponent in game {model.game}", "name", partial(Fill, "name"), model.name),
            button("Next", Opponent(model.name), "main", disabled=not model.name.strip()),
        ),
        h("div#known.segments", [button(name, Opponent(name)) for name in names[:_MOST_NAMES]]),
        button("Cancel", Key.CANCEL),
    ]


def _meaning(model: Model, event: Event) -> str:
    """Return what the digits come to: the spread for a hole, or the hole for a spread."""
    spread = spread_of(model, event)
    if shows_a_forfeit(model):
        return "A forfeit."
    if not (model.digits and 0 < spread <= event.target):
        return ""
    # The ACC's game points, which a card and a round robin use, have no double skunk.
    skunks = skunks_at(spread) if event.is_match else min(1, skunks_at(spread))
    other_way = f"Hole {event.target - spread}." if model.by_spread else f"Spread {spread}."
    return other_way + SKUNKS[skunks]


def keys(model: Model, event: Event, context: Context) -> Child:
    if not model.other:
        return _opponents(model, context)
    winners = {name: f"{name} won" for name in (model.one, model.other)}
    figure = "" if shows_a_forfeit(model) else model.digits or "?"
    ways = {False: "Loser's hole", True: "Spread"}
    digits = [button(digit, Digit(digit), data_repeats=True) for digit in (*range(1, 10), 0)]
    rub_out = button(icon("back"), Key.RUB_OUT, aria_label="Delete a digit", data_repeats=True)
    peg_it = link("Peg it", next_game.to_peg(event, slot_of(model), context))
    return [
        h(
            "div.beside",
            choice("Who won", partial(Fill, "winner"), winners, model.winner, titled=False),
            button("Change", Fill("other", ""), "quiet", aria_label="Change the opponent")
            if event.kind == CARD
            else None,
        ),
        h(
            "div.beside",
            choice("Give", GiveSpread, ways, model.by_spread, titled=False),
            h("p#typed", h("b", figure), " ", h("span", _meaning(model, event)), role="status"),
        ),
        h("div.keys.digits", digits, rub_out, button("Forfeit", Key.FORFEIT, "forfeit")),
        h(
            "div.actions.even",
            button("Cancel", Key.CANCEL),
            button("Strike out", Key.STRIKE_OUT) if corrected(model, event) else peg_it,
            button("Save", Key.SAVE, "main"),
        ),
    ]
