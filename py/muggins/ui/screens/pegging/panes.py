"""What the Pegging screen shows in place of its keys."""

from itertools import groupby

from ....notation.play import Line
from ....referee import disputes, verdict
from ....referee.audit import Audit
from ....referee.play import Play
from ....referee.words import capital, listed
from ...nodes import Child, Node, h
from ...screen import Context
from ...widgets import cards, pile
from ...widgets.card_input import TypeCards
from ...widgets.controls import button, choice, examples, field, note, number_pad, panel, row
from ...widgets.pile import PickLaid
from ...widgets.rule_controls import rules_here
from ...widgets.stage import Pane
from . import answer
from .messages import ChooseDealer, InsertGo, Key, SetCalled, SetPegged, TypePlay, TypeThrown
from .model import DEALERS, Model

EXAMPLE = "#pegging?played=6-7-8-9-go-A"
_EXAMPLES = {
    "A run, a go and 31": EXAMPLE,
    "Is 3 4 4 5 a run?": "#pegging?played=3-4-4-5",
    "A forum line with a missed fifteen": "#pegging?played=4-6-5-(15-3)-K-go",
    "Should I pair the lead?": "#pegging?hand=4-5-7-J&played=4&dealer=me",
}
_ORDINALS = "First Second Third Fourth Fifth Sixth Seventh Eighth".split()


def pane(
    model: Model, line: Line, audits: dict[int, Audit], choices: Child, context: Context
) -> Child:
    play = line.play
    if model.pane is Pane.AUDIT:
        return _audit(model, play, context)
    if model.pane is Pane.SCORE and model.advising:
        said = "Give the score once, as the pegs stand now. It then follows the cut and the play."
        return [model.pegs(play).view(), note(said)]
    if model.pane is Pane.MORE:
        return _more(model, context)
    if not play.plays:
        return choices or examples(_EXAMPLES)
    notes = [h("p.remark", text) for text in play.notes]
    return [choices, notes, _record(play, verdict.players(context.rules), audits)]


def _audit(model: Model, play: Play, context: Context) -> Child:
    claim = model.claim(model.ruled)
    go = None
    if answer.asks_about_go(model, play, claim):
        go = row(button("Yes, a go", Key.IT_WAS_A_GO, "main"), button("No", Key.IT_WAS_NO_GO))
    if model.picked not in range(len(play.plays)) or model.picked is None:
        return note("Tap a card to audit what was pegged for it.")
    laid, pegged = play.plays[model.picked], str(claim.pegged) if claim else ""
    return [
        h(
            "div#question",
            h("span.label", f"What was pegged for the {laid.card.name}?"),
            number_pad("Points pegged", "pegged", SetPegged, pile.POINTS, pegged),
        ),
        go
        or h(
            "div.row.even",
            button("Change card", Key.CHANGE_CARD),
            button("Go before it", InsertGo(model.picked)) if laid.could_follow_go else None,
            button("Done", PickLaid(None), "main"),
        ),
        field("The caller named", "called", SetCalled, claim.called, number=True)
        if claim
        else None,
    ]


def _more(model: Model, context: Context) -> Child:
    own = [
        choice("Who dealt", ChooseDealer, DEALERS, model.dealer) if model.played else None,
        row(
            field("My cards, and the cut", "cards", TypeCards, model.hand.text, "4 5 7 J | 9"),
            field("My throw", "thrown", TypeThrown, model.thrown, "optional"),
        ),
    ]
    return [
        field("Type or paste the play", "played", TypePlay, model.played, "6 7 8 9 go A"),
        own if model.advising else None,
        rules_here(context),
    ]


def _record(play: Play, names: list[str], audits: dict[int, Audit]) -> list[Child]:
    def entry(at: int) -> Node:
        laid = play.plays[at]
        said = h(
            "span.grow",
            f"{capital(names[laid.player])}: count {laid.count}",
            note(pile.reasons(laid)),
        )
        key = button(
            [cards.small(laid.card), said, h("b.points", laid.points or "–")], PickLaid(at), "line"
        )
        remarks = disputes.near_misses(play, at)
        if at in audits and audits[at].declared != audits[at].actual:
            remarks.insert(0, verdict.on_card(laid, audits[at], names))
        gos = [names[go.player] for go in play.gos if go.after == at + 1]
        # A card laid above 21 by a new player is where a line most often leaves out a go.
        shifted = laid.could_follow_go and not any(go.after == at for go in play.gos)
        insert = button(
            "+ go", InsertGo(at), "quiet", aria_label=f"Insert a go before card {at + 1}"
        )
        return h(
            "li",
            h("div.beside", key, insert if shifted else None),
            [h("p.remark", text) for text in remarks],
            note(f"Go from {listed(gos)}.") if gos else None,
        )

    counts = groupby(range(len(play.plays)), lambda at: play.plays[at].series)
    lists = [
        panel(f"{_ORDINALS[series]} count", h("ol.lines", map(entry, places)))
        for series, places in counts
    ]
    return [h("div#counts.stack", lists), note("Tap a card to audit what was pegged for it.")]
