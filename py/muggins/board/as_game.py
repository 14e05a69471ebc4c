"""Turns the board's log into a `Game`, with every peg and whatever cards the board kept.

Its deals replay to the board's own scores, whatever was pegged. An entry that the cards or the
order of a deal cannot account for goes in as a claim with no cards.
"""

from contextlib import suppress
from dataclasses import replace

from muggins.game.game import Game
from muggins.game.played_deal import PlayedDeal
from muggins.game.terms import Terms
from muggins.notation.cards import parse_cards
from muggins.notation.game.known_cards import Cards, KnownCards, as_held
from muggins.referee.audit import MOST_DECLARED
from muggins.referee.cards import Card
from muggins.referee.deal import Deal, Phase
from muggins.referee.errors import ImpossibleError, MugginsError
from muggins.referee.moves import Call, Claim, Declare, EndPlay, Lay, Move, SayGo
from muggins.referee.rules import DEALER, HEELS, PONE, STANDARD, Rules
from muggins.referee.score_sheet import Entry, Scores

from .log import FIRST_HAND, BoardGame

_CRIB = 2  # its place in the show


def can_review(game: BoardGame) -> bool:
    """Whether there is anything to review: a play that was kept, or a claim that was recounted."""
    entries = [row.entry for row in game.standing.rows]
    return game.rules.game == STANDARD.game and any(one.ruling or _is_kept(one) for one in entries)


def _is_kept(entry: Entry) -> bool:
    """Whether it is a card or a go of a play that was kept card by card."""
    return entry.kind == "play" and bool(entry.cards)


def _cards(text: str) -> Cards:
    """Stored text is not trusted to be cards."""
    with suppress(MugginsError):
        return parse_cards(text)
    return ()


def _place(entry: Entry) -> int | None:
    """In the show. From here on, an entry's side is its seat."""
    if entry.kind == "crib":
        return _CRIB if entry.side == DEALER else None
    return entry.side if entry.kind == "hand" else None


def _step(deal: Deal, entry: Entry) -> Lay | SayGo:
    if cards := _cards(entry.cards):
        held = [card for card in deal.held[deal.to_act or PONE] if card]
        return Lay(as_held(cards[-1], held))
    return SayGo()


def _played(cards: KnownCards, entries: list[Entry], rules: Rules) -> Deal:
    """With as much of the kept play as these cards allow."""
    deal = cards.at_the_play(rules)
    with suppress(MugginsError):
        for entry in filter(_is_kept, entries):
            deal = deal.after(_step(deal, entry))
    return deal


def _with_cards_of(entry: Entry, cards: KnownCards, rules: Rules) -> KnownCards:
    shown, _, cut = entry.cards.rpartition("|")
    hand, place = _cards(shown), _place(entry)
    named = next(reversed(_cards(cut)), None)
    if named and cards.cut in (None, Card(named.rank)):
        cards = cards._replace(cut=named)
    # Cards that were counted with another cut are another deal's, or a slip.
    has_the_cut = named and cards.cut and cards.cut.rank == named.rank
    if place is None or len(hand) != rules.form.hand or not has_the_cut:
        return cards
    return cards._replace(crib=hand) if place == _CRIB else cards.with_keep(place, hand)


def _known_cards(entries: list[Entry], rules: Rules) -> KnownCards:
    """Cards that were tapped in apart may not agree. Then the play stands, and the later entry."""
    cards = KnownCards()
    played = _played(cards, entries, rules)
    for entry in reversed(entries):
        if entry.kind in ("cut", "heels", "hand", "crib") and entry.cards:
            with suppress(MugginsError):
                more = _with_cards_of(entry, cards, rules)
                if len((again := _played(more, entries, rules)).moves) == len(played.moves):
                    cards, played = more, again
    return cards.shown_by(played.play)


def _with_whole_shows(entries: list[Entry]) -> list[Entry]:
    """A hand or crib that was pegged piece by piece becomes one entry."""
    found = entries[:1]
    for entry in entries[1:]:
        last, points = found[-1], found[-1].points + entry.points
        is_more = _place(entry) is not None and _place(entry) == _place(last)
        if is_more and not (entry.ruling or last.ruling) and points <= MOST_DECLARED:
            found[-1] = last._replace(points=points)
        else:
            found.append(entry)
    return found


