"""The engine's advice with its reason in words, for the library and the screens."""

from dataclasses import replace
from typing import TypeVar

from muggins.coach.themes import Theme
from muggins.engine.advice import Advice, Discards, Lays, advise
from muggins.referee.player_view import PlayerView
from muggins.work import Work

from . import facts as f
from .choosing import reason
from .race import NEAR, Race
from .value import Reason

A = TypeVar("A", bound=Advice)


def _at_the_hole(found: Reason, view: PlayerView) -> str:
    """Return the reason with who needs what, if the game may end in this deal."""
    race, wins = Race.of(view), isinstance(found.cause, f.Takes) and found.cause.wins
    if not race or wins or view.rules.form.players > 2 or max(race.needs) > NEAR:
        return found.text if found.theme in (Theme.COUNTING_OUT, Theme.PEGGING_OUT) else ""
    if isinstance(found.score, f.Needs) and (found.cause or found.passed_up):
        found = replace(found, score=None)
    if view.dealer:
        return f"You need {race.ours}, and they count first, needing {race.theirs}. {found.text}"
    return f"You need {race.ours} and count first. {found.text}"


def _explained(advice: A) -> A:
    found = reason(advice)
    at_the_hole = _at_the_hole(found, advice.view) if advice.options else ""
    return replace(advice, why=found.text, at_the_hole=at_the_hole)


def explained_lays(view: PlayerView, scoring: str | None = None) -> Work[Lays]:
    found = yield from advise(view, scoring)
    assert isinstance(found, Lays)
    return _explained(found)


def explained_throws(
    view: PlayerView, scoring: str | None = None, opponent: str = "skilled"
) -> Work[Discards]:
    found = yield from advise(view, scoring, opponent)
    assert isinstance(found, Discards)
    return _explained(found)
