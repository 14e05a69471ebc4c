"""A tab that Playwright does not manage. In its own tabs it keeps a copy of every download and
holds the service worker awake, which would be counted as the app's memory. Linux only."""

import json
import re
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

PATIENCE = 300  # seconds
_READY = """async () => {
    while (document.querySelector("#offline")?.textContent !== "Ready offline.")
        await new Promise((done) => setTimeout(done, 100));
}"""


class BareTab:
    def __init__(self, browser: Browser, slowdown: int) -> None:
        self._devtools = browser.new_browser_cdp_session()
        self._answers: list[dict[str, Any]] = []
        self._devtools.on(
            "Target.receivedMessageFromTarget",
            lambda event: self._answers.append(json.loads(event["message"])),
        )
        target = self._devtools.send("Target.createTarget", {"url": "about:blank"})
        self._session = self._devtools.send("Target.attachToTarget", target)
        size = {"width": 390, "height": 844, "deviceScaleFactor": 1, "mobile": False}
        self.send("Emulation.setDeviceMetricsOverride", **size)
        self.send("Emulation.setCPUThrottlingRate", rate=slowdown)

    def send(self, method: str, **params: object) -> Any:
        self._answers.clear()
        message = json.dumps({"id": 1, "method": method, "params": params})
        self._devtools.send("Target.sendMessageToTarget", self._session | {"message": message})
        deadline = time.monotonic() + PATIENCE
        while not (answer := next((one for one in self._answers if "id" in one), None)):
            if time.monotonic() > deadline:
                raise TimeoutError(method)
            time.sleep(0.1)
            self._devtools.send("Browser.getVersion")  # events arrive only during a call
        if "error" in answer or "exceptionDetails" in answer["result"]:
            raise RuntimeError(answer)
        return answer["result"]

    def load(self, url: str) -> None:
        """By way of a blank page, so that it is a new load whatever the tab was showing."""
        for address in ("about:blank", url):
            self.send("Page.navigate", url=address)
        self.call(_READY)

    def call(self, function: str, *args: object) -> Any:
        expression = f"({function})(...{json.dumps(args)})"
        # As after a real tap, the page may then play its sounds.
        terms = {"awaitPromise": True, "returnByValue": True, "userGesture": True}
        ran = self.send("Runtime.evaluate", expression=expression, **terms)
        return ran["result"].get("value")

    def megabytes(self) -> float:
        """What the tab's process holds, with its fair share of what it shares with others."""
        self.send("HeapProfiler.collectGarbage")
        running = self._devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        maps = [Path(f"/proc/{p['id']}/smaps_rollup") for p in running if p["type"] == "renderer"]
        return max(int(re.findall(r"Pss: +(\d+)", path.read_text())[0]) for path in maps) / 1024
