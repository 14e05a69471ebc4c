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
from tools.arena.players import PLAYERS, player, playing_for, throw_for_points
from tools.arena.table import TARGET, Player, pegs_of, result_of, seeds_in_batches
from tools.batches import in_batches


def _name(*parts: object) -> str:
    """Of the folder where a run resumes. A player may be named by a path."""
    return " ".join(Path(str(part)).name for part in parts)


def _peg(ours: str, rivals: Sequence[str], seeds: list[str]) -> list[list[float]]:
    found = []
    for seed in seeds:
        deal, nets = deal_from(random.Random(seed)), []
        for rival in rivals:
            net = 0
            for seat, names in enumerate([(ours, rival), (rival, ours)]):
                # All throw alike, so that only the play differs.
                seated = [Player(throw_for_points, player(name).lay) for name in names]
                pegs = pegs_of(play_deal(deal, seated))
                net += sum(points if who == seat else -points for who, points in pegs)
            nets.append(net / 2)
        found.append(nets)
    return found


def pegging(seed: str, pairs: int, ours: str, rivals: Sequence[str]) -> None:
    name, seeds = _name(seed, "pegging", ours, *rivals), seeds_in_batches(f"{seed} pegging", pairs)
    batches = in_batches(name, partial(_peg, ours, rivals), seeds)
    for rival, *nets in zip(rivals, *(nets for batch in batches for nets in batch), strict=True):
        print(f"{ours} against {rival}: {figures.points(nets)} a deal, over {len(nets):,} pairs")


def _self_play(seeds: list[str]) -> list[tuple[int, list[Scores]]]:
    """The winner, by seat in the first deal, and the scores by seat before each deal."""
    games = (play_game(Game.begin(terms_for(seed)), [PLAYERS["points"]] * 2) for seed in seeds)
    return [(game.winner or 0, [one.deal.setup.scores for one in game.deals]) for game in games]


def _games(seed: str, games: int) -> list[tuple[int, list[Scores]]]:
    name = f"{seed} games"
    batches = in_batches(name, _self_play, seeds_in_batches(name, games))
    return [game for batch in batches for game in batch]


def calibration(seed: str, games: int) -> None:
    """The table's chance before each deal of self-played games, against what happened."""
    played = _games(seed, games)
    print(f"The table gives the first dealer {1 - before_deal((0, 0), STANDARD).win:.1%}")
    print(f"The first dealer won {figures.share([winner for winner, _ in played])} of {games:,}")
    bands: list[list[tuple[float, int]]] = [[] for _ in range(5)]
    for winner, starts in played:
        # A game gives each band one case at most, since its deals share a result.
        found: dict[int, tuple[float, int]] = {}
        for deal, (pone, dealer) in enumerate(starts):
            chance = before_deal((pone, dealer), STANDARD).win
            found.setdefault(min(4, int(5 * chance)), (chance, int(winner == deal % 2)))
        for band, case in found.items():
            bands[band].append(case)
    for cases in bands:
        said, won = zip(*cases, strict=True)
        print(f"  said {sum(said) / len(said):.1%}, won {figures.share(won)} of {len(won):,}")


def _duel(names: Sequence[str], lowest: int | None, seeds: list[str]) -> list[float]:
    ours, theirs = map(player, names)
    won = []
    for seed in seeds:
        rng = random.Random(f"{seed} score")
        start = (rng.randrange(lowest, TARGET), rng.randrange(lowest, TARGET)) if lowest else (0, 0)
        pair = from_both_seats(ours, theirs, terms_for(seed), start)
        won.append(sum(game.winner == 0 for game in pair) / 2)
    return won


def duel(seed: str, pairs: int, ours: str, rivals: Sequence[str], lowest: int | None) -> None:
    """Whole games, or games that start with each player anywhere from `lowest` up."""
    for theirs in rivals:
        seeds = seeds_in_batches(f"{seed} duel", pairs)
        work = partial(_duel, (ours, theirs), lowest)
        batches = in_batches(_name(seed, "duel", ours, theirs, lowest), work, seeds)
        won = [pair for batch in batches for pair in batch]
        print(f"{ours} won {figures.share(won)} against {theirs}, over {len(won):,} pairs")


def _for_game_points(scoring: str, start: Score, seeds: list[str]) -> list[tuple[float, float]]:
    """For each pair, our game points less theirs and our wins, as the mean of its two games."""
    ours, theirs = playing_for(scoring), playing_for(None)
    gains = [sign * points for sign in (1, -1) for points in GAME_POINTS[scoring]]
    found = []
    for seed in seeds:
        results = [*map(result_of, from_both_seats(ours, theirs, terms_for(seed), start))]
        gain = sum(sum(map(mul, gains, result)) for result in results)
        found.append((gain / 2, sum(result.win for result in results) / 2))
    return found


def game_points(seed: str, pairs: int, scoring: str, starts: Sequence[Score]) -> None:
    """The engine playing for game points, against itself playing only to win."""
    for pone, dealer in starts:
        name = f"{seed} game-points {scoring.replace('/', '-')} {pone}-{dealer}"
        work = partial(_for_game_points, scoring, (pone, dealer))
        batches = in_batches(name, work, seeds_in_batches(name, pairs))
        gains, won = zip(*(pair for batch in batches for pair in batch), strict=True)
        print(
            f"From {pone}–{dealer} at {scoring}: {figures.points(gains)} net game points a game, "
            f"and {figures.share(won)} won, over {len(won):,} pairs "
            f"({sum(map(bool, gains)):,} not level)",
            flush=True,
        )
