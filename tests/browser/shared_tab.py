"""One tab for many tests, since starting Python takes longer than most of them."""

from tests.browser.phone import Phone

# PyScript runs this beside main.py. It puts a new app behind the page that is there.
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
_RESTART = """async ([python, address, stored]) => {
    if (!window.restartApp) {
        const script = Object.assign(document.createElement("script"), { type: "py" });
        document.body.append(Object.assign(script, { textContent: python }));
    }
    for (let tries = 0; !window.restartApp && tries < 1000; tries++) {
        await new Promise((done) => setTimeout(done, 20));
    }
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
        self._size, self._is_in_use, self._is_offline = page.viewport_size, False, False
        super().open()

    def open(self, link=""):
        return super().open(link) if self._is_in_use else self.restart(link)

    def restart(self, link, stored=None):
        """A new app at this link, with only these texts in its store."""
        self.ready().page.evaluate(_RESTART, [_PYTHON, self.pages.url + link, stored or {}])
        self._is_in_use = True
        return self

    def go_offline(self):
        self.saved_offline().pages.stop()
        self._is_offline = True
        return self.reload()

    def hand_back(self):
        """Undo what a test may have changed, and give the faults that it met."""
        for other in self.page.context.pages[1:]:
            other.close()
        if self._is_offline:
            self.pages.resume()
            self._is_offline = False
        self.restart("#count")  # so that no game or job runs on
        self.page.context.clear_permissions()
        self.page.set_viewport_size(self._size)
        self.page.emulate_media(color_scheme="light", reduced_motion="no-preference")
        self.set_font(16)
        self.set_safe_area({})
        faults, self.faults, self._is_in_use = self.faults, [], False
        return faults
