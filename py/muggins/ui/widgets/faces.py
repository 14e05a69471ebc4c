"""A small face for each of Muggins' seats. The hat tells the level, and the rest tells the seat."""

from functools import cache

from muggins.ui.runtime.nodes import Node, h

_INK, _WHITE = "#26201a", "#fffdf7"
_SMILE = "M16 30q4 4 8 0"
# Each seat has a backdrop, a skin, and hair with its colour.
_SEATS = (
    ("#bcd9ee", "#f3c9a1", "M20 27q-5-2-8 3 5 1 8-1 3 2 8 1-3-5-8-3", "#8a5a2b"),
    ("#f6d98a", "#b57a4e", "M9 15q-8 14-2 19 4-1 4-6V17zM31 15q8 14 2 19-4-1-4-6V17z", _INK),
    ("#cfe6c4", "#e2ab7f", "M9 24q0 15 11 15t11-15q-3 4-6 4v5H15v-5q-3 0-6-4", "#f1ece0"),
)
# Each level has a hat and its trim: a bobble hat, a flat cap, and a top hat.
_HATS = {
    "beginner": ("#c8402f", "M9 16q1-10 11-10t11 10z", "M8 14h24v4H8zM20 1a3 3 0 10.1 0", _WHITE),
    "club": ("#4d6b3c", "M8 17q-2-10 13-10 12 0 11 10z", "M8 15h24l5 4H8z", "#2f4424"),
    "expert": (_INK, "M11 2h18l-1 13h7v3H5v-3h7z", "M12 11h16v3H12z", "#f4c95d"),
}
_SPECTACLES = "M15.5 19.5a3.5 3.5 0 10.1 0M24.5 19.5a3.5 3.5 0 10.1 0M19 23h2"


@cache
def face(level: str, nth: int = 0) -> Node:
    """Return the face of the nth seat that Muggins fills, counted from 0."""
    backdrop, skin, hair, hair_colour = _SEATS[nth % len(_SEATS)]
    hat_colour, hat, trim, trim_colour = _HATS[level]
    lines = _SMILE + (_SPECTACLES if level == "expert" else "")
    return h(
        "svg.portrait",
        h("rect", width=40, height=40, rx=12, fill=backdrop),
        h("ellipse", cx=20, cy=24, rx=11, ry=13, fill=skin),
        h("path", d=hair, fill=hair_colour),
        h("path", d=hat, fill=hat_colour),
        h("path", d=trim, fill=trim_colour),
        [h("circle", cx=x, cy=23, r=1.5, fill=_INK) for x in (15.5, 24.5)],
        h("path", d=lines, fill="none", stroke=_INK, stroke_width=1.2, stroke_linecap="round"),
        viewBox="0 0 40 40",
        aria_hidden=True,
    )
