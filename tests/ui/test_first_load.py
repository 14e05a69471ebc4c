"""A first visit waits for every module that Count imports."""

import subprocess
import sys

from muggins.site.runtime import PACKAGE

# As on the page, the package's own __init__, which imports the whole library, does not run.
FIRST_VIEW = """import sys, types
sys.modules["muggins"] = types.ModuleType("muggins")
sys.modules["muggins"].__path__ = [sys.argv[1]]
from muggins.ui.first_paint import first_view
first_view()
print(*sys.modules)"""


def test_count_opens_without_the_code_of_games_or_advice():
    printed = subprocess.check_output([sys.executable, "-c", FIRST_VIEW, PACKAGE], text=True)
    folders = {name.split(".")[1] for name in printed.split() if name.startswith("muggins.")}
    assert folders == {"notation", "odds", "records", "referee", "ui", "work"}
