"""The card table as one seat sees it, for two to four seats.

A screen describes the table in a `CardTable`, and puts its own words between the parts that it
needs: `far_side`, `play` (which is `count` beside `pile`) and `own_hand`. The show, and a tablet
that lies between the players, are drawn from the same description in seating.py.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from muggins.referee.cards import Card
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import HEELS, PONE, Form, Rules
from muggins.referee.speaker import Speaker
from muggins.referee.words import capital, plural
from muggins.ui.runtime.nodes import Child, Node, h

from . import cards
from .controls import classes
from .hand import hand

_MOST_SHOWN = 10  # cards: a longer play shows only one count


class Seat(NamedTuple):
    name: str  # as it stands in a sentence
    tag: str  # as it stands on a card
    side: int  # partners share a colour
    face: Node | None = None

    @property
    def speaker(self) -> Speaker:
        return Speaker.named(self.name)


_YOU, _LEFT = Seat("you", "You", 0), Seat("the player on your left", "Left", 1)
_RIGHT = Seat("the player on your right", "Right", 1)
# The unnamed seats for each number of players, going round to the left from the player's own.
_UNNAMED = {
    2: (_YOU, Seat("your opponent", "Them", 1)),
    3: (_YOU, _LEFT, _RIGHT._replace(side=2)),
    4: (_YOU, _LEFT, Seat("your partner", "Partner", 0), _RIGHT),
}


def named(names: Sequence[str], rules: Rules) -> list[Seat]:
    """Return the seats of these players, who are listed from the dealer's left."""
    return [
        Seat(name, capital(name.removeprefix("the ")), seat % rules.form.sides)
        for seat, name in enumerate(names)
    ]


def onlooker(play: Play) -> PlayerView:
    """Return the view of someone who watches the play and holds no cards."""
    return PlayerView(PONE, (), play)


@dataclass(frozen=True)
class CardTable:
    """A table to be drawn. A card in the hand or on the pile is known by its place, from 0."""

    view: PlayerView
    seats: Sequence[Seat] = ()  # with none, the players are named by where they sit
    deal: int | None = None  # given its number, cards are seen to move from place to place
    holds: Sequence[int] = ()  # how many cards each seat has, if the view cannot tell
    to_move: Collection[int] = ()  # these seats' names are lit

    # The player's own hand, which is sorted.
    lit: Collection[int] = ()
    picked: Sequence[int] = ()  # these have left it, to lie face up in the crib or on the pile
    on_tap: Callable[[int], object] | None = None
    taps_any_card: bool = False  # even the cut, or a card that does not fit
    dims_stuck: bool = True  # a stuck card is one that does not fit
    keeps_gaps: bool = False  # a laid card leaves its place empty, so that no other moves
    is_covered: bool = False  # it lies face down, and the view need not hold it

    # The pile.
    lit_laid: Collection[int] = ()
    focus: int | None = None  # the card in question, whose count is shown
    marks: Mapping[int, str] = field(default_factory=dict)  # how a card's claim was ruled
    on_laid: Callable[[int], object] | None = None
    shows_points: bool = False
    is_undeclared: bool = False  # the last card's points are still to be said
    keeps_ended_count: bool = False  # it stays on show until the next lead

    # The far side.
    turned_up: Mapping[int, Sequence[Card]] = field(default_factory=dict)  # other hands, by seat
    has_pack: bool = False  # the cut lies there, and not beside the hand
    shows_heels: bool = False

    @property
    def form(self) -> Form:
        return self.view.rules.form

    @property
    def is_throwing(self) -> bool:
        """Whether any player has still to throw."""
        return self.view.is_throwing or any(held > self.form.hand for held in self.holds)

    def cards_held(self, seat: int) -> int:
        if self.holds:
            return self.holds[seat]
        # Others are seen to throw when the player does, so that nothing shifts while they choose.
        return self.form.dealt if self.view.is_throwing else self.view.play.left(seat)

    @cached_property
    def places(self) -> list[Card]:
        """The card that belongs in each place of the hand."""
        return sorted(self.view.keep if self.keeps_gaps else self.view.held)

    @cached_property
    def shown_play(self) -> Play:
        """The play, with a picked card laid on it."""
        if self.picked and not self.view.is_throwing:
            return self.view.play.lay(self.places[self.picked[0]])
        return self.view.play

    @property
    def latest(self) -> int | None:
        """The place of the card whose count is shown, or None when a new count is to be led."""
        play = self.shown_play
        if self.focus is not None:
            return self.focus
        is_shown = play.count or self.keeps_ended_count or self.is_undeclared
        return len(play.plays) - 1 if play.plays and is_shown else None

    def seat(self, number: int) -> Seat:
        if self.seats:
            return self.seats[number]
        players = self.form.players
        return _UNNAMED[players][(number - self.view.seat) % players]

    def motion(self, source: str = cards.PACK) -> cards.Motion | None:
        return None if self.deal is None else cards.Motion(self.deal, source)


