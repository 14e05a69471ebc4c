"""The table at one step of the replay, as the player who moved saw it."""

from collections.abc import Collection
from dataclasses import replace

from muggins.coach.drills.from_games import shown_cards
from muggins.coach.review.replay import ReplayStep
from muggins.coach.review.review import Review
from muggins.coach.review.summary import speaker_of
from muggins.referee.moves import Declare
from muggins.referee.rules import DEALER, PONE
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets import card_table
from muggins.ui.widgets.board import strip
from muggins.ui.widgets.card_table import CardTable
from muggins.ui.widgets.controls import button
from muggins.ui.widgets.hand import hand

from .messages import Key, TryCard

_LONGEST_TAG = 8  # letters of a name, which must not cover the cut's own tag


def _name(review: Review, step: ReplayStep, seat: int) -> str:
    return speaker_of(review, review.game.terms.player_at(seat, step.deal)).first.name


def _table(review: Review, step: ReplayStep) -> CardTable:
    names = [_name(review, step, seat) for seat in (PONE, DEALER)]
    return CardTable(step.before.seen_by(step.seat), card_table.named(names, step.before.rules))


def pegs(review: Review, step: ReplayStep, player: int, is_moved: bool) -> Node:
    """Return the scores and the board. The reviewed player keeps the first lane, whoever moves."""
    seats = [review.game.terms.seat_of(one, step.deal) for one in (player, 1 - player)]
    before, now = (
        [deal.scores[seat] for seat in seats]
        for deal in (step.before, step.after if is_moved else step.before)
    )
    scores = [
        h(
            f"p#score-{side}.side-{side}",
            h("span.name", _name(review, step, seat)),
            h("span.tag", "crib") if seat == DEALER else None,
            h("b", now[side]),
        )
        for side, seat in enumerate(seats)
    ]
    board = strip(before, now, step.before.rules.game_hole)
    return h("div#replay-pegs", h("div.scores", scores), board)


def other_hand(review: Review, step: ReplayStep, is_up: bool) -> Node:
    """Return the opponent's hand, as a key that turns it up and also shows what they threw."""
    deal, seat = step.before, 1 - step.seat
    thrown = deal.thrown[seat] if seat < len(deal.thrown) else ()
    held = deal.held[seat] if deal.play.turn is not None else deal.keep(seat)
    whose = speaker_of(review, review.game.terms.player_at(seat, step.deal)).whose
    if not any((*held, *thrown)):
        return h("p#other-hand.label", f"No more of {whose} cards are known." if held else None)
    table = _table(review, step)
    if is_up:
        table = replace(table, turned_up={seat: sorted(filter(None, held))})
    cards = card_table.other_hand(table, seat)
    label: Child = [
        h("span", cards, aria_hidden=True),
        h("span.name", f"Turn up {whose} hand"),
    ]
    if is_up:
        threw = [h("span", "threw"), hand([*filter(None, thrown)])] if any(thrown) else None
        label = [h("span.unseen", f"Turn down {whose} hand: "), cards, threw]
    return h("div#other-hand", button(label, Key.TURN_OVER, "quiet"))


def play(review: Review, step: ReplayStep) -> Node | None:
    return card_table.play(_table(review, step))


def cards(review: Review, step: ReplayStep, lit: Collection[int], can_tap: bool) -> Node | None:
    """Return the hand or crib that is being counted, or else the mover's own cards."""
    deal, name = step.before, _name(review, step, step.seat)
    if isinstance(step.move, Declare):
        if not (shown := shown_cards(deal)):
            return None
        _, is_crib = deal.show(deal.counted)
        return hand(shown, deal.cut, lit, whose="Crib" if is_crib else "Hand")
    view = deal.seen_by(step.seat)
    if not view.held:
        return hand([None], step.after.cut)
    whose = name if len(name) <= _LONGEST_TAG else f"{name[: _LONGEST_TAG - 1]}…"
    table = CardTable(view, lit=lit, on_tap=TryCard if can_tap else None)
    return card_table.own_hand(table, whose)
