import time

from playwright.sync_api import expect

from muggins.ui.nodes import plain_signs

DOUBLE_TAP = 0.42  # seconds: just longer than the page takes for one
_PLACES = """() => Object.fromEntries([...document.querySelectorAll(".keypad button")].map(
    (key) => [key.dataset.do.replace(/(Tap|Lay)Rank|on=\\w+/, ""), key.getBoundingClientRect()])
    .filter(([_, box]) => box.width).map(([name, box]) => [name, JSON.stringify(box)]))"""
_AT_REST = """() => !document.querySelector("button:active") && document.getAnimations().every(
    (one) => one.playState !== "running" || one.effect.getComputedTiming().endTime > 1000)"""
_CUT_OFF = """() => [...document.querySelectorAll("html, #result, .baize, .keypad, .cloth")]
    .filter((e) => Math.max(e.scrollHeight - e.clientHeight, e.scrollWidth - e.clientWidth) > 1)
    .map((e) => e.id || e.className || "page")"""


class Phone:
    """One tab of the built site."""

    def __init__(self, page, pages):
        self.page, self.pages, self.faults = page, pages, []
        self.result = page.locator("#result")
        self._last = None  # the last tap: its control's box and its time
        page.on("console", self._listen)
        page.on("pageerror", lambda error: self.faults.append(error.message))

    def _listen(self, message):
        if "Traceback" in message.text or "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def open(self, link=""):
        self.page.goto(self.pages.url + link)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("body.ready", timeout=60_000)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def saved_offline(self):
        expect(self.page.locator("#offline")).to_have_text("Ready offline.")
        return self

    def go_offline(self):
        self.saved_offline().pages.stop()
        return self.reload()

    def control(self, name, within="body"):
        """By its whole name, or by its start if that ends with a star."""
        name = str(name)
        area, terms = (
            self.page.locator(within),
            {"name": name.rstrip("*"), "exact": name[-1] != "*"},
        )
        found = area.get_by_role("button", **terms).or_(area.get_by_role("link", **terms))
        return found.or_(area.get_by_role("switch", **terms))

    def _aim(self, control):
        """A player who means to tap something else on the same spot takes a moment over it."""
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if self._last:
            last, when = self._last
            if 0 <= x - last["x"] <= last["width"] and 0 <= y - last["y"] <= last["height"]:
                time.sleep(max(0, when + DOUBLE_TAP - time.monotonic()))
        return box, x, y

    def press(self, control):
        box, _, _ = self._aim(control)
        control.tap()
        self._last = box, time.monotonic()
        return self

    def tap(self, *names, within="body"):
        for name in names:
            self.press(self.control(name, within))
        return self

    def double_tap(self, name, within="body", times=2):
        return self.double_press(self.control(name, within), times)

    def double_press(self, control, times=2):
        """The taps are stamped 120 ms apart, however busy this machine is."""
        time.sleep(DOUBLE_TAP)
        _, x, y = self._aim(control)
        devtools, start = self.page.context.new_cdp_session(self.page), time.time()
        for tap in range(times):
            for kind in ("mousePressed", "mouseReleased"):
                where = {"x": x, "y": y, "button": "left", "clickCount": 1}
                stamp = {"type": kind, "timestamp": start + 0.12 * tap}
                devtools.send("Input.dispatchMouseEvent", where | stamp)
        # Unlike a sleep, this lets Playwright hear of a change to the link.
        self.page.wait_for_timeout(1000 * (DOUBLE_TAP + 0.12 * times))
        return self

    def shows(self, text, where="#result"):
        expect(self.page.locator(where)).to_contain_text(plain_signs(text))
        return self

    def fits(self):
        expect(self.page.locator("#result progress")).to_have_count(0)
        self.page.wait_for_function(_AT_REST)
        assert (self.page.evaluate(_CUT_OFF), self.page.evaluate("scrollY")) == ([], 0)
        return self

    def tap_steadily(self, *names):
        """Tap, and hold that each tap leaves all in view and every key where it was."""
        for name in names:
            self.page.wait_for_function(_AT_REST)
            before = self.page.evaluate(_PLACES)
            expect(self.control(name)).to_be_in_viewport(ratio=1)
            after = self.tap(name).fits().page.evaluate(_PLACES)
            assert [key for key in before if after.get(key, before[key]) != before[key]] == []
        return self
