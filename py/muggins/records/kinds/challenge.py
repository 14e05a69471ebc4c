"""A finished game against Muggins as the parameters of a link. Reading one replays all of it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from zlib import crc32

from muggins.game.shuffle import check_seed, draw
from muggins.records.storage.documents import LATEST_TIME
from muggins.referee.errors import ImpossibleError, MugginsError, NotationError
from muggins.referee.rules import HOUSE_RULES, check_choice
from muggins.solo import log, short_log
from muggins.solo.game import MUGGINS, SoloGame
from muggins.solo.levels import miscounted
from muggins.solo.same_cards import Terms, is_second_go, terms_of

from .settings import DEFAULT, Settings

CUT_SHORT = (
    "This link was cut short or changed on its way, as some chat apps do to a long link. "
    'Paste the whole message into "Open a link" in Play, or ask your friend to send it again.'
)
DEALERS = ("me", "them")  # by side
_SETTINGS = (*HOUSE_RULES, "level", "scoring", "miscounts", "counting")


def _check_of(params: Mapping[str, str]) -> str:
    """It finds accidents. Forgeries are left to the replay."""
    facts = sorted(f"{name}={value}" for name, value in params.items() if name != "check")
    return f"{crc32(' '.join(facts).encode(errors='replace')):08x}"


def terms_in(params: Mapping[str, str], settings: Settings) -> Terms:
    """The link gives the cards and the first dealer, and the settings give the rest."""
    seed, dealer = params.get("seed", ""), params.get("dealer", DEALERS[0])
    check_seed(seed)
    check_choice('"dealer"', dealer, DEALERS)
    rest = settings.rules, settings.level, settings.scoring, settings.miscounts
    return Terms(seed, DEALERS.index(dealer), *rest)


def written(game: SoloGame) -> dict[str, str]:
    """The check comes first, so that a link that is cut anywhere still has it."""
    terms = {name: getattr(game, name) for name in _SETTINGS if name not in HOUSE_RULES}
    settings = Settings(terms_of(game).rules, **terms)
    marks = {"h": game.hints, "t": game.take_backs, "c": game.coached, "s": is_second_go(game)}
    params = {
        "seed": game.seed,
        "dealer": DEALERS[game.first_dealer],
        **{n: settings.text(n) for n in _SETTINGS if settings.text(n) != DEFAULT.text(n)},
        "level": game.level,
        "help": "".join(letter for letter, was_had in marks.items() if was_had),
        "at": str(game.started),
        "moves": short_log.written(game),
    }
    params = {name: value for name, value in params.items() if value}
    return {"check": _check_of(params), **params}


def read(params: Mapping[str, str]) -> SoloGame:
    # A link at the end of a sentence may bring the full stop, or more, along with it.
    moves = re.split("[^0-9a-z]", params.get("moves", ""))[0]
    if params.get("check") != _check_of({**params, "moves": moves}):
        raise NotationError(CUT_SHORT)
    try:
        return _game_in(params, moves)
    except MugginsError as error:
        raise type(error)(f"The game in this link cannot have been played. {error}") from None


def _game_in(params: Mapping[str, str], moves: str) -> SoloGame:
    settings = DEFAULT.changed({name: params[name] for name in _SETTINGS if name in params})
    started, marks = params.get("at", ""), params.get("help", "")
    if not re.fullmatch("[0-9]{1,10}", started) or int(started) > LATEST_TIME:
        raise NotationError("It has no date.")
    game = terms_in(params, settings).game(int(started), settings.counting)
    game = replace(
        game,
        id=game.id + ("-2" if "s" in marks else ""),
        hints=int("h" in marks),
        take_backs=int("t" in marks),
        coached="c" in marks,
        had_seen="s" in marks,
        words=short_log.read(game.seed, moves),
    )
    game.check()
    if game.winner is None:
        raise ImpossibleError("It is not finished.")
    for number in range(1, game.number + 1):
        _check_scores(game, number)
    return game


def _check_scores(game: SoloGame, number: int) -> None:
    """Muggins calls each wrong score of the player's, and its own slips come from the seed."""
    words, setup = game.words[number - 1], game.deals[number - 1].setup
    for done, word in enumerate(words, 1):
        if "=" not in word or word.startswith(log.CALL):
            continue
        deal = log.replayed(setup, words[:done])
        due, place = deal.declared_worth, deal.counted - 1
        if log.is_count(word) and game.owner(place, number) == MUGGINS:
            if game.miscounts:
                count = replace(game, words=game.words[:number]).count_at(place)
                due = miscounted(count, draw(game.seed, f"miscount {number} {place}"))
        elif words[done : done + 1] == (log.CALL,) and game.counting != "automatic":
            continue
        if log.number_in(word) != due:
            raise ImpossibleError(f"A score in deal {number} does not follow from the cards.")