class _Builder:
    """Turns the entries of one deal into its moves."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.by_hand: set[int] = set()
        self.follows_the_cards = True

    def enter(self, entry: Entry) -> None:
        place, worth = _place(entry), entry.ruling.actual if entry.ruling else None
        if place is not None and place >= self.deal.counted:
            self.go_on_to(place)
            self.by_hand |= {place} if entry.ruling else set()
            self._make(Declare(entry.points, worth))
        elif _is_kept(entry) and (step := self._step(entry)):
            self._make(step)
        elif entry.points or entry.ruling:
            self._make(Claim(entry.side, entry.points, worth))
        if entry.ruling:
            self._make(Call(entry.ruling.caller, entry.ruling.called))

    def go_on_to(self, place: int) -> None:
        """Whatever was passed over on the way to this place in the show pegged nothing."""
        if self.deal.phase is Phase.PLAY:
            self._make(EndPlay())
        while self.deal.phase is Phase.SHOW and self.deal.counted < place:
            self._make(Declare(0))

    def _make(self, move: Move) -> None:
        self.deal = self.deal.after(move)

    def _step(self, entry: Entry) -> Lay | SayGo | None:
        """The card or go, as long as the play can follow the board's entries."""
        was_following, self.follows_the_cards = self.follows_the_cards, False
        try:
            step = _step(self.deal, entry)
            last = self.deal.after(step).play.plays[-1]
        except MugginsError:
            return None
        worth = last.points if isinstance(step, Lay) else last.go_point
        if entry.points != worth or entry.ruling:
            step = replace(step, declared=entry.points)
        is_scored = bool(entry.points or entry.ruling or worth)
        self.follows_the_cards = was_following and not (
            (is_scored and entry.side != last.player)
            or (is_scored and isinstance(step, SayGo) and not worth)
            or (entry.ruling and entry.ruling.actual != worth)
        )
        return step if self.follows_the_cards else None


def _dealt(entries: list[Entry], rules: Rules, scores: Scores, reached: int) -> PlayedDeal:
    """`reached` is the place in the show that the board has moved on to, or below 0 before it."""
    cards = _known_cards(entries, rules)
    pegs = _with_whole_shows([entry for entry in entries if entry.kind != "cut"])
    deal = cards.at_the_play(rules, scores)
    if deal.entries:  # the cut is a jack
        if [(one.kind, one.side, one.points) for one in pegs[:1]] == [("heels", DEALER, HEELS)]:
            pegs = pegs[1:]
        else:
            deal = cards.at_the_play(rules, scores, heels=False)
    builder = _Builder(deal)
    for entry in pegs:
        builder.enter(entry)
    if reached >= 0:
        builder.go_on_to(reached)
    by_hand = frozenset(builder.by_hand)
    as_pegged = frozenset(range(builder.deal.counted)) - by_hand
    return PlayedDeal(builder.deal, by_hand, as_pegged=as_pegged)


def _in_turn(entries: list[Entry], rules: Rules, scores: Scores, reached: int) -> PlayedDeal:
    """Hands that were counted out of turn are put in order, unless that would move a peg."""
    as_entered = _dealt(entries, rules, scores, reached)
    shows = (entry for place in range(_CRIB + 1) for entry in entries if _place(entry) == place)
    in_order = [entry if _place(entry) is None else next(shows) for entry in entries]
    if in_order != entries:
        with suppress(ImpossibleError):  # in that order, the game is over sooner
            if (dealt := _dealt(in_order, rules, scores, reached)).scores == as_entered.scores:
                return dealt
    return as_entered


def _by_seat(entry: Entry, terms: Terms, deal: int) -> Entry:
    if ruling := entry.ruling:
        ruling = ruling._replace(caller=terms.seat_of(ruling.caller, deal))
    return entry._replace(side=terms.seat_of(entry.side, deal), ruling=ruling)


def as_game(board: BoardGame) -> Game:
    """Return the game with its players numbered as a review numbers them, from the first pone."""
    terms, standing, scores, deals = board.terms, board.standing, board.start, list[PlayedDeal]()
    for number in range(1, standing.deal + 1):
        rows = [row for row in board.rows_of(number) if row.moves or row.entry.kind == "cut"]
        reached = standing.step - FIRST_HAND if number == standing.deal else _CRIB + 1
        if rows or reached >= 0 or not deals:
            entries = [_by_seat(row.entry, terms, number) for row in rows]
            deals.append(_in_turn(entries, board.rules, terms.by_seat(scores, number), reached))
            scores = terms.by_side(deals[-1].scores, number)
    return Game(terms, tuple(deals)).from_first_pone()
