"""What the referee says about an entered play, in words that every player reads alike."""

from muggins.records.kinds.settings import Settings
from muggins.referee import disputes, verdict
from muggins.referee.errors import MugginsError
from muggins.referee.play import Laid, Play
from muggins.referee.words import capital, listed
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.widgets.breakdown import tone_of
from muggins.ui.widgets.result import problem, result

from .model import CardClaim, PlayEntry, audit_of


def reasons(laid: Laid) -> str:
    if len(laid.pegs) < 2:
        return "".join(peg.reason for peg in laid.pegs)
    return listed(f"{peg.reason} for {peg.points}" for peg in laid.pegs)


def scored(laid: Laid, names: list[str]) -> str:
    if not laid.points:
        return f"Nothing for the {laid.card.face}."
    return f"{capital(verdict.pegs(names[laid.player], laid.points))}: {reasons(laid)}."


def totals(play: Play, names: list[str]) -> str:
    """Says what each side has pegged. Partners share a total."""
    sides = play.rules.form.sides
    if sides < len(names):
        names = list(verdict.sides(0, play.rules))
    said = ", ".join(f"{name} {sum(play.totals[side::sides])}" for side, name in enumerate(names))
    return f"{capital(said)}."


def dispute(entry: PlayEntry, settings: Settings) -> Node | None:
    """Returns the headline for a bad line, a card in question or a renege, if there is one."""
    line, names = entry.line(settings.rules), verdict.players(settings.rules)
    if line.error:
        return problem(line.error)
    try:
        play = entry.with_revealed(line.play)
        at = entry.in_question(play)
        if claim := entry.claim(at):
            return _ruling(entry, play, claim, settings.mode)
    except MugginsError as error:
        return problem(error)
    if at is not None:
        laid = play.plays[at]
        return result(f"That {laid.card.face} is worth {laid.points}.", scored(laid, names))
    if renege := play.renege:
        opponent = verdict.opponent_of(renege.player, names)
        said = f"{disputes.offence(renege, names[renege.player])} Undo all that came after."
        return result(disputes.penalty(renege, opponent), said, tone="bad")
    return None


def _ruling(entry: PlayEntry, play: Play, claim: CardClaim, mode: str) -> Node:
    laid, names = play.plays[claim.at], verdict.players(play.rules)
    named = f"{capital(names[laid.player])} pegged {claim.pegged} for the {laid.card.face}."
    if entry.asks_about_go(play, claim):
        return result("Was that a go?", named, "It is right only if nobody could play on.")
    audit = audit_of(claim, play, mode)
    ruling = verdict.ruling(audit, names[laid.player], verdict.opponent_of(laid.player, names))
    called = f" The caller named {audit.called}." if audit.called else ""
    return result(verdict.finding(audit), h("strong", ruling), named + called, tone=tone_of(audit))
