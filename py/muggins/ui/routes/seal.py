"""The seal on a shared link, by which a link that was cut short or changed is refused.

    #count?hand=5H5D5SJC  is sent as  #count?sealed&hand=5H5D5SJC&seal=CHECKSUM

The first word survives any cut, and says that a checksum must follow. The checksum ends the link,
so whatever a message puts after it is ignored. A link with no seal is taken as it is.
"""

import re
from urllib.parse import unquote
from zlib import crc32

from muggins.referee.errors import NotationError

_OPENING = "sealed&"
SEALED = re.compile(rf"(#?\w*\?){_OPENING}(.*?)&seal=([0-9a-f]{{8}})", re.DOTALL)
# iMessage ends a link at a run of over 300 characters with no hyphen. So a long run gets a break,
# though never inside the escapes of one character. A value's own dollar sign is always escaped.
_LONG_RUN = re.compile(r"[^-]{250,}?(?<!%)(?<!%.)(?!%[89AB])")
_BREAK = "$-"
_CUT_SHORT = (
    "This link was cut short or changed on its way. Copy the whole message, and paste it into "
    '"Open a link" in Play, or ask for it again.'
)


def _checksum(fragment: str) -> str:
    """Returns the same checksum however an app on the way has escaped the characters."""
    plain = unquote(fragment.removeprefix("#"))
    return f"{crc32(plain.encode(errors='replace')):08x}"


def sealed(fragment: str) -> str:
    """Returns the link to send. One that only names a screen has nothing to lose, and no seal."""
    fragment = unsealed(fragment)
    screen, _, query = fragment.partition("?")
    if not query:
        return fragment
    link = f"{screen}?{_OPENING}{query}"
    return _LONG_RUN.sub(rf"\g<0>{_BREAK}", link) + f"&seal={_checksum(fragment)}"


def unsealed(fragment: str) -> str:
    """Returns the link as it was before it was sealed, or refuses one that is not whole."""
    query = fragment.partition("?")[2]
    if not query or not _OPENING.startswith(query[: len(_OPENING)]):
        return fragment
    if found := SEALED.match(fragment.replace(_BREAK, "")):
        link = found[1] + found[2]
        if _checksum(link) == found[3]:
            return link
    raise NotationError(_CUT_SHORT)
