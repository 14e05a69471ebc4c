"""Reviews whole games, to see that luck averages nothing even when one side plays badly."""

from functools import partial

from muggins.bots.table import from_both_seats, terms_for
from muggins.coach.review.review import review_game
from muggins.work import finish
from tools.arena import figures
from tools.arena.players import player
from tools.batches import for_each_seed


def _reviewed(names: tuple[str, str], seed: str) -> list[float]:
    """Return the first player's result and luck, as the mean of a game from each seat."""
    rows = []
    for game in from_both_seats(player(names[0]), player(names[1]), terms_for(seed)):
        review = finish(review_game(game))
        won, luck = review.end, review.luck_of(0)
        rows.append([won, won - sum(luck), sum(luck), *luck])
    return [(first + second) / 2 for first, second in zip(*rows, strict=True)]


def luck(seed: str, pairs: int, ours: str, rivals: list[str]) -> None:
    for theirs in rivals:
        work = partial(_reviewed, (ours, theirs))
        rows = for_each_seed(f"{seed} luck {ours} {theirs}", work, pairs, f"{seed} luck")
        won, by_skill, *lucks = zip(*rows, strict=True)
        print(f"{ours} won {figures.share(won)} against {theirs}, over {pairs:,} pairs.")
        print(f"  Less its luck, that is {figures.share(by_skill)}.")
        print(
            "  Its luck: {}; the deal {}, the cut {}, the hidden cards {}".format(
                *map(figures.gap, lucks)
            ),
            flush=True,
        )
