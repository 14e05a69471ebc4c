"""The drills in choosing a throw or a card."""

from muggins.coach.drills.questions import Question
from muggins.coach.phrases import about_points
from muggins.coach.reasons import reason
from muggins.engine.advice import Advice, Discards
from muggins.referee.cards import faces
from muggins.referee.game_points import counts_skunks
from muggins.referee.words import percent, plural
from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import compact
from muggins.ui.routes.to.advice import advice_on
from muggins.ui.routes.to.what_to_throw import WhatToThrowRoute
from muggins.ui.runtime.jobs import Working, outcome_of
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.card_table import CardTable, draw
from muggins.ui.widgets.controls import button, link
from muggins.ui.widgets.hand import hand
from muggins.ui.widgets.position import cards_of, move_in_words, places_of, setting
from muggins.ui.widgets.result import result, working

from .drill import Drill, tone
from .messages import Key, PickCard
from .model import Model, rules_of


def _throw_key(model: Model, size: int) -> Node:
    return button("Throw", Key.THROW, look="main", disabled=len(model.picked) != size)


def waiting(found: object, title: str = "Weighing every move…") -> Node:
    return working(title, found if isinstance(found, Working) else Working(1))


def throw_it(model: Model, question: Question, context: Context) -> Drill:
    dealt, rules = question.dealt(), rules_of(model, context)
    whose, size = "Your crib" if question.crib else "Their crib", rules.form.thrown
    if not model.is_chosen:
        asked = result(
            f"{whose}. What do you throw?", f"Tap {plural(size, 'card')}.", tone="prompt"
        )
        return Drill(asked, hand(dealt, None, model.picked, PickCard), _throw_key(model, size))
    found = outcome_of(model.advice)
    if not (isinstance(found, Discards) and model.mark):
        return Drill(waiting(found), hand(dealt, None, model.picked))
    best, ours = found.options[0], found.option([dealt[at] for at in model.picked])
    if model.mark.missed:
        headline = f"That costs {about_points(model.mark.lost)}."
    else:
        headline = "The best throw." if ours == best else "Right: a tie for the best."
    why = reason(found, ours.cards).text
    route = WhatToThrowRoute(compact(dealt), is_dealer=question.crib, rules=rules)
    said = result(
        headline,
        h("strong", f"{whose}: throw {faces(best.throw, ' and ')}."),
        f"You threw {faces(ours.cards, ' and ')}. {why}",
        tone=tone(model),
    )
    lit = [dealt.index(card) for card in best.throw]
    return Drill(said, hand(dealt, None, lit), aside=_analysis(route))


def _analysis(route: Route) -> Node:
    return link("The full analysis", route)


def choose_it(model: Model, question: Question, context: Context) -> Drill:
    view = question.position()
    verb = "throw" if view.is_throwing else "lay"
    where = setting(view) + (f" Game points are {question.scoring}." if question.scoring else "")
    if not model.is_chosen:
        thrown = f"You threw {faces(view.thrown, ' and ')}." if view.thrown else ""
        asked = result(f"What do you {verb}?", h("strong", where), thrown, tone="prompt")
        key = _throw_key(model, view.play.rules.form.thrown) if view.is_throwing else None
        return Drill(asked, draw(CardTable(view, lit=model.picked, on_tap=PickCard)), key)
    advice = outcome_of(model.advice)
    if not (isinstance(advice, Advice) and model.mark):
        return Drill(waiting(advice), draw(CardTable(view, lit=model.picked)))
    ours, best = [cards_of(view)[place] for place in model.picked], advice.best.cards
    cost = advice.cost(ours)
    measure = "a win's value" if counts_skunks(question.scoring) else "games"
    lost = f"{percent(cost)} of {measure}" if view.scores else about_points(cost)
    headline = f"That costs {lost}." if model.mark.missed else "Right."
    better = h("strong", f"The best is to {move_in_words(best, view)}.")
    made = f"You {'threw' if view.is_throwing else 'laid the'} {faces(ours, ' and ')}."
    said = result(headline, better, f"{made} {reason(advice, ours).text}", where, tone=tone(model))
    return Drill(
        said,
        draw(CardTable(view, lit=places_of(view, best))),
        aside=_analysis(advice_on(view, question.scoring)),
    )
