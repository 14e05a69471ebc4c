"""The adviser's one question to the engine, and the words for its answer."""

from dataclasses import replace

from muggins.coach.reasons import explained_lays
from muggins.engine.advice import LayOption, Lays
from muggins.referee.position import described
from muggins.referee.words import signed
from muggins.ui.runtime.jobs import Job, job
from muggins.ui.widgets.outlook import outlook
from muggins.work import Work

from .situation import MyTurn


def advice_job(turn: MyTurn, scoring: str) -> Job[Lays]:
    return job(_advise, turn, scoring)


def _advise(turn: MyTurn, scoring: str) -> Work[Lays]:
    view = described(turn.seat, turn.held, turn.play, turn.thrown, turn.cut)
    return (yield from explained_lays(replace(view, scores=turn.score or ()), scoring))


def worth(lay: LayOption, found: Lays) -> str:
    net = f"Net {signed(lay.net)} points"
    if lay.points_for is not None and lay.points_against is not None:
        net += f": {lay.points_for:.2f} for and {lay.points_against:.2f} against"
    return f"{outlook(lay, found, digits=1)} {net}.".strip()
