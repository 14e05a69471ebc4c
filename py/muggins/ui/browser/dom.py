"""The one place that changes the page."""

from collections.abc import Iterable
from typing import Any

from ..nodes import Edit


def _find(found: dict[tuple[int, ...], Any], path: tuple[int, ...]) -> Any:
    # Not a closure: its cycle would keep removed nodes alive until Python's collector ran.
    if path not in found:
        found[path] = _find(found, path[:-1]).childNodes.item(path[-1])
    return found[path]


def apply(root: Any, edits: Iterable[Edit]) -> None:
    found: dict[tuple[int, ...], Any] = {(): root}  # each step is a call out of Python
    for kind, path, name, value in edits:
        node = _find(found, path)
        if kind == "text":
            node.replaceWith(value)
        elif kind == "replace":
            parent = node.parentNode
            parent.insertAdjacentHTML("beforeend", value)
            node.replaceWith(parent.lastChild)
        elif kind == "append":
            node.insertAdjacentHTML("beforeend", value)
        elif kind == "trim":
            for _ in range(int(value)):
                node.lastChild.remove()
        elif kind == "unset":
            node.removeAttribute(name)
        else:
            node.setAttribute(name, value)
            if name == "value" and node.value != value:  # setting it would move the caret
                node.value = value
