"""A count and its audit, line by line."""

from collections.abc import Iterable
from dataclasses import dataclass

from muggins.referee import verdict
from muggins.referee.audit import Audit
from muggins.referee.combinations import KINDS, Combination
from muggins.referee.miscounts import clear_favourite
from muggins.referee.show import Count
from muggins.referee.words import capital, plural
from muggins.ui.runtime.nodes import Node, h

from .cards import smalls
from .controls import button, classes, fold, note
from .result import figure, result


@dataclass(frozen=True)
class Light:
    """Light the cards of one line. With no name, no card is lit."""

    name: str = ""
    places: tuple[int, ...] = ()


UNLIT = Light()
_LONG = 80  # characters: a longer count is set smaller, so that it fits the table


def _mid_sentence(text: str) -> str:
    return text[0].lower() + text[1:]


def likeliest(audit: Audit) -> str:
    """Return the likeliest miscount as a sentence, or "" if there is none."""
    return f"A guess: {_mid_sentence(audit.guesses[0].text)}." if audit.guesses else ""


def tone_of(audit: Audit) -> str:
    return "miss" if audit.missed else "bad" if audit.overcount else "good"


def verdict_of(audit: Audit, ruling: str, notes: Iterable[str] = ()) -> Node:
    return result(
        [figure("Worth", audit.actual), verdict.gap(audit)],
        h("strong", ruling),
        f"Provisional. {audit.count.doubt}" if audit.count and audit.provisional else None,
        *notes,
        tone=tone_of(audit),
    )


def _light_key(label: list[Node], light: Light, lit: Light, look: str) -> Node:
    """Return a key that lights its cards, or puts them out again."""
    return button(label, UNLIT if light == lit else light, look, aria_pressed=light == lit)


def spoken(count: Count) -> Node:
    said = f"{capital(count.spoken)}."
    return h(f"span.spoken.{classes(long=len(said) > _LONG)}", said)


def chip_title(one: Combination) -> str:
    return f"{capital(one.kind)} {one.points}"


def _chip(one: Combination, lit: Light) -> Node:
    label = [h("span", chip_title(one)), smalls(one.cards)]
    return _light_key(label, Light(one.kind, one.places), lit, "chip")


def chips(count: Count, lit: Light) -> Node:
    """Return every combination, small enough to lie on the table. A tap lights its cards."""
    keys = [_chip(one, lit) for one in count.combinations]
    return h("div#chips", keys, role="group", aria_label="Every point")


def in_rank_order(count: Count) -> list[Combination]:
    """Return the combinations by kind, in an order that depends only on the ranks."""
    rising = sorted(range(len(count.cards)), key=lambda place: count.cards[place].rank)
    return sorted(
        count.combinations,
        key=lambda one: (KINDS.index(one.kind), sorted(map(rising.index, one.places))),
    )


def rising_chips(count: Count, lit: Light) -> list[Node]:
    """Return a chip for each combination, with its cards from low to high."""
    keys = []
    for one in in_rank_order(count):
        places = tuple(sorted(one.places))
        cards = sorted((count.cards[place] for place in places), key=lambda card: card.rank)
        keys.append(_chip(one._replace(cards=tuple(cards), places=places), lit))
    return keys


def guess(audit: Audit, lit: Light) -> Node | None:
    """Return one guess at the mistake, if any stands out. A tap lights its cards."""
    best = clear_favourite(audit.guesses)
    if best is None:
        return None
    lead = "Perhaps they missed" if audit.missed else "Perhaps it was"
    label = [h("span", f"{lead} {_mid_sentence(best.text)}.")]
    return h("div#guess", _light_key(label, Light("guess", best.places), lit, "line"))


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
        h("li", h("b", f"{name}: {value}"), note(f"Passes when: {_mid_sentence(test)}"))
        for name, value, test in steps
    ]
    return fold("Six-step checklist", h("ol.steps", items))
