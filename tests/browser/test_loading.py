from pathlib import Path

from playwright.sync_api import expect

from muggins.site import build

WASM = "pyodide/pyodide.asm.wasm"


def release(parts):
    """A new version, with one file changed in a way that a test can see."""
    main = parts["main.py"] + b"window.document.title = 'Second'\n"
    return build.finish(parts | {"main.py": main})


def test_a_failed_load_says_so_and_can_be_retried(phone, pages):
    wasm = pages.files.pop(WASM)
    phone.page.goto(pages.url)
    phone.shows("could not", "#loading")
    pages.files[WASM] = wasm
    phone.tap("Try again").ready().shows("Count a hand")
    phone.faults.clear()  # the runtime's own complaints about the missing file


def test_an_update_is_offered_and_fetches_only_what_changed(phone, pages, parts):
    phone.open().saved_offline()
    pages.files, pages.sent = release(parts), []
    phone.reload()
    expect(phone.page).to_have_title("Muggins")
    phone.tap("Reload to update")
    expect(phone.page).to_have_title("Second")
    assert {name for name, _ in pages.sent} == {"sw.js", "index.html", "main.py"}


def test_it_is_installable(phone):
    devtools = phone.open().saved_offline().page.context.new_cdp_session(phone.page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["manifest"]["scope"] == phone.pages.url


def test_the_policy_blocks_other_origins(phone, pages):
    elsewhere = pages.url.replace("127.0.0.1", "localhost")
    script = "url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'blocked')"
    assert phone.open().page.evaluate(script, elsewhere) == "blocked"
    phone.faults.clear()


def test_unbuilt_page_says_how_to_build(page):
    page.goto((Path(__file__).parents[2] / "index.html").as_uri())
    expect(page.get_by_text("python3 tools/dev.py serve")).to_be_visible()
