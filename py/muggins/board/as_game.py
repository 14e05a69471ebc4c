"""Turns the board's log into a `Game`, with every peg and whatever cards the board kept.

Its deals replay to the board's own scores, whatever was pegged. An entry that the cards or the
order of a deal cannot account for goes in as a claim with no cards.

The board's entries name sides. Once `_seated` has been through them, they name seats.
"""

from contextlib import suppress
from dataclasses import replace

from muggins.game.game import Game
from muggins.game.played_deal import PlayedDeal
from muggins.game.terms import Player, Terms
from muggins.notation.cards import parse_cards
from muggins.notation.game.known_cards import Cards, KnownCards, as_held
from muggins.referee.audit import MOST_DECLARED
from muggins.referee.cards import Card
from muggins.referee.deal import Deal, Phase
from muggins.referee.errors import ImpossibleError, MugginsError
from muggins.referee.moves import Call, Claim, Declare, EndPlay, Lay, Move, SayGo
from muggins.referee.rules import HEELS, PONE, Form, Rules
from muggins.referee.score_sheet import SHOWS, Entry, Scores
from muggins.referee.words import LONGEST_NAME

from .log import FIRST_HAND, BoardGame, Row


def can_review(game: BoardGame) -> bool:
    """Whether there is anything to review: a play that was kept, or a claim that was recounted."""
    entries = [row.entry for row in game.standing.rows]
    return any(one.ruling or one.is_kept_play for one in entries)


def _cards(text: str) -> Cards:
    """Return the cards in stored text, or none if it is damaged."""
    with suppress(MugginsError):
        return parse_cards(text)
    return ()


def _place(entry: Entry, form: Form) -> int | None:
    """Return the entry's place in the show, if it has one."""
    if entry.kind == "crib":
        return form.players if entry.side == form.dealer else None
    return entry.side if entry.kind == "hand" else None


def _step(deal: Deal, entry: Entry) -> Lay | SayGo:
    if cards := _cards(entry.cards):
        held = [card for card in deal.held[deal.to_act or PONE] if card]
        return Lay(as_held(cards[-1], held))
    return SayGo()


def _played(cards: KnownCards, entries: list[Entry], rules: Rules) -> Deal:
    """Return the deal with as much of the kept play as these cards allow."""
    deal = cards.at_the_play(rules)
    with suppress(MugginsError):
        for entry in (one for one in entries if one.is_kept_play):
            deal = deal.after(_step(deal, entry))
    return deal


def _with_cards_of(entry: Entry, cards: KnownCards, rules: Rules) -> KnownCards:
    shown, _, cut = entry.cards.rpartition("|")
    hand, place = _cards(shown), _place(entry, rules.form)
    named = next(reversed(_cards(cut)), None)
    if named and cards.cut in (None, Card(named.rank)):
        cards = cards._replace(cut=named)
    # Cards that were counted with another cut are another deal's, or a slip.
    has_the_cut = named and cards.cut and cards.cut.rank == named.rank
    is_crib = place == rules.form.players
    if place is None or len(hand) != rules.held(is_crib) or not has_the_cut:
        return cards
    return cards._replace(crib=hand) if is_crib else cards.with_keep(place, hand)


def _known_cards(entries: list[Entry], rules: Rules) -> KnownCards:
    """Gather a deal's cards. Where entries disagree, the play counts, and then the later entry."""
    cards = KnownCards.unknown(rules.form)
    played = _played(cards, entries, rules)
    for entry in reversed(entries):
        if entry.kind in ("cut", "heels", *SHOWS) and entry.cards:
            with suppress(MugginsError):
                more = _with_cards_of(entry, cards, rules)
                if len((again := _played(more, entries, rules)).moves) == len(played.moves):
                    cards, played = more, again
    return cards.shown_by(played.play)


