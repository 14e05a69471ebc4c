"""Run inside Pyodide by the build: compiles the app, and the standard modules that it uses.

Most of a stock start-up goes on compiling the standard library, and most of its download is never
imported.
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

_NOT_SHIPPED = ("bots", "cli", "site", "api.py", "terminal.py", "__main__.py")
# Looked up by name at run time, where no import statement shows them.
_CODECS = (
    *("utf_8_sig", "cp437", "cp1252", "ascii", "latin_1"),
    # `json.detect_encoding` may name any of these for a file that is imported.
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
)
# Imported where they exist, and done without where they do not.
_OPTIONAL = ("ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression/")
# PyScript imports `html` only to escape text, which needs no table of entities.
_EMPTIED = {"html/entities.py": b"html5 = {}"}
_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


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
            node.returns, given = None, node.args
            for one in (
                *given.posonlyargs,
                *given.args,
                *given.kwonlyargs,
                given.vararg,
                given.kwarg,
            ):
                if one:
                    one.annotation = None


def main() -> None:
    gc.disable()  # the trees last to the end, so walking them would free nothing
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    app = {path: ast.parse(source) for path, source in _app_sources(Path("/source")).items()}
    for path, tree in app.items():
        if path.startswith("muggins"):
            _drop_signatures(tree)
    used = _used_files(app, library)
    from zipfile import ZipFile, ZipInfo  # only now, or it would count as used

    def write(name: str, sources: Mapping[str, bytes | ast.Module]) -> None:
        with ZipFile(f"/out/{name}", "w") as archive:
            for path, source in sources.items():
                code = compile(source, path, "exec", dont_inherit=True, optimize=2)
                data = MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code)
                archive.writestr(ZipInfo(path + "c"), data)

    with ZipFile(library) as stock:
        needed = {path: stock.read(path) for path in used if not path.startswith(_OPTIONAL)}
    write("python_stdlib.zip", needed | _EMPTIED)
    write("app.zip", app)


if __name__ == "__main__":
    main()
