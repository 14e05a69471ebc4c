"""A count and its audit, line by line."""

from collections.abc import Iterable
from dataclasses import dataclass

from muggins.referee import verdict
from muggins.referee.audit import Audit
from muggins.referee.show import Count
from muggins.referee.words import capital, plural
from muggins.ui.runtime.nodes import Child, Node, h

from .cards import smalls
from .controls import button, classes, fold, note, panel
from .result import figure, result


@dataclass(frozen=True)
class Light:
    """Light the cards of one line. With no name, no card is lit."""

    name: str = ""
    places: tuple[int, ...] = ()


UNLIT = Light()
_LONG = 80  # characters: a longer count is set smaller, so that it fits the table


def likeliest(audit: Audit) -> str:
    return "".join(
        f"A guess: {guess.text[0].lower()}{guess.text[1:]}." for guess in audit.guesses[:1]
    )


def tone_of(audit: Audit) -> str:
    return "miss" if audit.missed else "bad" if audit.overcount else "good"


def verdict_of(audit: Audit, ruling: str, notes: Iterable[str] = ()) -> Node:
    return result(
        [figure("Worth", audit.actual), verdict.gap(audit)],
        h("strong", ruling),
        f"Provisional. {audit.count.doubt}"
        if audit.count and audit.provisional
        else likeliest(audit),
        *notes,
        tone=tone_of(audit),
    )


def _line(name: str, places: tuple[int, ...], lit: Light, *parts: Child) -> Node:
    """Return a line that lights its cards, or puts them out again."""
    on = Light(name, places) == lit
    return h("li", button(parts, UNLIT if on else Light(name, places), "line", aria_pressed=on))


def spoken(count: Count) -> Node:
    said = f"{capital(count.spoken)}."
    return h(f"span.spoken.{classes(long=len(said) > _LONG)}", said)


def breakdown(count: Count, lit: Light) -> Node:
    lines = [
        _line(
            one.kind,
            one.places,
            lit,
            h("span.kind", capital(one.kind)),
            smalls(one.cards),
            h("b.points", one.points),
        )
        for one in count.combinations
    ]
    return panel(
        "Every point",
        h("ul#combinations.lines", lines),
        note(f"{count.summary}. Tap a line to light its cards.")
        if lines
        else note("There are none."),
    )


def chips(count: Count, lit: Light) -> Node:
    """Return every combination, small enough to lie on the table. A tap lights its cards."""
    keys = []
    for one in count.combinations:
        light = Light(one.kind, one.places)
        label = [h("span", f"{capital(one.kind)} {one.points}"), smalls(one.cards)]
        keys.append(
            button(label, UNLIT if light == lit else light, "chip", aria_pressed=light == lit)
        )
    return h("div#chips", keys, role="group", aria_label="Every point")


def guesses(audit: Audit, lit: Light) -> Node | None:
    lines = [
        _line(f"guess{at}", guess.places, lit, h("span", guess.text))
        for at, guess in enumerate(audit.guesses)
    ]
    if not lines:
        return None
    return panel(
        "What was missed? A guess" if audit.missed else "Why too many? A guess",
        h("ol#guesses.lines", lines),
        note("Only the total was declared, so any of these could be it. The likeliest is first."),
    )


def checklist(audit: Audit, crib: bool) -> Node | None:
    found = audit.subtotals
    if found is None:
        return None
    if audit.rules.flush_points(crib, with_cut=False):
        flush = "Every held card is of one suit. The cut adds 1 if it matches."
    else:
        flush = "In the crib, every card and the cut are of one suit."
    gap = f"{audit.overcount} too many" if audit.overcount else f"{audit.missed} missed"
    steps = [
        ("Declared", audit.declared, "It is the score as first said or pegged, not as corrected."),
        (
            "Fifteens",
            f"{plural(found.fifteens // 2, 'way')}, {found.fifteens}",
            "Every distinct group of cards that adds up to 15 is counted once.",
        ),
        (
            "Pairs and runs",
            f"{found.pairs} + {found.runs}",
            "Each run counts once for each choice of cards, and no pair is lost inside it.",
        ),
        ("Flush", found.flush, flush),
        ("Nobs", found.nobs, "A held jack is of the cut's suit."),
        ("Difference", gap, f"The true {audit.actual} equals the declared {audit.declared}."),
    ]
    items = [
        h("li", h("b", f"{name}: {value}"), note(f"Passes when: {test[0].lower()}{test[1:]}"))
        for name, value, test in steps
    ]
    return fold("Six-step checklist", h("ol.steps", items))
