"""Fetches the pinned runtime with npm, and uses it to compile the Python that the page loads."""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from . import BuildError

_HERE = Path(__file__).resolve().parent
PACKAGE = _HERE.parent
# A wheel carries the page's sources inside it. A checkout has them at its top.
SOURCES = _HERE / "page" if (_HERE / "page").is_dir() else PACKAGE.parent.parent
OLDEST_NODE = 18


def _run(program: str, *arguments: object, folder: Path | None = None) -> str:
    found = shutil.which(program)
    if not found:
        raise BuildError(
            f"Building the page needs Node {OLDEST_NODE} or later, and {program} is not on PATH. "
            "Install Node from https://nodejs.org/."
        )
    command = [found, *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"{program} failed: {done.stderr.strip()[-600:]}")
    return done.stdout


def install(dev: bool = False) -> Path:
    """The node_modules of the lock file, installed once into the user's cache."""
    version = _run("node", "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Building the page needs Node {OLDEST_NODE} or later, not {version}.")
    digest = hashlib.sha256((SOURCES / "package-lock.json").read_bytes()).hexdigest()[:16]
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "muggins"
    home = cache / (digest + "-dev" * dev)
    if not (home / "node_modules").is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:
            staged = Path(scratch, "staged")  # renamed whole, so a broken install is never used
            staged.mkdir()
            for name in ("package.json", "package-lock.json"):
                shutil.copy(SOURCES / name, staged)
            wanted = "--include=dev" if dev else "--omit=dev"
            _run("npm", "ci", wanted, "--ignore-scripts", "--no-audit", "--no-fund", folder=staged)
            try:
                staged.rename(home)
            except OSError:
                if not (home / "node_modules").is_dir():  # otherwise another build got there first
                    raise
    return home / "node_modules"


def compile_python(modules: Path) -> dict[str, bytes]:
    """app.zip and python_stdlib.zip, as bytecode for the runtime's own Python."""
    with TemporaryDirectory() as out:
        _run("node", _HERE / "compile.mjs", modules, PACKAGE, out)
        return {path.name: path.read_bytes() for path in Path(out).iterdir()}
