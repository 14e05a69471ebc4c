"""The parts of a play that is being entered, drawn: the pile, the keys and the panes."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby

from muggins.records.kinds.settings import Settings
from muggins.referee import disputes, verdict
from muggins.referee.audit import Audit
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import PONE, Rules
from muggins.referee.words import capital, listed
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets import card_table, cards
from muggins.ui.widgets.card_table import CardTable
from muggins.ui.widgets.controls import button, field, note, number_pad, panel, row
from muggins.ui.widgets.keypad import CARD_POINTS, rank_keys, usable_suit_keys
from muggins.ui.widgets.stage import Pane

from .answer import reasons
from .choices import OwnHand, can_say_go, next_ranks, other_cards, rank_changes, suit_changes
from .messages import ChangeRank, InsertGo, Key, LayRank, PickLaid, SetCalled, SetPegged, TypePlay
from .model import PlayEntry

_ORDINALS = "First Second Third Fourth Fifth Sixth Seventh Eighth".split()


def table_of(
    play: Play,
    focus: int | None,
    names: Sequence[str] = (),
    seat: int = PONE,
    audits: Mapping[int, Audit] = {},
) -> CardTable:
    """Returns a table whose cards can be picked. With no names, the player in `seat` is "you"."""
    return CardTable(
        PlayerView(seat, (), play),
        card_table.named(names, play.rules),
        focus=focus,
        marks={at: _mark(audit) for at, audit in audits.items()},
        on_laid=PickLaid,
        shows_points=True,
        keeps_ended_count=True,
    )


def headline(table: CardTable, said: Node) -> Node:
    return h("div.headline", card_table.count(table), said)


def _mark(audit: Audit) -> str:
    if not (audit.declared or audit.actual):
        return ""
    if audit.missed:
        return f"{audit.missed} short"
    return f"{audit.overcount} over" if audit.overcount else "right"


def request(entry: PlayEntry, play: Play) -> Node | None:
    """Asks for the right card, or for the other cards of a player who reneged."""
    if entry.changing(play) is not None:
        return h("p#reading", "Tap the right rank or suit.")
    if (slots := entry.offender_slots(play)) and play.renege:
        asked = f"What else did {verdict.players(play.rules)[play.renege.player]} hold?"
        ringed = entry.revealing(play) is not None
        places = [slots.slot(at, ringed=ringed) for at in range(slots.size)]
        hand = h("div.hand", places, role="group", aria_label=asked)
        return h("div#own", h("span.label", asked), hand)
    return None


def go_key(
    entry: PlayEntry,
    rules: Rules,
    own: OwnHand | None = None,
    halted: bool = False,
    look: str = "main.triple",
) -> Node:
    """Draws the Go key, or the key that takes its place during a correction."""
    line = entry.line(rules)
    if entry.changing(line.play) is not None:
        return button("Keep it", PickLaid(None), look)
    if line.error and line.play.go_possible:
        return button("Insert a go here", InsertGo(len(line.play.plays)), look)
    return button("Go", Key.GO, look, disabled=halted or not can_say_go(line, own))


def suits(entry: PlayEntry, rules: Rules, beside: Child, own: OwnHand | None = None) -> Node:
    line = entry.line(rules)
    if slots := entry.revealing(line.play):
        return slots.suits(beside)
    if (at := entry.suit_target(line)) is None:
        return usable_suit_keys("", (), beside)
    return usable_suit_keys(line.play.cards[at].suit, suit_changes(line.play, at, own), beside)


def ranks(entry: PlayEntry, rules: Rules, own: OwnHand | None = None, halted: bool = False) -> Node:
    """Draws the rank keys. When the play is halted, they can correct a card but not lay one."""
    line = entry.line(rules)
    play = line.play
    if slots := entry.revealing(play):
        return slots.ranks()
    if (at := entry.changing(play)) is not None:
        changes = rank_changes(play, at, own)
        return rank_keys(
            other_cards(play, at), lambda rank: rank in changes, ChangeRank, Key.REMOVE_CARD
        )
    allowed = set() if halted else next_ranks(line, own)
    return rank_keys(play.cards, lambda rank: rank in allowed, LayRank)


def correction_keys(play: Play, at: int) -> list[Node | None]:
    """Draws what can be done to a card that has been picked."""
    return [
        button("Change card", Key.CHANGE_CARD),
        button("Go before it", InsertGo(at)) if play.plays[at].could_follow_go else None,
        button("Done", PickLaid(None), "main"),
    ]


def open_pane(entry: PlayEntry, play: Play) -> Pane:
    return entry.pane if entry.picked(play) is None else Pane.AUDIT


def audit_pad(entry: PlayEntry, play: Play, at: int) -> Child:
    laid, claim = play.plays[at], entry.claim(at)
    question = h(
        "div#question",
        h("span.label", f"What was pegged for the {laid.card.name}?"),
        number_pad(
            "Points pegged",
            "pegged",
            partial(SetPegged, at),
            CARD_POINTS,
            str(claim.pegged) if claim else "",
        ),
    )
    if entry.asks_about_go(play, claim):
        onward = row(button("Yes, a go", Key.IT_WAS_A_GO, "main"), button("No", Key.IT_WAS_NO_GO))
    else:
        onward = h("div.row.even", correction_keys(play, at))
    if not claim:
        return [question, onward]
    called = field("The caller named", "called", SetCalled, claim.called, number=True)
    return [question, onward, called]


def play_field(entry: PlayEntry) -> Node:
    return field("Type or paste the play", "played", TypePlay, entry.played, "6 7 8 9 go A")


def points(entry: PlayEntry, settings: Settings) -> Child:
    """Lists what each card scored, count by count."""
    play, audits = entry.play(settings.rules), entry.audits(settings)
    counts = groupby(range(len(play.plays)), lambda at: play.plays[at].series)
    lists = [
        panel(f"{_ORDINALS[series]} count", h("ol.lines", [_line(play, at, audits) for at in run]))
        for series, run in counts
    ]
    return [
        [h("p.remark", text) for text in play.notes],
        h("div#counts.stack", lists),
        note("Tap a card to audit what was pegged for it."),
    ]


def _line(play: Play, at: int, audits: Mapping[int, Audit]) -> Node:
    laid, names = play.plays[at], verdict.players(play.rules)
    said = h("span.grow", f"{capital(names[laid.player])}: count {laid.count}", note(reasons(laid)))
    key = button(
        [cards.small(laid.card), said, h("b.points", laid.points or "–")], PickLaid(at), "line"
    )
    remarks = disputes.near_misses(play, at)
    if at in audits and audits[at].declared != audits[at].actual:
        remarks.insert(0, verdict.on_card(laid, audits[at], names))
    gos = [names[go.player] for go in play.gos if go.after == at + 1]
    # A card laid above 21 by a new player is where a line most often leaves out a go.
    shifted = laid.could_follow_go and not any(go.after == at for go in play.gos)
    insert = button("+ go", InsertGo(at), "quiet", aria_label=f"Insert a go before card {at + 1}")
    return h(
        "li",
        h("div.beside", key, insert if shifted else None),
        [h("p.remark", text) for text in remarks],
        note(f"Go from {listed(gos)}.") if gos else None,
    )
