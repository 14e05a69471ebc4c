"""Tapping in one deal from a real table: the cards kept, those thrown, the cut and the play."""

from dataclasses import dataclass, replace

from muggins.notation.cards import parse_card, write_cards
from muggins.notation.game.known_cards import KnownCards
from muggins.notation.game.play import read_play
from muggins.notation.play import plain_words
from muggins.referee.cards import Card
from muggins.referee.deal import replay
from muggins.referee.errors import MugginsError, NotationError
from muggins.referee.play import Play
from muggins.referee.rules import DEALER, PONE, STANDARD, Rules, check_number
from muggins.referee.words import plural
from muggins.ui.routes.to.review import DealBeingTapped
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.widgets import card_table
from muggins.ui.widgets.controls import button
from muggins.ui.widgets.hand import hand
from muggins.ui.widgets.keypad import Delete, TapRank, TapSuit, rank_keys, suit_keys, with_suit
from muggins.ui.widgets.play_entry import view as parts
from muggins.ui.widgets.play_entry.choices import OwnHand
from muggins.ui.widgets.play_entry.model import PlayEntry
from muggins.ui.widgets.play_entry.update import update_play
from muggins.ui.widgets.result import result
from muggins.ui.widgets.scores import ScoreBoxes, TypeScore
from muggins.ui.widgets.stage import actions

from .messages import ChooseRole, EntryMessage, Key

_KEPT, _DEALT, _WITH_CUT = 4, 6, 7  # how many cards have been tapped at the end of each step


@dataclass(frozen=True)
class TappedDeal:
    is_dealer: bool = False
    score: ScoreBoxes = ScoreBoxes()  # noqa: RUF009 - frozen
    cards: tuple[Card, ...] = ()  # those kept, then those thrown, then the cut
    laid: PlayEntry = PlayEntry()  # noqa: RUF009 - frozen

    @property
    def seat(self) -> int:
        return DEALER if self.is_dealer else PONE

    @property
    def is_reviewable(self) -> bool:
        return len(self.cards) >= _DEALT

    @property
    def start(self) -> tuple[int, int]:
        """Returns the score before the deal, which is 0-0 if none is given."""
        if (score := self.score.read()) is None and any(text.strip() for text in self.score):
            blank = "Their" if self.score.mine.strip() else "Your"
            raise NotationError(f"{blank} score is blank. Give both, with 0 for no points.")
        return score or (0, 0)

    def score_fault(self, rules: Rules) -> str:
        try:
            for whose, points in zip(("Your", "Their"), self.start, strict=True):
                check_number(f"{whose} score", points, 0, rules.game_hole - 1)
        except MugginsError as error:
            return str(error)
        return ""

    @property
    def own_hand(self) -> OwnHand:
        return OwnHand(self.seat, self.cards[:_KEPT], self.cards[_KEPT:])

    def without_cards(self) -> "TappedDeal":
        return TappedDeal(self.is_dealer, self.score)

    @property
    def text(self) -> str:
        cards, order = self.cards, -1 if self.is_dealer else 1
        lines = {
            "names": ", ".join(("You", "Opponent")[::order]),
            "score": "-".join([str(points) for points in self.start][::order]) + "*",
            "dealer" if self.is_dealer else "pone": (
                f"{write_cards(cards[:_KEPT])} ({write_cards(cards[_KEPT:_DEALT])})"
            ),
            "cut": write_cards(cards[_DEALT:_WITH_CUT]),
            "play": self.laid.played,
        }
        return "".join(f"{key}: {value}\n" for key, value in lines.items() if value)

    @property
    def as_linked(self) -> DealBeingTapped:
        tapped = (*map(str, self.cards), *self.laid.played.split())
        return DealBeingTapped(
            self.is_dealer, tapped, mine=self.score.mine, theirs=self.score.theirs
        )

    @property
    def play(self) -> Play:
        """Returns the play as the review will read it, or raises what is wrong with the deal."""
        if not self.is_reviewable:
            return Play()
        own, order = self.cards[:_DEALT], -1 if self.is_dealer else 1
        cut = next(iter(self.cards[_DEALT:]), None)
        cards = KnownCards((own[:_KEPT], ())[::order], (own[_KEPT:], ())[::order], cut)
        cards.check()
        reading = read_play(self.laid.played, cards, STANDARD, is_strict=True)
        # The score is left out, so that the play can be tapped to its end.
        return replay(reading.cards.at_the_play(STANDARD), reading.moves).deal.play


