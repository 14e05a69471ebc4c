"""The table at one step of the replay, as the player who moved saw it."""

from collections.abc import Collection
from dataclasses import replace

from muggins.coach.review.replay import ReplayStep
from muggins.coach.review.review import Review
from muggins.coach.review.summary import speaker_of
from muggins.referee.moves import Declare
from muggins.referee.speaker import Speaker
from muggins.referee.words import listed
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets import card_table
from muggins.ui.widgets.board import strip
from muggins.ui.widgets.card_table import CardTable
from muggins.ui.widgets.controls import button
from muggins.ui.widgets.hand import hand
from muggins.ui.widgets.scores import own_first

from .messages import Key, TryCard
from .model import true_count


def _name(review: Review, step: ReplayStep, seat: int) -> str:
    return speaker_of(review, review.game.terms.player_at(seat, step.deal)).first.name


def side_speaker(review: Review, step: ReplayStep, side: int) -> Speaker:
    """Returns the player or the partners on this side of the step's deal, to start a sentence."""
    terms, form = review.game.terms, review.game.terms.rules.form
    players = sorted(terms.player_at(at, step.deal) for at in range(side, form.players, form.sides))
    speakers = [speaker_of(review, player).first for player in players]
    if len(speakers) == 1:
        return speakers[0]
    speakers.sort(key=lambda speaker: not speaker.is_you)
    return Speaker(listed(speaker.name for speaker in speakers), is_plural=True)


def _table(review: Review, step: ReplayStep) -> CardTable:
    names = [_name(review, step, seat) for seat in range(len(review.names))]
    return CardTable(step.before.seen_by(step.seat), card_table.named(names, step.before.rules))


def pegs(review: Review, step: ReplayStep, player: int, is_moved: bool) -> Node:
    """Return the scores and the board. The reviewed player keeps the first lane, whoever moves."""
    form, seat = step.before.rules.form, review.game.terms.seat_of(player, step.deal)
    sides = own_first(range(form.sides), seat)
    before = own_first(step.before.scores, seat)
    now = own_first(step.after.scores, seat) if is_moved else before
    scores = [
        h(
            f"p#score-{lane}.side-{lane}",
            h("span.name", side_speaker(review, step, side).name),
            h("span.tag", "crib") if side == step.before.side_of(form.dealer) else None,
            h("b", now[lane]),
        )
        for lane, side in enumerate(sides)
    ]
    board = strip(before, now, step.before.rules.game_hole)
    return h(f"div#replay-pegs.seats-{form.players}", h("div.scores", scores), board)


def other_hands(review: Review, step: ReplayStep, is_up: bool) -> Node:
    """Return the other hands as a key that turns them up. A lone opponent's throw is shown too."""
    deal, players = step.before, len(review.names)
    seats = [(step.seat + places) % players for places in range(1, players)]
    thrown = [card for seat in seats if seat < len(deal.thrown) for card in deal.thrown[seat]]
    held = {seat: deal.keep(seat) if deal.play.turn is None else deal.held[seat] for seat in seats}
    known = {seat: sorted(filter(None, cards)) for seat, cards in held.items() if any(cards)}
    whose, hands = "the other players'", "the other hands"
    if len(seats) == 1:
        whose = speaker_of(review, review.game.terms.player_at(seats[0], step.deal)).whose
        hands = f"{whose} hand"
        if any(thrown):
            known.setdefault(seats[0], [])
    if not known:
        said = f"No more of {whose} cards are known." if any(held.values()) else None
        return h("p#other-hand.label", said)
    table = replace(_table(review, step), turned_up=known if is_up else {})
    cards = [card_table.other_hand(table, seat) for seat in seats]
    label: Child = [h("span.hands", cards, aria_hidden=True), h("span.name", f"Turn up {hands}")]
    if is_up:
        threw = [h("span", "threw"), hand([*filter(None, thrown)])] if any(thrown) else None
        label = [h("span.unseen", f"Turn down {hands}: "), cards, threw if players == 2 else None]
    return h(f"div#other-hand.seats-{players}", button(label, Key.TURN_OVER, "quiet"))


def play(review: Review, step: ReplayStep) -> Node | None:
    return card_table.play(_table(review, step))


def cards(review: Review, step: ReplayStep, lit: Collection[int], can_tap: bool) -> Node | None:
    """Return the hand or crib that is being counted, or else the mover's own cards."""
    deal, name = step.before, _name(review, step, step.seat)
    if isinstance(step.move, Declare):
        if not (count := true_count(step)):
            return None
        return hand(count.hand, count.cut, lit, whose="Crib" if count.crib else "Hand")
    view = deal.seen_by(step.seat)
    if not view.held:
        return hand([None], step.after.cut)
    table = CardTable(view, lit=lit, on_tap=TryCard if can_tap else None)
    return card_table.own_hand(table, name)
