"""What has been entered on the Pegging screen."""

from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from ....notation.cards import parse_number
from ....notation.play import write_line
from ....referee.cards import Card
from ....referee.errors import MugginsError
from ....referee.play import Play
from ....referee.position import NOTHING_PEGGED, Pegged, pegged_in, pegs_after, pegs_before
from ....referee.rules import DEALER, PONE, Rules, check_choice
from ...jobs import Report
from ...links import Params
from ...screen import Context
from ...widgets.card_input import CardInput, Slots
from ...widgets.play_input import PlayInput, read
from ...widgets.scores import Scores
from ...widgets.stage import Pane

if TYPE_CHECKING:  # the search and its tables are loaded only when they are wanted
    from ....analysis.pegging import Lays

_HAND = 4
DEALERS = {"me": "I dealt", "them": "They dealt"}


class Claim(NamedTuple):
    """What was pegged for one card."""

    at: int
    pegged: int
    called: str = ""


@dataclass(frozen=True)
class Model:
    played: str = ""
    pane: Pane = Pane.KEYS
    picked: int | None = None  # the card in question
    changing: int | None = None  # the card that the keys are for, if it is not the next one
    claims: tuple[Claim, ...] = ()
    ruled: int | None = None  # the card whose ruling is the headline
    no_go: bool = False  # the player has said that a claim's extra point was not for a go
    held: CardInput = CardInput()  # noqa: RUF009 - the unplayed cards of a player who reneged
    advising: bool = False
    whole_hand: bool = False  # the keys take all four cards, with those that were laid already
    dealer: str = "them"
    hand: CardInput = CardInput()  # noqa: RUF009 - frozen
    thrown: str = ""
    score: Scores = Scores()  # noqa: RUF009 - frozen
    # What had been pegged in this deal when the score was given, and so is part of it already.
    in_score: Pegged = NOTHING_PEGGED
    advice: "Report[Lays] | None" = None

    def input(self, rules: Rules) -> PlayInput:
        return PlayInput(self.played, rules)

    def claim(self, at: int | None) -> Claim | None:
        return next((claim for claim in self.claims if claim.at == at), None)

    @property
    def seat(self) -> int:
        return DEALER if self.dealer == "me" else PONE

    @property
    def own_slots(self) -> Slots:
        return Slots(self.hand, _HAND)

    def with_score(self, score: Scores, play: Play) -> "Model":
        """The score is the pegs as they stand now."""
        return replace(self, score=score, in_score=pegged_in(play, self.own_slots.layout.cut))

    def pegs(self, play: Play) -> Scores:
        """The score, moved on by all that has been pegged since it was given."""
        try:
            given = self.score.read()
        except MugginsError:  # it is shown as typed, and the advice says what is wrong
            given = None
        if given is None or play.rules.form.players > 2:
            return self.score
        seats = (self.seat, 1 - self.seat)
        pegged = pegged_in(play, self.own_slots.layout.cut)
        by_seat = [given[seats.index(seat)] for seat in (PONE, DEALER)]
        pegs = pegs_after(pegs_before(by_seat, self.in_score, play.rules), pegged, play.rules)
        is_unmoved = pegged == self.in_score
        return self.score if is_unmoved else Scores(*(str(max(0, pegs[seat])) for seat in seats))

    def is_over(self, play: Play) -> bool:
        """Whether a peg has gone out, for a player who is being advised at a score."""
        try:
            pegs = self.pegs(play).read() if self.advising else None
        except MugginsError:
            return False
        return pegs is not None and max(pegs) >= play.rules.game_hole

    def held_slots(self, play: Play) -> Slots | None:
        """Places for the offender's unplayed cards, when there is a renege."""
        left = play.left(play.renege.player) if play.renege and not self.advising else 0
        return Slots(self.held, left, with_cut=False, taken=play.cards) if left else None

    def with_held(self, play: Play) -> Play:
        slots = Slots(self.held, play.rules.form.hand, with_cut=False)
        if slots.error:
            raise slots.error
        cards: list[Card] = [card for card in slots.layout.held if card]
        return play.holding(tuple(cards))

    def missing(self, play: Play) -> int:
        """How many of the player's own cards are still to be entered."""
        wanted = _HAND if self.whole_hand else play.left(self.seat)
        return max(0, wanted - len(self.own_slots.layout.held))

    def filling(self, play: Play) -> Slots | None:
        """The hand that the rank keys enter, or None while they enter the play."""
        if self.changing is not None:
            return None
        if self.advising:
            return self.own_slots if self.missing(play) or self.hand.picked is not None else None
        slots = self.held_slots(play)
        is_begun = self.held.picked is not None or self.held.latest is not None
        return slots if slots and is_begun else None

    def latest(self, play: Play) -> Slots | None:
        """The hand that a suit or Delete is for, if its card was entered last."""
        if self.advising and self.changing is None:
            recent = self.hand.latest is not None or self.hand.picked is not None
            return self.own_slots if recent or not self.played else None
        return self.filling(play)


def _read_claims(params: Params) -> tuple[tuple[Claim, ...], int | None]:
    """The claims of a link, and a card that it picks without one."""
    lists = [params.get(name, "").split(",") for name in ("card", "pegged", "called")]
    claims, picked = [], None
    for card, pegged, called in zip_longest(*lists, fillvalue=""):
        at = parse_number(card, '"card"') - 1 if card else None
        if at is not None and pegged.strip():
            claims.append(Claim(at, parse_number(pegged, "The peg"), called))
        elif at is not None:
            picked = at
    return tuple(claims), picked


def start(params: Params, context: Context) -> Model:
    if params.get("dealer"):
        check_choice('"dealer"', params["dealer"], DEALERS)
    line = read(params.get("played", ""), context.rules)
    claims, picked = _read_claims(params)
    claims = tuple(claim for claim in claims if claim.at in range(len(line.play.plays)))
    model = Model(
        params["played"] if line.error else write_line(line.tokens),
        claims=claims,
        ruled=claims[-1].at if claims else None,
        no_go=params.get("go") == "no",
        held=CardInput(params.get("held", "")),
        dealer=params.get("dealer") or Model.dealer,
    )
    if picked in range(len(line.play.plays)):
        model = replace(model, picked=picked, pane=Pane.AUDIT)
    if (
        not any(name in params for name in ("hand", "cut", "score"))
        and params.get("advice") != "on"
    ):
        return model
    said = params["dealer"] == "me" if params.get("dealer") else None
    score, dealer = Scores.from_link(params.get("score", ""), said)
    return replace(
        model,
        advising=True,
        dealer="me" if dealer else "them",
        hand=CardInput.from_link(params, _HAND),
        thrown=params.get("thrown", ""),
    ).with_score(score, line.play)


def params(model: Model, context: Context) -> Params:
    """Who dealt is only for advice, so that both sides read a shared dispute alike."""
    line, claims = read(model.played, context.rules), model.claims
    found = {
        "played": model.played if line.error else write_line(line.tokens, "-"),
        "card": ",".join(str(claim.at + 1) for claim in claims),
        "pegged": ",".join(str(claim.pegged) for claim in claims),
        "called": ",".join(claim.called.replace(",", ";") for claim in claims).rstrip(","),
        "go": "no" if model.no_go else "",
        "held": model.held.text,
    }
    if not model.advising:
        return found
    own = model.own_slots.params() | {"score": model.pegs(line.play).link}
    own["advice"] = "" if any(own.values()) else "on"
    return own | found | {"dealer": model.dealer, "thrown": model.thrown}
