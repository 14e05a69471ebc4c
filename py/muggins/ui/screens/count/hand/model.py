"""What has been entered on the Count screen."""

from dataclasses import dataclass, replace
from typing import Any

from muggins.notation.cards import labelled_crib
from muggins.odds.odds import Odds
from muggins.records.kinds.settings import parse_switch
from muggins.referee.rules import Rules, check_choice
from muggins.referee.suits import ALL, HELD, MIXED
from muggins.referee.worksheet import FIELDS
from muggins.ui.routes.links import Params
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.breakdown import UNLIT, Light
from muggins.ui.widgets.card_input import CardInput, Slots
from muggins.ui.widgets.stage import Pane

# Kept as typed, and written to the link under the same names.
_TEXTS = "declared called one_suit jack nineteen seat without at_least doubt needs".split()
_CHOICES = {
    "one_suit": (MIXED, HELD, ALL),
    "jack": ("yes", "no"),
    "nineteen": ("number",),
    "seat": ("pone", "second", "third", "dealer"),
}


@dataclass(frozen=True)
class Model:
    entry: CardInput = CardInput()  # noqa: RUF009 - frozen
    crib: bool = False
    declared: str = ""
    declared_for: tuple[int, ...] = ()  # the ranks on the table when that score was given
    called: str = ""
    one_suit: str = ""  # these two answer for suits that were left out
    jack: str = ""
    nineteen: str = ""
    seat: str = ""
    without: str = ""  # cards seen, for the odds
    seen_for: tuple[int, ...] = ()  # the ranks on the table when those were marked
    at_least: str = ""
    doubt: str = ""  # the entry on the board that is being recounted
    needs: str = ""  # the holes that the owner needed, in a ruling shared from a board
    worksheet: bool = False
    subtotals: tuple[str, ...] = ("",) * len(FIELDS)
    pane: Pane = Pane.KEYS
    lit: Light = UNLIT
    odds: Report[Odds] | None = None

    def ranks(self, rules: Rules) -> tuple[int, ...]:
        layout = self.slots(rules).layout
        return tuple(card.rank for card in (*layout.held, layout.cut) if card)

    def slots(self, rules: Rules) -> Slots:
        return Slots(self.entry, rules.held(self.crib), crib=self.crib)


def seats(rules: Rules) -> list[str]:
    """In counting order."""
    return [*_CHOICES["seat"][: rules.form.players - 1], "dealer"]


def is_blank(model: Model, context: Context) -> bool:
    """A recount keeps the rules of its game, however its cards are entered."""
    return not (model.entry.text or model.worksheet or model.doubt)


def start(params: Params, context: Context) -> Model:
    for name, choices in _CHOICES.items():
        if params.get(name):
            check_choice(f'"{name.replace("_", "-")}"', params[name], choices)
    crib = parse_switch(params.get("crib", "off"), "crib")
    crib = crib or bool(labelled_crib(params.get("hand", "")))
    subtotals = tuple(params.get(name, "") for name in FIELDS)
    texts: dict[str, Any] = {name: params.get(name, "") for name in _TEXTS}
    cut_first = texts["seat"] not in ("", "pone")  # pone's hand has been counted with that cut
    entry = CardInput.from_link(params, context.rules.held(crib), crib, cut_first)
    model = Model(entry, crib, worksheet=any(subtotals), subtotals=subtotals, **texts)
    ranks = model.ranks(context.rules)
    model = replace(model, declared_for=ranks, seen_for=ranks)
    is_complete = model.worksheet or model.slots(context.rules).cursor is None
    return replace(model, pane=Pane.AUDIT) if model.declared and is_complete else model


def params(model: Model, context: Context) -> Params:
    if model.worksheet:
        found = {name: text or "0" for name, text in zip(FIELDS, model.subtotals, strict=True)}
    else:
        found = model.slots(context.rules).params()
    return (
        found
        | {"crib": "on" if model.crib else ""}
        | {name: getattr(model, name) for name in _TEXTS}
    )
