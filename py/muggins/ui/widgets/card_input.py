"""A row of cards being entered. Its text is the record, so taps and typing always agree."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from muggins.notation.cards import Layout, parse_layout, write_layout
from muggins.referee.cards import Card, check_one_pack
from muggins.referee.errors import MugginsError
from muggins.ui.routes.formats import compact
from muggins.ui.runtime.nodes import Child, Node, h

from . import cards
from .controls import button, classes
from .hand import places_in
from .keypad import Delete, TapRank, TapSuit, rank_keys, suit_keys, with_rank, with_suit

_MOST_LETTERS, _MOST_WORDS = 200, 10  # Only so much of a bad text is searched for its good cards.


@dataclass(frozen=True)
class TypeCards:
    text: str


@dataclass(frozen=True)
class PickSlot:
    slot: int


@dataclass(frozen=True)
class TapUnknown:
    pass


CardMessage = TypeCards | PickSlot | TapRank | TapSuit | TapUnknown | Delete


@dataclass(frozen=True)
class CardInput:
    text: str = ""
    picked: int | None = None  # the slot that was tapped, to be changed
    latest: int | None = None  # the slot that a suit key would apply to
    # A cut that came before the hand is kept out of the text, where typing would run into it.
    kept_cut: Card | None = None

    @classmethod
    def from_texts(
        cls, hand: str, cut: str, size: int, crib: bool = False, cut_first: bool = False
    ) -> "CardInput":
        text = f"{hand} | {cut}" if cut else hand
        slots = Slots(cls(text), size, crib=crib)
        return cls(text) if slots.error else slots.written(slots.layout, cut_first=cut_first)


_parsed = lru_cache(maxsize=8)(parse_layout)  # an update, its link and its view read the same text


@dataclass(frozen=True)
class Slots:
    """An entry, read as `size` held cards and then perhaps the cut."""

    entry: CardInput
    size: int
    with_cut: bool = True
    crib: bool = False
    taken: Sequence[Card] = ()  # cards in use elsewhere on the screen

    @cached_property
    def _read(self) -> tuple[Layout, MugginsError | None]:
        try:
            layout = _parsed(self.entry.text, self.size, with_cut=self.with_cut, crib=self.crib)
            if self.entry.kept_cut and not layout.cut:
                layout = layout._replace(cut=self.entry.kept_cut)
                check_one_pack([*layout.held, layout.cut, *layout.thrown])
            return layout, None
        except MugginsError as error:
            # Words are dropped from the end until the rest can be read.
            words = self.entry.text[:_MOST_LETTERS].split()[:-1][:_MOST_WORDS]
            shorter = replace(self.entry, text=" ".join(words))
            return replace(self, entry=shorter).layout, error

    @property
    def layout(self) -> Layout:
        """The cards, or after an error those that came before it."""
        return self._read[0]

    @property
    def error(self) -> MugginsError | None:
        return self._read[1]

    @property
    def missing(self) -> int:
        """How many held cards are still to come."""
        return self.size - len(self.layout.held)

    @property
    def cursor(self) -> int | None:
        """The slot that a rank key would fill."""
        if self.entry.picked is not None:
            return self.entry.picked
        if self.missing:
            return len(self.layout.held)
        return self.size if self.with_cut and not self.layout.cut else None

    def card(self, slot: int | None) -> Card | None:
        held = self.layout.held
        if slot == self.size:
            return self.layout.cut
        return held[slot] if slot is not None and slot < len(held) else None

    @property
    def _target(self) -> int | None:
        """The slot that a suit key or Delete applies to."""
        return self.entry.latest if self.entry.picked is None else self.entry.picked

    def _others(self, slot: int | None) -> list[Card]:
        here = [self.card(other) for other in range(self.size + 1) if other != slot]
        return [*filter(None, here), *self.layout.thrown, *self.taken]

    def texts(self) -> tuple[str, str]:
        """Returns the hand and the cut as a route holds them."""
        if self.error or self.layout.thrown:
            return self.entry.text, str(self.entry.kept_cut or "")
        return compact(self.layout.held), str(self.layout.cut or "")

    def update(self, message: CardMessage) -> CardInput:
        match message:
            case TypeCards(text):
                return CardInput(text, kept_cut=self.entry.kept_cut)
            case Delete() if self.error:
                return replace(self.entry, text=" ".join(self.entry.text.split()[:-1]))
            case _ if self.error:
                # Only deleting can help, and no other key may drop what was typed.
                return self.entry
            case PickSlot(slot):
                slot = slot if slot == self.size else min(slot, len(self.layout.held))
                return replace(self.entry, picked=None if slot == self.entry.picked else slot)
            case Delete():
                return self._delete()
            case TapSuit(suit):
                card = self.card(self._target)
                return self._put(self._target, with_suit(card, suit)) if card else self.entry
            case TapRank(rank):
                return self._put(
                    self.cursor, with_rank(self.card(self.cursor), rank, self._others(self.cursor))
                )
            case TapUnknown():
                return self._put(self.cursor, None)

    def _put(self, slot: int | None, card: Card | None) -> CardInput:
        held, cut, thrown = self.layout
        if slot is None:
            return self.entry
        if slot == self.size:
            cut = card
        else:
            held = (*held[:slot], card, *held[slot + 1 :])
        return replace(self.written(Layout(held, cut, thrown)), latest=slot)

    def written(self, layout: Layout, cut_first: bool = False) -> CardInput:
        """Return the entry that holds these cards."""
        if cut_first or self.entry.kept_cut or len(layout.held) < self.size:
            return CardInput(write_layout(layout._replace(cut=None)), kept_cut=layout.cut)
        return CardInput(write_layout(layout))

    def _delete(self) -> CardInput:
        held, cut, thrown = self.layout
        slot = self._target
        if slot is None or not (self.card(slot) or slot < len(held)):
            cut_came_last = not (held and (self.missing or self.entry.kept_cut))
            slot = self.size if cut and cut_came_last else len(held) - 1
        if slot == self.size:
            cut = None
        else:
            held = held[:slot] + held[slot + 1 :]
        return self.written(Layout(held, cut, thrown))

    def places(self, cards: Iterable[Card]) -> list[int]:
        return places_in(self.layout.held, cards)

    def view(self, lit: Collection[int] = (), whose: str = "", ringed: bool = True) -> Node:
        slots = [
            self.slot(at, lit, ringed)
            for at in range(self.size + 1 if self.with_cut else self.size)
        ]
        look = f"div.hand.{classes(lighting=lit)}"
        return h(
            look, slots, role="group", aria_label=whose or "The cards", data_whose=whose or None
        )

    def slot(self, slot: int, lit: Collection[int] = (), ringed: bool = True) -> Node:
        card = self.card(slot)
        return _slot_key(
            slot,
            card,
            is_cut=slot == self.size,
            is_unknown=not card and slot < len(self.layout.held),
            is_next=ringed and slot == self.cursor,
            is_lit=slot in lit,
            is_picked=slot == self.entry.picked,
        )

    def ranks(self) -> Node:
        stuck = self.error or self.cursor is None
        return rank_keys(self._others(self.cursor), lambda _: not stuck)

    def suits(self, *extra: Child) -> Node:
        card = None if self.error else self.card(self._target)
        return suit_keys(card, self._others(self._target), *extra)


@lru_cache(maxsize=32)  # A tap changes one or two slots, and the others need not be drawn again.
def _slot_key(
    slot: int,
    card: Card | None,
    *,
    is_cut: bool,
    is_unknown: bool,
    is_next: bool,
    is_lit: bool,
    is_picked: bool,
) -> Node:
    holds = card.name if card else "unknown" if is_unknown else "empty"
    name = f"{'Cut' if is_cut else f'Card {slot + 1}'}: {holds}{', lit' if is_lit else ''}"
    style = classes(cut=is_cut, next=is_next, lit=is_lit)
    if card:
        return cards.card(card, style, name, PickSlot(slot), pressed=is_picked)
    label, look = "?" if is_unknown else None, f"card.{holds}.{style}"
    return button(label, PickSlot(slot), look, aria_label=name, aria_pressed=is_picked)
