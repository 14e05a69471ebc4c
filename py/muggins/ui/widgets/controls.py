"""Buttons, fields and panels."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TypeVar

from muggins.ui.routes.codec import Route
from muggins.ui.runtime.messages import on_input, on_tap
from muggins.ui.runtime.nodes import Attribute, Child, Node, h

T = TypeVar("T")

CALLED_NUMBERS = range(1, 9)  # one row of keys, for the points that a caller names
_ICONS = {
    "pegs": "M7 13v8M17 10v11M4.5 4h5l-1 9h-3zM14.5 2h5l-1 8h-3z",
    "share": "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
    "help": "M12 2a10 10 0 100 20 10 10 0 000-20M9 9.5a3 3 0 114.5 2.5L12 14M12 17.5v.1",
    "settings": "M3 6h9m4 0h5M3 12h3m4 0h11M3 18h11m4 0h3M14 3.5v5M8 9.5v5M16 15.5v5",
    "sound": "M3 9h4l5-4v14l-5-4H3zM15.5 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
    "muted": "M3 9h4l5-4v14l-5-4H3zM16 9l6 6m0-6l-6 6",
    "back": "M9 5h12v14H9l-7-7zM12 9l6 6m0-6l-6 6",
    "undo": "M9 4L4 9l5 5M4 9h10a6 6 0 010 12h-4",
    "close": "M6 6l12 12M18 6L6 18",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "before": "M15 5l-7 7 7 7",
    "after": "M9 5l7 7-7 7",
    "play": "M2 8h7v12H2zM9 6h6v12H9M15 4h7v12h-7",
    "advice": "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
    "board": "M2 9h20v11H2zM6 13v.1M10 13v.1M18 13v.1M6 16.5v.1M10 16.5v.1M14 16.5v.1M14 13V3",
    "learn": "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
    "count": "M9 3h11v16H9zM9 6L3 7.5 6.5 21l7-2M14.5 8l2 3-2 3-2-3z",
}


@cache
def icon(name: str) -> Node:
    return h("svg.icon", h("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden=True)


def classes(**wanted: object) -> str:
    """Return the names whose values are true, to follow a dot in a selector."""
    return ".".join([name for name, on in wanted.items() if on])


def button(label: Child, message: object, look: str = "", **attrs: Attribute) -> Node:
    if said := attrs.pop("aria_label", None):
        # As text, which translators and voice control can reach, in place of signs such as "A♥".
        label = [h("span.seen", label, aria_hidden=True), h("span.unseen", str(said))]
    return on_tap(h(f"button.{look}", label, type="button", **attrs), message)


def link(label: Child, to: Route, look: str = "") -> Node:
    return h(f"a.button.{look}", label, href=to.link)


def row(*children: Child) -> Node:
    return h("div.row", *children)


def choice(
    title: str,
    send: Callable[[T], object],
    options: Mapping[T, str],
    chosen: T | None,
    titled: bool = True,
) -> Node:
    """Return a row of buttons that picks one of a few values."""
    buttons = [
        button(label, send(value), aria_pressed=value == chosen) for value, label in options.items()
    ]
    return h(
        "div.choice",
        h("span.label", title) if titled else None,
        h("div.segments", buttons, role="group", aria_label=title),
    )


def switch(label: str, send: Callable[[bool], object], on: bool) -> Node:
    parts = [h("span", label), h("span.knob", "On" if on else "Off", aria_hidden=True)]
    return button(parts, send(not on), "switch", role="switch", aria_checked=on)


def field(
    label: str,
    name: str,
    send: Callable[[str], object],
    value: str,
    hint: str = "",
    number: bool = False,
    when_done: bool = False,
) -> Node:
    """Return a text box. With `when_done`, it sends on Enter or on leaving, not at each key."""
    box = h(
        f"input#{name}",
        type="text",
        value=value,
        placeholder=hint or None,
        inputmode="numeric" if number else None,
        data_when_done=when_done,
        autocomplete="off",
        autocorrect="off",
        spellcheck="false",
    )
    return h(f"label.field.{classes(number=number)}", h("span.label", label), on_input(box, send))


def number_pad(
    title: str, name: str, send: Callable[[int], object], numbers: Iterable[int], chosen: str = ""
) -> Node:
    keys = [button(n, send(n), aria_pressed=str(n) == chosen if chosen else None) for n in numbers]
    return h(f"div#{name}-pad.keys.numbers", keys, role="group", aria_label=title)


def panel(title: str, *children: Child) -> Node:
    return h("section.panel", h("h2", title), *children)


def fold(title: str, *children: Child) -> Node:
    """Return a panel that starts closed. The browser keeps whether it is open."""
    name = "".join(filter(str.isalpha, title.lower()))
    return h(f"details#{name}.panel", h("summary", title), h("div.stack", *children))


def table(title: str, heads: Iterable[str], rows: Iterable[Iterable[Child]]) -> Node:
    body = [h("tr", [h("td", cell) for cell in cells]) for cells in rows]
    head = h("tr", [h("th", head, scope="col") for head in heads])
    grid = h("table", h("thead", head), h("tbody", body))
    return h("div.scroll", grid, role="group", aria_label=title, tabindex=0)


def examples(routes: Mapping[str, Route]) -> Node:
    return panel("Try one", h("div.examples", [link(text, to) for text, to in routes.items()]))


def note(text: Child) -> Node:
    return h("p.note", text)
