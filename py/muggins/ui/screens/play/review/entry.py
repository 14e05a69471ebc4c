"""Tapping in one deal from a real table: the cards kept, those thrown, the cut and the play."""

from dataclasses import dataclass, replace

from muggins.notation.cards import parse_card, write_cards
from muggins.notation.game.known_cards import KnownCards
from muggins.notation.game.play import read_play
from muggins.referee.cards import Card
from muggins.referee.deal import Deal, Phase, replay
from muggins.referee.errors import MugginsError, NotationError
from muggins.referee.rules import DEALER, PONE, STANDARD, Rules, check_choice, check_number
from muggins.referee.words import plural
from muggins.ui.routes.links import Params
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.widgets import card_table
from muggins.ui.widgets.controls import button
from muggins.ui.widgets.hand import hand
from muggins.ui.widgets.keypad import Delete, TapRank, TapSuit, rank_keys, suit_keys, with_suit
from muggins.ui.widgets.result import result
from muggins.ui.widgets.scores import ScoreBoxes, TypeScore
from muggins.ui.widgets.stage import actions

from .messages import ChooseRole, EntryMessage, Key, TapGo

_KEPT, _DEALT, _WITH_CUT = 4, 6, 7  # how many cards have been tapped at the end of each step


@dataclass(frozen=True)
class TappedDeal:
    is_dealer: bool = False
    score: ScoreBoxes = ScoreBoxes()  # noqa: RUF009 - frozen
    cards: tuple[Card | None, ...] = ()  # None is a go

    @property
    def seat(self) -> int:
        return DEALER if self.is_dealer else PONE

    @property
    def is_reviewable(self) -> bool:
        return len(self.cards) >= _DEALT

    @property
    def start(self) -> tuple[int, int]:
        """The score before the deal. With none given, it is a game's first deal."""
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
    def _play(self) -> str:
        return " ".join(str(card or "go") for card in self.cards[_WITH_CUT:])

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
            "play": self._play,
        }
        return "".join(f"{key}: {value}\n" for key, value in lines.items() if value)

    @property
    def params(self) -> Params:
        """In the link, so that a reload loses nothing."""
        cards = "-".join(str(card or "go") for card in self.cards)
        role = "dealer" if self.is_dealer else "pone"
        return {"role": role, "tapped": cards} | self.score._asdict()

    def deal(self) -> Deal:
        """Without the score, so that the play can be tapped to its end."""
        own, order = tuple(filter(None, self.cards[:_DEALT])), -1 if self.is_dealer else 1
        cut = next(iter(self.cards[_DEALT:]), None)
        cards = KnownCards((own[:_KEPT], ())[::order], (own[_KEPT:], ())[::order], cut)
        cards.check()
        reading = read_play(self._play, cards, STANDARD, is_strict=True)
        return replay(reading.cards.at_the_play(STANDARD), reading.moves).deal


def from_link(params: Params) -> TappedDeal:
    check_choice('"role"', params["role"], ("dealer", "pone"))
    score, is_dealer = ScoreBoxes.from_link(params.get("score", ""), params["role"] == "dealer")
    # Each box has a parameter of its own, since what is half typed may not read as a score.
    score = ScoreBoxes(params.get("mine", score.mine), params.get("theirs", score.theirs))
    entry = TappedDeal(bool(is_dealer), score)
    for word in filter(None, params.get("tapped", "").split("-")):
        is_go = word == "go" and len(entry.cards) > _WITH_CUT
        card = None if is_go else parse_card(word, "A tapped card")
        entry = _checked(replace(entry, cards=(*entry.cards, card)))
    return entry


def update(entry: TappedDeal, message: EntryMessage) -> TappedDeal:
    cards = entry.cards
    match message:
        case TypeScore(score):
            return replace(entry, score=score)
        case Delete():
            return replace(entry, cards=cards[:-1])
        case ChooseRole(is_dealer):
            entry = replace(entry, is_dealer=is_dealer)
        case TapRank(rank):
            entry = replace(entry, cards=(*cards, Card(rank)))
        case TapSuit(suit):
            entry = replace(entry, cards=(*cards[:-1], cards[-1] and with_suit(cards[-1], suit)))
        case TapGo():
            entry = replace(entry, cards=(*cards, None))
    return _checked(entry)


def _checked(entry: TappedDeal) -> TappedDeal:
    if entry.is_reviewable:
        entry.deal()
    return entry


def _asked(entry: TappedDeal, deal: Deal | None) -> Node:
    tapped = len(entry.cards)
    if tapped < _KEPT:
        return result("The four cards that you kept", "Suits are optional.", tone="prompt")
    if tapped < _DEALT:
        return result("The two that you threw", plural(_DEALT - tapped, "more card"), tone="prompt")
    if tapped < _WITH_CUT or not deal:
        return result("The cut", "Or review the throw alone.", tone="prompt")
    if deal.phase is not Phase.PLAY:
        return result("That is the whole deal.", tone="good")
    return result("Your card" if deal.to_act == entry.seat else "Their card", tone="prompt")


def view(entry: TappedDeal) -> Node:
    cards, deal = entry.cards, entry.deal() if entry.is_reviewable else None
    own = [*cards[:_DEALT], *[None] * _DEALT][:_DEALT]
    cut, last = [*cards[_DEALT:], None][0], [None, *cards][-1]
    is_playing = deal is not None and cut is not None
    table = None
    if deal and is_playing:
        table = card_table.play(card_table.CardTable(deal.seen_by(entry.seat)))
    known = [] if is_playing else [card for card in cards if card]
    roles = [
        button(label, ChooseRole(is_dealer), "half", aria_pressed=is_dealer == entry.is_dealer)
        for is_dealer, label in {True: "My crib", False: "Their crib"}.items()
    ]
    can_go = deal is not None and deal.play.go_possible
    keys = [
        suit_keys(last, known[:-1], roles),
        rank_keys(known, lambda _: deal is None or deal.phase is Phase.PLAY),
        actions(
            button("Back", Key.EDIT),
            button("Go", TapGo(), disabled=not can_go),
            button("Review the deal", Key.READ, "main", disabled=not entry.is_reviewable),
        ),
    ]
    thrown = range(_KEPT, min(_DEALT, len(cards)))
    return h(
        "div#review-entry.stage.study.shows-keys",
        h("div.baize", _asked(entry, deal), table, hand(own, cut, dimmed=thrown)),
        h("div.keypad", keys),
    )
