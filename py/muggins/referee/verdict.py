"""An audit in plain words."""

from .audit import Audit
from .play import Laid
from .rules import Rules
from .score_sheet import FALSE_CLAIM, Entry, Ruling, peg_entry
from .speaker import Speaker
from .words import capital

Who = Speaker | str  # plain words, such as "the dealer", are singular unless they are "you"


def _speaker(who: Who) -> Speaker:
    return who if isinstance(who, Speaker) else Speaker.named(who)


def gap(audit: Audit) -> str:
    if audit.missed:
        return f"Missed {audit.missed}."
    return f"Over by {audit.overcount}." if audit.overcount else "Correct."


def finding(audit: Audit) -> str:
    return f"Worth {audit.actual}. {gap(audit)}"


def opponents(rules: Rules) -> str:
    """Who gains from a mistake, when nobody has been named."""
    if rules.form.sides > 2:
        return "whoever called first"
    return "the other side" if rules.form.players > 2 else "the opponent"


def players(rules: Rules) -> list[str]:
    """What to call each seat, from pone."""
    middle = ["the second", "the third"][: rules.form.players - 2]
    return ["pone", *middle, "the dealer"]


def opponent_of(player: int, names: list[str]) -> str:
    if len(names) == 2:
        return names[1 - player]
    return "whoever called first" if len(names) == 3 else "the other side"


def sides(seat: int, rules: Rules) -> tuple[str, str]:
    """The side of a seat and its opponent, in words that both of them read alike."""
    if rules.form.sides > 2:
        return players(rules)[seat], ""
    names = [
        f"{name}'s side" if rules.form.players > 2 else name for name in ("pone", "the dealer")
    ]
    return names[seat % 2], names[1 - seat % 2]


def pegs(who: Who, points: float) -> str:
    return f"{_speaker(who).does('peg')} {points:g}"


def at_the_hole(audit: Audit, owner: Who = "", opponent: Who = "") -> str:
    """Returns the ruling where the game hole makes it other than usual, and otherwise nothing."""
    if not audit.needs or audit.mode != "muggins":
        return ""
    owner, opponent = owner or "their owner", opponent or opponents(audit.rules)
    entry = Entry("score", 0, audit.declared, Ruling(audit.actual, 1, audit.called or 0))
    scores = (audit.rules.game_hole - audit.needs, 0)
    awards = {move.reason: move.points for move, _ in peg_entry(entry, scores, audit.rules)}
    if "false claim" in awards:
        back = f"{_speaker(owner).does('go')} back {FALSE_CLAIM}"
        return f"False claim of game: {back}, and {pegs(opponent, awards['false claim'])}."
    if min(audit.declared, audit.actual) >= audit.needs:
        return f"{capital(_speaker(owner).does('are'))} out, so nothing more is pegged."
    if awards.get("muggins", 0) < audit.claimable:
        return (
            f"Muggins: {pegs(opponent, awards.get('muggins', 0))}, as the game hole was that near."
        )
    return ""


def ruling(audit: Audit, owner: Who = "", opponent: Who = "") -> str:
    """Who pegs what."""
    opponent = opponent or opponents(audit.rules)
    if audit.mode == "teaching" and audit.missed:
        return f"Teaching: half the miss is {audit.claimable:g}. Nothing is pegged."
    if audit.mode != "muggins":
        return f"{capital(audit.mode)}: nothing is pegged."
    if said := at_the_hole(audit, owner, opponent):
        return said
    if audit.wrong_call:
        return f"Wrong call: {pegs(owner or 'the accused', audit.wrong_call)}."
    if audit.overcount:
        penalty = f", and {pegs(opponent, audit.penalty)}" if audit.penalty else ""
        return f"Overcount: the peg goes back {audit.overcount}{penalty}."
    if audit.claimable:
        short = ", the number called" if audit.claimable < audit.missed else ""
        return f"Muggins: {pegs(opponent, audit.claimable)}{short}."
    if audit.returned:
        return f"Given back: {pegs(owner or 'their owner', audit.returned)}."
    return "Muggins is off, so nobody pegs them." if audit.missed else "Nothing to claim."


def on_card(laid: Laid, audit: Audit, names: list[str]) -> str:
    """The finding and the ruling for one card of the play."""
    said = ruling(audit, names[laid.player], opponent_of(laid.player, names))
    return f"{laid.card.face} by {names[laid.player]}. {finding(audit)} {said}"
