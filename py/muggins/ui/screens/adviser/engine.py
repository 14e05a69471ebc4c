"""The adviser's one question to the engine, and the words for its answer."""

from dataclasses import replace

from ....coach.hole_reasons import explained_lays
from ....coach.reasons import why_lay
from ....engine.advice import LayOption, Lays
from ....odds.work import Work
from ....referee.position import described
from ....referee.words import percent, signed
from ...jobs import Job, job
from .situation import MyTurn


def advice_job(turn: MyTurn) -> Job[Lays]:
    return job(_advise, turn)


def _advise(turn: MyTurn) -> Work[Lays]:
    view = described(turn.seat, turn.held, turn.play, turn.thrown, turn.cut)
    return (yield from explained_lays(replace(view, scores=turn.score or ())))


def worth(lay: LayOption) -> str:
    net = f"Net {signed(lay.net)} points."
    return net if lay.win is None else f"Wins {percent(lay.win, 1)}. {net}"


def reasons(lay: LayOption) -> list[str]:
    return list(why_lay(lay))


def chief_reason(found: Lays) -> str:
    return found.at_the_hole or reasons(found.options[0])[0]
