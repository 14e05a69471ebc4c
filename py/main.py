"""PyScript's entry point: wiring only. Handlers sit on the root and dispatch by attribute."""

from pyscript import when, window

from muggins.ui.browser import Page

page = Page()
when("click", "#root")(page.on_click)
when("input", "#root")(page.on_input)
when("hashchange", window)(page.on_link)
when("storage", window)(page.refresh)
page.start()
