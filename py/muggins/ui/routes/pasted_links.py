"""Finds the Muggins link in a pasted message, whichever host it names."""

import re
from urllib.parse import unquote

from . import links, seal
from .places import BY_WORD

_WORD = "|".join(filter(None, BY_WORD))
# These are tried in turn, so that a hashtag such as #game is not taken for the link beside it.
_PATTERNS = (
    re.compile(rf'#(?:{_WORD})\?[^\s<>"“”]+'),
    re.compile(rf"(?<=\S)#(?:{_WORD})\b"),
    re.compile(rf"^#(?:{_WORD})\b"),
)
_AFTER_A_LINK = ".,;!'’»]*…。"


def link_in(message: str) -> str | None:
    """Returns the link's fragment. A mail or chat service may have escaped it into its own link."""
    return _fragment_in(message) or _fragment_in(unquote(message))


def _fragment_in(message: str) -> str | None:
    found = next(filter(None, (pattern.search(message.strip()) for pattern in _PATTERNS)), None)
    if not found:
        return None
    # A sealed link says where it ends, so it can be joined up if it was wrapped over lines.
    if whole := seal.SEALED.match("".join(message.strip()[found.start() :].split())):
        return whole[0]
    return links.without_full_stop(found[0].rstrip(_AFTER_A_LINK))
