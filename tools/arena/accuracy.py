"""Reviews each level's games against itself, for the usual accuracy that a review shows."""

import random
from statistics import fmean

from muggins.bots.duplicate import margin_of
from muggins.bots.table import play_game, terms_for
from muggins.coach.review.review import KINDS, Review, review_game
from muggins.game.game import Game
from muggins.referee.cards import Card
from muggins.referee.player_view import PlayerView
from muggins.table.levels import LEVELS, choose
from muggins.work import finish
from tools.arena.table import Player

RANDOM = "random"


def player_at(level: str, seed: str) -> Player:
    rng = random.Random(f"{seed} moves")

    def move(view: PlayerView) -> tuple[Card, ...]:
        if level != RANDOM:
            return finish(choose(view, level))
        return tuple(rng.sample(view.held, 2)) if view.is_throwing else (rng.choice(view.playable),)

    return Player.of(move)


def game_between(levels: tuple[str, str], seed: str) -> Game:
    players = [player_at(level, f"{seed} {seat}") for seat, level in enumerate(levels)]
    return play_game(Game.begin(terms_for(seed)), players)


def _figure(reviews: list[Review], *kinds: str) -> str:
    """A game's two players are averaged first, since their figures may not be independent."""
    means = [fmean(one.accuracy_of(player, *kinds) or 0 for player in (0, 1)) for one in reviews]
    return f"{fmean(means):.1f} ± {margin_of(means):.1f}"


def usual(seed: str, games: int) -> None:
    for level in (*LEVELS, RANDOM):
        played = (game_between((level, level), f"{seed} accuracy {at}") for at in range(games))
        reviews = [finish(review_game(game)) for game in played]
        throwing, pegging = (_figure(reviews, kind) for kind in KINDS[:2])
        said = f"{level}: {_figure(reviews)} over {games} games"
        print(f"{said}; throwing {throwing}, pegging {pegging}", flush=True)
