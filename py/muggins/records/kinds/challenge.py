"""One person's finished game against Muggins as a link's parameters. Reading one replays it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import zip_longest
from zlib import crc32

from muggins.game.game import Game
from muggins.game.shuffle import check_seed
from muggins.game.terms import Counting
from muggins.notation.game import short_log
from muggins.notation.game.words import read_words, write_words
from muggins.records.storage.documents import LATEST_TIME
from muggins.referee.deal import Deal
from muggins.referee.errors import ImpossibleError, MugginsError, NotationError
from muggins.referee.moves import Call, Declare
from muggins.referee.rules import HOUSE_RULES, check_choice
from muggins.table import turns
from muggins.table.game import Help, TableGame
from muggins.table.levels import LEVELS
from muggins.table.players import HOST
from muggins.table.terms import TableTerms

from .settings import DEFAULT, Settings

CUT_SHORT = (
    "This link was cut short or changed on its way, as some chat apps do to a long link. "
    'Paste the whole message into "Open a link" in Play, or ask your friend to send it again.'
)
DEALERS = ("me", "them", "third", "fourth")  # by player
_SETTINGS = (*HOUSE_RULES, "level", "scoring", "miscounts", "counting")


def _check_of(params: Mapping[str, str]) -> str:
    """Return a checksum, which finds accidents. Forgeries are left to the replay.

    Share's seal does not replace it: releases require it, and a stored or copied link has no seal.
    """
    facts = sorted(f"{name}={value}" for name, value in params.items() if name != "check")
    return f"{crc32(' '.join(facts).encode(errors='replace')):08x}"


def _terms_in(params: Mapping[str, str], settings: Settings) -> TableTerms:
    """Return the terms for a link's cards and first dealer. The settings give the rest."""
    seed, dealer = params.get("seed", ""), params.get("dealer", DEALERS[0])
    check_seed(seed)
    check_choice('"dealer"', dealer, DEALERS[: settings.rules.form.players])
    rest = settings.rules, settings.level, settings.scoring, settings.miscounts, settings.counting
    terms = TableTerms.alone(seed, DEALERS.index(dealer), *rest)
    return _with_levels(terms, params["levels"].split("-")) if "levels" in params else terms


def _with_levels(terms: TableTerms, levels: list[str]) -> TableTerms:
    host, *others = terms.players
    if len(levels) != len(others) or not set(levels) <= LEVELS.keys():
        raise NotationError("It does not give a level for each of Muggins' seats.")
    others = [replace(one, level=level) for one, level in zip(others, levels, strict=True)]
    return terms._replace(players=(host, *others))


def written(game: TableGame) -> dict[str, str]:
    """Return a game's parameters. The check is first, so a link that is cut still has it."""
    terms = game.terms
    settings = Settings(
        terms.shared.rules,
        level=terms.level,
        scoring=terms.scoring,
        miscounts=terms.miscounts,
        counting=terms.counting,
    )
    had, levels = game.helps[HOST], [one.level for one in terms.players if one.level]
    marks = {"h": had.hints, "t": had.take_backs, "c": had.coached, "s": game.had_seen}
    params = {
        "seed": terms.seed,
        "dealer": DEALERS[terms.first_dealer],
        **{n: settings.text(n) for n in _SETTINGS if settings.text(n) != DEFAULT.text(n)},
        "level": terms.level,
        "levels": "-".join(levels) if len(set(levels)) > 1 else "",
        "help": "".join(letter for letter, was_had in marks.items() if was_had),
        "at": str(game.started),
        "moves": short_log.shortened(terms.seed, write_words(game.game)),
    }
    params = {name: value for name, value in params.items() if value}
    return {"check": _check_of(params), **params}


def read(params: Mapping[str, str]) -> TableGame:
    # A link at the end of a sentence may bring the full stop, or more, along with it.
    moves = re.split("[^0-9a-z]", params.get("moves", ""))[0]
    if params.get("check") != _check_of({**params, "moves": moves}):
        raise NotationError(CUT_SHORT)
    try:
        return _game_in(params, moves)
    except MugginsError as error:
        raise type(error)(f"The game in this link cannot have been played. {error}") from None


def _game_in(params: Mapping[str, str], moves: str) -> TableGame:
    settings = DEFAULT.changed({name: params[name] for name in _SETTINGS if name in params})
    started, marks = params.get("at", ""), params.get("help", "")
    if not re.fullmatch("[0-9]{1,10}", started) or int(started) > LATEST_TIME:
        raise NotationError("It has no date.")
    terms = _terms_in(params, settings)
    game = read_words(terms.in_full(), short_log.expanded(terms.seed, moves))
    if game.winner is None:
        raise ImpossibleError("It is not finished.")
    for number in range(1, game.number + 1):
        _check_scores(replace(game, deals=game.deals[:number]))
    had = Help(int("h" in marks), int("t" in marks), "c" in marks)
    return TableGame(
        terms.shared.id + ("-2" if "s" in marks else ""),
        int(started),
        game,
        helps=(had, *[Help()] * (len(terms.players) - 1)),
        had_seen="s" in marks,
    )


def _check_scores(game: Game) -> None:
    """Check the last deal. Each wrong score of the player's is called, and Muggins' own slips
    come from the seed."""
    deal, moves, players = Deal.begin(game.deal.setup), game.deal.moves, game.terms.players
    for move, following in zip_longest(moves, moves[1:]):
        deal = deal.after(move)
        if (due := deal.declared_worth) is None:
            continue
        if isinstance(move, Declare):
            counting = players[game.owner_of(deal.counted - 1)].counting
        else:
            counting = players[game.player_at(deal.play.plays[-1].player)].counting
        if counting is Counting.CARELESS and isinstance(move, Declare):
            due = turns.careless_count(game, deal.counted - 1)
        elif counting in (Counting.HANDS, Counting.ALL) and isinstance(following, Call):
            continue
        if deal.entries[-1].points != due:
            raise ImpossibleError(f"A score in deal {game.number} does not follow from the cards.")
