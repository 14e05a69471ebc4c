"""A two-player game, deal by deal, with as many of its cards as are known. It writes itself as
text, and `transcript_reader` reads that back."""

from collections.abc import Iterator
from typing import NamedTuple

from ..referee.deal import Deal
from ..referee.moves import Call, Declare, Lay, SayGo
from ..referee.play import Play
from ..referee.rules import DEALER, PONE, STANDARD, Rules
from ..referee.score_sheet import Scores
from .cards import write_cards
from .play import go_word

UNNAMED = ("Player 0", "Player 1")
# A house rule as the text names it: its field of Rules, and the value.
RULE_WORDS: dict[str, tuple[str, object]] = {
    "no muggins": ("muggins", False),
    "give back": ("give_back", True),
    "four-card crib flush": ("four_card_crib_flush", True),
    "overcount two": ("overcount", "two"),
    "overcount none": ("overcount", "none"),
}


class Dealt(NamedTuple):
    deal: Deal  # as far as it went
    by_hand: frozenset[int] = frozenset()  # the places in the show that a player counted
    after: Scores = ()  # the pegs at its end, where the cards do not settle them

    @property
    def scores(self) -> Scores:
        """Pone's and the dealer's, where the deal stops."""
        return self.after or self.deal.scores


class Transcript(NamedTuple):
    """Player 0 is the first deal's pone, and the deal passes."""

    deals: tuple[Dealt, ...]
    names: tuple[str, str] = UNNAMED
    notes: tuple[str, ...] = ()  # on how the text was read

    @property
    def rules(self) -> Rules:
        return self.deals[0].deal.rules

    @property
    def text(self) -> str:
        names = ", ".join(" ".join(name.replace(",", " ").split()) for name in self.names)
        heading = {"names": "" if self.names == UNNAMED else names, "rules": _rules(self.rules)}
        first, *others = map(_keys, self.deals)
        return "\n".join(
            "".join(f"{key}: {value}\n" for key, value in keys.items() if value)
            for keys in [heading | first, *others]
        )


def player_of(seat: int, deal: int) -> int:
    """Deals are numbered from 1. Given a player, this likewise gives their seat."""
    return (seat + deal - 1) % 2


def _rules(rules: Rules) -> str:
    said = [word for word, (name, value) in RULE_WORDS.items() if getattr(rules, name) == value]
    return ", ".join([*said, f"to {rules.game_hole}"] if rules.target != STANDARD.target else said)


def _keys(dealt: Dealt) -> dict[str, str]:
    deal, counts = dealt.deal, " ".join(_counts(dealt))
    return {
        "score": "-".join(map(str, deal.setup.scores)),
        "pone": _hand(deal, PONE),
        "dealer": _hand(deal, DEALER),
        "cut": str(deal.cut or ""),
        "play": " ".join(_play(deal)),
        "counts": counts if dealt.by_hand else "",
        "after": "-".join(map(str, dealt.after)),
    }


def _hand(deal: Deal, seat: int) -> str:
    keep, thrown = sorted(filter(None, deal.keep(seat))), sorted(deal.seen_by(seat).thrown)
    kept = write_cards(keep) if len(keep) == deal.rules.form.hand else ""
    return f"{kept} ({write_cards(thrown)})".strip() if thrown else kept


def _called(call: Call) -> str:
    return f"(called {call.number})" if call.number else "(called)"


def _play(deal: Deal) -> Iterator[str]:
    has_claims = any(isinstance(move, Lay) and move.declared is not None for move in deal.moves)
    so_far = Play(deal.rules)
    for move in deal.moves:
        if isinstance(move, Declare):
            return
        if isinstance(move, SayGo):
            yield go_word(so_far)
            so_far = so_far.go()
        elif isinstance(move, Call):
            yield _called(move)
        elif isinstance(move, Lay):
            so_far = so_far.lay(move.card)
            laid, finally_ = so_far.plays[-1], deal.play.plays[len(so_far.plays) - 1]
            claim = laid.points if move.declared is None else move.declared
            # A note takes in the point for a go that comes later, as forums write it.
            claim += finally_.points - laid.points if claim >= laid.points else 0
            is_noted = has_claims and (claim or laid.points)
            yield f"{laid.card} ({laid.count}-{claim})" if is_noted else str(laid.card)


def _counts(dealt: Dealt) -> Iterator[str]:
    place = 0
    for move in dealt.deal.moves:
        if isinstance(move, Declare):
            yield str(move.points) if place in dealt.by_hand else "?"
            place += 1
        elif isinstance(move, Call) and place:
            yield _called(move)
