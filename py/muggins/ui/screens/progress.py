"""A learner's progress, as a picture."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from ...coach.drills.kinds import NAMES, kinds_for
from ...coach.drills.learner import Learner, Skill
from ...coach.drills.questions import DRILLS
from ...coach.review.review import KINDS
from ...odds.work import Work
from ...records import practice, reviews, solo_games
from ...records.store import Store
from ...referee.rules import STANDARD
from ...referee.words import percent, plural
from .. import links
from ..jobs import Report, ask, job
from ..nodes import Child, Node, h
from ..screen import Context, Screen, Share, Step
from ..widgets import charts
from ..widgets.controls import button, link, note, panel, row
from ..widgets.result import result


class Message(Enum):
    ASK_TO_RESET = auto()
    RESET = auto()
    KEEP = auto()


Costs = list[tuple[float, ...]]  # for each game in turn, by kind
_COSTS = dict(zip(KINDS, ("Throws", "The play", "Counting"), strict=True))
_LATEST = 30  # games


@dataclass(frozen=True)
class Model:
    resetting: bool = False
    costs: Report[Costs] | None = None


def update(model: Model, message: Message | Report[Costs], context: Context) -> Model | Step[Model]:
    match message:
        case Message.ASK_TO_RESET:
            return replace(model, resetting=True)
        case Message.RESET:
            return Step(replace(model, resetting=False), *practice.reset(context.store))
        case Message.KEEP:
            return replace(model, resetting=False)
        case Report():
            return replace(model, costs=message)


def follow_up(model: Model, context: Context) -> Step[Model]:
    report, run = ask(model.costs, job(_costs, context.store, context.store.revision))
    return Step(replace(model, costs=report), run)


def _costs(store: Store, _revision: int) -> Work[Costs]:
    judged, found = reviews.every(store), []
    for done, (identity, stored) in enumerate(judged.items()):
        yield done / len(judged)
        if (game := solo_games.get(store, identity)) and game.winner is not None:
            found.append((game.started, stored.costs))
    return [costs for _, costs in sorted(found)][-_LATEST:]


def _errors(model: Model) -> Node | None:
    games = model.costs.outcome if model.costs else None
    if not (isinstance(games, list) and games):
        return None
    top, parts = max(0.1, *map(max, games)), []
    for title, costs in zip(_COSTS.values(), zip(*games, strict=True), strict=True):
        parts.append(h("p", h("b", f"{title}: "), f"{percent(sum(costs) / len(costs), 1)} a game"))
        parts += [charts.line(costs, f"{title}, game by game", top)] if len(games) > 1 else []
    said = f"The share of a win that you gave up, with skunks, over {plural(len(games), 'game')}."
    return h("div#errors", panel("Your errors against Muggins", note(said), parts))


def shared(model: Model, context: Context) -> Share:
    firsts = Learner(practice.every(context.store)).firsts
    right = sum(not attempt.mark.missed for attempt in firsts.values())
    said = f"I have {right} of {len(firsts)} right in Muggins' cribbage drills."
    return Share("#train", said if firsts else "Learn cribbage with Muggins.")


def view(model: Model, context: Context) -> Node:
    learner = Learner(practice.every(context.store))
    if not learner.firsts:
        said = result(
            "No answers yet", "Your first attempt at each question counts.", tone="prompt"
        )
        onward = link("Choose a drill", "#train", "main")
        return h("div#no-progress.stack", said, onward, _errors(model))
    right = sum(not attempt.mark.missed for attempt in learner.firsts.values())
    throws, trend = learner.lost("throw"), learner.trend
    said = result(
        f"{right} of {len(learner.firsts)} right: {percent(right / len(learner.firsts))}.",
        h("strong", f"{plural(sum(learner.lost('count', 'peg')), 'point')} lost to muggins."),
        f"Your throws cost {sum(throws) / len(throws):.2f} points each." if throws else None,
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
        h("div.stack", said, _advice(learner, context), panel("Trend", drawn), _errors(model)),
        h(
            "div.stack",
            panel(
                "By kind",
                h("ul#skills.lines", map(_skill, learner.skills)),
                note("A wrong total counts against each kind that could explain it."),
                note("Each card of a play counts as an answer."),
            ),
            link("Past games and backups", "#games"),
            reset,
        ),
    )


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


SCREEN = Screen(lambda *_: Model(), view, update, Message | Report, follow_up, shared=shared)
