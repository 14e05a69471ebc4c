"""What the referee has to say about the play that was entered."""

from ....notation.cards import parse_number
from ....referee import disputes, verdict
from ....referee.audit import Audit
from ....referee.errors import MugginsError
from ....referee.play import Laid, Play
from ....referee.words import capital
from ...nodes import Node, h
from ...screen import Context
from ...widgets import pile
from ...widgets.result import result
from .model import Claim, Model


def asks_about_go(model: Model, play: Play, claim: Claim | None) -> bool:
    return claim is not None and not model.no_go and play.may_be_go(claim.at, claim.pegged)


def audit_of(claim: Claim, play: Play, context: Context) -> Audit:
    called = parse_number(claim.called, "The number called") if claim.called.strip() else None
    return play.audit(claim.at, claim.pegged, context.settings.mode, called)


def audits(model: Model, play: Play, context: Context) -> dict[int, Audit]:
    """Every ruling so far, by card: on claims that were typed, and on those that were tapped."""
    found = dict(play.audits(context.settings.mode))
    for claim in model.claims:
        if claim.at < len(play.plays) and not asks_about_go(model, play, claim):
            try:
                found[claim.at] = audit_of(claim, play, context)
            except MugginsError:  # the headline names the fault while that card is in question
                continue
    return found


def scored(laid: Laid, names: list[str]) -> str:
    if not laid.points:
        return f"Nothing for the {laid.card.face}."
    return f"{capital(verdict.pegs(names[laid.player], laid.points))}: {pile.reasons(laid)}."


def totals(play: Play, names: list[str]) -> str:
    said = ", ".join(f"{name} {total}" for name, total in zip(names, play.totals, strict=True))
    return f"{capital(said)}."


def headline(model: Model, context: Context) -> Node:
    line, names = model.input(context.rules).line, verdict.players(context.rules)
    if line.error:
        raise line.error
    play = model.with_held(line.play)
    if not play.plays:
        hint = f"Tap the cards as they were laid. {capital(names[0])} leads"
        hint += ": that is the player after the dealer."
        return result("Referee the play", hint, tone="prompt")
    if (renege := play.renege) and model.picked is None and model.changing is None:
        opponent = verdict.opponent_of(renege.player, names)
        penalty = f"Renege: a penalty of {renege.penalty} to {opponent}."
        said = f"{disputes.offence(renege, names[renege.player])} Undo all that came after."
        return result(penalty, said, tone="bad")
    if claim := model.claim(model.ruled):
        return _ruling(model, play, claim, context)
    if (at := model.picked if model.changing is None else model.changing) is not None:
        laid = play.plays[at]
        hint = scored(laid, names) if model.changing is None else "Tap the right rank or suit."
        return result(f"That {laid.card.face} is worth {laid.points}.", hint)
    for place, audit in play.audits(context.settings.mode):
        if audit.declared != audit.actual:
            ruling = h("strong", verdict.on_card(play.plays[place], audit, names))
            return result("A wrong peg.", ruling, totals(play, names), tone="miss")
    last, state = play.plays[-1], _state(play, names)
    if any(audit.declared != audit.actual for audit in audits(model, play, context).values()):
        state += " These totals are before the rulings."
    points = h("strong", scored(last, names))
    return result(totals(play, names), points, state, tone="good" if last.points else "plain")


def _state(play: Play, names: list[str]) -> str:
    if play.turn is None:
        return "The play is over."
    move = "play, or Go" if play.go_possible else "play" if play.count else "lead"
    return f"{capital(names[play.turn])} to {move}." + (" 1 is pending." if play.pending_go else "")


def _ruling(model: Model, play: Play, claim: Claim, context: Context) -> Node:
    laid, names = play.plays[claim.at], verdict.players(context.rules)
    named = f"{capital(names[laid.player])} pegged {claim.pegged} for the {laid.card.face}."
    if asks_about_go(model, play, claim):
        return result("Was that a go?", named, "It is right only if nobody could play on.")
    audit = audit_of(claim, play, context)
    ruling = verdict.ruling(audit, names[laid.player], verdict.opponent_of(laid.player, names))
    tone = "miss" if audit.missed else "bad" if audit.overcount else "good"
    called = f" The caller named {audit.called}." if audit.called else ""
    return result(verdict.finding(audit), h("strong", ruling), named + called, tone=tone)
