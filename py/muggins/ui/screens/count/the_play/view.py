"""The referee of the play, drawn."""

from muggins.referee import verdict
from muggins.referee.play import Play
from muggins.referee.rules import PONE
from muggins.referee.words import capital
from muggins.ui.routes.seats import seat_fields
from muggins.ui.routes.to.the_play import PlaySoFar, ThePlayRoute, WhatToPlayRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets import card_table
from muggins.ui.widgets.controls import button, examples, link
from muggins.ui.widgets.play_entry import view as parts
from muggins.ui.widgets.play_entry.answer import dispute, scored, totals
from muggins.ui.widgets.play_entry.messages import Clear
from muggins.ui.widgets.play_entry.model import PlayEntry
from muggins.ui.widgets.play_entry.route import play_so_far
from muggins.ui.widgets.result import result
from muggins.ui.widgets.rule_controls import mode_controls, rules_here
from muggins.ui.widgets.stage import Pane, actions, stage, undo_key

_EXAMPLES = {
    "A run, a go and 31": ThePlayRoute(PlaySoFar("6-7-8-9-go-A")),
    "Is 3 4 4 5 a run?": ThePlayRoute(PlaySoFar("3-4-4-5")),
    "A forum line with a missed fifteen": ThePlayRoute(PlaySoFar("4-6-5-(15-3)-K-go")),
}
_TABS = {Pane.KEYS: "Cards", Pane.DETAIL: "Points", Pane.MORE: "More"}


def view(entry: PlayEntry, context: Context) -> Node:
    rules, settings = context.rules, context.settings
    play = entry.play(rules)
    names, audits = verdict.players(rules), entry.audits(settings)
    table = parts.table_of(play, entry.in_question(play), names, audits=audits)
    felt = [
        parts.headline(table, dispute(entry, settings) or _standing(entry, play, context)),
        card_table.pile(table)
        if play.plays
        else h("div.pile", link("Try an example", next(iter(_EXAMPLES.values())))),
        parts.request(entry, play) or _reading(entry, play),
    ]
    keys = [
        parts.suits(entry, rules, parts.go_key(entry, rules)),
        parts.ranks(entry, rules),
        actions(
            undo_key(context.can_undo or bool(entry.played)),
            button("Clear", Clear(), disabled=not entry.played),
            link("Advise me", _advice_route(entry, play, context)),
        ),
    ]
    opened = parts.open_pane(entry, play)
    return stage("pegging", felt, _TABS, opened, keys, _pane(entry, play, context))


def _standing(entry: PlayEntry, play: Play, context: Context) -> Node:
    names = verdict.players(context.rules)
    if not play.plays:
        hint = f"Tap the cards as they were laid. {capital(names[0])} leads"
        hint += ": that is the player after the dealer."
        return result("Referee the play", hint, tone="prompt")
    audits = entry.audits(context.settings)
    for place, _ in play.audits():
        audit = audits[place]
        if audit.declared != audit.actual:
            ruling = h("strong", verdict.on_card(play.plays[place], audit, names))
            return result("A wrong peg.", ruling, totals(play, names), tone="miss")
    last, whose = play.plays[-1], _whose_move(play, names)
    if any(audit.declared != audit.actual for audit in audits.values()):
        whose += " These totals are before the rulings."
    points = h("strong", scored(last, names))
    return result(totals(play, names), points, whose, tone="good" if last.points else "plain")


def _whose_move(play: Play, names: list[str]) -> str:
    if play.turn is None:
        return "The play is over."
    move = "play, or Go" if play.go_possible else "play" if play.count else "lead"
    return f"{capital(names[play.turn])} to {move}." + (" 1 is pending." if play.pending_go else "")


def _reading(entry: PlayEntry, play: Play) -> Node | None:
    if play.notes and (play.turn is None or entry.pane is not Pane.KEYS or play.gos):
        return h("p#reading", " ".join(play.notes))
    return None


def _advice_route(entry: PlayEntry, play: Play, context: Context) -> WhatToPlayRoute:
    """Returns the route to advice for the player whose turn it is."""
    seen = play_so_far(entry.put_aside(), context.rules)
    seat = seat_fields(play.turn or PONE, context.rules.form)
    return WhatToPlayRoute(play=seen, **seat).under(context.settings)


def _pane(entry: PlayEntry, play: Play, context: Context) -> Child:
    if (at := entry.picked(play)) is not None:
        mode = mode_controls(context.settings) if entry.claim(at) else None
        return [parts.audit_pad(entry, play, at), mode]
    if entry.pane is Pane.MORE:
        return [parts.play_field(entry), rules_here(context)]
    return parts.points(entry, context.settings) if play.plays else examples(_EXAMPLES)
