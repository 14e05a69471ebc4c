"""The adviser's one question to the engine, and the words for its answer."""

from dataclasses import replace

from ....coach.reasons import explained_lays
from ....engine.advice import LayOption, Lays
from ....odds.work import Work
from ....referee.position import described
from ....referee.words import signed
from ...jobs import Job, job
from ...widgets.outlook import outlook
from .situation import MyTurn


def advice_job(turn: MyTurn, scoring: str) -> Job[Lays]:
    return job(_advise, turn, scoring)


def _advise(turn: MyTurn, scoring: str) -> Work[Lays]:
    view = described(turn.seat, turn.held, turn.play, turn.thrown, turn.cut)
    return (yield from explained_lays(replace(view, scores=turn.score or ()), scoring))


def worth(lay: LayOption, found: Lays) -> str:
    return f"{outlook(lay, found, digits=1)} Net {signed(lay.net)} points.".strip()
