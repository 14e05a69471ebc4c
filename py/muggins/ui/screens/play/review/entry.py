"""Tapping in one deal from a real table: the cards kept, those thrown, the cut and the play."""

from dataclasses import dataclass, replace
from functools import cached_property

from muggins.notation.cards import parse_card, write_cards
from muggins.notation.game.known_cards import KnownCards
from muggins.notation.game.play import read_play
from muggins.notation.play import plain_words
from muggins.notation.seats import seat_words
from muggins.referee.cards import Card
from muggins.referee.deal import replay
from muggins.referee.errors import MugginsError, NotationError
from muggins.referee.play import Play
from muggins.referee.rules import FORMS, PONE, STANDARD, Form, Rules, check_number
from muggins.referee.score_sheet import Scores
from muggins.referee.words import number_word, plural
from muggins.ui.routes.seats import seat_fields, seat_in_link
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
from muggins.ui.widgets.scores import ScoreBoxes, TypeScore, box_names, pones_first
from muggins.ui.widgets.seats import ChooseSeat, PassTheCrib, crib_keys, seat_after, seat_number
from muggins.ui.widgets.stage import actions

from .messages import EntryMessage, Key

# For each number of players, these go round to the left from the player's own seat.
_NAMES = {
    2: ("You", "Opponent"),
    3: ("You", "Left", "Right"),
    4: ("You", "Left", "Partner", "Right"),
}


@dataclass(frozen=True)
class TappedDeal:
    seat_word: str = "pone"
    score: ScoreBoxes = ScoreBoxes()  # noqa: RUF009 - frozen
    cards: tuple[Card, ...] = ()  # those kept, then those thrown, then the cut
    laid: PlayEntry = PlayEntry()  # noqa: RUF009 - frozen
    game: str = STANDARD.game

    def under(self, rules: Rules) -> "TappedDeal":
        """Returns the deal in the form that these rules have, unless it has cards already."""
        return self if self.cards else replace(self, game=rules.game)

    @cached_property
    def rules(self) -> Rules:
        return Rules(game=self.game)

    @property
    def form(self) -> Form:
        return self.rules.form

    @property
    def seat(self) -> int:
        return seat_number(self.seat_word, self.form)

    @property
    def kept(self) -> tuple[Card, ...]:
        return self.cards[: self.form.hand]

    @property
    def thrown(self) -> tuple[Card, ...]:
        return self.cards[self.form.hand : self.form.dealt]

    @property
    def cut(self) -> Card | None:
        return next(iter(self.cards[self.form.dealt :]), None)

    @property
    def is_reviewable(self) -> bool:
        return len(self.cards) >= self.form.dealt

    @property
    def start(self) -> Scores:
        """Returns the score before the deal, which is all zeros if none is given."""
        if self.score.is_blank(self.form):
            return (0,) * self.form.sides
        if score := self.score.read(self.form):
            return score
        blank = box_names(self.form)[[text.strip() for text in self.score].index("")]
        every = "both" if self.form.sides == 2 else "all three"
        raise NotationError(f"{blank} is blank. Give {every}, with 0 for no points.")

    def score_fault(self, rules: Rules) -> str:
        game_hole = replace(rules, game=self.game).game_hole
        try:
            for name, points in zip(box_names(self.form), self.start, strict=True):
                check_number(name, points, 0, game_hole - 1)
        except MugginsError as error:
            return str(error)
        return ""

    @property
    def own_hand(self) -> OwnHand:
        return OwnHand(self.seat, self.kept, self.cards[self.form.hand :])

    def without_cards(self) -> "TappedDeal":
        return TappedDeal(self.seat_word, self.score)

    @property
    def text(self) -> str:
        form, seat = self.form, self.seat
        names = _NAMES[form.players]
        lines = {
            "names": ", ".join(names[other - seat] for other in range(form.players)),
            "score": "-".join(map(str, pones_first(self.start, seat))) + "*",
            seat_words(form)[seat]: f"{write_cards(self.kept)} ({write_cards(self.thrown)})",
            "cut": str(self.cut or ""),
            "play": self.laid.played,
        }
        return "".join(f"{key}: {value}\n" for key, value in lines.items() if value)

    @property
    def as_linked(self) -> DealBeingTapped:
        mine, theirs, third = ScoreBoxes(*self.score.texts(self.form))
        return DealBeingTapped(
            form=self.game,
            tapped=(*map(str, self.cards), *self.laid.played.split()),
            mine=mine,
            theirs=theirs,
            third=third,
            **seat_fields(self.seat, self.form),
        )

    @property
    def play(self) -> Play:
        """Returns the play as the review will read it, or raises what is wrong with the deal."""
        if not self.is_reviewable:
            return Play(self.rules)
        is_own = [seat == self.seat for seat in range(self.form.players)]
        keeps = tuple(self.kept if own else () for own in is_own)
        throws = tuple(self.thrown if own else () for own in is_own)
        cards = KnownCards(keeps, throws, self.cut)
        cards.check()
        reading = read_play(self.laid.played, cards, self.rules, is_strict=True)
        # The score is left out, so that the play can be tapped to its end.
        return replay(reading.cards.at_the_play(self.rules), reading.moves).deal.play