def from_link(linked: DealBeingTapped) -> TappedDeal:
    score, is_dealer = ScoreBoxes.from_link(linked.score, linked.is_dealer)
    score, words = (
        ScoreBoxes(linked.mine or score.mine, linked.theirs or score.theirs),
        linked.tapped,
    )
    cards = tuple(filter(None, (parse_card(word, "A tapped card") for word in words[:_WITH_CUT])))
    laid = [
        word if word in ("go", "/") else str(parse_card(word, "A tapped card"))
        for word in words[_WITH_CUT:]
    ]
    return _checked(TappedDeal(bool(is_dealer), score, cards, PlayEntry(" ".join(laid))))


def update(entry: TappedDeal, message: EntryMessage) -> TappedDeal:
    cards, has_play = entry.cards, bool(entry.laid.played)
    match message:
        case TypeScore(score):
            return replace(entry, score=score)
        case ChooseRole(is_dealer):
            entry = replace(entry, is_dealer=is_dealer)
        case TapRank(rank) if len(cards) < _WITH_CUT:
            entry = replace(entry, cards=(*cards, Card(rank)))
        case TapSuit(suit) if cards and not has_play:
            entry = replace(entry, cards=(*cards[:-1], with_suit(cards[-1], suit)))
        case Delete() if not has_play:
            entry = replace(entry, cards=cards[:-1])
        case _ if len(cards) == _WITH_CUT:
            entry = replace(entry, laid=update_play(entry.laid, message, STANDARD, entry.own_hand))
    return _checked(entry)


def _checked(entry: TappedDeal) -> TappedDeal:
    """Refuses an impossible deal, and writes in any go that the player's own cards imply."""
    play, line = entry.play, entry.laid.line(STANDARD)
    if line.error or line.play.gos != play.gos:
        return replace(entry, laid=PlayEntry(" ".join(plain_words(play))))
    return entry


def _asked(entry: TappedDeal, play: Play) -> Node:
    tapped = len(entry.cards)
    if tapped < _KEPT:
        return result("The four cards that you kept", "Suits are optional.", tone="prompt")
    if tapped < _DEALT:
        return result("The two that you threw", plural(_DEALT - tapped, "more card"), tone="prompt")
    if tapped < _WITH_CUT:
        return result("The cut", "Or review the throw alone.", tone="prompt")
    if entry.laid.changing(play) is not None:
        return result("Tap the right rank or suit.", tone="prompt")
    if play.turn is None:
        return result("That is the whole deal.", tone="good")
    return result("Your card" if play.turn == entry.seat else "Their card", tone="prompt")


def view(entry: TappedDeal) -> Node:
    cards, play = entry.cards, entry.play
    own = [*cards[:_DEALT], *[None] * _DEALT][:_DEALT]
    cut, thrown = next(iter(cards[_DEALT:]), None), range(_KEPT, min(_DEALT, len(cards)))
    table = parts.table_of(play, entry.laid.in_question(play), seat=entry.seat)
    laid = card_table.play(table) if cut else None
    return h(
        "div#review-entry.stage.study.shows-keys",
        h("div.baize", _asked(entry, play), laid, hand(own, cut, dimmed=thrown)),
        h("div.keypad", _card_keys(entry), _actions(entry, play)),
    )


def _card_keys(entry: TappedDeal) -> list[Node]:
    cards, laid, own = entry.cards, entry.laid, entry.own_hand
    roles = [
        button(label, ChooseRole(is_dealer), "half", aria_pressed=is_dealer == entry.is_dealer)
        for is_dealer, label in {True: "My crib", False: "Their crib"}.items()
    ]
    last = cards[-1] if cards else None
    return [
        parts.suits(laid, STANDARD, roles, own)
        if laid.played
        else suit_keys(last, cards[:-1], roles),
        parts.ranks(laid, STANDARD, own)
        if len(cards) == _WITH_CUT
        else rank_keys(cards, lambda _: True),
    ]


def _actions(entry: TappedDeal, play: Play) -> Node:
    if (at := entry.laid.picked(play)) is not None:
        return actions(parts.correction_keys(play, at), look="even")
    return actions(
        button("Back", Key.EDIT),
        parts.go_key(entry.laid, STANDARD, entry.own_hand, look=""),
        button("Review the deal", Key.READ, "main", disabled=not entry.is_reviewable),
    )
