"""What has been entered on the Count screen."""

from dataclasses import dataclass, replace
from typing import Any

from ....records.settings import parse_switch
from ....referee.notation import Layout, parse_cards, write_cards, write_layout
from ....referee.rules import Rules, check_choice
from ....referee.suits import ALL, HELD, MIXED
from ....referee.worksheet import FIELDS
from ...links import Params
from ...screen import Context, Fresh, Step
from ...widgets import entry
from ...widgets.entry import Entry, Slots

# Kept as typed, and written to the link under the same names.
_TEXTS = "declared called one_suit jack nineteen seat dealer without at_least doubt".split()
_CHOICES = {
    "one_suit": (MIXED, HELD, ALL),
    "jack": ("yes", "no"),
    "nineteen": ("number",),
    "seat": ("pone", "second", "third", "dealer"),
    "dealer": ("me", "them"),
}


@dataclass(frozen=True)
class Model:
    entry: Entry = Entry()  # noqa: RUF009 - frozen
    crib: bool = False
    declared: str = ""
    called: str = ""
    one_suit: str = ""  # these two answer for suits that were left out
    jack: str = ""
    nineteen: str = ""
    seat: str = ""
    dealer: str = ""
    without: str = ""  # cards seen, for the odds
    at_least: str = ""
    doubt: str = ""  # the entry on the board that is being recounted
    worksheet: bool = False
    subtotals: tuple[str, ...] = ("",) * len(FIELDS)
    lit: str = ""

    def slots(self, rules: Rules) -> Slots:
        return Slots(self.entry, rules.held(self.crib))


def seats(rules: Rules) -> list[str]:
    """In counting order."""
    return [*_CHOICES["seat"][: rules.form.players - 1], "dealer"]


def start(params: Params, context: Context) -> Model:
    for name, choices in _CHOICES.items():
        if params.get(name):
            check_choice(f'"{name.replace("_", "-")}"', params[name], choices)
    crib = parse_switch(params.get("crib", "off"), "crib")
    subtotals = tuple(params.get(name, "") for name in FIELDS)
    texts: dict[str, Any] = {name: params.get(name, "") for name in _TEXTS}
    return Model(
        Entry.from_link(params, context.rules.held(crib)),
        crib,
        worksheet=any(subtotals),
        subtotals=subtotals,
        **texts,
    )


def params(model: Model, context: Context) -> Params:
    if model.worksheet:
        found = {name: text or "0" for name, text in zip(FIELDS, model.subtotals, strict=True)}
    else:
        found = model.slots(context.rules).params()
    return found | {"crib": "on" * model.crib} | {name: getattr(model, name) for name in _TEXTS}


def update(model: Model, action: str, value: str, context: Context) -> Model | Step[Model]:
    if action in entry.ACTIONS:
        changed = model.slots(context.rules).update(action, value)
        if changed.text != model.entry.text:
            model = replace(model, one_suit="", jack="", nineteen="", lit="")
        return replace(model, entry=changed)
    if action in FIELDS:
        old = dict(zip(FIELDS, model.subtotals, strict=True))
        return replace(model, subtotals=tuple((old | {action: value}).values()))
    if action == "see":
        seen = parse_cards(model.without)
        (card,) = parse_cards(value)
        kept = [other for other in seen if other != card]
        return replace(model, without=write_cards(kept if card in seen else [*seen, card]))
    if action == "crib":
        return replace(model, crib=value == "crib", one_suit="", lit="")
    if action == "worksheet":
        return replace(model, worksheet=value == "on")
    if action == "clear":
        asked = Model(crib=model.crib, declared=model.declared, doubt=model.doubt)
        fresh = asked if model.doubt and model.entry.text else Model(worksheet=model.worksheet)
        return Step(fresh, Fresh())
    if action == "next":
        return Step(_next_hand(model, context.rules), Fresh())
    if action == "declared":
        return replace(model, declared=value, nineteen="", lit="")
    if action in _CHOICES and value == getattr(model, action):
        value = ""  # a second tap takes an answer back
    change: dict[str, Any] = {"lit": "", action: value}
    return replace(model, **change)


def _next_hand(model: Model, rules: Rules) -> Model:
    """Pone, dealer and crib share a cut. After the crib, the deal passes."""
    if model.crib:
        passed = {"me": "them", "them": "me"}.get(model.dealer, "")
        return Model(seat="pone", dealer=passed if rules.form.sides == 2 else "")
    order = seats(rules)
    later = order[order.index(model.seat) + 1 if model.seat in order else 1 :]
    cut = Entry(write_layout(Layout(cut=model.slots(rules).layout.cut)))
    return Model(cut, crib=not later, seat=[*later, "dealer"][0], dealer=model.dealer)
