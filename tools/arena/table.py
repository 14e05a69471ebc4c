"""Seats players at the package's own model of a deal. Each decides from their seat's view alone."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from muggins.engine.advice import Chances, at_the_end
from muggins.notation.game.transcript import player_of
from muggins.referee.cards import PACK, Card
from muggins.referee.deal import Deal, Phase
from muggins.referee.moves import Declare, Lay, Move, Throw
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import PONE, STANDARD
from muggins.referee.score_sheet import Score, Scores

TARGET = STANDARD.game_hole
BATCH = 25
Hand = tuple[Card, ...]


class Player(NamedTuple):
    throw: Callable[[PlayerView], Hand]
    lay: Callable[[PlayerView], Card]


def seeds_in_batches(name: str, number: int) -> list[list[str]]:
    seeds = [f"{name} {at}" for at in range(number)]
    return [seeds[at : at + BATCH] for at in range(0, number, BATCH)]


def deal_from(rng: random.Random, scores: Scores = ()) -> Deal:
    return Deal.dealt(rng.sample(PACK, STANDARD.form.cards_used), STANDARD, scores)


def _move(deal: Deal, view: PlayerView, player: Player) -> Move:
    if deal.phase is Phase.THROW:
        return Throw(player.throw(view))
    if deal.phase is Phase.SHOW:
        return Declare(deal.worth(deal.counted) or 0)
    if deal.phase is Phase.PLAY and view.has_choice:
        return Lay(player.lay(view))
    return deal.legal_moves()[0]


def play_deal(deal: Deal, players: Sequence[Player]) -> Deal:
    while (seat := deal.to_act) is not None:
        deal = deal.after(_move(deal, deal.seen_by(seat), players[seat]))
    return deal


def pegs_of(deal: Deal) -> list[tuple[int, int]]:
    """Each seat and its points in the play, as they were pegged."""
    return [(entry.side, entry.points) for entry in deal.entries if entry.kind == "play"]


def deals_of_game(players: Sequence[Player], scores: Scores, rng: random.Random) -> list[Deal]:
    deals = [play_deal(deal_from(rng, scores), players)]
    while deals[-1].winner is None:
        players = players[::-1]
        deals.append(play_deal(deal_from(rng, deals[-1].scores[::-1]), players))
    return deals


def result_of(deals: Sequence[Deal]) -> Chances:
    """How a game ended for the first deal's pone: 1 for that result, and 0 for the others."""
    pone, dealer = deals[-1].scores
    return at_the_end((pone, dealer), STANDARD, player_of(PONE, len(deals)))


def play_game(players: Sequence[Player], scores: Score, seed: str) -> tuple[int, list[Scores]]:
    """The winner, by seat in the first deal, and (pone's, dealer's) scores before each deal."""
    deals = deals_of_game(players, scores, random.Random(seed))
    return player_of(deals[-1].winner or 0, len(deals)), [deal.setup.scores for deal in deals]
