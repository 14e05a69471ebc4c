"""A doubt about the play on a board. It rules where the pegs leave one answer, and else asks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from muggins.notation.cards import write_cards
from muggins.referee.audit import Audit
from muggins.referee.cards import JACK, Card
from muggins.referee.play import Play, Renege
from muggins.referee.play_scoring import GO
from muggins.referee.rules import HEELS
from muggins.referee.score_sheet import SHOWS, Entry, Ruling

from .claims import ClaimRows, Pegs, Reading, Readings, total_of
from .current_deal import cut_in, kept_rows
from .log import PLAY, BoardGame, Edit, Row
from .recount import Outcomes

_MOST_PEGS = 60  # a longer run of entries is no single play


class WhichCard(NamedTuple):
    """Several cards look wrongly pegged."""

    places: list[int]


class WhatWasPegged(NamedTuple):
    at: int
    totals: list[int]


class WasItAGo(NamedTuple):
    """A peg may be for a go, and the cards that were given do not say whether there was one."""

    at: int


class CardRuling(NamedTuple):
    at: int
    claim: ClaimRows
    audit: Audit
    outcomes: Outcomes


class RenegeRuling(NamedTuple):
    renege: Renege
    outcomes: Outcomes


class AllRight(NamedTuple):
    """Each card was pegged for what it is worth, or has been ruled on."""

    reading: Reading


Finding = WhichCard | WhatWasPegged | WasItAGo | CardRuling | RenegeRuling | AllRight


@dataclass(frozen=True)
class PlayRecount:
    game: BoardGame
    deal: int
    play: Play  # as the players have given it, with at least one card
    said: Mapping[int, int] = field(default_factory=dict)  # what they say was pegged, by card
    picked: int | None = None  # the card that they have named as the one in doubt
    no_go: bool = False  # they have said that the count did not end at the last card

    def side_of(self, seat: int) -> int:
        return self.game.terms.side_at(seat, self.deal)

    @cached_property
    def _deal_rows(self) -> list[Row]:
        return self.game.rows_of(self.deal)

    @cached_property
    def _rows(self) -> list[Row]:
        """The entries of the deal that may be for its play."""
        return [
            row
            for row in self._deal_rows
            if row.entry.kind == "play" or (row.entry.kind, row.step) == ("score", PLAY)
        ]

    @cached_property
    def _pegs(self) -> Pegs:
        rows = [row for row in self._rows if row.entry.points or row.entry.ruling][:_MOST_PEGS]
        cut, dealer = cut_in(self._deal_rows), self.side_of(self.game.rules.form.dealer)
        may_be_heels = (
            bool(rows and rows[0].entry == Entry(rows[0].entry.kind, dealer, HEELS))
            and (cut is None or cut.rank == JACK)
            and not any(row.entry.kind == "heels" for row in self._deal_rows)
        )
        # Some players peg their hands with the keys of the play, and never go on to the show.
        has_show = any(row.entry.kind in SHOWS for row in self._deal_rows)
        owners = [self.side_of(laid.player) for laid in self.play.plays]
        may_run_on = self.play.turn is not None or not has_show
        return Pegs(rows, owners, self._is_right, may_be_heels, may_run_on)

    def _audit(self, at: int, pegged: int) -> Audit:
        return self.play.audit(at, pegged, "muggins")

    def _may_be_go(self, at: int, pegged: int) -> bool:
        return not self.no_go and self.play.may_be_go(at, pegged)

    def _is_right(self, at: int, pegged: int) -> bool:
        laid = self.play.plays[at]
        if self._renege and at == len(self.play.plays) - 1 and not pegged:
            return True  # the renege was called before that card was pegged
        if self._renege and at >= self._renege.after - 1 and pegged == laid.points - laid.go_point:
            return True
        is_go_pending = self.play.pending_go and at == len(self.play.plays) - 1
        is_with_go = is_go_pending and pegged == laid.points + GO.points
        return pegged == laid.points or is_with_go or self._may_be_go(at, pegged)

    @cached_property
    def _renege(self) -> Renege | None:
        return self.play.renege

    def _is_wrong(self, at: int, claim: ClaimRows) -> bool:
        is_ruled = any(row.entry.ruling for row in claim)
        return not is_ruled and not self._is_right(at, total_of(claim))

    def _wrong_in(self, reading: Reading) -> list[int]:
        return [at for at, claim in enumerate(reading) if self._is_wrong(at, claim)]

    def _rules_twice(self, reading: Reading) -> bool:
        """Whether it faults a card while it passes over a ruling that fits that card."""
        read = {row.place for claim in reading for row in claim}
        ruled = {
            (row.entry.side, row.entry.ruling.actual)
            for row in self._pegs.rows
            if row.entry.ruling and row.place not in read
        }
        owners, plays = self._pegs.owners, self.play.plays
        return any((owners[at], plays[at].points) in ruled for at in self._wrong_in(reading))

    def totals_for(self, at: int) -> list[int]:
        """Returns each total that the pegs allow for a card, however many of them were wrong."""
        own = [row for row in self._pegs.rows if row.entry.side == self._pegs.owners[at]]
        sums = {
            total_of(own[first:end]) for first in range(len(own)) for end in range(len(own) + 1)
        }
        return [n for n in sorted({0, *sums}) if Readings(self._pegs, {at: n}).exist]

    @cached_property
    def finding(self) -> Finding:
        found = Readings(self._pegs, self.said)
        # An answer may no longer fit, if the board has changed since it was given.
        found = found if found.exist else Readings(self._pegs, {})
        # A doubt means that something is wrong. Where there is a renege, no peg need be.
        readings = found.likely(suspected=0 if self._renege else 1)
        readings = [one for one in readings if not self._rules_twice(one)] or readings
        if self._renege:
            return self._on_renege(self._renege, readings)
        last = len(self.play.plays) - 1
        if any(self._may_be_go(last, total_of(reading[last])) for reading in readings):
            return WasItAGo(last)
        if self.picked is not None:
            return self._question(readings, self.picked) or self._on_card(self.picked, readings[0])
        for at in reversed(list(self.said)):
            if self._is_wrong(at, readings[0][at]):
                return self._on_card(at, readings[0])
        suspects = sorted({at for reading in readings for at in self._wrong_in(reading)})
        if found.fewest_mistakes > 1 and len(suspects) > 1:
            return WhichCard(suspects)
        if len({self._scores_under(reading) for reading in readings}) > 1:
            for at in reversed(suspects):
                if question := self._question(readings, at):
                    return question
        reading = max(readings, key=self._wrong_in)  # a doubt is most often about a late card
        if wrong := self._wrong_in(reading):
            return self._on_card(wrong[-1], reading)
        return AllRight(reading)

    def _question(self, readings: list[Reading], at: int) -> WhatWasPegged | None:
        totals = {total_of(reading[at]) for reading in readings}
        return WhatWasPegged(at, self.totals_for(at)) if len(totals) > 1 else None

    def _scores_under(self, reading: Reading) -> tuple[object, ...]:
        """Where the pegs would stand, for each caller, if this reading were ruled on."""
        wrong = self._wrong_in(reading)
        return _scores_after(self._ruled(wrong[-1], reading)) if wrong else ()

    def _on_card(self, at: int, reading: Reading) -> CardRuling:
        audit = self._audit(at, total_of(reading[at]))
        return CardRuling(at, reading[at], audit, self._ruled(at, reading))

    def _ruled(self, at: int, reading: Reading) -> Outcomes:
        """Returns the game after a ruling on a card, with one entry in place of its pegs."""
        claim, side = reading[at], self._pegs.owners[at]
        if any(row.entry.ruling for row in claim):
            return Outcomes({}, "That card has been ruled on already.")
        if not self._is_wrong(at, claim):
            return Outcomes({}, "No peg moves.")
        if kept_rows(list(claim or self._rows)):
            return Outcomes({}, "The board pegged that from its cards. Correct them on the sheet.")
        audit, games = self._audit(at, total_of(claim)), {}
        for caller in self.game.opponents_of(side):
            entry = Entry("play", side, audit.declared, Ruling(audit.actual, caller))
            if claim:
                *pieces, last = claim
                struck = [(piece.place, None) for piece in pieces]
                games[caller] = self.game.changed((*struck, (last.place, entry)))
            else:
                games[caller] = self.game.inserted(self._place_for(at, reading), entry)
        return Outcomes(games, place=claim[-1].place if claim else self._place_for(at, reading))

    def _place_for(self, at: int, reading: Reading) -> int:
        """Where on the sheet a peg for this card would have gone."""
        before = [row for claim in reading[:at] for row in claim]
        before += [row for row in self._deal_rows if row.entry.kind in ("deal", "cut", "heels")]
        return max((row.place + 1 for row in before), default=0)

    def _on_renege(self, renege: Renege, readings: list[Reading]) -> Finding:
        before_go = write_cards(Card(card.rank) for card in self.play.cards[: renege.after])
        for row in self.game.standing.rows:
            # A ruling from the first release does not say which go it was for.
            names = (before_go, "") if row.deal == self.deal else (before_go,)
            if row.entry.kind == "renege" and row.deal >= self.deal and row.entry.cards in names:
                return RenegeRuling(renege, Outcomes({}, "That renege has been ruled on already."))
        readings = [readings[0], *filter(self._wrong_in, readings)]
        outcomes = [self._undone(renege, reading, before_go) for reading in readings]
        if len(set(map(_scores_after, outcomes))) > 1:
            for at in reversed(range(renege.after)):
                if question := self._question(readings, at):
                    return question
        return RenegeRuling(renege, outcomes[0])

    def _undone(self, renege: Renege, reading: Reading, before_go: str) -> Outcomes:
        """Take back all that came after the false go, and peg the penalty."""
        edits = self._taken_back(renege, reading)
        # The penalty takes the place of what it undoes, so that it stays in its deal.
        place = next((at for at, entry in edits if entry is None), len(self.game.entries))
        games = {}
        for side in self.game.opponents_of(self.side_of(renege.player)):
            penalty = Entry("renege", side, renege.penalty, cards=before_go)
            ruled = (*edits, (place, penalty))
            onward = self._back_to_the_play(self.game.changed(ruled))
            games[side] = self.game.changed((*ruled, *onward))
            if not renege.penalty:
                break  # it does not matter who called
        return Outcomes(games, place=place)

    def _back_to_the_play(self, ruled: BoardGame) -> list[Edit]:
        """Returns the edit that reopens the play, unless a hand has been counted since."""
        standing, end = ruled.standing, len(ruled.entries)
        counted = any(row.entry.kind in SHOWS for row in self._deal_rows)
        if standing.deal == self.deal and standing.step > PLAY and not counted:
            return [(end, Entry("step", 0, PLAY))]
        return []

    def _taken_back(self, renege: Renege, reading: Reading) -> list[Edit]:
        play = self.play
        if kept := kept_rows(self._rows):
            gos = [go.player for go in play.gos if go.after == renege.after]
            earlier = sum(1 for go in play.gos if go.after < renege.after)
            false_go = renege.after + earlier + gos.index(renege.player)
            return [(row.place, None) for row in kept[false_go:]]
        edits: list[Edit] = []
        last, claim = play.plays[renege.after - 1], reading[renege.after - 1]
        has_go_point = total_of(claim) > last.points - last.go_point
        if last.count == renege.running and has_go_point and (last.go_point or play.pending_go):
            entry = claim[-1].entry  # the point for that go came after it too
            left = entry._replace(points=entry.points - GO.points, ruling=None)
            edits.append((claim[-1].place, left if left.points > 0 else None))
        undone = [row for claim in reading[renege.after :] for row in claim]
        last_read = max((row.place for claim in reading for row in claim), default=-1)
        undone += [row for row in self._rows if row.place > last_read]
        return edits + [(row.place, None) for row in undone]


def _scores_after(outcomes: Outcomes) -> tuple[object, ...]:
    return tuple(game.standing.scores for game in outcomes.games.values())
