import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from muggins.site import runtime
from muggins.site.single_file import single_file
from tests.browser.phone import Phone
from tools.pages import Pages, chromium_options

WASM = "pyodide/pyodide.asm.wasm.packed"
UNDER_NODE = """const [modules, folder, script] = process.argv.slice(1);
const { loadPyodide } = await import(`${modules}/pyodide/pyodide.mjs`);
const paths = { indexURL: `${modules}/pyodide`, stdLibURL: `${folder}/library.zip` };
const python = await loadPyodide(paths);
python.mountNodeFS("/site", folder);
python.runPython(script);"""
DATACLASSES = """
from dataclasses import dataclass, field, replace
@dataclass(frozen=True)
class Peg:
    hole: int
    trail: list = field(default_factory=list, compare=False)
    secret: str = field(default="", repr=False)
@dataclass(frozen=True, repr=False)
class Red(Peg):
    shade: int = 0
@dataclass(frozen=True, slots=True)
class Named:
    hole: int
    def __repr__(self): return "its own"
class Plain(Peg): pass
@dataclass
class Loose:
    hole: int
for one in (Peg(1), Red(2), Named(3), Plain(4), Loose(5)):
    print(one, replace(one, hole=9), one == replace(one))
    for name in ("hole",) if isinstance(one, Named) else ("hole", "other"):
        for change in (lambda: setattr(one, name, 0), lambda: delattr(one, name)):
            try: print(change())
            except AttributeError as error: print(repr(error))
peg = Peg(1)
peg.trail.append(peg)
print(peg, peg in {Peg(1)})
"""
FAULTS = """
import json, traceback
from muggins.ui.preload import IN_ORDER_OF_NEED, preload
for step in range(len(IN_ORDER_OF_NEED)):
    preload(step)
for fault in (lambda: preload(1000), lambda: json.loads("?")):
    try: fault()
    except Exception: print(traceback.format_exc())
"""


@pytest.mark.slow
def test_it_is_installable_and_its_first_load_fits_on_a_host_that_does_not_compress(
    browser_type, site
):
    # The headless shell finds fault with no page, so this needs the whole browser.
    with (
        Pages(site, compresses=False) as pages,
        browser_type.launch(**chromium_options(), channel="chromium") as browser,
    ):
        page = browser.new_page()
        devtools = page.context.new_cdp_session(page)

        def faults():
            errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            return {error["errorId"] for error in errors}

        Phone(page, pages).open().saved_offline()
        assert 4e6 < sum(size for _, size in pages.sent) <= 5.8e6
        assert faults() <= {"in-incognito"}
        assert devtools.send("Page.getAppManifest")["manifest"]["scope"] == pages.url
        page.goto(pages.url + "licences.txt")
        assert "no-manifest" in faults()


@pytest.mark.new_tab
def test_the_policy_blocks_other_origins(phone):
    elsewhere = phone.pages.url.replace("127.0.0.1", "localhost")
    script = "url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'blocked')"
    assert phone.open().page.evaluate(script, elsewhere) == "blocked"
    phone.faults.clear()


def run_on_the_trimmed_library(parts, folder, script):
    """Returns what a script prints under Node, with the Python that the page loads."""
    (folder / "library.zip").write_bytes(parts["pyodide/python_stdlib.zip"])
    (folder / "app.zip").write_bytes(parts["app.zip"])
    script = f"import sys; sys.path.insert(0, '/site/app.zip')\n{script}"
    command = ["node", "--input-type=module", "-e", UNDER_NODE, runtime.install(), folder, script]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.mark.slow
def test_dataclasses_behave_on_the_page_as_they_do_here(parts, tmp_path, capsys):
    exec(DATACLASSES, {"__name__": "__main__"})
    assert run_on_the_trimmed_library(parts, tmp_path, DATACLASSES) == capsys.readouterr().out


@pytest.mark.slow
def test_every_screen_imports_and_a_traceback_names_its_files_and_functions(parts, tmp_path):
    printed = run_on_the_trimmed_library(parts, tmp_path, FAULTS)
    assert re.search(r'muggins/ui/preload.py", line \d+, in preload', printed)
    assert re.search(r'json/decoder.py", line \d+, in raw_decode', printed)


def test_unbuilt_page_says_how_to_build(page):
    page.goto((Path(__file__).parents[2] / "index.html").as_uri())
    expect(page.get_by_text("python3 tools/dev.py serve")).to_be_visible()


@pytest.mark.slow
def test_the_runtime_starts_under_a_path_with_a_parenthesis(tmp_path):
    modules, app = tmp_path / "Jo (home)" / "node_modules", tmp_path / "app"
    for name in ("pyodide", "ws", "@pyscript/core/src/stdlib"):
        shutil.copytree(runtime.install() / name, modules / name)
    (modules / "@pyscript/core/package.json").write_text('{"type": "module"}')
    # Compiling the whole app would take long, and show no more.
    (app / "site").mkdir(parents=True)
    (app / "site" / "bytecode.py").write_text("open('/out/started', 'w').close()")
    script = runtime.PACKAGE / "site" / "compile.mjs"
    subprocess.run(["node", script, modules, app, tmp_path], check=True)
    assert (tmp_path / "started").exists()


def test_the_single_file_runs_with_no_server(phone, pages, parts, tmp_path):
    (tmp_path / "muggins.html").write_bytes(single_file(parts))
    phone.page.goto((tmp_path / "muggins.html").as_uri() + "#discard?hand=5567KQ&role=pone")
    phone.ready().shows("Throw Q and K").tap("Board", "Start the game", "+2 for Red")
    phone.reload().shows("Red pegs 2").shows("Running from a file", "footer")
    assert pages.sent == []
