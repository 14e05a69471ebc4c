"""Sets up a checkout and runs it: `serve` builds and serves the page, `test` runs every check
(with `--quick`, all but the slow journeys), and `browsers` runs the main journeys in Firefox and
WebKit."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# Browser tests spend much of their time waiting, so three workers suit two cores.
# Handing out one test at a time keeps a slow one from being left until the end.
WHOLE_RUN = ("-n", "3", "--maxschedchunk", "1")
QUICK_RUN = ("-n", "3", "--dist", "loadgroup")


def run(*command: object, cure: str = "") -> None:
    environment = dict(os.environ, PYTHONPATH=str(ROOT / "py"))
    # Without bytecode, every test process would compile the tools again.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    status = subprocess.call([str(part) for part in command], cwd=ROOT, env=environment)
    if status:
        sys.exit(cure or status)


def install() -> None:
    """Make .venv, and bring it up to date whenever pyproject.toml has changed."""
    stamp, wanted = VENV / "installed", (ROOT / "pyproject.toml").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        cure = "Python's venv module is missing. On Debian or Ubuntu: apt install python3-venv"
        run(sys.executable, "-m", "venv", VENV, cure=cure)
        cure = "pip could not install the development tools. Check the connection."
        # Compiling every module of every tool would take longer than installing them.
        options = ["--quiet", "--no-compile", "--editable"]
        run(PYTHON, "-m", "pip", "install", *options, ".[dev]", cure=cure)
        stamp.write_bytes(wanted)


def test(arguments: "list[str]") -> None:
    install()
    if not any(map(shutil.which, BROWSERS)):
        cure = "The tests need Chromium. Install it, so that `chromium` is on PATH."
        run(PYTHON, "-m", "playwright", "install", "chromium", cure=cure)
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    with ThreadPoolExecutor() as meanwhile:  # a core is free while the tests build the site
        types = meanwhile.submit(run, PYTHON, "-m", "mypy", cure="mypy found faults: see above.")
        workers = QUICK_RUN if "--quick" in arguments else WHOLE_RUN
        run(PYTHON, "-m", "pytest", *workers, *arguments)
    types.result()


def browsers(arguments: "list[str]") -> None:
    install()
    screen = ["xvfb-run", "--auto-servernum"] if shutil.which("xvfb-run") else []
    run(*screen, PYTHON, "-m", "tools.other_browsers", *arguments)


def serve(arguments: "list[str]") -> None:
    run(sys.executable, "-m", "muggins", "serve", *arguments)


def main() -> None:
    commands = {"serve": serve, "test": test, "browsers": browsers}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit("Usage: python3 tools/dev.py " + " | ".join(commands))
    if sys.version_info < (3, 11):  # noqa: UP036 - this file must run on an older one, to say so
        sys.exit("Muggins needs Python 3.11 or later. This is " + sys.version.split()[0])
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit("Building the page needs Node 18 or later, with npm: https://nodejs.org/")
    try:
        commands[sys.argv[1]](sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
