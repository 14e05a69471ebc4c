"""A two-player game, deal by deal, with as many of its cards as are known. It writes itself as
text, and `reader` reads that back."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from muggins.notation.cards import write_cards
from muggins.notation.play import go_word
from muggins.notation.scanner import clean
from muggins.referee.deal import Deal, Hand, Phase
from muggins.referee.moves import Call, Claim, Cut, Declare, EndPlay, Lay, Move, SayGo
from muggins.referee.play import Play
from muggins.referee.rule_kinds import Choice, Hole, Switch
from muggins.referee.rules import DEALER, HOUSE_RULES, PONE, STANDARD, Rules
from muggins.referee.score_sheet import Scores
from muggins.referee.show import count_show

from .marks import END, NO_HEELS, write_mark

UNNAMED = ("Player 0", "Player 1")
SCORING = "scoring"  # among the rules, the word before the game points
# A house rule as the text names it: its field of Rules, and the value.
RULE_WORDS: dict[str, tuple[str, object]] = {
    rule.unusual.written: (name, not getattr(STANDARD, name))
    for name, rule in HOUSE_RULES.items()
    if isinstance(rule, Switch)
} | {
    option.words.written: (name, value)
    for name, rule in HOUSE_RULES.items()
    if isinstance(rule, Choice)
    for value, option in rule.options.items()
    if option.words.written
}
# Likewise the rules that take a number: the words before it, and the field.
RULE_NUMBERS = {
    rule.unusual.written.removesuffix(" {}"): name
    for name, rule in HOUSE_RULES.items()
    if isinstance(rule, Hole)
}


class Dealt(NamedTuple):
    """A count that is in neither `by_hand` nor `as_pegged` is the one that the cards give."""

    deal: Deal  # as far as it went
    by_hand: frozenset[int] = frozenset()  # the places in the show that a player counted
    as_pegged: frozenset[int] = frozenset()  # those known by their points, and not to be graded
    after: Scores = ()  # the pegs at its end, where the cards do not settle them
    irregular_play: str = ""  # a play that broke a rule, as written. The deal has its points.

    @property
    def scores(self) -> Scores:
        """Pone's and the dealer's, where the deal stops."""
        return self.after or self.deal.scores


class Transcript(NamedTuple):
    """Player 0 is the first deal's pone, and the deal passes."""

    deals: tuple[Dealt, ...]
    names: tuple[str, str] = UNNAMED
    notes: tuple[str, ...] = ()  # on how the text was read
    scoring: str | None = None  # the game points that it was played for

    @property
    def rules(self) -> Rules:
        return self.deals[0].deal.rules

    @property
    def text(self) -> str:
        names = "" if self.names == UNNAMED else ", ".join(map(_name, self.names))
        heading = {"names": names, "rules": _rules(self.rules, self.scoring)}
        first, *others = map(_keys, self.deals)
        return "\n".join(
            "".join(f"{key}: {value}\n" for key, value in keys.items() if value)
            for keys in [heading | first, *others]
        )


def player_of(seat: int, deal: int) -> int:
    """Deals are numbered from 1. Given a player, this likewise gives their seat."""
    return (seat + deal - 1) % 2


def is_in_doubt(deal: Deal, place: int) -> bool:
    """Whether a hand or the crib cannot be counted for sure, for want of cards or of suits."""
    cards, is_crib = deal.show(place)
    if None in cards or deal.cut is None:
        return True
    return bool(count_show([*filter(None, cards)], deal.cut, is_crib, deal.rules).doubt)


def _name(name: str) -> str:
    """In quotes, if it would not be read back as it is."""
    is_clean = clean(name) == name
    if is_clean and name == name.strip() and not {",", '"'} & set(name):
        return name
    return json.dumps(name, ensure_ascii=not is_clean)


def _rules(rules: Rules, scoring: str | None) -> str:
    unusual = [words.written for words in rules.unusual().values()]
    return ", ".join(filter(None, [*unusual, scoring and f"{SCORING} {scoring}"]))


def _keys(dealt: Dealt) -> dict[str, str]:
    deal = dealt.deal
    in_play, in_show = _split_at_the_show(deal)
    no_heels = f" {NO_HEELS}" if Cut(deal.cut, heels=False) in deal.moves else ""
    return {
        "score": _scores(deal.setup.scores),
        "pone": _hand(deal, PONE),
        "dealer": _hand(deal, DEALER),
        "crib": write_cards(deal.setup.crib),
        "cut": f"{deal.cut}{no_heels}" if deal.cut else "",
        "play": dealt.irregular_play or " ".join(_play(deal, in_play)),
        "counts": _counts(dealt, in_show),
        "after": _scores(dealt.after),
    }


def _scores(scores: Scores) -> str:
    """The star on the dealer's score leaves no doubt of the order."""
    return "-".join(map(str, scores)) + ("*" if len(set(scores)) > 1 else "")


def _cards(cards: Hand) -> str:
    known = sorted(filter(None, cards))
    return write_cards([*known, *[None] * cards.count(None)]) if known else ""


def _hand(deal: Deal, seat: int) -> str:
    if seat >= len(deal.thrown):
        return ""
    kept, thrown = _cards(deal.keep(seat)), _cards(deal.thrown[seat])
    return f"{kept} ({thrown})".strip() if thrown else kept


def _split_at_the_show(deal: Deal) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
    moves = deal.moves
    if deal.play.turn is not None:
        return moves, ()
    end = max(at for at, move in enumerate(moves, 1) if isinstance(move, Lay | SayGo | EndPlay))
    if end < len(moves) and isinstance(moves[end], Call):
        end += 1
    return moves[:end], moves[end:]


def _play(deal: Deal, moves: tuple[Move, ...]) -> Iterator[str]:
    so_far = Play(deal.rules)
    for at, move in enumerate(moves):
        if isinstance(move, Lay):
            so_far = so_far.lay(move.card)
            yield str(move.card)
            yield from _note(so_far, move, moves[at + 1 :], deal.play)
        elif isinstance(move, SayGo):
            yield go_word(so_far)
            so_far = so_far.go()
            yield from [] if move.declared is None else [f"(pegged {move.declared})"]
        elif isinstance(move, Claim | Call | EndPlay):
            yield write_mark(move)


def _note(so_far: Play, lay: Lay, later: tuple[Move, ...], whole: Play) -> Iterator[str]:
    """It takes in the point for a go that comes later, as forums write it."""
    laid, claim = so_far.plays[-1], lay.declared
    is_called = bool(later) and isinstance(later[0], Call)
    if claim is None or not (claim or laid.points or is_called):
        return
    until = next((at for at, move in enumerate(later) if isinstance(move, Lay)), None)
    is_go_apart = any(isinstance(m, SayGo) and m.declared is not None for m in later[:until])
    if claim >= laid.points and not is_go_apart:
        claim += whole.plays[len(so_far.plays) - 1].points - laid.points
    yield f"({laid.count}-{claim})"


def _counts(dealt: Dealt, moves: tuple[Move, ...]) -> str:
    deal, words, place = dealt.deal, [], 0
    for move in moves:
        if isinstance(move, Declare):
            sign = "+" if place in dealt.as_pegged else ""
            words.append(f"{sign}{move.points}" if sign or place in dealt.by_hand else "?")
            words += [] if move.worth is None else [f"(worth {move.worth})"]
            place += 1
        elif isinstance(move, Claim | Call):
            words.append(write_mark(move))
    # A reader would go on to count the next cards, if it knew them.
    if deal.phase is Phase.SHOW and deal.worth(deal.counted) is not None:
        words.append(END)
    return " ".join(words) if set(words) - {"?"} else ""
