"""Dealing a new game against Muggins, and sitting down to it."""

from dataclasses import replace

from muggins.game.shuffle import new_seed
from muggins.records.kinds import table_games
from muggins.records.kinds.settings import Settings
from muggins.referee.rules import STANDARD
from muggins.table.game import TableGame
from muggins.table.match import SHORT_GAME
from muggins.table.terms import TableTerms, dealer_by_cut
from muggins.ui.routes.to.table import TableRoute
from muggins.ui.runtime.screen import Context, Effect, Navigate


def _dealt_on(settings: Settings, context: Context) -> TableGame:
    seed, target = new_seed(context.rng), SHORT_GAME if settings.short_game else None
    terms = TableTerms.alone(
        seed=seed,
        first_dealer=dealer_by_cut(seed),
        rules=replace(settings.rules, game=STANDARD.game, target=target),
        level=settings.level,
        scoring=settings.scoring,
        miscounts=settings.miscounts,
        counting=settings.counting,
    )
    return replace(TableGame.begin(context.new_id(), int(context.now), terms), was_cut=True)


def dealt(context: Context) -> TableGame:
    """Return a new game on the terms in the player's settings."""
    return _dealt_on(context.settings, context)


def guided(context: Context) -> TableGame:
    gentle = replace(context.settings, level="beginner", counting="automatic", miscounts=False)
    return replace(_dealt_on(gentle, context), guided=True)


def begun(game: TableGame) -> list[Effect]:
    return [table_games.saved(game), table_games.made_current(game.id)]


def seated(game: TableGame) -> list[Effect]:
    """Return the effects that save a new game and go to its table."""
    return [*begun(game), Navigate(TableRoute(game.id))]
