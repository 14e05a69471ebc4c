"""The Pegging screen, drawn: the table and the keys."""

from ....referee import verdict
from ....referee.audit import Audit
from ....referee.errors import MugginsError
from ....referee.play import Play
from ....referee.position import still_held
from ....referee.words import capital
from ...nodes import Child, Node, h
from ...screen import Context
from ...widgets import pile
from ...widgets.controls import button, choice, link
from ...widgets.keypad import suit_keys
from ...widgets.result import problem
from ...widgets.stage import Pane, actions, stage, undo_key
from . import answer, panes
from .messages import ChooseDealer, InsertGo, Key, LayRank, SetAdvising
from .model import DEALERS, Model


def view(model: Model, context: Context) -> Node:
    line = model.input(context.rules).line
    play, names = line.play, verdict.players(context.rules)
    hand: Node | None = None
    choices: Child = None
    is_about_a_card = (model.picked, model.changing, model.ruled) != (None, None, None)
    try:
        if model.advising and not line.error and not is_about_a_card:
            from . import advice  # the search and its tables wait until they are wanted

            names = advice.own_names(model)
            said, hand, choices = advice.answer(model, play)
        else:
            said = answer.headline(model, context)
    except MugginsError as error:
        said = problem(error)
    audits = answer.audits(model, play, context)
    marks = {at: _mark(audit) for at, audit in audits.items()}
    felt = [
        h("div.headline", pile.running(play, _focus(model, play)), said),
        pile.tappable(play, names, _focus(model, play), marks)
        if play.plays and not (model.advising and model.missing(play))
        else _no_cards(model),
        _below_the_pile(model, play, names, hand),
    ]
    tabs = {Pane.KEYS: "Cards", Pane.DETAIL: "Why" if model.advising else "Points"}
    tabs |= {Pane.SCORE: model.pegs(play).title} if model.advising else {}
    pane = panes.pane(model, line, audits, choices, context)
    return stage(
        "pegging", felt, tabs | {Pane.MORE: "More"}, model.pane, _keys(model, context), pane
    )


def _focus(model: Model, play: Play) -> int | None:
    """The card in question, if there is one."""
    found = [at for at in (model.changing, model.picked) if at in range(len(play.plays))]
    return found[0] if found else None


def _no_cards(model: Model) -> Node:
    if model.advising:
        return h("div.pile", choice("Who dealt", ChooseDealer, DEALERS, model.dealer, titled=False))
    return h("div.pile", link("Try an example", panes.EXAMPLE))


def _mark(audit: Audit | None) -> str:
    if audit is None or not (audit.declared or audit.actual):
        return ""
    if audit.missed:
        return f"{audit.missed} short"
    return f"{audit.overcount} over" if audit.overcount else "right"


def _below_the_pile(model: Model, play: Play, names: list[str], hand: Node | None) -> Node | None:
    if model.advising:
        return h(
            "div#own",
            h("span.label", "Your cards"),
            hand or model.own_slots.view(ringed=model.filling(play) is not None),
        )
    if (slots := model.held_slots(play)) and play.renege:
        asked = f"What else did {names[play.renege.player]} hold?"
        places = [
            slots.slot(at, ringed=model.filling(play) is not None) for at in range(slots.size)
        ]
        row = h("div.hand", places, role="group", aria_label=asked)
        return h("div#own", h("span.label", capital(asked)), row)
    if play.notes and (play.turn is None or model.pane is not Pane.KEYS or play.gos):
        return h("p#reading", " ".join(play.notes))
    return None


def _own_ranks(model: Model, play: Play) -> set[int] | None:
    """On the turn of a player who is being advised, only their own cards can be laid."""
    if not model.advising or play.turn != model.seat:
        return None
    try:
        held = still_held([card for card in model.own_slots.layout.held if card], play, model.seat)
    except MugginsError:
        return set()
    return {card.rank for card in held if play.fits(card)}


def _keys(model: Model, context: Context) -> list[Node]:
    entered = model.input(context.rules)
    play, error = entered.play, entered.line.error
    if error and play.go_possible:
        go = button("Insert a go here", InsertGo(len(play.plays)), "main.triple")
    else:
        can_go = play.go_possible and not (error or model.is_over(play)) and model.changing is None
        go = button("Go", Key.GO, "main.triple", disabled=not can_go)
    if slots := model.latest(play):
        suits = slots.suits(go)
    else:
        at = len(play.plays) - 1 if model.changing is None else model.changing
        card = play.cards[at] if at >= 0 and (model.changing is not None or not error) else None
        suits = suit_keys(card, entered.others(at), go)
    filling, is_begun = model.filling(play), bool(model.played or model.hand.text)
    knob = h("span.knob", "On" if model.advising else "Off", aria_hidden=True)
    onward = button(
        ["Advise me", knob],
        SetAdvising(not model.advising),
        role="switch",
        aria_checked=model.advising,
    )
    return [
        suits,
        filling.ranks()
        if filling
        else entered.ranks(LayRank, model.changing, _own_ranks(model, play)),
        actions(
            undo_key(context.can_undo or is_begun),
            button("Clear", Key.CLEAR, disabled=not is_begun),
            onward,
        ),
    ]
