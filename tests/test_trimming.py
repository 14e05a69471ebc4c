"""The build refuses an app that imports what the page's Python lacks."""

import ast

import pytest

from muggins.site.bytecode import refuse_trimmed_imports

TRIMMED = ("shutil.py", "zipfile/", "logging/__init__.py")


def check(source):
    refuse_trimmed_imports({"muggins/new.py": ast.parse(source)}, TRIMMED)


@pytest.mark.parametrize(
    "source",
    ["import shutil", "from zipfile import ZipFile", "def later():\n    import os, logging"],
)
def test_an_import_of_a_trimmed_module_stops_the_build(source):
    check("import os\nfrom . import shutil")
    with pytest.raises(ImportError, match=r"muggins/new\.py imports \w+, which site/trimming"):
        check(source)
