"""What everyone at the table can see: the cards laid, the claims, and the card in question."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from muggins.notation.cards import parse_number
from muggins.notation.play import plain_words
from muggins.records.kinds.settings import Settings
from muggins.referee.audit import Audit
from muggins.referee.errors import MugginsError
from muggins.referee.play import Play, Renege
from muggins.referee.rules import Rules
from muggins.ui.widgets.card_input import CardInput, Slots
from muggins.ui.widgets.stage import Pane

from .line import PlayText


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
    """The pad asks what was pegged for a card."""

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
    pane: Pane = Pane.KEYS  # the pad of an audit lies over it

    def input(self, rules: Rules) -> PlayText:
        return PlayText(self.played, rules)

    def claim(self, at: int | None) -> CardClaim | None:
        return next((claim for claim in self.claims if claim.at == at), None)

    def in_question(self, play: Play) -> int | None:
        """A change of rules can shorten the play, and take that card away."""
        match self.state:
            case Picked(at) | Ruled(at) | Changing(at) if at < len(play.plays):
                return at
            case _:
                return None

    def changing(self, play: Play) -> int | None:
        return self.in_question(play) if isinstance(self.state, Changing) else None

    def asks_about_go(self, play: Play, claim: CardClaim | None) -> bool:
        return claim is not None and not self.no_go and play.may_be_go(claim.at, claim.pegged)

    def audits(self, settings: Settings) -> dict[int, Audit]:
        """Every ruling so far, by card: on claims that were typed, and on those tapped."""
        play = self.input(settings.rules).play
        found = dict(play.audits(settings.mode))
        for claim in self.claims:
            if claim.at < len(play.plays) and not self.asks_about_go(play, claim):
                with suppress(MugginsError):  # the headline names it while that card is in question
                    found[claim.at] = audit_of(claim, play, settings.mode)
        return found

    def has_ruling(self, settings: Settings) -> bool:
        """Returns whether a claim has been made or a renege shown, in the headline or not."""
        play = self.input(settings.rules).play
        return bool(self.claims or play.audits() or self.renege(play))

    def at_the_score(self, needs: Mapping[int, int], rules: Rules) -> "PlayEntry":
        """Returns the table with the holes needed, which are given by card, on each claim."""
        claims = (*self._typed_claims(self.input(rules).play), *self.claims)
        scored = (claim._replace(needs=needs.get(claim.at, claim.needs)) for claim in claims)
        return replace(self, claims=tuple(scored))

    def on_its_ruling(self, settings: Settings) -> "PlayEntry":
        """Returns the table with its last wrong peg in question, unless something else is."""
        play, audits = self.input(settings.rules).play, self.audits(settings)
        claimed = [at for at in audits if self.claim(at)]
        if self.in_question(play) is not None or self.renege(play) or not claimed:
            return self
        at = max(claimed, key=lambda at: (audits[at].declared != audits[at].actual, at))
        return replace(self, state=Ruled(at))

    def _typed_claims(self, play: Play) -> list[CardClaim]:
        return [
            CardClaim(at, laid.claim)
            for at, laid in enumerate(play.plays)
            if laid.claim is not None and (laid.claim or laid.points) and not self.claim(at)
        ]

    def offender_slots(self, play: Play) -> Slots | None:
        left = play.left(play.renege.player) if play.renege else 0
        return Slots(self.revealed, left, with_cut=False, taken=play.cards) if left else None

    def revealing(self, play: Play) -> Slots | None:
        """The offender's cards, while the keys are for them."""
        return self.offender_slots(play) if isinstance(self.state, Revealing) else None

    def with_revealed(self, play: Play) -> Play:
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
        """A tap takes the notes out of a typed line, so their claims are kept beside it."""
        before, after = self.input(rules).line, PlayText(text, rules).line
        size = len((before if after.error else after).play.plays)
        kept = self.claims if before.error else (*self._typed_claims(before.play), *self.claims)
        if any(
            old.card.rank != new.card.rank or old.player != new.player
            for old, new in zip(before.play.plays, after.play.plays, strict=False)
        ):
            kept = tuple(claim._replace(needs=0) for claim in kept)  # that was another play's score
        return PlayEntry(text, tuple(claim for claim in kept if claim.at < size), pane=self.pane)

    def before(self, renege: Renege, rules: Rules) -> "PlayEntry":
        """As it was when the false go was said."""
        play = self.input(rules).play
        earlier_gos = [tuple(go) for go in play.gos].index(
            (renege.player, renege.running, renege.after)
        )
        return self.edited(" ".join(plain_words(play)[: renege.after + earlier_gos]), rules)

    def put_aside(self) -> "PlayEntry":
        """With no card in question, and the keys showing."""
        return replace(self, state=Laying(), pane=Pane.KEYS)


def audit_of(claim: CardClaim, play: Play, mode: str) -> Audit:
    called = parse_number(claim.called, "The number called") if claim.called.strip() else None
    return replace(play.audit(claim.at, claim.pegged, mode, called), needs=claim.needs)
