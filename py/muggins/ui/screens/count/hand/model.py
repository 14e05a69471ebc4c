"""What has been entered on the Count screen."""

from dataclasses import dataclass, fields, replace

from muggins.notation.cards import labelled_crib
from muggins.odds.odds import Odds
from muggins.referee.rules import Rules
from muggins.referee.worksheet import FIELDS
from muggins.ui.routes.to.hand import SEATS, HandRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.breakdown import UNLIT, Light
from muggins.ui.widgets.card_input import CardInput, Slots
from muggins.ui.widgets.stage import Pane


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
    return [*SEATS[: rules.form.players - 1], "dealer"]


def is_blank(model: Model, context: Context) -> bool:
    """A recount keeps the rules of its game, however its cards are entered."""
    return not (model.entry.text or model.worksheet or model.doubt)


# A field that the model and the route both have is copied as it is, but for these two.
_CONVERTED = {"crib", "subtotals"}
_SHARED = {one.name for one in fields(Model)} & {one.name for one in fields(HandRoute)} - _CONVERTED


def start(route: HandRoute, context: Context) -> Model:
    rules, crib = context.rules, route.crib or bool(labelled_crib(route.hand))
    cut_first = route.seat not in ("", "pone")  # pone's hand has been counted with that cut
    model = Model(
        CardInput.from_texts(route.hand, route.cut, rules.held(crib), crib, cut_first),
        crib,
        worksheet=bool(route.subtotals),
        subtotals=route.subtotals or Model.subtotals,
        **{name: getattr(route, name) for name in _SHARED},
    )
    ranks = model.ranks(rules)
    model = replace(model, declared_for=ranks, seen_for=ranks)
    is_complete = model.worksheet or model.slots(rules).cursor is None
    return replace(model, pane=Pane.AUDIT) if model.declared and is_complete else model


def route_of(model: Model, context: Context) -> HandRoute:
    route = HandRoute(crib=model.crib, **{name: getattr(model, name) for name in _SHARED})
    if model.worksheet:
        return replace(route, subtotals=tuple(text or "0" for text in model.subtotals))
    hand, cut = model.slots(context.rules).texts()
    return replace(route, hand=hand, cut=cut)
