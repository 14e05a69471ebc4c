"""The kinds of thing that a player can miss, by drill."""

from collections import Counter
from collections.abc import Sequence

from muggins.referee.cards import Card
from muggins.referee.combinations import Combination
from muggins.referee.play import Laid
from muggins.referee.play_scoring import GO, LAST_CARD, PegKind
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import Rules
from muggins.referee.show import Count
from muggins.referee.suits import HELD

# From the hardest. A hand is a question about the first of these that it holds.
SHOW = {
    "crib flush": "Crib flushes that fail",
    "flush": "Flushes",
    "nobs": "Nobs",
    "three alike": "Three or four alike",
    "pair in run": "The pair in a double run",
    "run": "Runs",
    "long fifteen": "Long fifteens",
    "pair": "Pairs",
    "fifteen": "Two-card fifteens",
    "nothing": "Hands worth nothing",
}
PLAY = {
    "play run": "Runs in the play",
    "play pair": "Pairs in the play",
    "play count": "15 and 31",
    "go": "Go and last card",
    "play nothing": "Cards that peg nothing",
}
THROW = {
    "throw flush": "Throws with a flush to weigh",
    "throw pairs": "Throws with pairs to split",
    "own crib": "Throws to your crib",
    "their crib": "Throws to their crib",
}
LAY = {"lead": "Leads", "reply": "Replies to the lead", "later card": "Later cards in the play"}
WIN = {"throw to win": "Throws at a score"}
NAMES = SHOW | PLAY | THROW | LAY | WIN
MISTAKES = ("crib flush", "nobs", "three alike", "pair in run", "long fifteen", "fifteen")
_BY_DRILL = {"count": SHOW, "catch": MISTAKES, "peg": PLAY, "throw": THROW, "lay": LAY, "win": WIN}


def drill_for(kind: str) -> str:
    """Return the first drill that practises this kind of question."""
    return next(drill for drill, kinds in _BY_DRILL.items() if kind in kinds)


def kinds_for(drill: str, rules: Rules) -> list[str]:
    kinds = _BY_DRILL[drill]
    return [kind for kind in kinds if not (kind == "crib flush" and rules.four_card_crib_flush)]


def kind_of(one: Combination, count: Count) -> str:
    if one.kind == "fifteen":
        return "long fifteen" if len(one.cards) > 2 else "fifteen"
    if one.kind != "pair":
        return one.kind
    rank = one.cards[0].rank
    if sum(card.rank == rank for card in count.cards) > 2:
        return "three alike"
    in_run = any(card.rank == rank for run in count.of("run") for card in run.cards)
    return "pair in run" if in_run else "pair"


def in_show(count: Count) -> tuple[str, ...]:
    """Return the kinds that a hand holds, hardest first."""
    found = {kind_of(one, count) for one in count.combinations}
    if count.suiting.flush == HELD and not count.of("flush"):
        found.add("crib flush")
    return tuple(kind for kind in SHOW if kind in found) or ("nothing",)


def in_play(laid: Laid) -> dict[str, int]:
    """Return the kinds that a card pegs for, with the points for each."""
    found = {}
    for peg in laid.pegs:
        if peg in (GO, LAST_CARD):
            found["go"] = peg.points
        elif peg.kind in (PegKind.FIFTEEN, PegKind.THIRTY_ONE):
            found["play count"] = peg.points
        else:
            found["play run" if peg.kind is PegKind.RUN else "play pair"] = peg.points
    return found or {"play nothing": 0}


def in_position(view: PlayerView) -> str:
    """Return the kind of a throw or a card. The position alone decides it."""
    if view.is_throwing:
        return "throw to win" if view.scores else in_deal(view.held, view.dealer, view.rules)
    return {0: "lead", 1: "reply"}.get(len(view.play.plays), "later card")


def in_deal(cards: Sequence[Card], dealer: bool, rules: Rules) -> str:
    if max(Counter(card.suit for card in cards).values()) >= rules.form.hand:
        return "throw flush"
    if len({card.rank for card in cards}) < len(cards) - 1:
        return "throw pairs"
    return "own crib" if dealer else "their crib"
