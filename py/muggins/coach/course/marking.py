"""Whether an answer to a step is right, and if not, why not."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from muggins.notation.cards import parse_cards
from muggins.referee import disputes
from muggins.referee.audit import audit_count
from muggins.referee.cards import ACE, JACK, KING, Card, faces
from muggins.referee.combinations import Combination
from muggins.referee.play import Play
from muggins.referee.play_scoring import LIMIT
from muggins.referee.spoken import say_pegs
from muggins.referee.words import capital, listed

from .steps import Ask, Choose, Find, Peg, Total

_FIFTEEN, _SHORTEST_RUN = 15, 3
_FEW_COMBINATIONS = 2  # with more of them on show, a phone has no room for a guess at the slip


class Marked(NamedTuple):
    is_right: bool
    why: str
    lit: Collection[Card] = ()


def named(step: Find, cards: Collection[Card]) -> Combination | None:
    return next((one for one in step.scene.counted.of(step.kind) if {*one.cards} == {*cards}), None)


def why_no_combination(step: Find, cards: Sequence[Card]) -> str:
    count, ranks = step.scene.counted, sorted(card.rank for card in cards)
    match step.kind:
        case "fifteen":
            values = [card.value for card in cards]
            adding = f"{' + '.join(map(str, values))} makes" if values[1:] else "That is"
            return f"{adding} {sum(values)}, not {_FIFTEEN}."
        case "pair" if len(cards) != 2:
            return "A pair is two cards. Take them two at a time."
        case "pair":
            return f"{faces(cards, ' and ')} are not of one rank."
        case _ if any({*cards} < {*one.cards} for one in count.of(step.kind)):
            return f"That is only part of the {step.kind}. Take all of it."
        case "run" if len({*ranks}) < len(ranks):
            return "A run has one card of each rank. The other makes a run of its own."
        case "run" if len(cards) < _SHORTEST_RUN:
            return "A run needs three cards or more."
        case "run":
            low = " The ace is low, so it never follows the king." * ({ACE, KING} <= {*ranks})
            return f"{faces(sorted(cards))} are not in a row.{low}"
        case "flush":
            return "A flush is all of one suit, so the cut joins it only if it matches."
        case _ if ranks != [JACK]:
            return "Nobs is one card: a jack."
        case _:
            return f"The {cards[0].face} is not of the same suit as the cut, the {count.cut.face}."


def total(step: Total, said: int) -> Marked:
    if step.scene.played is not None:
        return _pegged(step.scene.play, said == step.points)
    count = step.scene.counted
    if said == count.total:
        return Marked(True, f"{capital(count.spoken)}.")
    audit = audit_count(count, said)
    lit = [count.cards[place] for guess in audit.guesses[:1] for place in guess.places]
    if said in step.tempting:
        return Marked(False, step.tempting[said], lit)
    gap = f"{said} is too few" if said < count.total else f"{said} is too many"
    cure = "add these up." if count.total else "do any of these cards score at all?"
    if said > count.total and audit.guesses and len(count.combinations) <= _FEW_COMBINATIONS:
        cure = f"perhaps {audit.guesses[0].miscounts[0].text}."
    return Marked(False, f"{gap}: {cure}", lit)


def _pegged(play: Play, is_right: bool) -> Marked:
    """Return the mark for an answer about what the last card pegged, with the reason."""
    laid, near = play.plays[-1], disputes.near_misses(play, len(play.plays) - 1)[:1]
    if not laid.pegs:
        return Marked(is_right, "".join(near) or disputes.why_nothing(play, len(play.plays) - 1))
    lit = [play.plays[place].card for place in disputes.scoring_places(play)]
    if is_right:
        return Marked(True, f"{capital(say_pegs(laid.pegs))}.", lit)
    parts = listed(f"{peg.points} for {peg.reason}" for peg in laid.pegs)
    return Marked(False, f"The {laid.card.face} makes {laid.count}, and pegs {parts}.", lit)


def peg(step: Peg, card: Card | None) -> Marked:
    """Mark the card that was laid. None stands for a go."""
    play = step.scene.play
    fitting = [one for one in step.scene.held if play.fits(one)]
    if card is None:
        must = f"You must play if you can, and the {faces(fitting[:1])} fits."
        return Marked(not fitting, must if fitting else "", fitting)
    if card not in fitting:
        over = play.count + card.value
        return Marked(False, f"The {card.face} would make {over}, past {LIMIT}.", [card])
    after = play.lay(card)
    points = after.plays[-1].points
    if not points:
        nothing = f"The {card.face} makes {after.count}, and pegs nothing."
        return Marked(step.points == 0, nothing)
    marked = _pegged(after, points == step.points)
    if not marked.is_right:
        return marked._replace(why=f"{marked.why} Another card pegs {step.points}.")
    return marked


def asked(step: Ask, place: int) -> Marked:
    why = [*step.answers.values()][place]
    return Marked(not why, why, parse_cards(step.lit))


def is_move(written: str, cards: Sequence[Card]) -> bool:
    """Return whether these cards have the ranks that are written."""
    return sorted(card.rank for card in parse_cards(written)) == sorted(card.rank for card in cards)


def chosen(step: Choose, cards: Sequence[Card]) -> Marked:
    for move, remark in {step.best: "", **step.also}.items():
        if is_move(move, cards):
            return Marked(True, remark, cards)
    told = (why for move, why in step.tempting.items() if is_move(move, cards))
    return Marked(False, next(told, step.hint), cards)
