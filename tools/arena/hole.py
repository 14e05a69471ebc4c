"""Whether the chances stated in the last deal come true, when both sides follow the advice."""

import random
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from statistics import fmean

from muggins.referee.cards import Card
from muggins.referee.player_view import PlayerView
from muggins.referee.score_sheet import Score
from tools.arena import figures
from tools.arena.players import PLAYERS, advised_lay, advised_throw
from tools.arena.table import Hand, Player, deal_from, play_deal, play_game, seeds_in_batches
from tools.batches import in_batches

MOMENTS = ("pone's discard", "dealer's discard", "lead", "reply")


def _game(score: Score, seed: str) -> tuple[bool, dict[str, float]]:
    """Whether pone won, and pone's chance as it was stated at each moment of the first deal."""
    stated: dict[str, float] = {}

    def note(view: PlayerView, moments: Sequence[str], win: float | None) -> None:
        assert win is not None
        stated[moments[view.seat]] = 1 - win if view.dealer else win

    def throw(view: PlayerView) -> Hand:
        cards, win = advised_throw(view)
        note(view, MOMENTS[:2], win)
        return cards

    def lay(view: PlayerView) -> Card:
        card, win = advised_lay(view)
        if len(view.held) == 4:
            note(view, MOMENTS[2:], win)
        return card

    deal = play_deal(deal_from(random.Random(seed), score), [Player(throw, lay)] * 2)
    if deal.winner is not None:
        return deal.winner == 0, stated
    pone, dealer = deal.scores
    return play_game([PLAYERS["score"]] * 2, (dealer, pone), f"{seed} on")[0] == 1, stated


def _games(score: Score, seeds: list[str]) -> list[tuple[bool, dict[str, float]]]:
    return [_game(score, seed) for seed in seeds]


def calibration(seed: str, games: int, scores: Sequence[Score]) -> None:
    print(
        f"Pone–dealer, pone won, and what was stated less what came true at: {', '.join(MOMENTS)}"
    )
    for score in scores:
        name = f"{seed} hole {score[0]}-{score[1]}"
        batches = in_batches(name, partial(_games, score), seeds_in_batches(name, games))
        played, gaps = [game for batch in batches for game in batch], defaultdict(list)
        for won, stated in played:
            for moment, chance in stated.items():
                gaps[moment].append(chance - won)
        said = " | ".join(figures.gap(gaps[moment]) for moment in MOMENTS)
        print(
            f"| {score[0]}–{score[1]} | {fmean(won for won, _ in played):.0%} | {said} |",
            flush=True,
        )
