"""The app in a browser: events in; repaints, links and other effects out."""

import asyncio
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from random import Random
from time import perf_counter, time
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from muggins.ui.app import App
from muggins.ui.first_paint import first_view
from muggins.ui.runtime import downloads
from muggins.ui.runtime.garbage import is_sweep_due, put_off_sweeps, sweep
from muggins.ui.runtime.jobs import FAULT, PROGRESS_EVERY
from muggins.ui.runtime.messages import decode
from muggins.ui.runtime.nodes import diff, to_html
from muggins.ui.runtime.screen import Copy, Download, Print, Send, Top

from .dom import apply
from .local_storage import LocalStorage, SessionStorage
from .sharing import copy, save_file, share_link

_AFTER_THE_FRAME = 0.02  # seconds


class Page:
    def __init__(self) -> None:
        self.root = document.getElementById("root")
        self.app = App(
            self, LocalStorage(), Random(), time, SessionStorage(), window.navigator.language
        )
        self.shown = first_view()  # the build has already drawn this
        self._link = window.location.hash  # the last one that the app knows of
        self._working = False
        self._alarm: asyncio.TimerHandle | None = None
        self._awake = False
        self._was_tapped = False  # WebKit refuses a wake lock that no tap came before
        self._wake_lock: Any = None
        self._tasks: set[asyncio.Future[None]] = set()

    def start(self) -> None:
        """Take the links, taps and typing that came before Python was up, in their order."""
        put_off_sweeps()
        with self._guarded():
            for name, value in window.muggins.handOver().to_py():
                if name == "link":
                    self.set_link(value, fresh=False)
                    self.app.open(value)
                elif (message := decode(self.app.view(), name, value)) is not None:
                    self.app.send(message)

    def _send(self, name: str, given: str | bytes | None = None) -> None:
        if (message := decode(self.shown, name, given)) is not None:
            self.app.send(message)

    def on_click(self, event: Any) -> None:
        self._was_tapped = True
        if target := event.target.closest("button[data-do], rect[data-do]"):
            with self._guarded():
                self._send(target.getAttribute("data-do"))

    def on_input(self, event: Any) -> None:
        box = event.target
        if box.type == "file":
            self._spawn(self._take_file, box)
        elif not box.hasAttribute("data-when-done"):
            with self._guarded():
                self._send(box.id, box.value)

    def on_change(self, event: Any) -> None:
        if event.target.hasAttribute("data-when-done"):
            with self._guarded():
                self._send(event.target.id, event.target.value)

    def on_link(self) -> None:
        self._link = window.location.hash
        with self._guarded():
            self.app.open(self._link)
        window.scrollTo(0, 0)

    def refresh(self) -> None:
        """Another tab has written to the store, or this one is back in view."""
        with self._guarded():
            self.app.refresh()
            self._awake = False  # a hidden tab loses its wake lock

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Repaint after a change. A fault of ours gives a message, and the app goes on."""
        try:
            yield
            self._paint()
        except Exception as error:
            self.log(error)
            self.app.recover(FAULT.format(type(error).__name__))
            self.shown = self.app.view()
            self.root.innerHTML = to_html(self.shown)

    def _paint(self) -> None:
        view = self.app.view()
        focused = document.activeElement
        apply(self.root.firstChild, diff(self.shown, view))
        self.shown = view
        self.app.tend_indexes()
        if self.app.scheduler.busy and not self._working:
            self._working = True
            self._spawn(self._work)
        if is_sweep_due():
            asyncio.get_event_loop().call_later(_AFTER_THE_FRAME, self._sweep)
        if self._alarm:
            self._alarm.cancel()
        if (wake := self.app.next_wake) is not None:
            self._alarm = asyncio.get_event_loop().call_later(max(0, wake - time()), self._wake)
        if self._was_tapped and self._awake != self.app.keeps_awake:
            self._awake = not self._awake
            self._spawn(self._hold_wake_lock)
        lost = focused and (not focused.isConnected or getattr(focused, "disabled", False))
        if lost and (result := document.getElementById("result")):
            result.focus(to_js({"preventScroll": True}))

    def _sweep(self) -> None:
        if is_sweep_due() and not self.app.scheduler.busy:
            sweep()

    def _wake(self) -> None:
        with self._guarded():
            self.app.tick()

    def log(self, fault: Exception) -> None:
        window.console.error("".join(traceback.format_exception(fault)))

    def set_link(self, fragment: str, fresh: bool) -> None:
        # A link that has just been followed is announced a moment later, and must not be undone.
        if self._link == window.location.hash and fragment != self._link:
            with suppress(JsException):  # Safari limits how often; the next tap catches up
                (window.history.pushState if fresh else window.history.replaceState)(
                    None, "", fragment
                )
            self._link = window.location.hash
            if fresh:
                window.scrollTo(0, 0)

    def perform(self, effect: Send | Copy | Download | Top | Print) -> None:
        if isinstance(effect, Top):
            window.scrollTo(0, 0)
        elif isinstance(effect, Print):
            window.setTimeout(window.print)  # it holds the page, so Python must have returned
        elif isinstance(effect, Send):
            url = window.location.href.partition("#")[0] + effect.fragment
            self._spawn(share_link, url, effect.text, self._tell)
        elif isinstance(effect, Copy):
            self._spawn(copy, effect.text, self._tell)
        else:
            self._spawn(self._save, effect)

    async def _save(self, download: Download) -> None:
        outcome = await save_file(download)
        with self._guarded():
            downloads.conclude(self.app, download, outcome)

    def _tell(self, notice: str, is_passing: bool) -> None:
        with self._guarded():
            self.app.tell(notice, is_passing)

    def _spawn(self, work: Callable[..., Any], *args: object) -> None:
        task = asyncio.ensure_future(work(*args))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _work(self) -> None:
        """Drive long jobs between frames. A plain sleep yields; scheduler.yield starves paint."""
        scheduler = self.app.scheduler
        while scheduler.busy:
            repaint = perf_counter() + PROGRESS_EVERY
            with self._guarded():
                while scheduler.busy and perf_counter() < repaint:
                    # A job's slices would make a movement stutter, so they wait for its end.
                    is_moving = window.muggins.isMoving()
                    await asyncio.sleep(_AFTER_THE_FRAME if is_moving else 0)
                    if not is_moving:
                        self.app.tick()
        self._working = False

    async def _hold_wake_lock(self) -> None:
        try:
            lock = await window.navigator.wakeLock.request("screen") if self._awake else None
            lock, self._wake_lock = self._wake_lock, lock
            if lock:
                await lock.release()
        except (JsException, AttributeError):  # refused or absent: ask again at the next tap
            self._awake = self._was_tapped = False

    async def _take_file(self, chooser: Any) -> None:
        from muggins.records.backup.archive import MOST_BYTES

        try:
            start = chooser.files.item(0).slice(0, MOST_BYTES + 1)  # enough to see it is too big
            data = (await start.arrayBuffer()).to_bytes()
        except (JsException, AttributeError):
            data = b""
        chooser.value = ""  # so that the same file can be chosen again
        with self._guarded():
            self._send(chooser.id, data)
