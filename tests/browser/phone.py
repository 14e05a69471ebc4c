import time
from functools import cached_property

from playwright.sync_api import expect

from muggins.ui.runtime.nodes import plain_signs

DOUBLE_TAP = 0.42  # seconds: just longer than the page takes for one
# With this, a snapshot is made only when a test says so.
HOLD_THE_SNAPSHOT = """{
    const later = setTimeout;
    window.setTimeout = (call, ...rest) =>
        call.name === "keepForNextTime" ? void (window[call.name] = call) : later(call, ...rest);
}"""
_RUN_PYTHON = """(source) => new Promise((done) => {
    const script = Object.assign(document.createElement("script"), { type: "py" });
    script.addEventListener("py:done", () => done());
    document.body.append(Object.assign(script, { textContent: source }));
})"""
_PLACES = """Object.fromEntries([...document.querySelectorAll(".keypad button")].map(
    (key) => [key.dataset.do.replace(/(Tap|Lay)Rank|on=\\w+/, ""), key.getBoundingClientRect()])
    .filter(([_, box]) => box.width).map(([name, box]) => [name, JSON.stringify(box)]))"""
# It waits for work and movement to end, and then gives what SCRIPT does.
_AT_REST = """async () => {
    const isBrief = (one) => one.effect.getComputedTiming().endTime <= 1000;
    const isBusy = () => document.querySelector("button:active, #result progress")
        || document.getAnimations().some((one) => one.playState === "running" && isBrief(one));
    for (const end = Date.now() + 30000; isBusy(); ) {
        if (Date.now() > end) throw new Error("The page never came to rest.");
        await new Promise((done) => setTimeout(done, 25));
    }
    return SCRIPT;
}"""
_CUT_OFF = """[...document.querySelectorAll("html, #result, .baize, .keypad, .cloth")]
    .filter((e) => Math.max(e.scrollHeight - e.clientHeight, e.scrollWidth - e.clientWidth) > 1)
    .map((e) => e.id || e.className || "page")"""
# Where a control is, if a finger could tap it this instant. It also listens for the click.
_IN_REACH = """(found) => {
    const key = found[0];
    if (found.length !== 1 || !key.matches("#root :not(:disabled, [aria-disabled=true])")) return;
    const moves = (one) => one.playState === "running" && one.effect.target.contains(key);
    const { x, y, width, height } = key.getBoundingClientRect();
    const touched = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!key.contains(touched) || document.getAnimations().some(moves)) return;
    window.tapped = new Promise((done) => {
        addEventListener("click", () => setTimeout(done, 0, true), { capture: true, once: true });
        setTimeout(done, 20000, false);
    });
    return { x, y, width, height, name: key.dataset.do, repeats: "repeats" in key.dataset };
}"""


def _middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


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

    def run_python(self, source):
        """PyScript runs it beside main.py, in the same interpreter."""
        self.page.evaluate(_RUN_PYTHON, source)
        return self

    def set_font(self, size):
        """The browser's default size of text, in pixels."""
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})

    def set_safe_area(self, insets):
        self._devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def saved_offline(self):
        expect(self.page.locator("#offline")).to_have_text("Ready offline.")
        return self

    def make_a_snapshot(self):
        with self.page.expect_worker(lambda one: "snapshot" in one.url) as worker:
            self.page.evaluate("keepForNextTime()")
        with worker.value.expect_event("close", timeout=120_000):
            pass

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

    def _take_a_moment(self, box):
        """A player who means a second tap on the same spot or key waits. True if there was need."""
        if not self._last:
            return False
        (last, when), (x, y) = self._last, _middle(box)
        if box.get("name") and box["name"] == last.get("name"):
            is_echo = not box["repeats"]
        else:
            is_echo = 0 <= x - last["x"] <= last["width"] and 0 <= y - last["y"] <= last["height"]
        wait = is_echo * max(0, when + DOUBLE_TAP - time.monotonic())
        time.sleep(wait)
        return wait > 0

    def _aim(self, control):
        control.scroll_into_view_if_needed()
        self._take_a_moment(box := control.bounding_box())
        return box

    def press(self, control):
        """Playwright's own tap waits and scrolls, but costs several times as much as a touch."""
        box = control.evaluate_all(_IN_REACH)
        if box and self._take_a_moment(box):
            box = control.evaluate_all(_IN_REACH)
        if box:
            self.page.touchscreen.tap(*_middle(box))
            assert self.page.evaluate("window.tapped"), "The browser made no click of the tap."
        else:
            box = self._aim(control)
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
        x, y = _middle(control.evaluate_all(_IN_REACH) or self._aim(control))
        start = time.time()
        for tap in range(times):
            for kind in ("mousePressed", "mouseReleased"):
                where = {"x": x, "y": y, "button": "left", "clickCount": 1}
                stamp = {"type": kind, "timestamp": start + 0.12 * tap}
                self._devtools.send("Input.dispatchMouseEvent", where | stamp)
        # Unlike a sleep, this lets Playwright hear of a change to the link.
        self.page.wait_for_timeout(1000 * (DOUBLE_TAP + 0.12 * times))
        return self

    def shows(self, text, where="#result"):
        expect(self.page.locator(where)).to_contain_text(plain_signs(text))
        return self

    def at_rest(self, script):
        return self.page.evaluate(_AT_REST.replace("SCRIPT", script))

    def fits(self):
        assert self.at_rest(f"[{_CUT_OFF}, scrollY]") == [[], 0]
        return self

    def tap_steadily(self, *names):
        """Tap, and hold that each tap leaves all in view and every key where it was."""
        before = self.at_rest(_PLACES)
        for name in names:
            expect(self.control(name)).to_be_in_viewport(ratio=1)
            after = self.tap(name).fits().page.evaluate(_PLACES)
            assert [key for key in before if after.get(key, before[key]) != before[key]] == []
            before = after
        return self
