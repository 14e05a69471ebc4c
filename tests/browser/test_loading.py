import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from muggins.site import build, runtime
from muggins.site.single_file import single_file
from tests.browser.phone import Phone
from tools.pages import Pages, chromium_options

WASM = "pyodide/pyodide.asm.wasm.packed"


def release(parts):
    """A new version, with one file changed in a way that a test can see."""
    main = parts["main.py"] + b"window.document.title = 'Second'\n"
    return build.finish(parts | {"main.py": main})


def test_a_failed_load_says_so_and_can_be_retried(phone, pages):
    wasm = pages.files.pop(WASM)
    phone.page.goto(pages.url)
    phone.shows("could not", "#loading")
    pages.files[WASM] = wasm
    phone.tap("Try again").ready().shows("Count a cribbage hand")
    phone.faults.clear()  # the runtime's own complaints about the missing file


def test_an_update_is_offered_and_fetches_only_what_changed(phone, pages, parts):
    phone.open().saved_offline()
    pages.files, pages.sent = release(parts), []
    phone.reload()
    expect(phone.page).to_have_title("Muggins: cribbage referee, calculator and coach")
    phone.tap("Reload to update")
    expect(phone.page).to_have_title("Second")
    assert {name for name, _ in pages.sent} == {"sw.js", "index.html", "main.py"}


def test_it_is_installable(browser_type, pages):
    # The headless shell finds fault with no page, so this needs the whole browser.
    with browser_type.launch(**chromium_options(), channel="chromium") as browser:
        page = browser.new_page()
        devtools = page.context.new_cdp_session(page)

        def faults():
            errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            return {error["errorId"] for error in errors}

        Phone(page, pages).open().saved_offline()
        assert faults() <= {"in-incognito"}
        assert devtools.send("Page.getAppManifest")["manifest"]["scope"] == pages.url
        page.goto(pages.url + "licences.txt")
        assert "no-manifest" in faults()


def test_the_policy_blocks_other_origins(phone, pages):
    elsewhere = pages.url.replace("127.0.0.1", "localhost")
    script = "url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'blocked')"
    assert phone.open().page.evaluate(script, elsewhere) == "blocked"
    phone.faults.clear()


def test_unbuilt_page_says_how_to_build(page):
    page.goto((Path(__file__).parents[2] / "index.html").as_uri())
    expect(page.get_by_text("python3 tools/dev.py serve")).to_be_visible()


def test_the_chosen_theme_shows_before_python_is_up(phone, pages):
    root = phone.open("#settings").saved_offline().tap("Dark").page.locator("html")
    wasm = pages.files.pop(WASM)
    phone.page.evaluate("caches.keys().then(all => Promise.all(all.map(n => caches.delete(n))))")
    phone.page.reload()
    phone.shows("could not", "#loading")
    expect(root).to_have_css("color-scheme", "dark")
    pages.files[WASM] = wasm
    phone.tap("Try again").ready().tap("Auto")
    expect(root).to_have_css("color-scheme", "light")
    phone.faults.clear()


def test_the_first_load_fits_its_budget_on_a_host_that_does_not_compress(phone, site):
    with Pages(site, compresses=False) as cached:
        page = phone.page.context.browser.new_page()
        Phone(page, cached).open().saved_offline()
        page.close()
    assert 4e6 < sum(size for _, size in cached.sent) <= 5.8e6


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
