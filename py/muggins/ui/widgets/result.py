"""The answer, which comes first on every screen and is read out when it changes."""

from muggins.ui.runtime.jobs import Working
from muggins.ui.runtime.nodes import Child, Node, h


def result(headline: Child, *lines: Child, tone: str = "plain") -> Node:
    """Return the answer. Its tone (plain, prompt, good, miss or bad) only echoes its words."""
    said = [h("p", line, " ") if line else None for line in lines]
    return h(f"div#result.{tone}", h("h2", headline), " ", said, role="status", tabindex=0)


def figure(label: str, number: object) -> Node:
    """Return a large numeral, for the start of a headline."""
    return h("span.figure", h("small", label), " ", h("b", str(number)), h("span.unseen", "."), " ")


def problem(message: object) -> Node:
    return result("That won't work", str(message), tone="bad")


def working(headline: str, job: Working) -> Node:
    return result(headline, h("progress", value=job.done, aria_label="Progress"), tone="prompt")
