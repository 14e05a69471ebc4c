"""The controls for the form of the next game, and for who sits where."""

from functools import partial

from muggins.game.terms import Player
from muggins.records.kinds.settings import SHARING, Settings
from muggins.referee.rules import FORMS
from muggins.table.levels import LEVELS
from muggins.table.players import HOST
from muggins.ui.runtime.messages import ChangeSetting
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.screens.play import seating
from muggins.ui.widgets.controls import choice, field, note
from muggins.ui.widgets.faces import face
from muggins.ui.widgets.rule_controls import setting_choice

from .messages import Sit, TypeName

_SITTERS: dict[str | None, str] = {one: (one or "person").title() for one in (None, *LEVELS)}
_ABOUT_LEVEL = {
    "beginner": "Beginner keeps the points that it can see, and forgets the crib.",
    "club": "Club keeps the best hand, and pegs by the book.",
    "expert": "Expert follows the full advice, and plays to the score.",
}
_ABOUT_SHARING = {
    "handed": "Pass the phone. Each hand stays hidden until its owner taps.",
    "between": "Lay it flat. Each hand is at its own edge, and shows while it is held.",
    "open": "Everyone sees every person's hand, for teaching.",
}


def controls(settings: Settings) -> Child:
    players = seating.players_of(settings)
    forms = {name: form.title for name, form in FORMS.items()}
    seats = [_seat(seat, players, settings) for seat in range(len(players))]
    levels = {player.level for player in players}
    about = " ".join(said for level, said in _ABOUT_LEVEL.items() if level in levels)
    sharing = [
        setting_choice("The device is", "sharing", SHARING, settings),
        note(_ABOUT_SHARING[settings.sharing]),
    ]
    return [
        choice("Form", partial(ChangeSetting, "table_form"), forms, settings.form),
        h("ol#places.lines", seats),
        note(about) if about else None,
        None if seating.is_alone(settings) else sharing,
    ]


def _role(seat: int, players: tuple[Player, ...], settings: Settings) -> Node | None:
    """Return whose side a seat is on, unless that goes without saying."""
    sides = FORMS[settings.form].sides
    if seating.is_alone(settings):
        role = "your partner" if seat % sides == HOST else "your opponent"
        return None if seat == HOST else note(role)
    partner = players[(seat + sides) % len(players)]
    return note(["with ", h("bdi", partner.name)]) if sides < len(players) else None


def _seat(seat: int, players: tuple[Player, ...], settings: Settings) -> Node:
    player, title = players[seat], f"Seat {seat + 1}"
    if player.level:
        who: Child = [face(player.level, player.face), h("b", player.name)]
    elif seating.is_alone(settings):
        who = h("b", player.name)
    else:
        typed, hint = settings.names[seat], seating.unnamed(seat)
        who = field(title, f"seat-name-{seat + 1}", partial(TypeName, seat), typed, hint)
    sitters = choice(title, partial(Sit, seat), _SITTERS, player.level, titled=False)
    return h(
        f"li#seat-{seat + 1}",
        h("div.sitter", who, _role(seat, players, settings)),
        None if seat == HOST else sitters,
    )