def draw(table: CardTable) -> Child:
    """Return the play above the player's hand, which is all that a position needs."""
    return [play(table), own_hand(table)]


def own_hand(table: CardTable, whose: str = "") -> Node:
    if table.is_covered:
        return covered_hand(table, table.view.seat)
    view, places = table.view, table.places
    held = [
        card if card in view.held and at not in table.picked else None
        for at, card in enumerate(places)
    ]
    fitting = [at for at, card in enumerate(places) if view.play.fits(card)]
    stuck = [at for at in range(len(places)) if at not in fitting and table.dims_stuck]

    def tap(place: int) -> object:
        can_tap = table.taps_any_card or place in fitting
        return table.on_tap(place) if table.on_tap and can_tap else None

    cut = None if table.has_pack else view.cut
    return hand(held, cut, table.lit, tap if table.on_tap else None, stuck, whose, table.motion())


def covered_hand(table: CardTable, seat: int, lit: Collection[int] = ()) -> Node:
    """Return a seat's hand face down, with the cards in these places raised."""
    held = table.cards_held(seat)
    backs = [
        cards.back(f"{spot(seat)}-{at}", table.motion(), classes(lit=at in lit))
        for at in range(held)
    ]
    return h("div.hand", backs, role="img", aria_label=_holding(table.seat(seat), held))


def _holding(who: Seat, held: int) -> str:
    return capital(f"{who.speaker.does('hold')} {plural(held, 'card')}")


def play(table: CardTable) -> Node | None:
    """Return the count beside the pile, or None before the throw is over."""
    return None if table.is_throwing else h("div.in-play", count(table), pile(table))


def count(table: CardTable) -> Node:
    play, label, total = table.shown_play, "Count", 0
    if table.latest is not None:
        last = play.plays[table.latest]
        total = last.count
        if table.is_undeclared:
            label, total = "So far", last.count - last.card.value
        elif table.focus is None and not play.count:
            label = "Ended"
        elif play.pending_go and not table.keeps_ended_count:
            label = "After a go"
    return h("p#running.figure", h("small", label), " ", h("b", total))


def pile(table: CardTable) -> Node:
    plays = table.shown_play.plays
    places = [*range(len(plays))]
    if len(plays) > _MOST_SHOWN:
        series = plays[-1 if table.latest is None else table.latest].series
        places = [at for at in places if plays[at].series == series]
    shown = [_laid_card(table, at) for at in places]
    # A table with a pack is a game in progress, which says whose turn it is in its own words.
    lead = None if table.has_pack else h("p", _to_lead(table))
    return h("div#pile.pile", shown or lead, role="group", aria_label="The play")


def _to_lead(table: CardTable) -> str:
    leader = table.seat(PONE)
    return "Your lead." if leader.speaker.is_you else f"{capital(leader.name)} to lead."


def _laid_card(table: CardTable, at: int) -> Node:
    plays, latest = table.shown_play.plays, table.latest
    laid, mark, is_lit = plays[at], table.marks.get(at, ""), at in table.lit_laid
    seat = table.seat(laid.player)
    is_spent = not is_lit and (latest is None or laid.series != plays[latest].series)
    is_secret = table.is_undeclared and at == latest
    # An earlier count keeps its points only where a tap can question them.
    has_badge = table.shows_points and not is_secret and (table.on_laid or not is_spent)
    badge = mark or (f"+{laid.points}" if laid.points and has_badge else "")
    style = classes(
        lit=is_lit,
        next=at == table.focus,
        spent=is_spent,
        leads=at > 0 and laid.series > plays[at - 1].series,
        marked=mark,
    )
    name = f"{laid.card.name}, by {seat.name}" + (f", {mark}" if mark else "")
    owner = h("small", h("span", seat.tag), data_initials=_initials(table, seat.tag))
    return cards.card(
        laid.card,
        f"laid.by-{seat.side}.{style}",
        f"Card {at + 1}: {name}" if table.on_laid else name,
        table.on_laid(at) if table.on_laid else None,
        labels=[owner, h("em", badge) if badge else None],
        motion=table.motion(spot(laid.player)),
    )


