"""PyScript's entry point: wiring only. Handlers sit on the root and dispatch by attribute."""

import random
from pathlib import Path

from pyscript import document, when, window

from muggins.engine import tables
from muggins.ui.browser.page import Page

random.seed()  # or every launch from one snapshot would draw the same numbers
tables.folder = Path("tables")  # where pyscript.toml puts them
page = Page()
# `when` binds only to elements that exist, and never frees a handler, so no control has its own.
when("click", "#root")(page.on_click)
when("input", "#root")(page.on_input)
when("change", "#root")(page.on_change)
when("hashchange", window)(page.on_link)
when("storage", window)(page.refresh)
when("visibilitychange", document)(page.refresh)
page.start()
