"""Reads a game from text. docs/notation.md describes the format."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from muggins.game.game import Game
from muggins.game.played_deal import PlayedDeal
from muggins.game.terms import Player, Terms
from muggins.referee.errors import ImpossibleError, NotationError, printable, quoted
from muggins.referee.game_points import GAME_POINTS
from muggins.referee.moves import Call
from muggins.referee.rules import DEALER, PONE, STANDARD, Rules, check_choice, check_number
from muggins.referee.score_sheet import Scores
from muggins.referee.words import LONGEST_NAME, listed

from .cards import read_cards
from .counts import read_counts, shown
from .lines import Block, blocks_of
from .marks import SEATS
from .play import read_play
from .reach import Reach, reach_of
from .scores import Names, Written, check_reach, is_open, names_in, on_the_order, read_scores
from .writer import RULE_NUMBERS, RULE_WORDS, SCORING, UNNAMED

_NAME = r'\s*(?:("(?:[^"\\]|\\.)*")|([^,]*))\s*'


class _Read(NamedTuple):
    dealt: PlayedDeal
    reach: Reach


def _names(block: Block) -> Names:
    if not block["names"]:
        named = names_in(block["score"])
        if named and "*" not in block["score"]:
            block.note(f"{named[PONE]} is named first, and so is taken to be pone.")
        return named or UNNAMED
    names = []
    if found := re.fullmatch(f"{_NAME},{_NAME}", block["names"]):
        with suppress(json.JSONDecodeError):
            names = [json.loads(found[at]) if found[at] else found[at + 1].strip() for at in (1, 3)]
    if not names or not all(0 < len(name.strip()) <= LONGEST_NAME for name in names):
        raise NotationError(
            f"Give two names of 1 to {LONGEST_NAME} characters, the first pone's first: Ann, Bob."
        )
    return printable(names[0]), printable(names[1])


def _rules(text: str, rules: Rules) -> tuple[Rules, str | None]:
    """With the scoring, if one is given."""
    chosen: dict[str, Any] = {}
    scoring = None
    for rule in filter(None, (" ".join(part.lower().split()) for part in text.split(","))):
        words, _, number = rule.rpartition(" ")
        if words in RULE_NUMBERS and re.fullmatch("[0-9]{1,6}", number):
            chosen[RULE_NUMBERS[words]] = int(number)
        elif rule in RULE_WORDS:
            chosen.update([RULE_WORDS[rule]])
        elif rule.startswith(SCORING):
            scoring = rule.removeprefix(SCORING).lstrip(" :=").replace(" ", "")
            check_choice("The scoring", scoring, GAME_POINTS)
        else:
            known = listed([*RULE_WORDS, "no heels from 115", "to 61", "scoring 2/3/3"], "or")
            raise NotationError(f"{quoted(rule)} is no rule. The rules are {known}.")
    return replace(rules, **chosen), scoring


def _written_start(block: Block, names: Names) -> Written | None:
    """From "score", or from the keys of the hands, as in "pone (64):"."""
    given = read_scores(block["score"], names) if block["score"] else None
    by_hands = [f"{one.key} {one.score.strip()}" for one in block.lines.values() if one.score]
    if not by_hands:
        return given
    if len(by_hands) < len(SEATS):
        if given:
            raise NotationError('Give the score under "score" or with the hands, and not both.')
        raise NotationError('Only one score is given. Write both, like "score: 64-61".')
    found = read_scores(", ".join(by_hands), names)
    if given and sorted(given.scores) != sorted(found.scores):
        raise ImpossibleError('"score" differs from the scores with the hands. Take one out.')
    return found


def _first_start(block: Block, given: Written | None, names: Names) -> Scores:
    if given is None:
        return 0, 0
    # A dealer who gives only their own cards may have put their own score first.
    is_dealers_own = bool(block[SEATS[DEALER]] and not block[SEATS[PONE]])
    if is_open(given, lambda _: is_dealers_own):
        block.note(on_the_order("score", given.scores, names))
    return given.scores


def _start(block: Block, before: _Read | None, names: Names, hole: int) -> Scores:
    if before and hole in before.dealt.scores:
        raise ImpossibleError("The game ended in the deal before. Give one game at a time.")
    given = _written_start(block, names)
    for score in given.scores if given else ():
        check_number("A score before a deal", score, 0, hole - 1)
    if before is None:
        return _first_start(block, given, names)
    if given is None:
        if not before.dealt.is_over:
            raise ImpossibleError('The deal before is not all known, so this one needs a "score".')
        return before.dealt.scores[::-1]

    def fits(scores: Scores) -> bool:
        return before.reach.allows(scores[::-1])  # the deal has passed

    check_reach(given, before.reach.at_the_end[::-1], fits, names, "The deal before")
    if is_open(given, fits):
        block.note(on_the_order("score", given.scores, names))
    return given.scores


def _with_after(block: Block, read: _Read, names: Names) -> _Read:
    given, reach = read_scores(block["after"], names), read.reach
    given = given._replace(scores=tuple(min(reach.hole, score) for score in given.scores))
    if given.scores == (reach.hole, reach.hole):
        raise ImpossibleError("Only one player can go out.")
    check_reach(given, reach.at_the_end, reach.allows, names, "This deal")
    if is_open(given, reach.allows):
        block.note(on_the_order("after", given.scores, names))
    return _Read(replace(read.dealt, final_scores=given.scores), Reach(given.scores, reach.hole))


def _deal(block: Block, rules: Rules, scores: Scores) -> _Read:
    cards, heels = read_cards(block, rules)
    with block.blaming("play"):
        reading = read_play(block["play"], cards, rules)
        deal = reading.cards.at_the_play(rules, scores, heels)
        for move in reading.moves:
            if deal.winner is not None and not isinstance(move, Call):
                block.note("the game ended before the play did, so its last cards are left out.")
                break
            deal = deal.after(move)
    with block.blaming("counts"):
        counts = read_counts(block["counts"])
        dealt, notes = shown(deal, counts)
    for note in (*reading.notes, *notes):
        block.note(note)
    dealt = replace(dealt, irregular_play=block["play"] if reading.is_irregular else "")
    return _Read(dealt, reach_of(dealt.deal, counts, reading.has_renege))


def parse_transcript(text: str, rules: Rules = STANDARD) -> Game:
    """The text's own rules are added to those that are given."""
    if not isinstance(text, str):
        raise NotationError(f"text must be a game as text, not {quoted(text)}.")
    if rules.game != STANDARD.game:
        raise ImpossibleError("A review is for two-player six-card only.")
    blocks, deals, before = blocks_of(text), [], None
    with blocks[0].blaming("names" if blocks[0]["names"] else "score"):
        names = _names(blocks[0])
    with blocks[0].blaming("rules"):
        rules, scoring = _rules(blocks[0]["rules"], rules)
    terms = Terms(tuple(map(Player, names)), rules, scoring=scoring)
    for block in blocks:
        pone, dealer = (terms.player_at(seat, block.number) for seat in SEATS)
        seated = names[pone], names[dealer]
        with block.blaming("score"):
            scores = _start(block, before, seated, rules.game_hole)
        before = _deal(block, rules, scores)
        if block["after"]:
            with block.blaming("after"):
                before = _with_after(block, before, seated)
        deals.append(before.dealt)
    notes = dict.fromkeys(note for block in blocks for note in block.notes)
    return Game(terms, tuple(deals), tuple(notes))
