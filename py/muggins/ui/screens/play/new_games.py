"""Dealing a new game against Muggins, and sitting down to it."""

from dataclasses import replace

from muggins.game.shuffle import new_seed
from muggins.records.kinds import solo_games
from muggins.referee.rules import STANDARD
from muggins.solo.game import SoloGame
from muggins.solo.match import SHORT_GAME, dealer_by_cut
from muggins.ui.routes import links
from muggins.ui.runtime.screen import Context, Effect, Navigate


def dealt(context: Context) -> SoloGame:
    """On the terms in the player's settings."""
    settings, seed = context.settings, new_seed(context.rng)
    target = SHORT_GAME if settings.short_game else None
    return SoloGame(
        id=f"{context.rng.getrandbits(48):012x}",
        started=int(context.now),
        seed=seed,
        first_dealer=dealer_by_cut(seed),
        rules=replace(settings.rules, game=STANDARD.game, target=target),
        level=settings.level,
        counting=settings.counting,
        miscounts=settings.miscounts,
        scoring=settings.scoring,
        was_cut=True,
    )


def guided(context: Context) -> SoloGame:
    game = dealt(context)
    return replace(game, guided=True, level="beginner", counting="automatic", miscounts=False)


def table_link(identity: str) -> str:
    return links.write("game", {"id": identity})


def begun(game: SoloGame) -> list[Effect]:
    return [solo_games.saved(game), solo_games.made_current(game.id)]


def seated(game: SoloGame) -> list[Effect]:
    """For a screen other than the table."""
    return [*begun(game), Navigate(table_link(game.id))]
