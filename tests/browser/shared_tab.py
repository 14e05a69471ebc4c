"""One tab for many tests, since starting Python takes longer than most of them."""

from tests.browser.phone import HOLD_THE_SNAPSHOT, Phone

# This puts a new app behind the page that is there.
_PYTHON = """
def restart_app():
    for task in list(page._tasks):
        task.cancel()
    if page._alarm:
        page._alarm.cancel()
    shown = page.shown
    page.__init__()
    page.shown = shown
    page.on_link()

from pyodide.ffi import create_proxy
window.restartApp = create_proxy(restart_app)
"""
_RESTART = """([address, stored]) => {
    localStorage.clear();
    sessionStorage.clear();
    Object.assign(localStorage, stored);
    for (const name of Object.keys(navigator)) delete navigator[name]; // a test's stand-ins
    document.documentElement.removeAttribute("style");
    document.activeElement.blur();
    history.pushState(null, "", address);
    restartApp();
}"""


class SharedTab(Phone):
    """A test's first `open` finds an empty store and a new app, but Python is running already."""

    def __init__(self, page, pages):
        super().__init__(page, pages)
        self._size, self._is_in_use = page.viewport_size, False
        page.add_init_script(HOLD_THE_SNAPSHOT)
        super().open().saved_offline().make_a_snapshot()  # so that reloads and new tabs are quick

    def open(self, link=""):
        return super().open(link) if self._is_in_use else self.restart(link)

    def restart(self, link, stored=None):
        """A new app at this link, with only these texts in its store."""
        if not self.ready().page.evaluate("'restartApp' in window"):
            self.run_python(_PYTHON)
        self.page.evaluate(_RESTART, [self.pages.url + link, stored or {}])
        self._is_in_use = True
        return self

    def hand_back(self):
        """Undo what a test may have changed, and give the faults that it met."""
        for other in self.page.context.pages[1:]:
            other.close()
        self.pages.resume()
        self.restart("#count")  # so that no game or job runs on
        self.page.context.clear_permissions()
        self.page.set_viewport_size(self._size)
        self.page.emulate_media(color_scheme="light", reduced_motion="no-preference")
        self.set_font(16)
        self.set_safe_area({})
        faults, self.faults, self._is_in_use = self.faults, [], False
        return faults
