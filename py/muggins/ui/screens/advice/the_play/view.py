"""The adviser's screen, drawn."""

from functools import cache

from muggins.engine.advice import Lays
from muggins.referee import verdict
from muggins.referee.play import Play
from muggins.referee.rules import PONE, Form, Rules
from muggins.referee.words import number_word
from muggins.ui.routes.seats import seat_fields
from muggins.ui.routes.to.the_play import PlaySoFar, WhatToPlayRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.advice.board_position import position_view
from muggins.ui.widgets import card_table, cards
from muggins.ui.widgets.card_input import TypeCards
from muggins.ui.widgets.controls import button, classes, examples, field, link, note, row
from muggins.ui.widgets.play_entry import view as parts
from muggins.ui.widgets.play_entry.messages import Clear, Key
from muggins.ui.widgets.rule_controls import rules_here
from muggins.ui.widgets.seats import who_dealt
from muggins.ui.widgets.stage import Pane, actions, stage, undo_key

from . import answer
from .messages import Action, LayCard, TypeShow, TypeThrown
from .model import Model, is_blank
from .route import next_deal_route
from .situation import (
    Disputed,
    Entering,
    FalseGo,
    Mistaken,
    PlayOver,
    Situation,
    ranks_are_for_hand,
    situation,
    suits_are_for_hand,
    unplayed,
)

_SHOW_BOXES = ("my-show", "their-show", "third-show")
_EXAMPLE_HAND = ("4", "5", "7", "J", "2")


def view(model: Model, context: Context) -> Node:
    entry, settings, rules = model.entry, context.settings, context.rules
    now, play = situation(model, settings), entry.play(context.rules)
    said = answer.headline(model, now, play)
    names = verdict.players(context.rules) if isinstance(now, Disputed) else ()
    table = parts.table_of(
        play, entry.in_question(play), names, model.seat(rules), entry.audits(settings)
    )
    look = f"{rules.game}.{classes(spent=isinstance(now, PlayOver))}"
    felt = [
        parts.headline(table, said),
        card_table.pile(table)
        if play.plays and not isinstance(now, Entering)
        else h("div.pile", who_dealt(model.seat(rules), rules.form, titled=False)),
        parts.request(entry, play)
        or h(f"div#own.yours.{look}", h("span.label", "Your cards"), _hand(model, now, play)),
    ]
    tabs = {
        Pane.KEYS: "Cards",
        Pane.DETAIL: "Why",
        Pane.SCORE: model.standing(settings).pegs.title(rules.form),
        Pane.MORE: "More",
    }
    keys, opened = _keys(model, now, play, context), parts.open_pane(entry, play)
    return stage("adviser", felt, tabs, opened, keys, _pane(model, play, context))


@cache
def _example(game: str) -> WhatToPlayRoute:
    rules = Rules(game=game)
    hand, seat = "-".join(_EXAMPLE_HAND[: rules.form.hand]), seat_fields(PONE + 1, rules.form)
    return WhatToPlayRoute(hand, play=PlaySoFar("4"), rules=rules, **seat)


def _found(model: Model) -> Lays | None:
    outcome = model.advice.outcome if model.advice else None
    return outcome if isinstance(outcome, Lays) else None


def _hand(model: Model, now: Situation, play: Play) -> Node:
    """Draws the cards still held. While there is advice, a tap lays one."""
    slots, held, found = model.slots(play.rules), unplayed(model, play), _found(model)
    ringed = ranks_are_for_hand(model, now)
    if held is None:
        return slots.view(ringed=ringed)
    playable = [lay.card for lay in found.options] if found and not ringed else []
    shown = [
        cards.card(card, classes(lit=card == playable[0]), f"Lay the {card.name}", LayCard(card))
        if card in playable
        else slots.slot(place, ringed=ringed)
        for card, place in zip(held, slots.places(held), strict=True)
    ]
    cut = slots.slot(slots.size, ringed=ringed)
    return h("div.hand", shown, cut, role="group", aria_label="Your cards")


def _keys(model: Model, now: Situation, play: Play, context: Context) -> list[Node]:
    entry, rules = model.entry, context.rules
    own, has_score = model.own_hand(rules), model.score.boxes.numbers(rules.form)
    is_halted = isinstance(now, Entering | FalseGo) or model.standing(context.settings).is_game_over
    go = parts.go_key(entry, rules, own, is_halted)
    if ranks_are_for_hand(model, now):
        ranks = model.slots(rules).ranks()
    elif isinstance(now, PlayOver | Mistaken) and play.turn is None and has_score:
        ranks = _show(model, rules.form)
    else:
        has_no_cards = play.turn == model.seat(rules) and unplayed(model, play) is None
        ranks = parts.ranks(entry, rules, own, is_halted or has_no_cards)
    is_begun = not is_blank(model, context)
    return [
        model.slots(rules).suits(go)
        if suits_are_for_hand(model, now, rules)
        else parts.suits(entry, rules, go, own),
        ranks,
        actions(
            undo_key(context.can_undo or is_begun),
            button("Clear", Clear(), disabled=not is_begun),
            _onward(model, now, play, context),
        ),
    ]


def _show(model: Model, form: Form) -> Node:
    return h(
        "div#show",
        note("Add the hands and the crib, and the score goes on to the next deal."),
        model.show.fields(form, "points", _SHOW_BOXES, TypeShow),
    )


def _onward(model: Model, now: Situation, play: Play, context: Context) -> Node | None:
    if isinstance(now, Disputed) and model.entry.in_question(play) is not None:
        return button("Back to advice", Key.PUT_ASIDE, "main")
    if isinstance(now, FalseGo) or model.entry.renege(play):
        return button("Replay from the go", Action.REPLAY, "main")
    if isinstance(now, PlayOver):
        return link("Next deal", next_deal_route(model, context), "main")
    if is_blank(model, context):
        return link("Try an example", _example(play.rules.game))
    return None


def _share_position(model: Model, context: Context) -> Node:
    label: list[Child] = ["Send my position", h("small", " It shows your hand and your throw.")]
    return button(label, Action.SHARE_POSITION, "two-lines", disabled=is_blank(model, context))


def _pane(model: Model, play: Play, context: Context) -> Child:
    entry, rules = model.entry, context.rules
    if (at := entry.picked(play)) is not None:
        return parts.audit_pad(entry, play, at)
    if entry.pane is Pane.SCORE:
        said = "Give the score once, as the pegs stand now. It then follows cards and rulings."
        if rules.form.sides > 2:
            said += " Add what a caller gains yourself, since the cards do not say who called."
        pegs = model.standing(context.settings).pegs
        return [pegs.view(rules.form), position_view(pegs, rules, _found(model)), note(said)]
    if entry.pane is Pane.MORE:
        kept = f"My {number_word(rules.form.hand)}, and the cut"
        sample = f"{' '.join(_EXAMPLE_HAND[: rules.form.hand])} | 9"
        return [
            parts.play_field(entry),
            who_dealt(model.seat(rules), rules.form) if play.plays else None,
            row(
                field(kept, "cards", TypeCards, model.hand.text, sample),
                field("My throw", "thrown", TypeThrown, model.thrown, "optional"),
            ),
            _share_position(model, context),
            rules_here(context, with_game_points=True),
        ]
    found = _found(model)
    choices = answer.choices(found) if found and found.options else None
    if not play.plays:
        return choices or examples({"Should I pair the lead?": _example(rules.game)})
    return [choices, parts.points(model.standing(context.settings).entry, context.settings)]
