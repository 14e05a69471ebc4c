from playwright.sync_api import expect


class Phone:
    """One tab of the built site."""

    def __init__(self, page, pages):
        self.page, self.pages, self.faults = page, pages, []
        self.result = page.locator("#result")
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
        area, terms = self.page.locator(within), {"name": str(name), "exact": True}
        return area.get_by_role("button", **terms).or_(area.get_by_role("link", **terms))

    def tap(self, *names, within="body"):
        for name in names:
            self.control(name, within).tap()
        return self

    def shows(self, text, where="#result"):
        expect(self.page.locator(where)).to_contain_text(text)
        return self
