"""The one place that changes the page."""

from collections.abc import Iterable
from typing import Any

from muggins.ui.runtime.nodes import Edit


class _Finder:
    """Each step through the page is a call out of Python, so none is taken twice."""

    def __init__(self, root: Any) -> None:
        self._nodes: dict[tuple[int, ...], Any] = {(): root}
        self._children: dict[tuple[int, ...], Any] = {}

    def at(self, path: tuple[int, ...]) -> Any:
        if path not in self._nodes:
            parent = path[:-1]
            if parent not in self._children:
                self._children[parent] = self.at(parent).childNodes
            self._nodes[path] = self._children[parent][path[-1]]
        return self._nodes[path]


def apply(root: Any, edits: Iterable[Edit]) -> None:
    finder = _Finder(root)
    for kind, path, name, value in edits:
        node = finder.at(path)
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
