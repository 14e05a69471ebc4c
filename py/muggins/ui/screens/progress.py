"""A learner's progress, as a picture."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from ...coach.drills.kinds import NAMES, kinds_for
from ...coach.drills.learner import Learner, Skill
from ...coach.drills.questions import DRILLS
from ...coach.review.accuracy import mean
from ...records import practice
from ...referee.rules import STANDARD
from ...referee.words import percent, plural
from .. import links
from ..nodes import Child, Node, h
from ..screen import Context, Screen, Share, Step
from ..widgets import charts
from ..widgets.controls import button, link, note, panel, row
from ..widgets.result import result


class Message(Enum):
    ASK_TO_RESET = auto()
    RESET = auto()
    KEEP = auto()


_RECORD = link("Your record against Muggins", "#record")
_THROWS = 10  # about as many as a game has, so that their cost is a whole number


@dataclass(frozen=True)
class Model:
    resetting: bool = False


def update(model: Model, message: Message, context: Context) -> Model | Step[Model]:
    match message:
        case Message.ASK_TO_RESET:
            return replace(model, resetting=True)
        case Message.RESET:
            return Step(replace(model, resetting=False), *practice.reset(context.store))
        case Message.KEEP:
            return replace(model, resetting=False)


def shared(model: Model, context: Context) -> Share:
    firsts = practice.learner(context.store).firsts
    right = sum(not attempt.mark.missed for attempt in firsts.values())
    said = f"I have {right} of {len(firsts)} right in Muggins' cribbage drills."
    return Share("#train", said if firsts else "Learn cribbage with Muggins.")


def view(model: Model, context: Context) -> Node:
    learner = practice.learner(context.store)
    if not learner.firsts:
        said = result(
            "No answers yet", "Your first attempt at each question counts.", tone="prompt"
        )
        onward = link("Choose a drill", "#train", "main")
        return h("div#no-progress.stack", said, onward, _RECORD)
    right = sum(not attempt.mark.missed for attempt in learner.firsts.values())
    throws, trend = learner.lost("throw"), learner.trend
    said = result(
        f"{right} of {len(learner.firsts)} right: {percent(right / len(learner.firsts))}.",
        h("strong", f"{plural(sum(learner.lost('count', 'peg')), 'point')} lost to muggins."),
        _throws_cost(throws) if throws else None,
    )
    drawn = (
        charts.line(trend, "Accuracy over time")
        if len(trend) > 1
        else note("It shows after 20 answers.")
    )
    reset: Child = button("Reset progress", Message.ASK_TO_RESET, "danger")
    if model.resetting:
        reset = [
            note("This deletes every answer on this device. Games are kept."),
            row(
                button("Yes, reset it", Message.RESET, look="danger"),
                button("Keep it", Message.KEEP),
            ),
        ]
    return h(
        "div#progress-screen.columns",
        h("div.stack", said, _advice(learner, context), panel("Trend", drawn)),
        h(
            "div.stack",
            panel(
                "By kind",
                h("ul#skills.lines", map(_skill, learner.skills)),
                note("A wrong total counts against each kind that could explain it."),
                note("Each card of a play counts as an answer."),
            ),
            _RECORD,
            link("Past games and backups", "#games"),
            reset,
        ),
    )


def _throws_cost(lost: Sequence[float]) -> str:
    points = round(_THROWS * mean(lost))
    return f"You give up {plural(points, 'point') if points else 'nothing'} in {_THROWS} throws."


def _advice(learner: Learner, context: Context) -> Node:
    kind = learner.weakest
    if not kind:
        return link("No recent misses. Choose a drill", "#train", "main")
    drill = next(drill for drill in DRILLS if kind in kinds_for(drill, STANDARD))
    href = links.write("train", {"drill": drill} | links.terms(context.settings))
    return link(f"Practise next: {NAMES[kind].lower()}", href, "main")


def _skill(skill: Skill) -> Node:
    return h(
        "li.skill",
        h("span", NAMES[skill.kind]),
        h("b.points", percent(skill.accuracy)),
        h("progress", value=skill.accuracy, aria_hidden=True),
        h("span.note", f"{skill.attempts} asked, {skill.seconds:.1f} s each"),
    )


SCREEN = Screen(lambda *_: Model(), view, update, Message, shared=shared)
