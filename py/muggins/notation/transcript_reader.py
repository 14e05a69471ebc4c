"""Reads a game from text. docs/notation.md describes the format."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from ..referee.audit import NINETEEN, as_meant
from ..referee.cards import Card, check_size
from ..referee.deal import Deal, Phase
from ..referee.errors import ImpossibleError, MugginsError, NotationError, printable, quoted
from ..referee.moves import Call, Cut, Declare, Move, Throw
from ..referee.rules import DEALER, PONE, STANDARD, Rules, check_number
from ..referee.score_sheet import Scores
from ..referee.show import count_show
from ..referee.words import LONGEST_NAME, listed
from .cards import parse_card, parse_cards
from .scanner import clean
from .transcript import RULE_WORDS, UNNAMED, Dealt, Transcript
from .transcript_play import CALLED, read_play

MOST_TEXT = 100_000  # characters. A game to 121 takes about 1,200.
MOST_DEALS = 200
_KEYS = ("names", "rules", "score", "pone", "dealer", "cut", "play", "counts", "after")
_SEATS = {PONE: "pone", DEALER: "dealer"}


class _Block:
    """The lines of one deal."""

    def __init__(self, number: int, line: int) -> None:
        self.number, self.first_line = number, line
        self.lines: dict[str, tuple[int, str]] = {}
        self.notes: list[str] = []

    def __getitem__(self, key: str) -> str:
        return self.lines.get(key, (0, ""))[1]

    @contextmanager
    def blaming(self, where: str | int) -> Iterator[None]:
        """A fault is put down to the line with this key, or with this number."""
        line = where if isinstance(where, int) else self.lines.get(where, (self.first_line, ""))[0]
        try:
            yield
        except MugginsError as error:
            raise type(error)(f"Deal {self.number}, line {line}: {error}") from None

    def note(self, text: str) -> None:
        self.notes.append(f"Deal {self.number}: {text}")

    def add(self, number: int, line: str) -> None:
        with self.blaming(number):
            written, colon, value = clean(line).partition(":")
            key = written.strip().lower().replace("starter", "cut")
            if not colon or key not in _KEYS:
                keys = listed(_KEYS, "or")
                raise NotationError(f"{quoted(written)} is no key. Write {keys}, and a colon.")
            if key in self.lines:
                raise NotationError(f'"{key}" is given twice. Put a blank line between deals.')
            if key in ("names", "rules") and self.number > 1:
                raise NotationError(f'"{key}" belongs in the first deal. Give one game at a time.')
            self.lines[key] = number, value.strip()

    @property
    def is_heading(self) -> bool:
        return set(self.lines) <= {"names", "rules"}


def _blocks(text: str) -> list[_Block]:
    if len(text) > MOST_TEXT:
        raise NotationError(f"That game is too long: the limit is {MOST_TEXT:,} characters.")
    blocks: list[_Block] = []
    is_between = True
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        if not line.strip():
            is_between = not (blocks and blocks[-1].is_heading)
        elif not line.lstrip().startswith("#"):
            if is_between:
                blocks.append(_Block(len(blocks) + 1, number))
            blocks[-1].add(number, line)
            is_between = False
    if not blocks or blocks[-1].is_heading:
        raise NotationError('There is no deal. Write lines such as "pone: 9D 8H 8D 7C (TS QD)".')
    if len(blocks) > MOST_DEALS:
        raise NotationError(f"That game is too long: the limit is {MOST_DEALS} deals.")
    return blocks


def _names(text: str) -> tuple[str, str]:
    names = [printable(name.strip()) for name in text.split(",")] if text else UNNAMED
    if len(names) != 2 or not all(0 < len(name) <= LONGEST_NAME for name in names):
        raise NotationError(
            f"Give two names of 1 to {LONGEST_NAME} characters, the first pone's first: Ann, Bob."
        )
    return names[0], names[1]


def _rules(text: str, rules: Rules) -> Rules:
    chosen: dict[str, Any] = {}
    for word in filter(None, (" ".join(part.lower().split()) for part in text.split(","))):
        if target := re.fullmatch("to ([0-9]{1,6})", word):
            chosen["target"] = int(target[1])
        elif word in RULE_WORDS:
            chosen.update([RULE_WORDS[word]])
        else:
            known = listed([*RULE_WORDS, "to 61"], "or")
            raise NotationError(f"{quoted(word)} is no rule. The rules are {known}.")
    return replace(rules, **chosen)


def _scores(text: str, highest: int) -> Scores:
    if not (found := re.fullmatch(r"([0-9]{1,6})\s*[-–—−]\s*([0-9]{1,6})\*?", text)):
        raise NotationError(f"Write pone's score and the dealer's, like 64-61, not {quoted(text)}.")
    scores = int(found[1]), int(found[2])
    for score in scores:
        check_number("A score", score, 0, highest)
    return scores


def _start(text: str, before: Dealt | None, rules: Rules) -> Scores:
    given = _scores(text, rules.game_hole - 1) if text else None
    if before is None:
        return given or (0, 0)
    so_far, said = before.scores[::-1], "pone on {} and the dealer on {}"
    if rules.game_hole in so_far:
        raise ImpossibleError("The game ended in the deal before. Give one game at a time.")
    if before.after or (before.deal.phase is Phase.OVER and not _has_doubt(before)):
        if given not in (None, so_far):
            raise ImpossibleError(
                f"The deal before leaves {said.format(*so_far)}, since the deal passes. "
                'If it was pegged otherwise, give it "counts" or "after".'
            )
    elif given is None and before.deal.phase is not Phase.OVER:
        raise ImpossibleError('The deal before is not all known, so this one needs a "score".')
    elif given and (given[0] < so_far[0] or given[1] < so_far[1]):
        raise ImpossibleError(f"The deal before leaves at least {said.format(*so_far)}.")
    return given or so_far


def is_in_doubt(deal: Deal, place: int) -> bool:
    """Whether a hand or the crib cannot be counted for sure, for want of cards or of suits."""
    cards, is_crib = deal.show(place)
    if None in cards or deal.cut is None:
        return True
    return bool(count_show([*filter(None, cards)], deal.cut, is_crib, deal.rules).doubt)


def _has_doubt(dealt: Dealt) -> bool:
    places = set(range(dealt.deal.counted)) - dealt.by_hand
    return any(is_in_doubt(dealt.deal, place) for place in places)


def _hand(text: str, rules: Rules) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The cards kept, and those thrown."""
    if not (found := re.fullmatch(r"([^()]*)(?:\(([^()]*)\)([^()]*))?", text)):
        raise NotationError("Write the cards kept, and then those thrown in one pair of brackets.")
    keep, thrown = parse_cards(f"{found[1]} {found[3] or ''}"), parse_cards(found[2] or "")
    if len(keep) == rules.form.dealt and not thrown:
        raise NotationError("Put the two cards that were thrown in parentheses.")
    if keep:
        check_size("a kept hand", len(keep), rules.form.hand)
    if thrown:
        check_size("a throw", len(thrown), rules.form.thrown)
    return tuple(sorted(keep)), tuple(sorted(thrown))


