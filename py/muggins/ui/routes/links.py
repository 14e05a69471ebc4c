"""The text of a link, such as #count?hand=5H5D5SJC&cut=5C. Screens use routes, and not this."""

import re
from urllib.parse import quote, unquote

from muggins.notation.scanner import MAX_TEXT, clean
from muggins.referee.errors import NotationError

from . import seal

Params = dict[str, str]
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
