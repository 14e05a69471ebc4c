"""The figures behind a reason, for whoever asks."""

from muggins.engine.advice import LayOption, Reply, ThrowOption, is_tie
from muggins.referee.cards import FACES, faces
from muggins.referee.player_view import PlayerView
from muggins.referee.words import capital, listed, percent

from .measures import Measure, lead_over, next_card_pegs
from .next_card import is_reply_against_us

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


def _differences(one: ThrowOption, other: ThrowOption, has_crib: bool) -> list[str]:
    """Return the ways in which one throw differs from another, the largest first."""
    gaps = {
        "the hand": one.hand - other.hand,
        "your crib" if has_crib else "their crib": one.crib - other.crib,
        "the play": one.pegging - other.pegging,
    }
    return [
        f"{abs(gap):.2f} {'more' if gap > 0 else 'less'} in {where}"
        for where, gap in sorted(gaps.items(), key=lambda item: -abs(item[1]))
        if abs(gap) >= _LEAST_GAP
    ]


def throw_figures(one: ThrowOption, other: ThrowOption, has_crib: bool) -> str:
    """Say by how much one throw beats or trails another, and where."""
    parts = _differences(one, other, has_crib)
    lead, measure = lead_over(one, other)
    named = f"throwing {faces(other.throw, ' and ')}"
    verdict = f"{'Beats' if lead > 0 else 'Trails'} {named} by {_amount(lead, measure)}"
    said = f"A tie with {named}" if is_tie(one, other) else verdict
    return f"{said}: {listed(parts)}." if parts else f"{said}."


def _reply(reply: Reply) -> str:
    said = f"{FACES[reply.rank]} ({percent(reply.chance)}) pegs {reply.points}"
    if reply.answer_points:
        return f"{said}, and your {FACES[reply.answer]} takes {reply.answer_points}"
    return f"{said}, and you answer with the {FACES[reply.answer]}" if reply.answer else said


def _trap(lay: LayOption) -> list[str]:
    """Return a clause for the harmless replies that best let us score, if they are likely."""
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


def _at_a_larger_table(lay: LayOption, view: PlayerView) -> list[str]:
    """Return what the next player may do. The players after them are left out."""
    now = [f"Pegs {lay.points} now."] if lay.points else []
    if not (lay.replies or lay.go):
        return now or ["Nobody else can play next."]
    who = "The next player" if is_reply_against_us(view, lay) else "Your partner"
    risk = next_card_pegs(lay)
    gist = f"{who} scores {percent(risk)} of the time." if risk else f"{who} cannot score next."
    scoring = [reply for reply in lay.replies if reply.points and reply.chance >= _WORTH_SAYING]
    said = [f"Their {_reply(reply)}." for reply in scoring[:_MOST_REPLIES]]
    said += [f"They cannot play {percent(lay.go)} of the time."] * (lay.go >= _WORTH_HOPING)
    return [" ".join([*now, gist]), *said]


def lay_figures(lay: LayOption, view: PlayerView) -> list[str]:
    """Return sentences on a card: the gist, the replies that hurt, and then our own hopes."""
    if view.rules.form.players > 2:
        return _at_a_larger_table(lay, view)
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
