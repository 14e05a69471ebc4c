"""What has been entered on the Discard screen."""

from dataclasses import dataclass, replace

from ....analysis.discard import OPPONENTS
from ....referee.rules import Rules, check_choice
from ...links import Params
from ...screen import Context, Fresh, Step
from ...widgets import entry, scores
from ...widgets.entry import Entry, Slots
from ...widgets.scores import Scores

ROLES = {"dealer": "My crib", "pone": "Their crib"}


@dataclass(frozen=True)
class Model:
    entry: Entry = Entry()  # noqa: RUF009 - frozen
    role: str = "dealer"
    score: Scores = Scores()  # noqa: RUF009 - frozen
    opponent: str = OPPONENTS[0]
    opened: str = ""  # the throw whose detail is shown

    def slots(self, rules: Rules) -> Slots:
        return Slots(self.entry, rules.form.dealt, with_cut=False)


def start(params: Params, context: Context) -> Model:
    model = Model(
        Entry.from_link(params, context.rules.form.dealt),
        params.get("role", Model.role),
        Scores.from_link(params.get("score", "")),
        params.get("opponent", Model.opponent),
    )
    check_choice('"role"', model.role, ROLES)
    check_choice('"opponent"', model.opponent, OPPONENTS)
    return model


def params(model: Model, context: Context) -> Params:
    if model == Model():
        return {}
    return model.slots(context.rules).params() | {
        "role": model.role,
        "score": model.score.link,
        "opponent": model.opponent * (model.opponent != Model.opponent),
    }


def update(model: Model, action: str, value: str, context: Context) -> Model | Step[Model]:
    if action in entry.ACTIONS:
        return replace(model, entry=model.slots(context.rules).update(action, value), opened="")
    if action in scores.ACTIONS:
        return replace(model, score=model.score.update(action, value))
    if action == "clear":
        return Step(Model(role=model.role, opponent=model.opponent), Fresh())
    if action == "role":
        return replace(model, role=value)
    if action == "opponent":
        return replace(model, opponent=value)
    return replace(model, opened=value)