def from_link(linked: DealBeingTapped) -> TappedDeal:
    form = FORMS[linked.form]
    score, star = ScoreBoxes.from_link(linked.score, form)
    boxes = zip((linked.mine, linked.theirs, linked.third), score, strict=True)
    score = ScoreBoxes(*(typed or whole for typed, whole in boxes))
    seat = seat_in_link(linked.seat, linked.is_dealer, star, form, usual=PONE)
    own, played = linked.tapped[: form.dealt + 1], linked.tapped[form.dealt + 1 :]
    cards = tuple(filter(None, (parse_card(word, "A tapped card") for word in own)))
    laid = [
        word if word in ("go", "/") else str(parse_card(word, "A tapped card")) for word in played
    ]
    return _checked(TappedDeal(seat, score, cards, PlayEntry(" ".join(laid)), linked.form))


def update(entry: TappedDeal, message: EntryMessage) -> TappedDeal:
    cards, has_play = entry.cards, bool(entry.laid.played)
    match message:
        case TypeScore(score):
            return replace(entry, score=score)
        case ChooseSeat() | PassTheCrib():
            entry = replace(entry, seat_word=seat_after(message, entry.seat, entry.form))
        case TapRank(rank) if not entry.cut:
            entry = replace(entry, cards=(*cards, Card(rank)))
        case TapSuit(suit) if cards and not has_play:
            entry = replace(entry, cards=(*cards[:-1], with_suit(cards[-1], suit)))
        case Delete() if not has_play:
            entry = replace(entry, cards=cards[:-1])
        case _ if len(cards) > entry.form.dealt:
            laid = update_play(entry.laid, message, entry.rules, entry.own_hand)
            entry = replace(entry, laid=laid)
    return _checked(entry)


def _checked(entry: TappedDeal) -> TappedDeal:
    """Refuses an impossible deal, and writes in any go that the player's own cards imply."""
    play, line = entry.play, entry.laid.line(entry.rules)
    if line.error or line.play.gos != play.gos:
        return replace(entry, laid=PlayEntry(" ".join(plain_words(play))))
    return entry


def _asked(entry: TappedDeal, play: Play) -> Node:
    tapped, form = len(entry.cards), entry.form
    if tapped < form.hand:
        kept = f"The {number_word(form.hand)} cards that you kept"
        return result(kept, "Suits are optional.", tone="prompt")
    if tapped < form.dealt:
        thrown = f"The {number_word(form.thrown)} that you threw"
        return result(thrown, plural(form.dealt - tapped, "more card"), tone="prompt")
    if not entry.cut:
        return result("The cut", "Or review the throw alone.", tone="prompt")
    if entry.laid.changing(play) is not None:
        return result("Tap the right rank or suit.", tone="prompt")
    if play.turn is None:
        return result("That is the whole deal.", tone="good")
    if play.turn == entry.seat:
        return result("Your card", tone="prompt")
    other = _NAMES[form.players][play.turn - entry.seat]
    return result("Their card" if form.players == 2 else f"{other}'s card", tone="prompt")


def view(entry: TappedDeal) -> Node:
    cards, cut, play, form = entry.cards, entry.cut, entry.play, entry.form
    own = [*cards, *[None] * form.dealt][: form.dealt]
    thrown = range(form.hand, form.hand + len(entry.thrown))
    table = parts.table_of(play, entry.laid.in_question(play), seat=entry.seat)
    laid = card_table.play(table) if cut else None
    return h(
        "div#review-entry.stage.study.shows-keys",
        h("div.baize", _asked(entry, play), laid, hand(own, cut, dimmed=thrown)),
        h("div.keypad", _card_keys(entry), _actions(entry, play)),
    )


def _card_keys(entry: TappedDeal) -> list[Node]:
    cards, laid, own = entry.cards, entry.laid, entry.own_hand
    roles = crib_keys(entry.seat, entry.form)
    last = cards[-1] if cards else None
    return [
        parts.suits(laid, entry.rules, roles, own)
        if laid.played
        else suit_keys(last, cards[:-1], roles),
        parts.ranks(laid, entry.rules, own) if entry.cut else rank_keys(cards, lambda _: True),
    ]


def _actions(entry: TappedDeal, play: Play) -> Node:
    if (at := entry.laid.picked(play)) is not None:
        return actions(parts.correction_keys(play, at), look="even")
    return actions(
        button("Back", Key.EDIT),
        parts.go_key(entry.laid, entry.rules, entry.own_hand, look=""),
        button("Review the deal", Key.READ, "main", disabled=not entry.is_reviewable),
    )
