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


def test_unbuilt_page_says_how_to_build(page):
    page.goto((Path(__file__).parents[2] / "index.html").as_uri())
    expect(page.get_by_text("python3 tools/dev.py serve")).to_be_visible()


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
