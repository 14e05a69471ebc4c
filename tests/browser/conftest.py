import pickle
import shutil

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from muggins.site import build
from tests.browser.phone import Phone
from tests.browser.shared_tab import SharedTab
from tools.pages import Pages, chromium_options

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    options = chromium_options(shutil.which("chromium-headless-shell"))
    # A test's page is closed before optimising its WebAssembly would pay.
    options["args"].append("--js-flags=--liftoff-only")
    return browser_type_launch_args | options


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
def shared_tab(browser, browser_context_args, site):
    with Pages(site, max_age=0) as pages, browser.new_context(**browser_context_args) as context:
        yield SharedTab(context.new_page(), pages)


@pytest.fixture
def phone(request, browser):
    """A browser that has never seen the site, unless the test is marked `shared_tab`.

    Every test also holds that nothing leaves the site and that Python raises nothing.
    """
    fixture, urls = request.getfixturevalue, []
    is_shared = request.node.get_closest_marker("shared_tab")
    phone = fixture("shared_tab") if is_shared else Phone(fixture("page"), fixture("pages"))

    def note(asked):
        urls.append(asked.url)

    phone.page.context.on("request", note)
    yield phone
    phone.page.context.remove_listener("request", note)
    faults = phone.hand_back() if is_shared else phone.faults
    assert [url for url in urls if not url.startswith((phone.pages.url, "blob:", "file:"))] == []
    assert faults == []
