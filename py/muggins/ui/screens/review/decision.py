"""One decision as it was, with the better move and why, or as a question to try again."""

from ....coach.reasons import reason
from ....coach.review import summary
from ....coach.review.choices import Counted
from ....coach.review.review import Decision, Review
from ....referee.audit import audit_count
from ....referee.cards import Card, faces
from ....referee.deal import Deal
from ....referee.moves import Declare, Lay, SayGo
from ....referee.show import count_show
from ....referee.speaker import Speaker
from ....referee.spoken import say_pegs
from ....referee.words import capital, percent
from ...nodes import Child, Node, h
from ...widgets import breakdown, pile
from ...widgets.controls import button, icon
from ...widgets.hand import hand
from ...widgets.position import cards_of, move_in_words, places_of, position, setting
from ...widgets.result import result
from .messages import Key, OpenDecision, TryCard
from .model import Model


def _count(one: Decision, counted: Counted, who: Speaker) -> Child:
    """A count, or the call on one."""
    deal, move = one.choice.before, counted.move
    headline, cost = f"It was worth {counted.worth}, not {counted.declared}.", _cost(one)
    if one.kind == "call":
        headline = headline if counted.gap else f"The count of {counted.worth} was right."
        cost = h("strong", f"{who.first.name} {one.done}. It cost {summary.cost(one)}.")
    if isinstance(move, Declare) and deal.cut and deal.worth(deal.counted) is not None:
        return _show(deal, deal.cut, counted, headline, cost)
    if not isinstance(move, Lay | SayGo):
        done = f"{who.first.name} {one.done}. " if one.kind == "count" else ""
        return result(headline, cost, f"{done}Its cards are not known.", tone="miss")
    play = one.choice.after.play
    pegs = play.plays[-1].pegs if isinstance(move, Lay) else play.plays[-1].pegs[-1:]
    said = result(headline, cost, f"{capital(say_pegs(pegs))}." if pegs else None, tone="miss")
    if one.kind == "count" and isinstance(move, Lay) and move.card in one.choice.view.held:
        return [said, position(one.choice.view, places_of(one.choice.view, [move.card]))]
    return [said, pile.table(play.plays[-1].count, "count", pile.seen_from(one.choice.seat, play))]


def _show(deal: Deal, cut: Card, counted: Counted, headline: str, cost: Node) -> Child:
    cards, is_crib = deal.show(deal.counted)
    count = count_show(sorted(filter(None, cards)), cut, is_crib, deal.rules)
    lit: list[int] = []
    why: list[Child] = [f"The cards as they were kept show {count.total}.", count.doubt]
    if count.total == counted.worth:  # a recount may have known suits that were not kept
        audit = audit_count(count, counted.declared)
        lit = [place for guess in audit.guesses[:1] for place in guess.places]
        why = [breakdown.spoken(count), breakdown.likeliest(audit)]
    said = result(headline, cost, *why, tone="miss")
    return [said, hand(count.hand, count.cut, lit, whose="Crib" if is_crib else "Hand")]


def _cost(one: Decision) -> Node:
    return h("strong", f"A {one.grade}: it cost {summary.cost(one)}.")


def _move(model: Model, one: Decision, who: Speaker) -> Child:
    view, name = one.choice.view, who.first.name
    verb = "throw" if view.is_throwing else "lay"
    if model.is_trying and not model.is_answered:
        hint = f"{name} {one.done}. Find a better move."
        asked = result(f"What do you {verb}?", hint, tone="prompt")
        return [asked, position(view, model.tried, TryCard)]
    advice = model.advice if model.advice and model.advice.view.is_same_as(view) else None
    why = reason(advice, one.choice.cards).text if advice else "…"
    headline, tone = f"Better to {move_in_words(one.verdict.best)}.", "miss"
    cost: Child = h("strong", f"{name} {one.done}. It cost {summary.cost(one)}.")
    if model.tried and advice:
        tried = [cards_of(view)[place] for place in model.tried]
        if advice.is_right(tried):
            headline, tone = f"Right: {move_in_words(tried)}.", "good"
        else:
            gives_up = percent(advice.cost(tried), 1)
            cost = h("strong", f"{faces(tried)} gives up {gives_up}.")
            why = reason(advice, tried).text
    return [
        result(headline, cost, why, tone=tone),
        position(view, places_of(view, one.verdict.best)),
    ]


def view(model: Model, review: Review, one: Decision) -> Node:
    mistakes = review.mistakes_of(one.player)
    at = mistakes.index(one) if one in mistakes else 0

    def step(by: int, picture: str, name: str) -> Node:
        is_there = 0 <= at + by < len(mistakes)
        key = mistakes[at + by].choice.key if is_there else name
        message = OpenDecision(key, model.is_trying)
        return button(icon(picture), message, aria_label=name, disabled=not is_there)

    counted = one.choice.counted
    again = button("Try again", OpenDecision(one.choice.key, True), disabled=bool(counted))
    if model.is_trying and not model.is_answered and not counted:
        again = button("Show me", Key.SHOW_ANSWER)
    who = summary.speaker_of(review, one.player)
    seat = "" if who.is_you else f", as {who.name}"
    where = f"Deal {one.deal}, mistake {at + 1} of {len(mistakes)}{seat}."
    keys = [
        button("Overview", Key.OVERVIEW),
        again,
        step(-1, "before", "Earlier mistake"),
        step(1, "after", "Next mistake"),
    ]
    return h(
        "div#decision.stage.study",
        h(
            "div.baize",
            h("p.label", f"{where} {setting(one.choice.view)}"),
            _count(one, counted, who) if counted else _move(model, one, who),
        ),
        h("div.game-keys", h("div.actions.even", keys)),
    )
