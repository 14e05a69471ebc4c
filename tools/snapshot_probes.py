"""JavaScript expressions that ask a page about its snapshot. Each gives a promise."""

_CACHE = """`muggins:quick:${new URL(".", location.href)}`"""

# A snapshot's address starts with its build, so one from before an update does not count.
IS_MADE = f"""caches.open({_CACHE}).then((cache) => cache.keys()).then((keys) => {{
    const build = encodeURIComponent(document.getElementById("downloads").dataset.build);
    return keys.some((key) => key.url.includes(`/snapshot?${{build}}`));
}})"""

# Only a Python that was restored from a snapshot has imported this module.
WAS_RESTORED = """new Promise((done) => {
    const script = Object.assign(document.createElement("script"), { type: "py" });
    script.textContent = `import js, sys; js.wasRestored = "muggins.ui.preload" in sys.modules`;
    script.addEventListener("py:done", () => done(window.wasRestored));
    document.body.append(script);
})"""

# A driven WebKit keeps caches in memory, and empties one that no page is holding.
HOLD = f"caches.open({_CACHE}).then((cache) => void (window.held = cache))"

DELETE = f"caches.delete({_CACHE})"
