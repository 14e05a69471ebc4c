"""Duplicate deals and games: each is played from both seats, so that the cards cancel out."""

import random
from collections.abc import Sequence
from functools import partial
from operator import mul
from pathlib import Path

from muggins.bots.table import deal_from, from_both_seats, play_deal, play_game, terms_for
from muggins.engine.advice import before_deal
from muggins.game.game import Game
from muggins.referee.game_points import GAME_POINTS
from muggins.referee.rules import STANDARD
from muggins.referee.score_sheet import Score, Scores
from tools.arena import figures
from tools.arena.players import PLAYERS, for_points, player, playing_for
from tools.arena.table import TARGET, Player, pegs_of, result_of
from tools.batches import for_each_seed

_BANDS = 5  # of the stated chance


def _name(*parts: object) -> str:
    """Return the name of the folder where a run resumes. A player may be named by a path."""
    return " ".join(Path(str(part)).name for part in parts)


def _peg(ours: str, rivals: Sequence[str], seed: str) -> list[float]:
    """Return our net pegging against each rival, as the mean of one deal from both seats."""
    deal, nets = deal_from(random.Random(seed)), []
    for rival in rivals:
        net = 0
        for seat, names in enumerate([(ours, rival), (rival, ours)]):
            # All throw alike, so that only the play differs.
            seated = [Player(for_points, player(name).lay) for name in names]
            pegs = pegs_of(play_deal(deal, seated))
            net += sum(points if who == seat else -points for who, points in pegs)
        nets.append(net / 2)
    return nets


def pegging(seed: str, pairs: int, ours: str, rivals: Sequence[str]) -> None:
    name = _name(seed, "pegging", ours, *rivals)
    deals = for_each_seed(name, partial(_peg, ours, rivals), pairs, f"{seed} pegging")
    for rival, *nets in zip(rivals, *deals, strict=True):
        print(f"{ours} against {rival}: {figures.points(nets)} a deal, over {len(nets):,} pairs")


def _self_play(seed: str) -> tuple[int, list[Scores]]:
    """Return the winner, by seat in the first deal, and the scores by seat before each deal."""
    game = play_game(Game.begin(terms_for(seed)), [PLAYERS["points"]] * 2)
    return game.winner or 0, [one.deal.setup.scores for one in game.deals]


def calibration(seed: str, games: int) -> None:
    """Print the table's chance before each deal of self-played games, and what happened."""
    played = for_each_seed(f"{seed} games", _self_play, games)
    print(f"The table gives the first dealer {1 - before_deal((0, 0), STANDARD).win:.1%}")
    print(f"The first dealer won {figures.share([winner for winner, _ in played])} of {games:,}")
    bands: list[list[tuple[float, int]]] = [[] for _ in range(_BANDS)]
    for winner, starts in played:
        # A game gives each band one case at most, since its deals share a result.
        found: dict[int, tuple[float, int]] = {}
        for deal, (pone, dealer) in enumerate(starts):
            chance = before_deal((pone, dealer), STANDARD).win
            found.setdefault(
                min(_BANDS - 1, int(_BANDS * chance)), (chance, int(winner == deal % 2))
            )
        for band, case in found.items():
            bands[band].append(case)
    for cases in bands:
        said, won = zip(*cases, strict=True)
        print(f"  said {sum(said) / len(said):.1%}, won {figures.share(won)} of {len(won):,}")


def _duel(names: Sequence[str], lowest: int | None, seed: str) -> float:
    """Return the first player's share of a pair of games."""
    ours, theirs = map(player, names)
    rng = random.Random(f"{seed} score")
    start = (rng.randrange(lowest, TARGET), rng.randrange(lowest, TARGET)) if lowest else (0, 0)
    pair = from_both_seats(ours, theirs, terms_for(seed), start)
    return sum(game.winner == 0 for game in pair) / 2


def duel(seed: str, pairs: int, ours: str, rivals: Sequence[str], lowest: int | None) -> None:
    """Play whole games, or games that start with each player anywhere from `lowest` up."""
    for theirs in rivals:
        name = _name(seed, "duel", ours, theirs, lowest)
        won = for_each_seed(name, partial(_duel, (ours, theirs), lowest), pairs, f"{seed} duel")
        print(f"{ours} won {figures.share(won)} against {theirs}, over {len(won):,} pairs")


def _for_game_points(scoring: str, start: Score, seed: str) -> tuple[float, float]:
    """Return our game points less theirs, and our wins, each as the mean of a pair of games."""
    ours, theirs = playing_for(scoring), playing_for(None)
    gains = [sign * points for sign in (1, -1) for points in GAME_POINTS[scoring]]
    results = [*map(result_of, from_both_seats(ours, theirs, terms_for(seed), start))]
    gain = sum(sum(map(mul, gains, result)) for result in results)
    return gain / 2, sum(result.win for result in results) / 2


def game_points(seed: str, pairs: int, scoring: str, starts: Sequence[Score]) -> None:
    """Set the engine playing for game points against itself playing only to win."""
    for pone, dealer in starts:
        name = f"{seed} game-points {scoring.replace('/', '-')} {pone}-{dealer}"
        work = partial(_for_game_points, scoring, (pone, dealer))
        gains, won = zip(*for_each_seed(name, work, pairs), strict=True)
        print(
            f"From {pone}–{dealer} at {scoring}: {figures.points(gains)} net game points a game, "
            f"and {figures.share(won)} won, over {len(won):,} pairs "
            f"({sum(map(bool, gains)):,} not level)",
            flush=True,
        )
