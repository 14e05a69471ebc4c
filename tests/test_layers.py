"""Imports run one way, and the package needs only the standard library."""

import ast
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent.parent / "py"
LAYERS = (
    "version work referee game notation board club odds engine coach table records bots terminal "
    "api ui site cli __init__ __main__"
).split()
FILES = sorted(path.relative_to(SOURCE) for path in (SOURCE / "muggins").rglob("*.py"))


def imports(path):
    for node in ast.walk(ast.parse((SOURCE / path).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), ".".join(path.parts[:-1]))
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("path", FILES, ids=str)
def test_imports(path):
    layer = LAYERS.index(path.parts[1].removesuffix(".py"))
    browser = {"pyscript", "pyodide"} if "browser" in path.parts else set()
    for top, *rest in (name.split(".") for name in imports(path)):
        if top == "muggins":
            assert LAYERS.index(rest[0]) <= layer
        else:
            assert top in sys.stdlib_module_names | browser


@pytest.mark.parametrize("path", [path for path in FILES if path.parts[1] != "engine"], ids=str)
def test_the_engine_has_one_door(path):
    doors = {"advice", "tables"} if path == Path("muggins/site/build.py") else {"advice"}
    used = [name.split(".")[2:3] for name in imports(path) if name.startswith("muggins.engine")]
    assert all(part and part[0] in doors for part in used)
