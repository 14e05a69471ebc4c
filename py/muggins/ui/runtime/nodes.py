"""Views are trees of nodes. A string in a tree is always text, never markup.

`pyscript.web` is not used, because it inserts strings as HTML.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple, TypeAlias


class Node(NamedTuple):
    tag: str
    attrs: dict[str, str]
    children: tuple["Node | str | None", ...]
    sends: object = None  # a control's message, or the function that makes one from its input


# None holds a place, so that a part that comes and goes does not shift its neighbours.
Child: TypeAlias = "Node | str | int | Iterable[Child] | None"
Attribute: TypeAlias = str | float | bool | None

_VOID = ("input", "br")
_PLAIN_SIGNS = {ord(sign): sign + "\ufe0e" for sign in "♣♦♥♠"}


@cache
def _parse(selector: str) -> tuple[str, dict[str, str]]:
    name, *classes = selector.split(".")
    tag, _, identity = name.partition("#")
    attrs = {"id": identity, "class": " ".join(filter(None, classes))}
    return tag or "div", {name: value for name, value in attrs.items() if value}


def _gather(children: Iterable[Child], into: list[Node | str | None]) -> None:
    for child in children:
        if child is None or isinstance(child, Node):
            into.append(child)
        elif isinstance(child, str | int):
            if into and isinstance(into[-1], str):  # a browser would join them too
                into[-1] += str(child)
            else:
                into.append(str(child) or None)
        else:
            _gather(child, into)


def h(selector: str, *children: Child, **given: Attribute) -> Node:
    """Make a node from "tag#id.class". In an attribute's name, _ stands for -."""
    tag, attrs = _parse(selector)
    attrs = attrs.copy()
    for name, value in given.items():
        name = name.replace("_", "-").rstrip("-")
        if isinstance(value, bool) and name.startswith("aria-"):
            attrs[name] = "true" if value else "false"
        elif value is not None and value is not False:
            text = f"{value:g}" if isinstance(value, float) else str(value)
            attrs[name] = "" if value is True else text
    flat: list[Node | str | None] = []
    _gather(children, flat)
    if tag == "textarea":  # An empty child is drawn as a comment, which it would show as its text.
        flat = [child for child in flat if child]
    return Node(tag, attrs, tuple(flat))


def walk(node: Node | str | None) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        if isinstance(node := waiting.pop(), Node):
            yield node
            waiting += reversed(node.children)


def _escape(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
    return text.replace("\0", "\ufffd")


def plain_signs(text: str) -> str:
    """Return the text with its suit signs marked as text, or iOS may draw them as emoji."""
    return text if text.isascii() else text.translate(_PLAIN_SIGNS)


def to_html(node: Node | str | None) -> str:
    if node is None:
        return "<!---->"
    if isinstance(node, str):
        return _escape(plain_signs(node))
    attrs = "".join([f' {name}="{_escape(value)}"' for name, value in node.attrs.items()])
    if node.tag in _VOID:
        return f"<{node.tag}{attrs}>"
    return f"<{node.tag}{attrs}>{''.join(map(to_html, node.children))}</{node.tag}>"


class Edit(NamedTuple):
    """One change to the page, at a path of child positions."""

    kind: str  # replace, text, set, unset, append or trim
    path: tuple[int, ...]
    name: str = ""
    value: str = ""


def diff(old: Node | str | None, new: Node | str | None) -> list[Edit]:
    """Return the edits that turn one tree into another. A node is kept if its tag and id are."""
    edits: list[Edit] = []
    if old != new:
        _add_edits(old, new, (), edits)
    return edits


def _add_edits(
    old: Node | str | None, new: Node | str | None, path: tuple[int, ...], edits: list[Edit]
) -> None:
    if isinstance(new, str):
        edits.append(Edit("text", path, value=plain_signs(new)))
    elif not (
        isinstance(old, Node)
        and isinstance(new, Node)
        and (old.tag, old.attrs.get("id")) == (new.tag, new.attrs.get("id"))
    ):
        edits.append(Edit("replace", path, value=to_html(new)))
    else:
        if old.attrs != new.attrs:
            for name, value in new.attrs.items():
                if old.attrs.get(name) != value:
                    edits.append(Edit("set", path, name, value))
            edits += [Edit("unset", path, name) for name in old.attrs.keys() - new.attrs.keys()]
        for at, (was, now) in enumerate(zip(old.children, new.children, strict=False)):
            if was != now:
                _add_edits(was, now, (*path, at), edits)
        kept = len(old.children)
        if len(new.children) > kept:
            edits.append(Edit("append", path, value="".join(map(to_html, new.children[kept:]))))
        elif len(new.children) < kept:
            edits.append(Edit("trim", path, value=str(kept - len(new.children))))
