"""What is said at one step of the replay: the move, its grade and the reason, or a question."""

from collections.abc import Sequence
from typing import NamedTuple

from muggins.coach.reasons import reason
from muggins.coach.review.replay import ReplayStep
from muggins.coach.review.review import Decision, Review
from muggins.coach.review.summary import speaker_of
from muggins.referee.audit import audit_count
from muggins.referee.cards import Card, faces
from muggins.referee.moves import Call, Claim, Cut, Declare, EndPlay, Lay, SayGo, Throw
from muggins.referee.player_view import PlayerView
from muggins.referee.spoken import say_pegs
from muggins.referee.words import capital, listed
from muggins.ui.runtime.jobs import Working
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets import breakdown
from muggins.ui.widgets.position import cards_of, move_in_words, places_of
from muggins.ui.widgets.result import result, working

from .model import Model, true_count
from .table import side_speaker

_GRADES = {"tie": "As good as the best"}  # the others are shown as they are named


class Said(NamedTuple):
    words: Node
    lit: Sequence[int] = ()  # the places of the cards that the words are about


def grade(one: Decision) -> Node:
    name = _GRADES.get(one.grade, capital(one.grade))
    if one.choice.counted and not one.is_mistake:
        name = "Right"
    return h(f"span.grade.{one.grade}", name, h("span.unseen", "."))


def _pegged(review: Review, step: ReplayStep) -> str:
    """Returns a sentence for each peg that this step moved."""
    gains = (now - was for was, now in zip(step.before.scores, step.after.scores, strict=True))
    return " ".join(
        f"{side_speaker(review, step, side).does('peg' if gain > 0 else 'lose')} {abs(gain)}."
        for side, gain in enumerate(gains)
        if gain
    )


def _done(step: ReplayStep) -> str:
    match step.move:
        case Throw(cards):
            return f"threw {listed(card.face for card in cards if card)}"
        case Lay(card) if not step.before.play.count:
            return f"led the {card.face}"
        case Lay(card):
            return f"laid the {card.face}, making {step.after.play.plays[-1].count}"
        case SayGo():
            return "said go"
        case Cut():
            return "turned up a jack"
        case Declare(points):
            is_crib = step.before.show(step.before.counted)[1]
            return f"counted {points} in the {'crib' if is_crib else 'hand'}"
        case Claim(points=points):
            return f"claimed {points}"
        case Call():
            return "called the count"
        case EndPlay():
            return "finished the play"


def _lit(step: ReplayStep) -> list[int]:
    """Returns the places of the cards that were thrown or laid, if they were known to be held."""
    move, view = step.move, step.before.seen_by(step.seat)
    cards = move.cards if isinstance(move, Throw) else [move.card] if isinstance(move, Lay) else []
    return places_of(view, [card for card in cards if card and card in view.held])


def _ungraded(review: Review, step: ReplayStep, headline: str) -> Said:
    count, why = true_count(step), list[Child]()
    if count and isinstance(step.move, Declare) and count.total == step.move.points:
        return Said(result(headline, breakdown.spoken(count)))
    if isinstance(step.move, Lay):
        is_known = None not in step.before.keep(step.seat)
        why = ["There was no choice." if is_known else "It is not graded, for want of cards."]
    return Said(result(headline, *why, _pegged(review, step)), _lit(step))


def _count(review: Review, step: ReplayStep, one: Decision, headline: str) -> Said:
    """Returns what is said about a count, or about the call on one."""
    counted, lit, said = one.choice.counted, _lit(step), list[Child]([one.why])
    if count := true_count(step):
        if counted and count.total == counted.worth:
            guesses = audit_count(count, counted.declared).guesses
            lit = [place for guess in guesses[:1] for place in guess.places]
            said += [breakdown.spoken(count)]
        else:  # a recount may have known suits that were not kept
            said += [f"The cards as they were kept show {count.total}.", count.doubt]
    elif isinstance(step.move, Lay | SayGo):
        pegs = step.after.play.plays[-1].pegs
        pegs = pegs if isinstance(step.move, Lay) else pegs[-1:]
        said += [f"{capital(say_pegs(pegs))}." if pegs else None]
    graded = [grade(one), " ", _pegged(review, step)]
    return Said(result(headline, graded, *said, tone="miss" if one.is_mistake else "good"), lit)


def _better(cards: Sequence[Card], view: PlayerView) -> Node:
    return h("strong", f"Better to {move_in_words(cards, view)}.")


def _tried(model: Model, view: PlayerView) -> Said:
    if not (model.advice and model.advice.view.is_same_as(view)):
        return Said(working("Thinking…", Working(0)), model.tried)
    advice, tried = model.advice, [cards_of(view)[place] for place in model.tried]
    if advice.is_right(tried):
        headline = f"Right: {move_in_words(tried, view)}."
        said = result(headline, reason(advice, tried).text, tone="good")
    else:
        headline, why = f"Not {faces(tried, ' and ')}.", reason(advice, tried).text
        said = result(headline, _better(advice.best.cards, view), why, tone="miss")
    return Said(said, model.tried)


def told(model: Model, review: Review, step: ReplayStep) -> Said:
    name, one = speaker_of(review, step.player).first.name, model.decision
    headline = f"{name} {_done(step)}."
    if not step.choice:
        return _ungraded(review, step, headline)
    if model.is_asking:
        verb = "throw" if isinstance(step.move, Throw) else "lay"
        hint = "Find a better move." if one and one.is_mistake else "Is there a better move?"
        asked = result(f"What do you {verb}?", f"{headline} {hint}", tone="prompt")
        return Said(asked, model.tried)
    if model.tried:
        return _tried(model, step.choice.view)
    if not one:
        return Said(working(headline, Working(0)), _lit(step))
    if step.choice.counted:
        return _count(review, step, one, f"{name} {one.done}.")
    aside = _better(one.verdict.best, one.choice.view) if one.is_mistake else None
    graded = [grade(one), " ", aside, " ", _pegged(review, step)]
    tone = "miss" if one.is_mistake else "good"
    return Said(result(headline, graded, one.why, tone=tone), _lit(step))
