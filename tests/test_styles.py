"""The styles work in the oldest admitted browsers: Safari 16.4, Chrome 112, Firefox 121."""

import re

import pytest

from muggins.site.markup import stylesheet
from muggins.site.runtime import SOURCES

CSS = stylesheet(SOURCES / "static" / "css")
RULES = re.findall(r"([^{}]+)\{([^{}]*)\}", CSS)
# At least one of those browsers lacks each of these, by MDN's tables.
TOO_NEW = [
    r"\b(un)?safe (center|start|end|flex-)",
    r"@(property|starting-style|scope|view-transition|container style)",
    r"\b(light-dark|linear|round|mod|rem|abs|sign|pow|anchor|calc-size)\(",
    r"\b(rgb|hsl|oklch)\(from ",
    r"\b(text-wrap|text-box|field-sizing|content-visibility|transition-behavior|zoom):",
    r"\bscrollbar-(width|color|gutter):",
    r"\bsubgrid\b",
    r"\d(r?cap|rlh|rex|rch)\b",
    r":(user-valid|user-invalid|popover-open|dir\(|nth-child\([^)]* of )",
    r"[{;]\s*&",  # a nested rule
]
PREFIXED = ("user-select", "mask", "backdrop-filter", "text-size-adjust", "print-color-adjust")


@pytest.mark.parametrize("feature", TOO_NEW)
def test_nothing_is_too_new(feature):
    assert not re.search(feature, CSS)


def test_what_needs_a_prefix_has_one():
    for selector, body in RULES:
        names = re.findall(r"([\w-]+):", body)
        lacking = [n for n in names if n.startswith(PREFIXED) and f"-webkit-{n}" not in names]
        assert not lacking, selector


def test_a_box_that_scrolls_does_not_centre_its_top_out_of_reach():
    for selector, body in RULES:
        if "overflow: auto" in body:
            assert not re.search("(align|place)-content: center", body), selector