def _counts(text: str) -> list[tuple[int | None, int | None]]:
    """Each count, or None for a true one, with the number called on it."""
    one = rf"([0-9]{{1,2}}(?![0-9])|\?)(?:\s*{CALLED})?[\s,]*"
    if not re.fullmatch(f"(?:{one}){{0,3}}", text.lower()):
        raise NotationError(f"Write up to three counts, like 12 6 4, not {quoted(text)}.")
    found = [count.groups() for count in re.finditer(one, text.lower())]
    return [
        (None if said == "?" else int(said), None if called is None else int(called or 0))
        for said, called in found
    ]


def _up_to_the_show(block: _Block, rules: Rules, scores: Scores) -> Deal:
    known: list[list[Card]] = [[], []]
    moves: list[Move] = []
    for seat, key in _SEATS.items():
        with block.blaming(key):
            keep, thrown = _hand(block[key], rules)
            known[seat] = [*keep, *thrown]
            moves.append(Throw(thrown or (None,) * rules.form.thrown))
            deal = Deal.at_table(known, rules)
    with block.blaming("cut"):
        moves.append(Cut(parse_card(block["cut"], "The cut")))
        for move in moves:
            deal = deal.after(move)
    with block.blaming("play"):
        # Read with no board first, since the whole play shows what was kept.
        played, of_the_play, notes = read_play(deal, block["play"])
        known = [[*filter(None, [*played.keep(seat), *played.thrown[seat]])] for seat in _SEATS]
        deal = Deal.at_table(known, rules, scores)
        for move in [*moves, *of_the_play]:
            if deal.winner is not None and not isinstance(move, Call):
                block.note("the game ended before the play did, so its last cards are left out.")
                break
            deal = deal.after(move)
    for note in notes:
        block.note(note)
    return deal


def _dealt(block: _Block, rules: Rules, scores: Scores) -> Dealt:
    deal, by_hand = _up_to_the_show(block, rules, scores), set()
    with block.blaming("counts"):
        counts = _counts(block["counts"])
        if counts and deal.phase is Phase.PLAY:
            block.note("the play is not whole, so the counts are left out.")
        while deal.phase is Phase.SHOW:
            place, worth = deal.counted, deal.worth(deal.counted)
            said, called = counts[place] if place < len(counts) else (None, None)
            if said is not None:
                said = as_meant(said, worth)
                by_hand.add(place)
                if said == NINETEEN or said not in rules.show_scores():
                    block.note(f"no hand is worth {said}, but it is pegged as it was declared.")
            elif worth is None:
                if any(later is not None for later, _ in counts[place:]):
                    block.note('a "?" has unknown cards, so the counts after it are left out.')
                break
            elif is_in_doubt(deal, place):
                block.note("suits are missing, so a flush or nobs may have been left out.")
            deal = deal.after(Declare(worth or 0 if said is None else said))
            if called is not None:
                deal = deal.after(Call(DEALER if place == PONE else PONE, called))
    with block.blaming("after"):
        after = _scores(block["after"], rules.game_hole) if block["after"] else ()
        if after == (rules.game_hole,) * 2:
            raise ImpossibleError("Only one player can go out.")
        if any(end < start for end, start in zip(after, scores, strict=False)):
            block.note('"after" moves a peg back from where the deal began.')
    return Dealt(deal, frozenset(by_hand), after)


def parse_transcript(text: str, rules: Rules = STANDARD) -> Transcript:
    """The text's own rules are added to those that are given."""
    if not isinstance(text, str):
        raise NotationError(f"text must be a game as text, not {quoted(text)}.")
    if rules.game != STANDARD.game:
        raise ImpossibleError("A review is for two-player six-card only.")
    blocks, deals = _blocks(text), list[Dealt]()
    with blocks[0].blaming("names"):
        names = _names(blocks[0]["names"])
    with blocks[0].blaming("rules"):
        rules = _rules(blocks[0]["rules"], rules)
    for block in blocks:
        with block.blaming("score"):
            scores = _start(block["score"], deals[-1] if deals else None, rules)
        deals.append(_dealt(block, rules, scores))
    notes = dict.fromkeys(note for block in blocks for note in block.notes)
    return Transcript(tuple(deals), names, tuple(notes))