def _initials(table: CardTable, tag: str) -> str:
    """Return a name's first letter, and a second that tells it from others with the same first."""
    tags = (table.seat(seat).tag for seat in range(table.form.players))
    alike = [other for other in tags if other[:1] == tag[:1]]
    for at in range(1, max(map(len, alike))):
        if 1 < len({other[at : at + 1] for other in alike}) == len(alike):
            return tag[:1] + tag[at : at + 1]
    return tag[:1]


def far_side(table: CardTable, talk: Child = None) -> Node:
    """Return the other hands, from the player's left, and then the crib and the pack."""
    others = [
        h("div.seat", _fan(table, seat), plate(table.seat(seat), is_lit=seat in table.to_move))
        for seat in _other_seats(table)
    ]
    look = f"div.far-side.seats-{table.form.players}"
    return h(look, h("div.others", others), talk, crib_and_pack(table))


def plate(who: Seat, points: Child = None, is_lit: bool = False) -> Node:
    """Return the name that lies at a seat, in its side's colour."""
    look = f"span.plate.side-{who.side}.{classes(lit=is_lit)}"
    return h(look, who.face, h("bdi", who.tag), " ", points)


def spot(seat: int) -> str:
    """Return the name of the place that a seat's cards fly from."""
    return f"seat-{seat}"


def other_hand(table: CardTable, seat: int) -> Node:
    """Return another player's hand, which is named if there is more than one."""
    tag = h("span.tag", table.seat(seat).tag) if table.form.players > 2 else None
    return _fan(table, seat, tag)


def _other_seats(table: CardTable) -> list[int]:
    players = table.form.players
    return [(table.view.seat + step) % players for step in range(1, players)]


def _backs(table: CardTable, seat: int, places: range) -> list[Node]:
    return [cards.back(f"{spot(seat)}-{at}", table.motion()) for at in places]


def _fan(table: CardTable, seat: int, label: Child = None) -> Node:
    if is_up := seat in table.turned_up:
        held = [cards.card(card, motion=table.motion()) for card in table.turned_up[seat]]
    else:
        held = _backs(table, seat, range(table.cards_held(seat)))
    return h(
        f"span.backs.{'turned-up' if is_up else ''}",
        held,
        label,
        role="group" if is_up else "img",
        aria_label=_holding(table.seat(seat), len(held)),
        data_spot=spot(seat),
    )


def crib_and_pack(table: CardTable) -> Node:
    owner, side = _owner_of_crib(table), table.seat(table.form.dealer).side
    whose = f"{owner} crib"
    crib = _crib_to_fill(table, whose) if table.view.is_throwing else _crib(table, whose)
    label = h(
        f"span.plate.side-{side}", h("bdi", h("span.whose", owner), " crib"), aria_hidden=True
    )
    return h("div.stock", h("div.seat", crib, label), _pack(table) if table.has_pack else None)


def _owner_of_crib(table: CardTable) -> str:
    dealer = table.seat(table.form.dealer)
    if table.seat(table.view.seat).speaker.is_you:
        if table.view.has_crib:
            return "Your"
        if table.form.sides == 2:
            return "Their"
    return Speaker.named(dealer.tag).first.whose


def _crib_to_fill(table: CardTable, whose: str) -> Node:
    """Return the picked cards. Each lies face up until it is thrown, and a tap takes it back."""
    thrown, on_tap = table.form.thrown, table.on_tap
    picked: list[Card | None] = [table.places[at] for at in table.picked]
    picked += [None] * (thrown - len(picked))
    take_back = (lambda at: on_tap(table.picked[at])) if on_tap else None
    return hand(picked, None, range(thrown), take_back, whose=whose, motion=table.motion())


def _crib(table: CardTable, whose: str) -> Node:
    view, form, motion = table.view, table.form, table.motion()
    backs = [cards.back(f"crib-{at}", motion) for at in range(form.pack_to_crib)]
    for seat in [*_other_seats(table), view.seat]:
        if seat == view.seat and view.thrown:
            backs += [cards.back(card, motion) for card in view.thrown]
        elif table.cards_held(seat) <= form.hand:
            backs += _backs(table, seat, range(form.hand, form.dealt))
    return h("div.backs.crib", backs or h("span.card.empty"), role="img", aria_label=whose)


def _pack(table: CardTable) -> Node:
    top = h("span.card.unknown", role="img", aria_label="The pack")
    if cut := table.view.cut:
        heels = h("em#heels", f"+{HEELS}") if table.shows_heels else None
        top = cards.card(cut, name=f"Cut: {cut.name}", labels=heels, motion=table.motion())
    return h("div.pack", top, data_spot=cards.PACK)
