"""What has been entered on the Discard screen."""

from dataclasses import dataclass, replace

from muggins.coach.reasons import explained_throws
from muggins.engine.advice import OPPONENTS, Discards, dealt_view
from muggins.referee.cards import Card
from muggins.referee.errors import ImpossibleError
from muggins.referee.rules import Rules, check_choice
from muggins.ui.routes.to.what_to_throw import WhatToThrowRoute
from muggins.ui.runtime.jobs import Report, ask, job
from muggins.ui.runtime.screen import Context, Fresh, Step
from muggins.ui.widgets.card_input import CardInput, CardMessage, PickSlot, Slots
from muggins.ui.widgets.scores import ScoreBoxes, TypeScore
from muggins.ui.widgets.stage import OpenPane, Pane
from muggins.work import Work

ROLES = {True: "My crib", False: "Their crib"}  # by whether the player deals


@dataclass(frozen=True)
class Model:
    entry: CardInput = CardInput()  # noqa: RUF009 - frozen
    is_dealer: bool = True
    score: ScoreBoxes = ScoreBoxes()  # noqa: RUF009 - frozen
    opponent: str = OPPONENTS[0]
    chosen: str = ""  # the throw that was tapped in the list, in place of the best
    pane: Pane = Pane.KEYS
    advice: Report[Discards] | None = None

    def slots(self, rules: Rules) -> Slots:
        return Slots(self.entry, rules.form.dealt, with_cut=False)


@dataclass(frozen=True)
class Clear:
    pass


@dataclass(frozen=True)
class ChooseRole:
    is_dealer: bool


@dataclass(frozen=True)
class ChooseOpponent:
    opponent: str


@dataclass(frozen=True)
class OpenThrow:
    name: str


Message = CardMessage | TypeScore | Clear | ChooseRole | ChooseOpponent | OpenThrow | OpenPane


def start(route: WhatToThrowRoute, context: Context) -> Model:
    score, is_dealer = ScoreBoxes.from_link(route.score, route.is_dealer)
    opponent = Model.opponent if route.opponent is None else route.opponent
    check_choice('"opponent"', opponent, OPPONENTS)
    entry = CardInput.from_texts(route.hand, route.cut, context.rules.form.dealt)
    return Model(entry, is_dealer is not False, score, opponent, route.throw)


def route_of(model: Model, context: Context) -> WhatToThrowRoute:
    if replace(model, pane=Pane.KEYS, entry=CardInput(model.entry.text)) == Model():
        return WhatToThrowRoute()
    return WhatToThrowRoute(
        *model.slots(context.rules).texts(),
        is_dealer=model.is_dealer,
        opponent=None if model.opponent == Model.opponent else model.opponent,
        throw=model.chosen,
        score=model.score.link,
    )


def is_blank(model: Model, context: Context) -> bool:
    return not model.entry.text.strip()


def update(
    model: Model, message: Message | Report[Discards], context: Context
) -> Model | Step[Model]:
    if isinstance(message, CardMessage):
        pane = Pane.KEYS if isinstance(message, PickSlot) else model.pane
        return replace(
            model, entry=model.slots(context.rules).update(message), chosen="", pane=pane
        )
    match message:
        case TypeScore(score):
            return replace(model, score=score, chosen="")
        case Clear():
            return Step(Model(is_dealer=model.is_dealer, opponent=model.opponent), Fresh())
        case ChooseRole(is_dealer):
            return replace(model, is_dealer=is_dealer, chosen="")
        case ChooseOpponent(opponent):
            return replace(model, opponent=opponent, chosen="")
        case OpenThrow(name):
            return replace(model, chosen=name, pane=Pane.DETAIL)
        case OpenPane(pane):
            return replace(model, pane=pane)
        case Report():
            return replace(model, advice=message)


def follow_up(model: Model, context: Context) -> Model | Step[Model]:
    slots, wanted = model.slots(context.rules), None
    if not slots.error and (not slots.missing or None in slots.layout.held):
        terms = context.rules, model.opponent, model.score, context.settings.scoring
        wanted = job(_advise, slots.layout.held, model.is_dealer, *terms)
    report, run = ask(model.advice, wanted)
    return Step(replace(model, advice=report), run)


def _advise(
    cards: tuple[Card | None, ...],
    dealer: bool,
    rules: Rules,
    opponent: str,
    score: ScoreBoxes,
    scoring: str,
) -> Work[Discards]:
    if None in cards:
        raise ImpossibleError('A discard needs every card. Fill in each "?".')
    known = [*filter(None, cards)]
    return (
        yield from explained_throws(
            dealt_view(known, dealer, rules, score.read()), scoring, opponent
        )
    )
