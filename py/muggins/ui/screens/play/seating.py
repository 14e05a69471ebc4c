"""Who sits at the table that Play deals next, as the settings have it."""

from dataclasses import replace
from typing import TypeVar

from muggins.game.terms import Player
from muggins.notation.names import tidy_name
from muggins.records.kinds.settings import Settings
from muggins.referee.rules import FORMS, Rules
from muggins.table.match import SHORT_GAME
from muggins.table.players import HOST, filled, person

T = TypeVar("T")


def rules_of(settings: Settings) -> Rules:
    """Return the house rules, with Play's form and target."""
    is_short = settings.short_game and FORMS[settings.form].target > SHORT_GAME
    return replace(settings.rules, game=settings.form, target=SHORT_GAME if is_short else None)


def people_at(settings: Settings) -> list[int]:
    """Return the seats that people take, of those that the form has."""
    return [seat for seat in range(FORMS[settings.form].players) if seat in settings.people]


def is_alone(settings: Settings) -> bool:
    return people_at(settings) == [HOST]


def unnamed(seat: int) -> str:
    return f"Player {seat + 1}"


def players_of(settings: Settings) -> tuple[Player, ...]:
    people = people_at(settings)
    names = {seat: tidy_name(settings.names[seat]) or unnamed(seat) for seat in people}
    if is_alone(settings):
        names = {HOST: person().name}
    seats = [
        person(names[seat], settings.counting) if seat in names else None
        for seat in range(FORMS[settings.form].players)
    ]
    return tuple(
        player if player.is_person else replace(player, level=settings.level_at(seat))
        for seat, player in enumerate(filled(seats))
    )


def _with_item(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    return (*items[:at], item, *items[at + 1 :])


def with_name(settings: Settings, seat: int, name: str) -> Settings:
    return replace(settings, names=_with_item(settings.names, seat, name))


def with_sitter(settings: Settings, seat: int, level: str | None) -> Settings:
    """Seat Muggins at that level, or a person if it is None. A name that was typed is kept."""
    if level is None:
        return replace(settings, people=tuple(sorted({*settings.people, seat})))
    settings = replace(settings, people=tuple(one for one in settings.people if one != seat))
    second, *others = _with_item((settings.level, *settings.other_levels), seat - 1, level)
    return replace(settings, level=second, other_levels=tuple(others))
