"""Whether the chances stated near the game hole come true, when both sides follow the advice."""

from collections.abc import Sequence
from functools import partial
from itertools import compress
from statistics import fmean

from muggins.bots.table import after_a_choice, play_game, terms_for
from muggins.engine.advice import Chances
from muggins.game.game import Game
from muggins.referee.game_points import skunks_at
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import DEALER, PONE
from muggins.referee.score_sheet import Score
from tools.arena import figures
from tools.arena.players import advised, playing_for
from tools.arena.table import TARGET, Hand, Player, result_of
from tools.batches import for_each_seed

MOMENTS = ("pone's discard", "dealer's discard", "lead", "reply")
EVENTS = ("pone wins", "pone skunks", "dealer skunks")
Events = tuple[float, float, float]  # the chance of each


def _events(chances: Chances, seat: int) -> Events:
    if seat == PONE:
        return chances.win, chances.skunk, chances.skunked
    return 1 - chances.win, chances.skunked, chances.skunk


def _game(score: Score, scoring: str | None, seed: str) -> tuple[Events, dict[str, Events]]:
    """Return what happened, and what was stated at each moment of the first deal."""
    stated: dict[str, Events] = {}

    def best(view: PlayerView) -> Hand:
        option = advised(view, scoring)
        assert option.chances
        if not view.play.laid_by(view.seat):
            moments = MOMENTS[:2] if view.is_throwing else MOMENTS[2:]
            stated[moments[view.seat]] = _events(option.chances, view.seat)
        return option.cards

    game = Game.begin(terms_for(seed), score)
    while game.winner is None and game.number == 1:
        game = after_a_choice(game, [Player.of(best)] * 2)
    return _events(result_of(play_game(game, [playing_for(scoring)] * 2)), PONE), stated


def calibration(seed: str, games: int, scores: Sequence[Score], scoring: str | None) -> None:
    print(f"Pone–dealer, event, how often, and stated less true at: {', '.join(MOMENTS)}")
    for score in scores:
        name = f"{seed} hole {score[0]}-{score[1]} {scoring}".replace("/", "-")
        played = for_each_seed(name, partial(_game, score, scoring), games)
        possible = (True, skunks_at(TARGET - score[DEALER]), skunks_at(TARGET - score[PONE]))
        for at, event in compress(enumerate(EVENTS), possible):
            said = " | ".join(
                figures.gap(
                    [told[moment][at] - true[at] for true, told in played if moment in told]
                )
                for moment in MOMENTS
            )
            often = fmean(true[at] for true, _ in played)
            print(f"| {score[0]}–{score[1]} | {event} | {often:.0%} | {said} |", flush=True)
