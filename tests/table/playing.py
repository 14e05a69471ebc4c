"""Plays a game at the table to its end, with no screen."""

from dataclasses import replace

from muggins.game.turn import Turn
from muggins.notation.game.words import read_words, write_words
from muggins.referee.rules import STANDARD
from muggins.table import turns
from muggins.table.game import Help, TableGame
from muggins.table.levels import choose
from muggins.table.players import HOST
from muggins.table.terms import TableTerms
from muggins.work import finish

RIVAL = 1  # Muggins, in a game for two


def solo_game(
    identity,
    started,
    seed,
    dealer,
    rules=STANDARD,
    level="expert",
    counting="automatic",
    miscounts=False,
    scoring="1/2/3",
    words=((),),
    **around,
):
    terms = TableTerms.alone(seed, dealer, rules, level, scoring, miscounts, counting)
    return TableGame(identity, started, read_words(terms.in_full(), words), **around)


def helped(table, **had):
    """Return the game with this help noted for its host."""
    return replace(table, helps=(Help(**had), *table.helps[1:]))


def words_of(solo):
    return write_words(solo.game)


def with_words(solo, words):
    """The same game, with these deals' words in place of its own."""
    return replace(solo, game=read_words(solo.game.terms, words))


def after(solo, turn, *args):
    return replace(solo, game=turn(solo.game, *args))


def first_throw(solo, player):
    return solo.game.deals[0].throw_of(solo.game.terms.seat_of(player, 1)).cards


def _slip(rng):
    return rng.choice((0, 0, 1, 2))


def _moved(table, rng):
    game, terms = table.game, table.terms
    player = rng.choice(table.waits_for) if table.waits_for[1:] else (*table.waits_for, HOST)[0]
    view, theirs = game.view(player), turns.muggins_to_choose(game)
    match table.turn:
        case Turn.THROW if not (theirs and rng.random() < 0.5):
            return turns.throw(game, rng.sample(view.held, terms.rules.form.thrown))
        case Turn.LAY:
            declared = _slip(rng) if terms.players[player].counting == "all" else None
            return turns.lay(game, rng.choice(view.playable), declared)
        case Turn.GO:
            return turns.say_go(game)
        case Turn.NEXT:
            return turns.go_on(game)
        case Turn.COUNT:
            return turns.count(game, abs(game.count_at(game.deal.counted).total - _slip(rng)))
        case Turn.CALL:
            calls = (
                lambda: turns.accept(game),
                lambda: turns.call_overcount(game, player),
                lambda: turns.call_muggins(game, player, 2),
            )
            return rng.choice(calls)()
    chosen = finish(choose(theirs, turns.level_of(game, theirs), terms.scoring)) if theirs else ()
    return turns.by_itself(game, chosen)


def moved(solo, rng):
    """The player chooses at random, and miscounts now and then if they count by hand."""
    return replace(solo, game=_moved(solo, rng))


def played(solo, rng, until=lambda solo: False):
    while solo.turn is not Turn.OVER and not until(solo):
        solo = moved(solo, rng)
    return solo