def _with_whole_shows(entries: list[Entry], form: Form) -> list[Entry]:
    """A hand or crib that was pegged piece by piece becomes one entry."""
    found = entries[:1]
    for entry in entries[1:]:
        last, points = found[-1], found[-1].points + entry.points
        is_more = _place(entry, form) is not None and _place(entry, form) == _place(last, form)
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
        place = _place(entry, self.deal.rules.form)
        worth = entry.ruling.actual if entry.ruling else None
        if place is not None and place >= self.deal.counted:
            self.go_on_to(place)
            self.by_hand |= {place} if entry.ruling else set()
            self._make(Declare(entry.points, worth))
        elif entry.is_kept_play and (step := self._step(entry)):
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
            (is_scored and self.deal.side_of(entry.side) != self.deal.side_of(last.player))
            or (is_scored and isinstance(step, SayGo) and not worth)
            or (entry.ruling and entry.ruling.actual != worth)
        )
        return step if self.follows_the_cards else None


def _dealt(entries: list[Entry], rules: Rules, scores: Scores, reached: int) -> PlayedDeal:
    """Build one deal. `reached` is the board's place in the show, or below 0 before the show."""
    cards = _known_cards(entries, rules)
    pegs = _with_whole_shows([entry for entry in entries if entry.kind != "cut"], rules.form)
    deal = cards.at_the_play(rules, scores)
    if deal.entries:  # the cut is a jack
        if pegs and pegs[0]._replace(cards="") == Entry("heels", rules.form.dealer, HEELS):
            pegs = pegs[1:]  # the deal has pegged it already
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
    places = [_place(entry, rules.form) for entry in entries]
    shown = sorted((place, at) for at, place in enumerate(places) if place is not None)
    shows = (entries[at] for _, at in shown)
    in_order = [
        one if place is None else next(shows) for one, place in zip(entries, places, strict=True)
    ]
    if in_order != entries:
        with suppress(ImpossibleError):  # in that order, the game is over sooner
            if (dealt := _dealt(in_order, rules, scores, reached)).scores == as_entered.scores:
                return dealt
    return as_entered


def _seated(rows: list[Row], terms: Terms) -> list[Entry]:
    """Return one deal's entries with seats for sides. A partnership's hand is that of the partner
    whom the show has reached, and its crib and heels are the dealer's."""
    form, entries, reached = terms.rules.form, [], PONE
    for row in rows:
        entry = row.entry
        seats = [at for at in range(form.players) if terms.side_at(at, row.deal) == entry.side]
        seat = seats[-1] if entry.kind in ("crib", "heels") else seats[0]
        if entry.kind == "hand":
            reached = max(reached, row.step - FIRST_HAND)
            reached = seat = next((one for one in seats if one >= reached), seats[-1])
        if ruling := entry.ruling:
            ruling = ruling._replace(caller=terms.seat_of(ruling.caller, row.deal) % form.sides)
        entries.append(entry._replace(side=seat, ruling=ruling))
    return entries


def _players(board: BoardGame) -> tuple[Player, ...]:
    """The board has one name for a partnership, so its players are numbered as they first play."""
    terms, form = board.terms, board.rules.form
    if form.players == form.sides:
        return terms.players
    return tuple(
        Player(f"{name[: LONGEST_NAME - 2]} {1 + terms.seat_of(player, 1) // form.sides}")
        for player, name in enumerate(terms.names)
    )


def as_game(board: BoardGame) -> Game:
    """Return the game with its players numbered as a review numbers them, from the first pone."""
    terms = replace(board.terms, players=_players(board))
    standing, scores, deals = board.standing, board.start, list[PlayedDeal]()
    shows = len(board.rules.form.show_order)
    for number in range(1, standing.deal + 1):
        rows = [row for row in board.rows_of(number) if row.moves or row.entry.kind == "cut"]
        reached = standing.step - FIRST_HAND if number == standing.deal else shows
        if rows or reached >= 0 or not deals:
            entries = _seated(rows, terms)
            deals.append(_in_turn(entries, board.rules, terms.by_seat(scores, number), reached))
            scores = terms.by_side(deals[-1].scores, number)
    return Game(terms, tuple(deals)).from_first_pone()
