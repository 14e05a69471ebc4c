import pickle
import shutil

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from muggins.site import build
from tests.browser.phone import Phone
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
def parts(tmp_path_factory, testrun_uid):
    """Built once for all the workers of a run."""
    built = tmp_path_factory.getbasetemp().parent / f"parts-{testrun_uid}"
    with FileLock(f"{built}.lock"):
        if not built.exists():
            built.write_bytes(pickle.dumps(build.gather()))
    return pickle.loads(built.read_bytes())


@pytest.fixture(scope="session")
def site(parts):
    return build.finish(parts)


@pytest.fixture
def pages(site):
    # Without the browser's own cache, only the service worker can make the app work offline.
    with Pages(site, max_age=0) as pages:
        yield pages


@pytest.fixture
def phone(page, pages):
    """Every test also holds that nothing leaves the site and that Python raises nothing."""
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    phone = Phone(page, pages)
    yield phone
    assert [url for url in requests if not url.startswith((pages.url, "blob:", "file:"))] == []
    assert phone.faults == []
