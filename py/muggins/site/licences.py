"""The licence notices of everything that the site carries."""

import json
from pathlib import Path

from .runtime import SOURCES

_NOT_SHIPPED = ("ws", "@types/emscripten")  # Pyodide uses them under Node only


def notices(modules: Path) -> str:
    own = SOURCES / "static" / "licences"
    texts: dict[str, list[str]] = {
        _read(SOURCES / "LICENSE"): ["Muggins"],
        _read(own / "python.txt"): [
            "Python and its standard library, in Pyodide: compiled to bytecode, with unused modules"
            " left out or cut down, and dataclasses made quicker to create. The notices of the"
            " software that Python includes are at"
            " https://docs.python.org/3/license.html"
        ],
        _read(own / "pyodide.txt"): [
            "Pyodide, less its package loader. Its source is at"
            " https://github.com/pyodide/pyodide. It is built with"
            " Emscripten (MIT), https://github.com/emscripten-core/emscripten"
        ],
    }
    for path, package in json.loads(_read(SOURCES / "package-lock.json"))["packages"].items():
        name = path.removeprefix("node_modules/")
        if name and name not in _NOT_SHIPPED and not package.get("dev"):
            files = sorted((modules / name).glob("LICENSE*"))
            text = _read(files[0]) if files else "These packages name their licence, as above."
            texts.setdefault(text, []).append(f"{name} {package['version']} ({package['license']})")
    rule = "=" * 72
    return "\n\n".join("\n".join([rule, *names, rule, "", text]) for text, names in texts.items())


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip()
