"""Dealing a new game, and sitting down to it."""

from dataclasses import replace

from muggins.game.shuffle import new_seed
from muggins.records.kinds import table_games
from muggins.records.kinds.settings import Settings
from muggins.referee.rules import STANDARD
from muggins.table.game import TableGame
from muggins.table.players import HOST
from muggins.table.terms import TableTerms
from muggins.ui.routes.to.table import TableRoute
from muggins.ui.runtime.screen import Context, Effect, Navigate

from . import seating
from .game_terms import SHARING_BY_SETTING


def _dealt_on(settings: Settings, context: Context) -> TableGame:
    rules, players = seating.rules_of(settings), seating.players_of(settings)
    terms = TableTerms.by_cut(new_seed(context.rng), rules, players, settings.scoring)
    terms = terms.with_miscounts(settings.miscounts)
    game = replace(TableGame.begin(context.new_id(), int(context.now), terms), was_cut=True)
    return game if terms.is_alone else replace(game, sharing=SHARING_BY_SETTING[settings.sharing])


def dealt(context: Context) -> TableGame:
    """Return a new game at the table that the settings describe."""
    return _dealt_on(context.settings, context)


def for_a_rematch(context: Context) -> TableGame:
    """Return a new game without the typed names, which a rematch has no use for."""
    return _dealt_on(replace(context.settings, names=Settings.names), context)


def guided(context: Context) -> TableGame:
    alone = replace(context.settings, table_form=STANDARD.game, people=(HOST,))
    gentle = replace(alone, level="beginner", counting="automatic", miscounts=False)
    return replace(_dealt_on(gentle, context), guided=True)


def begun(game: TableGame) -> list[Effect]:
    return [table_games.saved(game), table_games.made_current(game.id)]


def seated(game: TableGame) -> list[Effect]:
    """Return the effects that save a new game and go to its table."""
    return [*begun(game), Navigate(TableRoute(game.id))]
