"""The one place that changes the page."""

from collections.abc import Iterable
from typing import Any

from ..nodes import Edit


def apply(root: Any, edits: Iterable[Edit]) -> None:
    found = {(): root}  # every step into the DOM is a call out of Python

    def find(path: Any) -> Any:
        if path not in found:
            found[path] = find(path[:-1]).childNodes.item(path[-1])
        return found[path]

    for kind, path, name, value in edits:
        node = find(path)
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
