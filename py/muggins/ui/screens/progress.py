"""A learner's progress, as a picture."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from ...coach.drills.kinds import NAMES, kinds_for
from ...coach.drills.learner import Learner, Skill
from ...coach.drills.questions import DRILLS
from ...coach.review.accuracy import PERFECT, USUAL, mean
from ...odds.work import Work
from ...records import practice, reviews, solo_games
from ...records.store import Store
from ...referee.rules import STANDARD
from ...referee.words import listed, percent, plural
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


Reviewed = dict[str, reviews.Summary]  # by the game's id, the oldest first
_KINDS = ("Throws", "The play", "Counting")  # in the order of a summary
_LATEST = 30  # games
_THROWS = 10  # about as many as a game has, so that their cost is a whole number


@dataclass(frozen=True)
class Model:
    resetting: bool = False
    reviewed: Report[Reviewed] | None = None


def update(
    model: Model, message: Message | Report[Reviewed], context: Context
) -> Model | Step[Model]:
    match message:
        case Message.ASK_TO_RESET:
            return replace(model, resetting=True)
        case Message.RESET:
            return Step(replace(model, resetting=False), *practice.reset(context.store))
        case Message.KEEP:
            return replace(model, resetting=False)
        case Report():
            return replace(model, reviewed=message)


def follow_up(model: Model, context: Context) -> Step[Model]:
    report, run = ask(model.reviewed, job(_reviewed, context.store, context.store.revision))
    return Step(replace(model, reviewed=report), run)


def _reviewed(store: Store, _revision: int) -> Work[Reviewed]:
    judged, found = reviews.every(store), []
    for done, identity in enumerate(judged):
        yield done / len(judged)
        if (game := solo_games.get(store, identity)) and game.winner is not None:
            found.append((game.started, identity))
    return {identity: judged[identity].summary for _, identity in sorted(found)[-_LATEST:]}


def _accuracy(model: Model) -> Node | None:
    games = model.reviewed.outcome if model.reviewed else None
    if not (isinstance(games, dict) and games):
        return None
    overall = [one.accuracy for one in games.values() if one.accuracy is not None]
    parts: list[Child] = []
    if overall:
        parts.append(h("p", f"Accuracy {mean(overall):.0f}, over {plural(len(overall), 'game')}."))
        levels = listed(f"{usual} for {level.title()}" for level, usual in USUAL.items())
        parts.append(note(f"The usual figure is {levels}. Random play scores about 0."))
    for at, title in enumerate(_KINDS):
        figures = [one.by_kind[at] for one in games.values()]
        parts += _of_one_kind(title, [figure for figure in figures if figure is not None])
    if ungraded := [identity for identity, one in games.items() if one.accuracy is None]:
        label = f"Grade an earlier game ({len(ungraded)} left)"
        parts.append(link(label, links.write("review", {"game": ungraded[-1]})))
    return h("div#accuracy", panel("Your games against Muggins", parts))


def _of_one_kind(title: str, figures: list[float]) -> list[Child]:
    if not figures:
        return []
    shares = [figure / PERFECT for figure in figures]
    drawn = charts.line(shares, f"{title}, game by game") if len(shares) > 1 else None
    return [h("p", h("b", f"{title}: "), f"{mean(figures):.0f}"), drawn]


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
        return h("div#no-progress.stack", said, onward, _accuracy(model))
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
        h("div.stack", said, _advice(learner, context), panel("Trend", drawn), _accuracy(model)),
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


SCREEN = Screen(lambda *_: Model(), view, update, Message | Report, follow_up, shared=shared)
