"""A calculation as a URL fragment: #count?hand=5H5D5SJC&cut=5C."""

import re
from collections.abc import Iterable
from urllib.parse import quote, unquote

from muggins.notation.cards import write_cards
from muggins.notation.scanner import MAX_TEXT, clean
from muggins.records.kinds.settings import DEFAULT, Settings, settings_for
from muggins.referee.cards import Card
from muggins.referee.errors import NotationError
from muggins.referee.game_points import TO_WIN
from muggins.referee.rules import HOUSE_RULES, Rules

from . import seal

Params = dict[str, str]
TERMS = (*HOUSE_RULES, "mode")  # the settings that change an answer, and so travel with it
# Any text that Muggins reads fits in a link, though one character may take twelve there.
LONGEST = 13 * MAX_TEXT
_NOT_ASCII = re.compile(r"[^\0-\x7f]+")


def parse(fragment: str) -> tuple[str, Params]:
    """Returns the screen's word and the parameters, or refuses a link that is not whole."""
    _check_length(fragment)
    plain = _NOT_ASCII.sub(lambda found: clean(found[0]), fragment)
    link = seal.unsealed(without_full_stop(plain))
    screen, _, query = link.removeprefix("#").partition("?")
    pairs = (part.partition("=") for part in query.split("&") if part)
    return screen, {
        name.replace("-", "_"): unquote(value.replace("+", " ")) for name, _, value in pairs
    }


def write(screen: str, params: Params) -> str:
    query = "&".join(
        f"{name.replace('_', '-')}={quote(value, safe='?/:,', errors='replace')}"
        for name, value in params.items()
        if value
    )
    if query.endswith("."):  # it would be taken for the end of a sentence
        query = query[:-1] + "%2E"
    return f"#{screen}?{query}" if query else f"#{screen}"


def to_send(fragment: str) -> str:
    """Returns the sealed link that Share sends, or refuses one that would not open."""
    link = seal.sealed(fragment)
    _check_length(link)
    return link


def fits(fragment: str) -> bool:
    return len(fragment) <= LONGEST


def _check_length(fragment: str) -> None:
    if not fits(fragment):
        raise NotationError(f"That link is too long: the limit is {LONGEST:,} characters.")


def without_full_stop(link: str) -> str:
    """Drops the end of a sentence from a link, with any bracket that the link did not open."""
    link = link.rstrip(".!")
    if link.count(")") > link.count("("):
        link = link.removesuffix(")").rstrip(".!")
    return link


def compact(cards: Iterable[Card | None]) -> str:
    """Run together when every card has a suit. Otherwise J, AC and K would spell a word."""
    cards = list(cards)
    return write_cards(cards, "" if all(card and card.suit for card in cards) else "-")


def terms(settings: Settings) -> Params:
    """The terms that are not the default."""
    return {
        name: settings.text(name) for name in TERMS if settings.text(name) != DEFAULT.text(name)
    }


def read_terms(params: Params) -> Params:
    """Every term of a link, checked. One that it leaves out is the default."""
    settings = DEFAULT.changed({name: params[name] for name in TERMS if name in params})
    return {name: settings.text(name) for name in TERMS}


def read_scoring(params: Params, own: str) -> str:
    """A link with a score and no scoring plays to win. One with neither leaves it to the player."""
    return params.get("scoring") or (TO_WIN if params.get("score") else own)


def with_scoring(params: Params, scoring: str, own: str | None = None) -> Params:
    """A question for advice, with the scoring wherever `read_scoring` would not arrive at it."""
    is_implied = read_scoring(params, own or scoring) == scoring
    return params if is_implied else params | {"scoring": scoring}


def for_advice(screen: str, params: Params, settings: Settings) -> str:
    """A link that is answered by these rules and these game points."""
    return write(screen, with_scoring(params, settings.scoring) | terms(settings))


def under(rules: Rules, screen: str, params: Params) -> str:
    """A link that is answered by these rules."""
    return write(screen, params | terms(settings_for(rules)))
