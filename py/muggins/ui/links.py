"""A calculation as a URL fragment: #count?hand=5H5D5SJC&cut=5C."""

from collections.abc import Iterable
from urllib.parse import quote, unquote

from ..notation.cards import write_cards
from ..notation.scanner import clean
from ..records.settings import DEFAULT, Settings, settings_for
from ..referee.cards import Card
from ..referee.rules import HOUSE_RULES, Rules

Params = dict[str, str]
TERMS = (*HOUSE_RULES, "mode")  # the settings that change an answer, and so travel with it


def parse(fragment: str) -> tuple[str, Params]:
    screen, _, query = clean(fragment).removeprefix("#").partition("?")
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
    return f"#{screen}?{query}" if query else f"#{screen}"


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


def under(rules: Rules, screen: str, params: Params) -> str:
    """A link that is answered by these rules."""
    return write(screen, params | terms(settings_for(rules)))
