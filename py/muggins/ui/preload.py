"""What a snapshot of the page's Python holds: the app's code, imported but never started."""

import gc
from importlib import import_module
from zipfile import ZipFile

from .first_paint import first_view

# These reach into the page, so each launch imports them for itself.
_NEEDS_THE_PAGE = ("pyscript/", "muggins/ui/browser/")
_FOR_PYSCRIPT = ("asyncio", "base64", "html", "inspect")


def preload(archive: str) -> None:
    with ZipFile(archive) as app:
        paths = [path for path in app.namelist() if not path.startswith(_NEEDS_THE_PAGE)]
    names = [path.removesuffix(".pyc").removesuffix("/__init__") for path in paths]
    for name in (*_FOR_PYSCRIPT, *names):
        import_module(name.replace("/", "."))
    first_view()  # this fills the caches that every launch needs
    gc.collect()
    gc.freeze()
