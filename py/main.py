"""PyScript's entry point: wiring only. Handlers sit on the root and dispatch by attribute."""

import gc
from pathlib import Path

from pyscript import document, when, window

from muggins.analysis import tables
from muggins.ui.browser.page import Page

tables.folder = Path("tables")  # where pyscript.toml puts them
gc.set_threshold(
    50_000
)  # a search makes many objects that last, and is slowed by each sweep of them
page = Page()
when("click", "#root")(page.on_click)
when("input", "#root")(page.on_input)
when("change", "#root")(page.on_change)
when("hashchange", window)(page.on_link)
when("storage", window)(page.refresh)
when("visibilitychange", document)(page.refresh)
page.start()
