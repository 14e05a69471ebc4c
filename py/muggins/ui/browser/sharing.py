"""Hands a link or a file to the player, by the share sheet where that is the way."""

import asyncio
from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from muggins.ui.runtime.downloads import Outcome
from muggins.ui.runtime.screen import Download

Tell = Callable[[str, bool], None]  # a notice, and whether it goes by itself
_FILE_LASTS = 60  # seconds for which a download's address stays good


async def _by_share_sheet(shared: dict[str, object]) -> Outcome:
    if not getattr(window.navigator, "share", None):
        return Outcome.NO_SHARE_SHEET
    try:
        await window.navigator.share(to_js(shared))
    except JsException as error:
        return Outcome.CANCELLED if "AbortError" in str(error) else Outcome.FAILED
    return Outcome.DONE


async def share_link(url: str, text: str, tell: Tell) -> None:
    outcome = await _by_share_sheet({"title": "Muggins", "text": text, "url": url})
    if outcome not in (Outcome.DONE, Outcome.CANCELLED):
        await copy(
            f"{text}\n{url}".strip(), tell, "Copied, with a link." if text else "Link copied."
        )


async def copy(text: str, tell: Tell, done: str = "Copied.") -> None:
    try:
        await window.navigator.clipboard.writeText(text)
        tell(done, True)
    except (JsException, AttributeError):
        tell(f"Copy this: {text}", False)


async def save_file(download: Download) -> Outcome:
    kind = to_js({"type": "text/csv" if download.name.endswith(".csv") else "application/json"})
    file = window.File.new(to_js([download.text]), download.name, kind)
    # In an iOS Home Screen app, a download may save nothing, or open with no way back.
    if getattr(window.navigator, "standalone", False):
        return await _by_share_sheet({"files": [file]})
    anchor = document.createElement("a")
    anchor.href, anchor.download = window.URL.createObjectURL(file), download.name
    anchor.click()
    asyncio.get_event_loop().call_later(_FILE_LASTS, window.URL.revokeObjectURL, anchor.href)
    return Outcome.DONE  # a page is told nothing more of a download
