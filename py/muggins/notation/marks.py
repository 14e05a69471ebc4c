"""The words and signs that may stand between cards, as patterns for the scanner."""

from muggins.referee.cards import RANK_NAMES, RANKS

DASH = r"\-\u2010-\u2015\u2212"
APOSTROPHE = r"'\u2018\u2019"
OPENING, CLOSING = "([{<", ")]}>"

# Text that only keeps cards apart.
GAP = (
    rf"[\s,;:.!\"_&{DASH}{APOSTROPHE}\u201c\u201d\u00b7\u2028\u2029]+"
    r"|\b(?:and|an|the|my)\b"
)

# Each sign, and the kind of token that it makes.
SIGNS = {
    **dict.fromkeys("/|\\\u00a6\u2502", "/"),
    **dict.fromkeys(OPENING, "("),
    **dict.fromkeys(CLOSING, ")"),
    "+": "+",
    "?": "?",
}

_JOIN = rf"[ {DASH}]?"
_IS = r"(?: (?:is|was|of)\b| ?=)?"
_CUT = rf"cut|starter|start|turn{_JOIN}up|turn|flip"
_TURNED = (  # what follows the cut, as in "6 turned up"
    rf"(?:\b(?:is|was) )?(?:turned(?:{_JOIN}up)?|flipped)|on top"
    rf"|(?:on|\bas|for) the (?:{_CUT})(?: card)?|\b(?:is|was) (?:the )?(?:{_CUT})"
)
_RANK_NAME = "|".join(RANK_NAMES[rank] for rank in RANKS)
_A_CARD_NEXT = rf"(?= (?:10|[2-9jqk]|{_RANK_NAME})[cdhs]?\b)"  # so "a" is no ace
_LABEL = rf"(?:(?:{_CUT})(?:{_JOIN}card)?|(?:up|top){_JOIN}card)"
# The "a" is English in "with a cut of 9", and in a closing "the cut is a 9".
_A_LABEL = rf"(?:with a (?={_LABEL}{_IS}:? \w)|(?:(?<=and )|(?<=[,&] ))a (?={_LABEL} of\b))"
_IS_A = rf" (?:is|was|of) (?-i:a){_A_CARD_NEXT}(?= \w+(?: of \w+)?\W*$)"

# Each kind of token that is made by words. The first pattern that matches is taken.
PHRASES = {
    # These come before the cut. So does "turned up", after a comma or before a colon.
    "cut": rf"(?<=[,;] )(?:{_TURNED})|(?:{_TURNED}) ?[:=]"
    rf"|{_A_LABEL}?(?!turned|flipped){_LABEL}(?:{_IS_A}|{_IS})"
    rf"|with(?: (?-i:a){_A_CARD_NEXT})?|\bw/|plus",
    "turned": _TURNED,
    "hand": f"hand{_IS}",
    "crib": f"(?:crib|box|kitty){_IS}",
    "go": rf"(?:can(?:not|[{APOSTROPHE}]?t) )?go|pass|knock",
}
