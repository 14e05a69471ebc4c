"""Advice in words."""

from collections.abc import Sequence

from ..engine.advice import Advice, Discards, LayOption, Lays, Reply, ThrowOption, is_tie
from ..odds.pack import NEGLIGIBLE
from ..referee.cards import FACES, Card, faces
from ..referee.words import capital, listed, percent
from .facts import Measure, lead_over, next_card_pegs
from .themes import Reason, Theme

_WORTH_SAYING = 0.005  # a rarer reply is left out
_WORTH_HOPING = 0.05
_MOST_REPLIES = 3
_LEAST_GAP = 0.005  # in points: a smaller one would read as 0.00
_UNITS = {
    Measure.WINS: "of games",
    Measure.VALUE: "of a win, counting skunks",
    Measure.SKUNKS: "in skunks",
}


def _amount(gap: float, measure: Measure) -> str:
    if measure is Measure.POINTS:
        return f"{abs(gap):.2f} points"
    return f"{percent(abs(gap), 1)} {_UNITS[measure]}"


def _differences(one: ThrowOption, other: ThrowOption, dealer: bool) -> list[str]:
    """How one throw differs from another, the largest difference first."""
    gaps = {
        "{:.2f} {} in the hand": one.hand - other.hand,
        f"{{:.2f}} {{}} in {'your' if dealer else 'their'} crib": one.crib - other.crib,
        "{:.2f} {} in the play": (one.pegging or 0) - (other.pegging or 0),
    }
    return [
        text.format(abs(gap), "more" if gap > 0 else "less")
        for text, gap in sorted(gaps.items(), key=lambda item: -abs(item[1]))
        if abs(gap) >= _LEAST_GAP
    ]


def gives_up(option: ThrowOption, best: ThrowOption, dealer: bool) -> str:
    """In short, what a throw costs beside the best."""
    cost = _amount(*lead_over(best, option))
    losses = {
        "in the hand": best.hand - option.hand,
        "in the crib": best.crib - option.crib if dealer else option.crib - best.crib,
        "in the play": (best.pegging or 0) - (option.pegging or 0),
    }
    where = max(losses, key=losses.__getitem__)
    if is_tie(option, best):
        return "As good as the best throw, or very nearly."
    return (
        f"Gives up {cost}, most of all {where}." if option.net < best.net else f"Gives up {cost}."
    )


def compare(one: ThrowOption, other: ThrowOption, dealer: bool) -> str:
    """Why one throw beats or trails another."""
    parts = _differences(one, other, dealer)
    lead, measure = lead_over(one, other)
    named = f"throwing {faces(other.throw, ' and ')}"
    verdict = f"{'Beats' if lead > 0 else 'Trails'} {named} by {_amount(lead, measure)}"
    said = f"A tie with {named}" if is_tie(one, other) else verdict
    said += f": {listed(parts)}." if parts else "."
    if not is_tie(one, other) and lead * (one.net - other.net) < 0:
        said += " At this score, how the points may fall matters more than their average."
    return said


def score_matters(found: Discards) -> str:
    """Says so when the score changes the throw."""
    best, usual = found.options[0], found.best_for_points
    if best.win is None or usual.win is None or usual.net - best.net < NEGLIGIBLE:
        return ""
    return (
        f"The score changes the throw. For points it would be {faces(usual.throw, ' and ')}, "
        f"which wins {percent(usual.win, 1)}."
    )


def _reply(reply: Reply) -> str:
    said = f"{FACES[reply.rank]} ({percent(reply.chance)}) pegs {reply.points}"
    if reply.answer_points:
        return f"{said}, and your {FACES[reply.answer]} takes {reply.answer_points}"
    return f"{said}, and you answer with the {FACES[reply.answer]}" if reply.answer else said


def _trap(lay: LayOption) -> list[str]:
    """The best of the harmless replies that let us score."""
    traps: dict[tuple[int, int], list[Reply]] = {}
    for reply in sorted(lay.replies):
        if reply.answer_points and not reply.points:
            traps.setdefault((reply.answer, reply.answer_points), []).append(reply)
    chances = {trap: sum(reply.chance for reply in replies) for trap, replies in traps.items()}
    best = max(chances, key=lambda trap: chances[trap] * trap[1], default=None)
    if best is None or chances[best] < _WORTH_HOPING:
        return []
    cards = listed((FACES[reply.rank] for reply in traps[best]), "or")
    return [f"their {cards} ({percent(chances[best])}) lets your {FACES[best[0]]} take {best[1]}"]


def why_lay(lay: LayOption) -> list[str]:
    """Sentences: the gist, then the replies that hurt and our answers, then our own hopes."""
    scoring = [reply for reply in lay.replies if reply.points]
    risk = next_card_pegs(lay)
    gist = f"Pegs {lay.points} now. " if lay.points else ""
    gist += (
        f"Their next card scores {percent(risk)} of the time." if risk else "No reply can score."
    )
    said = [f"their {_reply(r)}" for r in scoring if r.chance >= _WORTH_SAYING][:_MOST_REPLIES]
    if lay.last_card >= _WORTH_SAYING:
        said.append(f"they take the last card after a go {percent(lay.last_card)} of the time")
    said += _trap(lay)
    if lay.go >= _WORTH_HOPING:
        said.append(f"they cannot play {percent(lay.go)} of the time")
    return [gist, *(f"{capital(sentence)}." for sentence in said)]


def compare_lays(best: LayOption, other: LayOption) -> str:
    """The plainest way in which the best card beats another."""
    name, rival = f"The {best.card.face}", f"the {other.card.face}"
    if best.points > other.points:
        return f"{name} pegs {best.points} now, and {rival} pegs {other.points or 'nothing'}."
    ours, theirs = next_card_pegs(best), next_card_pegs(other)
    if theirs - ours >= _WORTH_HOPING:
        return f"They score {percent(ours)} of the time on it, and {percent(theirs)} on {rival}."
    if (trap := _trap(best)) and not _trap(other):
        return f"{name} sets a trap: {trap[0]}."
    if best.go - other.go >= _WORTH_HOPING:
        return (
            f"They cannot play {percent(best.go)} of the time, and {percent(other.go)} on {rival}."
        )
    if best.net - other.net >= _LEAST_GAP:
        return f"Over the rest of the play, it nets {best.net - other.net:.2f} more than {rival}."
    if (best.value, best.skunk, best.skunked) != (other.value, other.skunk, other.skunked):
        return "At this score, how the points may fall matters more than their average."
    return "No other card does better."


def why_best(advice: Advice, instead_of: Sequence[Card] = ()) -> str:
    """Why the best move is best: beside another move, or else beside the next best."""
    ranks = sorted(card.rank for card in advice.best.cards)
    others = [one for one in advice.options if sorted(c.rank for c in one.cards) != ranks]
    is_other = instead_of and advice.option(instead_of) != advice.best
    at = advice.options.index(advice.option(instead_of) if is_other else [*others, advice.best][0])
    if isinstance(advice, Discards):
        return compare(advice.options[0], advice.options[at], advice.dealer)
    assert isinstance(advice, Lays)
    return compare_lays(advice.options[0], advice.options[at])


def reason(advice: Advice, beside: Sequence[Card] = ()) -> Reason:
    """Why the best move is best. Beside another move, it says what is wrong with that one."""
    return Reason(Theme.GENERAL, why_best(advice, beside))
