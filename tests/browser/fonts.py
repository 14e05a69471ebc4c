"""The fonts that the tests bring, so that no result depends on those of the machine.

They are pinned in package.json for development only. Chromium is told of them through fontconfig,
which it uses on Linux.
"""

import os
from typing import NamedTuple
from xml.sax.saxutils import escape

from muggins.site import runtime


class Fonts(NamedTuple):
    sans: str
    serif: str


NARROW = Fonts("Roboto", "Tinos")
WIDE = Fonts("DejaVu Sans", "Noto Serif")
# Every pair falls back on DejaVu for signs such as the suits.
_FOLDERS = {
    "DejaVu Sans": "dejavu-fonts-ttf/ttf",
    "Noto Serif": "@expo-google-fonts/noto-serif",
    "Roboto": "@expo-google-fonts/roboto",
    "Tinos": "@expo-google-fonts/tinos",
}
_CONFIG = """<fontconfig>
{folders}
<cachedir>{cache}</cachedir>
<match>
  <test name="family"><string>Georgia</string></test>
  <edit name="family" mode="assign" binding="strong"><string>{serif}</string></edit>
</match>
<match><edit name="family" mode="append"><string>{sans}</string></edit></match>
<match><edit name="hinting" mode="assign"><bool>false</bool></edit></match>
</fontconfig>"""


def environment(fonts, scratch):
    """Return the environment of a browser that has these fonts in place of the machine's."""
    modules, config = runtime.install(dev=True), scratch / "fonts.conf"
    folders = {modules / _FOLDERS[family] for family in (*fonts, WIDE.sans)}
    listed = "".join(f"<dir>{escape(str(folder))}</dir>" for folder in sorted(folders))
    cache = escape(str(modules.parent / "font-cache"))
    config.write_text(_CONFIG.format(folders=listed, cache=cache, **fonts._asdict()), "utf-8")
    return {**os.environ, "FONTCONFIG_FILE": str(config)}
