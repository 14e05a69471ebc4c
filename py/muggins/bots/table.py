"""Seats bots at the one model of a deal. Each decides from its own seat's view alone."""

import random
from collections.abc import Callable, Sequence

from muggins.referee.cards import PACK, Card
from muggins.referee.deal import Deal, Phase
from muggins.referee.errors import ImpossibleError
from muggins.referee.moves import Declare, Lay, Move, Throw
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import STANDARD, Rules
from muggins.referee.score_sheet import Scores

Bot = Callable[[PlayerView], tuple[Card, ...]]


def name_of(bot: Bot) -> str:
    return str(getattr(bot, "__name__", type(bot).__name__))


def deal_from(rng: random.Random, scores: Scores = (), rules: Rules = STANDARD) -> Deal:
    return Deal.dealt(rng.sample(PACK, rules.form.cards_used), rules, scores)


def _chosen(bot: Bot, view: PlayerView) -> tuple[Card, ...]:
    move: object = bot(view)
    if isinstance(move, tuple | list) and all(isinstance(card, Card) for card in move):
        if tuple(sorted(move)) in view.moves:
            return tuple(move)
        said = " ".join(map(str, move)) or "no card"
    else:
        said = str(move) if isinstance(move, Card) else repr(move)[:60]
    wanted = "two cards to throw" if view.is_throwing else f"one card that fits on {view.count}"
    raise ImpossibleError(
        f"{name_of(bot)} chose {said}, holding {' '.join(map(str, view.held))}. "
        f"A move is one of view.moves: here, a tuple of {wanted}."
    )


def _move(deal: Deal, view: PlayerView, bot: Bot) -> Move:
    """A bot is not asked to cut, to say go or to count."""
    if deal.phase is Phase.THROW:
        return Throw(_chosen(bot, view))
    if deal.phase is Phase.SHOW:
        return Declare(deal.worth(deal.counted) or 0)
    if deal.phase is Phase.PLAY and view.playable:
        return Lay(_chosen(bot, view)[0])
    return deal.legal_moves()[0]


def play_deal(deal: Deal, bots: Sequence[Bot]) -> Deal:
    while (seat := deal.to_act) is not None:
        deal = deal.after(_move(deal, deal.seen_by(seat), bots[seat]))
    return deal


def deals_of_game(
    bots: Sequence[Bot], scores: Scores, rng: random.Random, rules: Rules = STANDARD
) -> list[Deal]:
    """The first bot is pone in the first deal."""
    deals = [play_deal(deal_from(rng, scores, rules), bots)]
    while deals[-1].winner is None:
        bots = bots[::-1]
        deals.append(play_deal(deal_from(rng, deals[-1].scores[::-1], rules), bots))
    return deals


def from_both_seats(
    first: Bot, second: Bot, seed: str, scores: Scores = (0, 0), rules: Rules = STANDARD
) -> list[list[Deal]]:
    """Two games on the same cards, so that their luck cancels out. `first` is pone in the first."""
    seatings = (first, second), (second, first)
    return [deals_of_game(bots, scores, random.Random(seed), rules) for bots in seatings]
