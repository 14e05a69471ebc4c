"""Screens are written in American words. This puts a finished view into British ones.

Only what is seen or heard changes. Messages, links and ids stay, so no logic depends on it.
"""

import re
from functools import lru_cache

from .runtime.nodes import Node

LANGUAGE = "en-GB"
VERBATIM = "verbatim"  # the class of a node whose words stay as they are

_TOTAL = "(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thir|fif|twenty|forty)"
# Each phrase has its British form, or None if it stays. Where several match, the first wins.
# static/boot.js uses these too, so a pattern must suit JavaScript, and have no capturing group.
PHRASES: tuple[tuple[str, str | None], ...] = (
    ("cribs", "boxes"),
    ("crib", "box"),
    ("skunks", "lurches"),
    ("skunked", "lurched"),
    ("skunk", "lurch"),
    ("nobs is one(?! card)", "one for his nob"),
    (f"nobs(?= is {_TOTAL})", "one for his nob"),
    (r"(?<=\bno )nobs|(?<=\bthe )nobs|(?<=\bfalse )nobs", "nob"),
    ("nobs", "his nob"),
    ("turn up the cut", "turn up a card"),
    ("cut(?= jack)", "turned-up"),
    # The verb stays, and so does the cut that decides who deals.
    (r"by a cut|(?:is|was|be|been|are|they|you|we|to) cut", None),
    (r"(?<!\bthe )cuts?(?= (?:the|a|an|it|again)\b|, (?:then|say))", None),
    (r"cuts?(?= (?:short|off|for (?:it|(?:the )?(?:first )?(?:deal|crib)))\b)", None),
    ("cuts", "turn-ups"),
    ("cut", "turn-up"),
)
_ANY_PHRASE = "|".join(f"({pattern})" for pattern, _ in PHRASES)
# Quotation marks hold what was typed, or notation to type. A phrase inside a link is no word.
PATTERN = rf'"[^"]*"|(?:https?:|#\w)\S+|\b(?:{_ANY_PHRASE})\b'
WORDED_ATTRIBUTES = (
    "aria-label",
    "aria-valuetext",
    "title",
    "data-whose",
    "data-say",
    "data-calls",
)
AMERICAN = re.compile("crib|cut|nobs|skunk", re.IGNORECASE)  # every phrase holds one of these
_TYPED_TAGS = ("textarea", "pre", "code")


@lru_cache(maxsize=8)
def _pattern(names: frozenset[str]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    kept = "".join(rf"(?<!\w){re.escape(name)}(?!\w)|" for name in longest_first)
    return re.compile(f"{kept}(?i:{PATTERN})")


@lru_cache(maxsize=512)
def reworded(
    text: str, names: frozenset[str] = frozenset(), before: str = "", after: str = ""
) -> str:
    """Return the text in British words, but for the names. `before` and `after` surround it."""
    if not AMERICAN.search(text):
        return text
    for found in reversed([*_pattern(names).finditer(before + text + after)]):
        british = found.lastindex and PHRASES[found.lastindex - 1][1]
        start, end = (at - len(before) for at in found.span())
        if british and start >= 0 and end <= len(text):
            british = british.capitalize() if found[0][0].isupper() else british
            text = text[:start] + british + text[end:]
    return text


def in_british(node: Node, names: frozenset[str], before: str = "", after: str = "") -> Node:
    """Return the view in British words. The names, and all else that was typed, stay."""
    attrs = node.attrs
    if VERBATIM in attrs.get("class", ""):
        return node
    for name in attrs.keys() & WORDED_ATTRIBUTES:
        attrs = attrs | {name: reworded(attrs[name], names)}
    if node.tag in _TYPED_TAGS:
        return node._replace(attrs=attrs)
    children = list(node.children)
    for at, child in enumerate(children):
        if isinstance(child, str):
            children[at] = reworded(child, names, before, after)
        elif child and child.attrs.get("class") == "term":  # a word in the middle of a sentence
            children[at] = in_british(child, names, _text_at(node, at - 1), _text_at(node, at + 1))
        elif child:
            children[at] = in_british(child, names)
    return Node(node.tag, attrs, tuple(children), node.sends)


def _text_at(node: Node, at: int) -> str:
    child = node.children[at] if 0 <= at < len(node.children) else None
    return child if isinstance(child, str) else ""
