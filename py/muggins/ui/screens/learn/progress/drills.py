"""What the player's answers to drills show."""

from collections.abc import Sequence

from muggins.coach.drills.kinds import NAMES, drill_for
from muggins.coach.drills.learner import Learner, Skill
from muggins.coach.review.accuracy import mean
from muggins.referee.words import percent, plural
from muggins.ui.routes.to.drills import DrillsRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets import charts
from muggins.ui.widgets.controls import link, note, panel

_THROWS = 10  # a cost is given for about a game's worth, so that it can be a whole number


def right_answers(learner: Learner) -> int:
    return sum(not attempt.mark.missed for attempt in learner.firsts.values())


def tally(learner: Learner) -> list[str]:
    right, asked, throws = right_answers(learner), len(learner.firsts), learner.lost("throw")
    return [
        f"{right} of {asked} right: {percent(right / asked)}.",
        f"{plural(sum(learner.lost('count', 'peg')), 'point')} lost to muggins.",
        _throws_cost(throws) if throws else "",
    ]


def drills_panel(learner: Learner, context: Context, said: Child) -> Node:
    trend = learner.trend
    return panel(
        "In drills",
        said,
        _advice(learner, context),
        charts.line(trend, "Right answers over time") if len(trend) > 1 else None,
        h("ul#skills.lines", map(_skill, learner.skills)),
        note("A wrong total counts against each kind that could explain it."),
        note("Each card of a play counts as an answer."),
    )


def _throws_cost(lost: Sequence[float]) -> str:
    points = round(_THROWS * mean(lost))
    return f"You give up {plural(points, 'point') if points else 'nothing'} in {_THROWS} throws."


def _advice(learner: Learner, context: Context) -> Node:
    kind = learner.weakest
    if not kind:
        return link("No recent misses. Choose a drill", DrillsRoute(), "main")
    drill = drill_for(kind)
    route = DrillsRoute(drill=drill).under(context.settings)
    return link(f"Practise next: {NAMES[kind].lower()}", route, "main")


def _skill(skill: Skill) -> Node:
    return h(
        "li.skill",
        h("span", NAMES[skill.kind]),
        h("b.points", percent(skill.accuracy)),
        h("progress", value=skill.accuracy, aria_hidden=True),
        h("span.note", f"{skill.attempts} asked, {skill.seconds:.1f} s each"),
    )
