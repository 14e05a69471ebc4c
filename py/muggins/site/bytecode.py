"""Run inside Pyodide by the build: compiles the app, and the standard modules that it uses.

Most of a stock start-up goes on compiling the standard library, and most of its download is never
imported. trimming.toml says what else is left out or replaced.
"""

import ast
import gc
import marshal
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

_NOT_SHIPPED = ("bots", "cli", "site", "api.py", "terminal.py", "__main__.py")
# Looked up by name at run time, where no import statement shows them.
_CODECS = (
    *("utf_8_sig", "cp437", "cp1252", "ascii", "latin_1"),
    # `json.detect_encoding` may name any of these for a file that is imported.
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
)
# The app may import these stand-ins. The others hold only what the runtime asks of them.
_USABLE_STAND_INS = ("asyncio/__init__.py", "pyscript/__init__.py")
_ROOT = Path("/source")
# This part of a .pyc header tells Python not to look for the source.
_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
# An entry of a line table is this byte, plus its length less one, and then a change of line.
_LINE_ONLY = 0b1110_1000
_LONGEST_ENTRY = 8  # in code units, of two bytes each


def _app_sources(root: Path) -> dict[str, bytes]:
    sources = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted(root.rglob("*.py"))
        if path.relative_to(root).parts[1] not in _NOT_SHIPPED
    }
    return sources | {"muggins/__init__.py": b""}  # the library's front door imports everything


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Unlike `ast.walk`, this leaves out expressions, which are most of a tree."""
    yield node
    for part in ("body", "orelse", "finalbody", "handlers", "cases"):
        for inner in getattr(node, part, ()):
            yield from _statements(inner)


def _imports(tree: ast.Module) -> Iterator[str]:
    for node in _statements(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def _used_files(app: dict[str, ast.Module], library: str) -> list[str]:
    """The files of the standard library that the runtime and the app's imports bring in."""
    names = {name for tree in app.values() for name in _imports(tree)}
    for name in sorted(names) + [f"encodings.{codec}" for codec in _CODECS]:
        if name.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}:
            with suppress(ImportError):  # PyScript also names MicroPython's modules
                import_module(name)
    try:
        traceback.no_such_name  # type: ignore[attr-defined]  # noqa: B018
    except AttributeError:
        traceback.format_exc()  # reporting an error imports more
    # By origin, which leaves out the modules that are frozen into the interpreter.
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    files = {spec.origin for spec in specs if spec and spec.origin}
    return sorted(file.removeprefix(library + "/") for file in files if file.startswith(library))


def _drop_signatures(tree: ast.Module) -> None:
    """A function's types are only for mypy, and each would cost a code object of its own."""
    for node in _statements(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            for part in ast.iter_child_nodes(node.args):
                if isinstance(part, ast.arg):
                    part.annotation = None


def _without_lines(code: CodeType) -> CodeType:
    """Returns the code with every instruction placed on the first line of its function."""
    whole, rest = divmod(len(code.co_code) // 2, _LONGEST_ENTRY)
    lengths = [_LONGEST_ENTRY] * whole + [rest] * bool(rest)
    table = b"".join(bytes([_LINE_ONLY + length - 1, 0]) for length in lengths)
    inner = (_without_lines(one) if isinstance(one, CodeType) else one for one in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def _compiled(path: str, tree: ast.Module) -> bytes:
    _drop_signatures(tree)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
    if not path.startswith("muggins/"):
        code = _without_lines(code)
    return MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code)


def refuse_trimmed_imports(app: Mapping[str, ast.Module], trimmed: tuple[str, ...]) -> None:
    """Stops the build if the app imports a module that the page would lack."""
    for path, tree in app.items():
        for name in _imports(tree):
            stem = name.replace(".", "/")
            if f"{stem}.py".startswith(trimmed) or f"{stem}/__init__.py".startswith(trimmed):
                raise ImportError(f"{path} imports {name}, which site/trimming.toml takes away.")


def main() -> None:
    gc.disable()  # the trees last to the end, so walking them would free nothing
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    sources = _app_sources(_ROOT)
    own = {path: ast.parse(text) for path, text in sources.items() if path.startswith("muggins/")}
    used = _used_files(own, library)
    # These are imported only now, or they would count as used.
    import tomllib
    from zipfile import ZipFile, ZipInfo

    trimming = tomllib.loads((_ROOT / "muggins/site/trimming.toml").read_text(encoding="utf-8"))
    left_out, stand_ins = tuple(trimming["left_out"]), trimming["stand_ins"]
    hollow = (path for path in stand_ins if path not in _USABLE_STAND_INS)
    refuse_trimmed_imports(own, (*left_out, *hollow))

    def trimmed(files: Mapping[str, bytes]) -> dict[str, ast.Module]:
        return {
            path: ast.parse(
                stand_ins.get(path, text.decode()) + trimming["additions"].get(path, "")
            )
            for path, text in files.items()
            if not path.startswith(left_out)
        }

    def write(name: str, trees: Mapping[str, ast.Module]) -> None:
        with ZipFile(f"/out/{name}", "w") as archive:
            for path, tree in trees.items():
                archive.writestr(ZipInfo(path + "c"), _compiled(path, tree))

    with ZipFile(library) as stock:
        write("python_stdlib.zip", trimmed({path: stock.read(path) for path in used}))
    pyscript = {path: text for path, text in sources.items() if path not in own}
    write("app.zip", own | trimmed(pyscript))


if __name__ == "__main__":
    main()
