"""The drills in counting: each one's question, its keys, and what follows the answer."""

from collections.abc import Collection
from dataclasses import replace

from muggins.coach.drills import marking
from muggins.coach.drills.mistakes import announce
from muggins.coach.drills.questions import Question
from muggins.records.kinds.settings import write_switch
from muggins.referee import disputes, verdict
from muggins.referee.audit import audit_count
from muggins.referee.cards import faces
from muggins.referee.combinations import KINDS
from muggins.referee.play import Play
from muggins.referee.show import Count
from muggins.referee.words import capital, listed
from muggins.ui.runtime.messages import ChangeSetting
from muggins.ui.runtime.nodes import Child, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets import breakdown, card_table, cards
from muggins.ui.widgets.card_table import CardTable
from muggins.ui.widgets.controls import CALLED_NUMBERS, button, number_pad
from muggins.ui.widgets.hand import hand
from muggins.ui.widgets.keypad import CARD_POINTS
from muggins.ui.widgets.play_entry.answer import reasons
from muggins.ui.widgets.result import result

from .drill import Drill, tone
from .messages import Answer, Key, MakeCall, NameCombination, PickCard
from .model import Model, rules_of

CALLS = {"accept": "Accept", "muggins": "Muggins!", "overcount": "Too many"}


def _right_or_not(model: Model) -> str:
    return "Not quite." if model.is_missed else "Right."


def _hand_or_crib(count: Count) -> str:
    return "crib" if count.crib else "hand"


def _with_every_point(model: Model, count: Count, places: Collection[int]) -> Child:
    return [
        breakdown.chips(count, model.lit),
        hand(count.hand, count.cut, model.lit.places or places),
    ]


def count_it(model: Model, question: Question, context: Context) -> Drill:
    count, building = question.counted(rules_of(model, context)), context.settings.build_count
    so_far = sum(one.points for one in model.found)
    if model.mark:
        return _counted(model, count, so_far)
    other_way = ChangeSetting("build_count", write_switch(not building))
    if not building:
        asked = result(
            f"What is this {_hand_or_crib(count)} worth?", "Tap your count.", tone="prompt"
        )
        pad = number_pad("Your count", "answer", Answer, count.rules.show_scores(count.crib))
        return Drill(asked, hand(count.hand, count.cut), pad, button("Build the count", other_way))
    hint = "Tap the cards of one combination, then say what it is."
    asked = result(f"This {_hand_or_crib(count)}: {so_far} so far", hint, tone="prompt")
    found = [
        h("span.found", f"{capital(one.kind)} ", cards.smalls(one.cards)) for one in model.found
    ]
    kinds = [button(capital(k), NameCombination(k), disabled=not model.picked) for k in KINDS]
    return Drill(
        asked,
        [h("p#found", found), hand(count.hand, count.cut, model.picked, PickCard)],
        [h("div.keys.suits", kinds), button("That's all", Key.COUNT_BUILT, look="main")],
        button("Just the total", other_way),
    )


def _counted(model: Model, count: Count, so_far: int) -> Drill:
    answer = so_far if model.is_built else model.answer
    audit = audit_count(count, answer)
    headline, ruling = verdict.finding(audit), verdict.ruling(audit, "you", "your opponent")
    if model.is_built:
        left = [one for one in count.combinations if one not in model.found]
        places = [place for one in left for place in one.places]
        lines = [f"{one.kind} ({faces(one.cards)})" for one in left]
        causes = [f"You missed: {listed(lines)}."] if left else []
        causes += [f"You claimed a false {listed(sorted({*model.false}))}."] if model.false else []
        if model.false and not left:
            headline, ruling = f"Not quite. It is worth {count.total}.", "You found every point."
    else:
        places = [place for guess in audit.guesses[:1] for place in guess.places]
        causes = [breakdown.likeliest(audit)]
    causes.append(f"You counted this {_hand_or_crib(count)} as {answer}.")
    said = result(headline, h("strong", ruling), *causes, tone=tone(model))
    return Drill(said, _with_every_point(model, count, places))


def _call_made(model: Model) -> str:
    if model.call == "accept":
        return "You accepted it."
    return f"You called {model.answer} too {'few' if model.call == 'muggins' else 'many'}."


def catch_it(model: Model, question: Question, context: Context) -> Drill:
    count = question.counted(rules_of(model, context))
    heard = announce(count, question.number)
    if not model.mark:
        spoken = h("span.spoken.long", f"“{capital(heard.spoken)}.”")
        calls = [
            button(text, MakeCall(call), aria_pressed=call == model.call)
            for call, text in CALLS.items()
        ]
        number = [
            h("span.label", "By how many?"),
            number_pad("By how many", "answer", Answer, CALLED_NUMBERS),
        ]
        return Drill(
            result(
                f"They peg {heard.total} for this {_hand_or_crib(count)}.", spoken, tone="prompt"
            ),
            hand(count.hand, count.cut),
            [number if model.call else None, h("div.segments", calls)],
        )
    gained, given = marking.call_outcome(count, heard.total, model.call, model.answer)
    is_corrected = model.call == "overcount" and heard.total > count.total
    if gained or given:
        pegged = f"You peg {gained}." if gained else f"They peg {given}."
    else:
        pegged = "Their peg goes back." if is_corrected else f"Their {heard.total} stands."
    said = result(
        f"{_right_or_not(model)} It is worth {count.total}.",
        h("strong", pegged),
        heard.cause,
        f"They pegged {heard.total} for this {_hand_or_crib(count)}. {_call_made(model)}",
        tone=tone(model),
    )
    places = [place for one in heard.wrong for place in one.places]
    return Drill(said, _with_every_point(model, count, places))


def _what_follows(play: Play, at: int) -> str:
    """Return the words that let a player tell whether that card has a point for the go."""
    later = play.plays[at + 1 :]
    if later and later[0].series == play.plays[at].series:
        return "More cards follow it in this count."
    if not later and play.turn is not None and play.count:
        return "The play is not over, so leave out any go that is still to come."
    return "Nobody plays after it in this count."


def peg_it(model: Model, question: Question, context: Context) -> Drill:
    play, at = question.played(rules_of(model, context)), question.number
    laid, seats = play.plays[at], card_table.named(verdict.players(play.rules), play.rules)
    shown = tuple(one for one in play.plays[: at + 1] if one.series == laid.series)
    view = card_table.onlooker(replace(play, plays=shown))
    felt = card_table.play(
        CardTable(view, seats, focus=len(shown) - 1, is_undeclared=not model.mark)
    )
    if not model.mark:
        asked = result(
            f"What does the {laid.card.face} peg?", _what_follows(play, at), tone="prompt"
        )
        return Drill(asked, felt, number_pad("Points", "answer", Answer, CARD_POINTS))
    headline = f"{_right_or_not(model)} It pegs {laid.points}."
    why = f"{capital(reasons(laid))}." if laid.pegs else disputes.why_nothing(play, at)
    lines = *disputes.near_misses(play, at), f"You said {model.answer}."
    said = result(headline, h("strong", why), *lines, tone=tone(model))
    return Drill(said, felt)
