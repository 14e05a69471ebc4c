import pickle
import shutil

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from muggins.site import build
from tests.browser import fonts
from tests.browser.phone import Phone
from tests.browser.shared_tab import SharedTab
from tools.pages import Pages, chromium_options

expect.set_options(timeout=20_000)


def launch_options(*flags):
    options = chromium_options(shutil.which("chromium-headless-shell"))
    options["args"].extend(flags)
    return options


@pytest.fixture(scope="session")
def own_fonts(tmp_path_factory):
    return {"env": fonts.environment(fonts.NARROW, tmp_path_factory.mktemp("fonts"))}


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, own_fonts):
    # A first visit is over before optimising its WebAssembly would pay.
    return browser_type_launch_args | launch_options("--js-flags=--liftoff-only") | own_fonts


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return browser_context_args | {"viewport": {"width": 375, "height": 553}, "has_touch": True}


@pytest.fixture(scope="session")
def built(tmp_path_factory, testrun_uid):
    """Built once for all the workers of a run."""
    kept = tmp_path_factory.getbasetemp().parent / f"parts-{testrun_uid}"
    with FileLock(f"{kept}.lock"):
        if not kept.exists():
            kept.write_bytes(pickle.dumps((parts := build.gather(), build.finish(parts))))
    return pickle.loads(kept.read_bytes())


@pytest.fixture(scope="session")
def parts(built):
    return built[0]


@pytest.fixture(scope="session")
def site(built):
    return built[1]


@pytest.fixture
def pages(site):
    # Without the browser's own cache, only the service worker can make the app work offline.
    with Pages(site, max_age=0) as pages:
        yield pages


@pytest.fixture(scope="session")
def shared_tab(browser_type, browser_context_args, site, own_fonts):
    # In one process, each new tab finds Python's WebAssembly compiled and optimised.
    options = launch_options("--process-per-site") | own_fonts
    with Pages(site, max_age=0) as pages, browser_type.launch(**options) as browser:
        yield SharedTab(browser.new_context(**browser_context_args).new_page(), pages)


@pytest.fixture
def phone(request, browser_name):
    """A browser that has never seen the site, unless a marker asks for a quicker start.

    Every test also holds that nothing leaves the site and that Python raises nothing.
    """
    fixture, has_mark, urls = request.getfixturevalue, request.node.get_closest_marker, []
    shared = fixture("shared_tab") if has_mark("shared_tab") or has_mark("new_tab") else None
    if has_mark("new_tab"):
        phone = Phone(shared.page.context.new_page(), shared.pages)
    else:
        phone = shared or Phone(fixture("page"), fixture("pages"))

    def note(asked):
        urls.append(asked.url)

    phone.page.context.on("request", note)
    yield phone
    phone.page.context.remove_listener("request", note)
    faults = [*phone.faults, *(shared.hand_back() if shared else ())]
    assert [url for url in urls if not url.startswith((phone.pages.url, "blob:", "file:"))] == []
    assert faults == []
