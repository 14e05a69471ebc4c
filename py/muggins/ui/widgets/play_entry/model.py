"""A play that is being entered: the cards laid, the claims, and what the keys are for."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from muggins.notation.cards import parse_number
from muggins.notation.play import Line, plain_words
from muggins.records.kinds.settings import Settings
from muggins.referee.audit import Audit
from muggins.referee.errors import MugginsError
from muggins.referee.play import Play, Renege
from muggins.referee.rules import Rules
from muggins.ui.widgets.card_input import CardInput, Slots
from muggins.ui.widgets.stage import Pane

from .line import read


class CardClaim(NamedTuple):
    """What was pegged for one card."""

    at: int
    pegged: int
    called: str = ""
    needs: int = 0  # the holes that its player needed before it, or 0 if the score is not known


@dataclass(frozen=True)
class Laying:
    """The keys lay the next card, and no card is in question."""


@dataclass(frozen=True)
class Picked:
    """A laid card has been tapped, to be audited or corrected."""

    at: int


@dataclass(frozen=True)
class Ruled:
    """A card's ruling is the headline, and the keys lay the next card."""

    at: int


@dataclass(frozen=True)
class Changing:
    """The keys correct a card that was laid."""

    at: int


@dataclass(frozen=True)
class Revealing:
    """The keys enter the unplayed cards of a player who reneged."""


State = Laying | Picked | Ruled | Changing | Revealing


@dataclass(frozen=True)
class PlayEntry:
    played: str = ""
    claims: tuple[CardClaim, ...] = ()
    no_go: bool = False  # the player has said that a claim's extra point was not for a go
    revealed: CardInput = CardInput()  # noqa: RUF009 - the unplayed cards of a player who reneged
    state: State = Laying()
    pane: Pane = Pane.KEYS  # While a card is picked, its audit shows instead.
    corrected: int | None = None  # the card that the last edit changed, if it changed one

    def line(self, rules: Rules) -> Line:
        return read(self.played, rules)

    def play(self, rules: Rules) -> Play:
        return self.line(rules).play

    def claim(self, at: int | None) -> CardClaim | None:
        return next((claim for claim in self.claims if claim.at == at), None)

    def in_question(self, play: Play) -> int | None:
        """Returns the card in question, unless a change of rules has cut it off the play."""
        match self.state:
            case Picked(at) | Ruled(at) | Changing(at) if at < len(play.plays):
                return at
            case _:
                return None

    def picked(self, play: Play) -> int | None:
        return self.in_question(play) if isinstance(self.state, Picked) else None

    def changing(self, play: Play) -> int | None:
        return self.in_question(play) if isinstance(self.state, Changing) else None

    def suit_target(self, line: Line) -> int | None:
        """Returns the card that a suit applies to: the one picked, or else the last entered."""
        laid = len(line.play.plays)
        for at in (self.picked(line.play), self.changing(line.play), self.corrected):
            if at is not None and at < laid:
                return at
        return laid - 1 if laid and not line.error else None

    def asks_about_go(self, play: Play, claim: CardClaim | None) -> bool:
        return claim is not None and not self.no_go and play.may_be_go(claim.at, claim.pegged)

    def audits(self, settings: Settings) -> dict[int, Audit]:
        """Returns the ruling on each claim, typed or tapped, by card."""
        play = self.play(settings.rules)
        found = dict(play.audits(settings.mode))
        for claim in self.claims:
            if claim.at < len(play.plays) and not self.asks_about_go(play, claim):
                with suppress(MugginsError):  # the headline names it while that card is in question
                    found[claim.at] = audit_of(claim, play, settings.mode)
        return found

    def has_ruling(self, settings: Settings) -> bool:
        """Returns whether any claim has been made, or any renege has come to light."""
        play = self.play(settings.rules)
        return bool(self.claims or play.audits() or self.renege(play))

    def at_the_score(self, needs: Mapping[int, int], rules: Rules) -> "PlayEntry":
        """Returns a copy in which each claim knows the holes that its player needed."""
        claims = (*self._typed_claims(self.play(rules)), *self.claims)
        scored = (claim._replace(needs=needs.get(claim.at, claim.needs)) for claim in claims)
        return replace(self, claims=tuple(scored))

    def on_its_ruling(self, settings: Settings) -> "PlayEntry":
        """Returns a copy with its last wrong peg in question, unless something else is."""
        play, audits = self.play(settings.rules), self.audits(settings)
        claimed = [at for at in audits if self.claim(at)]
        if self.in_question(play) is not None or self.renege(play) or not claimed:
            return self
        at = max(claimed, key=lambda at: (audits[at].declared != audits[at].actual, at))
        return replace(self, state=Ruled(at))

    def _typed_claims(self, play: Play) -> list[CardClaim]:
        """Returns the claims that are notes in the line, but for those that a tap has replaced."""
        return [
            CardClaim(at, laid.claim)
            for at, laid in enumerate(play.plays)
            if laid.claim is not None and (laid.claim or laid.points) and not self.claim(at)
        ]

    def offender_slots(self, play: Play) -> Slots | None:
        """Returns a slot for each card that a player who reneged has not laid."""
        left = play.left(play.renege.player) if play.renege else 0
        return Slots(self.revealed, left, with_cut=False, taken=play.cards) if left else None

    def revealing(self, play: Play) -> Slots | None:
        """Returns the slots for the cards of a player who reneged, while the keys fill them."""
        return self.offender_slots(play) if isinstance(self.state, Revealing) else None

    def with_revealed(self, play: Play) -> Play:
        """Returns the play with the cards that a player who reneged has shown."""
        slots = Slots(self.revealed, play.rules.form.hand, with_cut=False)
        if slots.error:
            raise slots.error
        return play.holding(tuple(filter(None, slots.layout.held)))

    def renege(self, play: Play) -> Renege | None:
        try:
            return self.with_revealed(play).renege
        except MugginsError:  # the headline says what is wrong with the revealed cards
            return play.renege

    def edited(self, text: str, rules: Rules) -> "PlayEntry":
        """Returns the entry with a new line, and with the claims on cards that are still there."""
        before, after = self.line(rules), read(text, rules)
        size = len((before if after.error else after).play.plays)
        # A tap takes the notes out of a typed line, so their claims are kept beside it.
        kept = self.claims if before.error else (*self._typed_claims(before.play), *self.claims)
        if any(
            old.card.rank != new.card.rank or old.player != new.player
            for old, new in zip(before.play.plays, after.play.plays, strict=False)
        ):
            kept = tuple(claim._replace(needs=0) for claim in kept)  # that was another play's score
        return PlayEntry(text, tuple(claim for claim in kept if claim.at < size), pane=self.pane)

    def before(self, renege: Renege, rules: Rules) -> "PlayEntry":
        """Returns the entry as it was just before the false go."""
        play = self.play(rules)
        earlier_gos = [tuple(go) for go in play.gos].index(
            (renege.player, renege.running, renege.after)
        )
        return self.edited(" ".join(plain_words(play)[: renege.after + earlier_gos]), rules)

    def put_aside(self) -> "PlayEntry":
        """Returns the entry with no card in question, and the keys showing."""
        return replace(self, state=Laying(), pane=Pane.KEYS)


def audit_of(claim: CardClaim, play: Play, mode: str) -> Audit:
    called = parse_number(claim.called, "The number called") if claim.called.strip() else None
    return replace(play.audit(claim.at, claim.pegged, mode, called), needs=claim.needs)
