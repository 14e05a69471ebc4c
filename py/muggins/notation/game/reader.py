"""Reads a game from text. docs/notation.md describes the format."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from muggins.game.game import Game
from muggins.game.played_deal import PlayedDeal
from muggins.game.terms import Player, Terms, unnamed
from muggins.notation.seats import seat_named, seat_words
from muggins.referee.errors import ImpossibleError, NotationError, printable, quoted
from muggins.referee.game_points import GAME_POINTS
from muggins.referee.moves import Call
from muggins.referee.rule_kinds import Choice, Hole, Switch
from muggins.referee.rules import (
    FORMS,
    HOUSE_RULES,
    PONE,
    STANDARD,
    Form,
    Rules,
    check_choice,
    check_number,
)
from muggins.referee.score_sheet import Scores
from muggins.referee.words import LONGEST_NAME, listed, number_word

from .cards import check_seats, read_cards
from .counts import read_counts, shown
from .lines import Block, Line, blocks_of
from .play import read_play
from .reach import Reach, reach_of
from .scores import Names, Written, check_reach, is_open, names_in, on_the_order, read_scores
from .writer import SCORING

_NAME = r'\s*(?:("(?:[^"\\]|\\.)*")|([^,]*))\s*'
# The forms' names as people write them, with hyphens for spaces and no final s.
_FORM_WORDS = {name.removesuffix("s"): name for name in FORMS}
_FORM_WORDS |= {"5-card": "five-card", "6-card": "six-card", "7-card": "seven-card"}
_FORM_WORDS |= {"3-player": "three-player", "four-player": "partners", "4-player": "partners"}
_EXAMPLE_NAMES = ("Ann", "Bob", "Cy", "Di")
# A house rule as the text names it: its field of Rules, and the value.
_RULE_WORDS: dict[str, tuple[str, object]] = {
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
_RULE_NUMBERS = {
    rule.unusual.written.removesuffix(" {}"): name
    for name, rule in HOUSE_RULES.items()
    if isinstance(rule, Hole)
}


class _Read(NamedTuple):
    dealt: PlayedDeal
    reach: Reach


def _names(block: Block, rules: Rules) -> Names:
    players = rules.form.players
    if not block["names"]:
        named = names_in(block["score"], rules.form)
        if named and "*" not in block["score"]:
            block.note(f"{named[PONE]} is named first, and so is taken to be pone.")
        return named or tuple(player.name for player in unnamed(rules))
    names = []
    if found := re.fullmatch(",".join([_NAME] * players), block["names"]):
        written = zip(found.groups()[::2], found.groups()[1::2], strict=True)
        with suppress(json.JSONDecodeError):
            names = [
                json.loads(in_quotes) if in_quotes else bare.strip() for in_quotes, bare in written
            ]
    if not names or not all(0 < len(name.strip()) <= LONGEST_NAME for name in names):
        raise NotationError(
            f"Give {number_word(players)} names of 1 to {LONGEST_NAME} characters, "
            f"the first pone's first: {', '.join(_EXAMPLE_NAMES[:players])}."
        )
    return tuple(map(printable, names))


def _rules(text: str, rules: Rules) -> tuple[Rules, str | None]:
    """Return these rules with those of a "rules" line added, and its scoring if it has one."""
    chosen: dict[str, Any] = {}
    scoring = None
    for rule in filter(None, (" ".join(part.lower().split()) for part in text.split(","))):
        words, _, number = rule.rpartition(" ")
        if words in _RULE_NUMBERS and re.fullmatch("[0-9]{1,6}", number):
            chosen[_RULE_NUMBERS[words]] = int(number)
        elif (form := rule.replace(" ", "-").removesuffix("s")) in _FORM_WORDS:
            chosen["game"] = _FORM_WORDS[form]
        elif rule in _RULE_WORDS:
            chosen.update([_RULE_WORDS[rule]])
        elif rule.startswith(SCORING):
            scoring = rule.removeprefix(SCORING).lstrip(" :=").replace(" ", "")
            check_choice("The scoring", scoring, GAME_POINTS)
        else:
            known = listed(
                [*FORMS, *_RULE_WORDS, "no heels from 115", "to 61", "scoring 2/3/3"], "or"
            )
            raise NotationError(f"{quoted(rule)} is no rule. The rules are {known}.")
    return replace(rules, **chosen), scoring


def _written_start(block: Block, names: Names, form: Form) -> Written | None:
    """Return the scores that a deal gives under "score", or with its hands, as in "pone (64):"."""
    given = read_scores(block["score"], names, form) if block["score"] else None
    by_side: dict[int, Line] = {}
    for line in (one for one in block.lines.values() if one.score):
        partner = by_side.setdefault(seat_named(line.key, form) % form.sides, line)
        if partner.score.strip(" *") != line.score.strip(" *"):
            raise ImpossibleError(f'"{partner.key}" and "{line.key}" are partners, with one score.')
    if not by_side:
        return given
    if len(by_side) < form.sides:
        if given:
            raise NotationError('Give the score under "score" or with the hands, and not both.')
        if form.sides > 2:
            raise NotationError('A score is missing. Write all three, like "score: 64-61-58".')
        raise NotationError('Only one score is given. Write both, like "score: 64-61".')
    by_hands = ", ".join(f"{one.key} {one.score.strip()}" for one in by_side.values())
    found = read_scores(by_hands, names, form)
    if given and sorted(given.scores) != sorted(found.scores):
        raise ImpossibleError('"score" differs from the scores with the hands. Take one out.')
    return found


def _first_start(block: Block, given: Written | None, names: Names, rules: Rules) -> Scores:
    if given is None:
        return rules.starting_scores
    # A player who gives only their own cards may have put their own score first.
    sides = {at % rules.form.sides for at, key in enumerate(seat_words(rules.form)) if block[key]}
    if is_open(given, lambda _: bool(sides) and PONE not in sides):
        block.note(on_the_order("score", given.scores, names))
    return given.scores


def _start(block: Block, before: _Read | None, names: Names, terms: Terms) -> Scores:
    rules, hole, number = terms.rules, terms.rules.game_hole, block.number
    if before and hole in before.dealt.scores:
        raise ImpossibleError("The game ended in the deal before. Give one game at a time.")
    given = _written_start(block, names, rules.form)
    for score in given.scores if given else ():
        check_number("A score before a deal", score, 0, hole - 1)
    if before is None:
        return _first_start(block, given, names, rules)
    if given is None:
        if not before.dealt.is_over:
            raise ImpossibleError('The deal before is not all known, so this one needs a "score".')
        return terms.carried(before.dealt.scores, number - 1, number)

    def fits(scores: Scores) -> bool:
        return before.reach.allows(terms.carried(scores, number, number - 1))

    spans = terms.carried(before.reach.at_the_end, number - 1, number)
    check_reach(given, spans, fits, names, "The deal before")
    if is_open(given, fits):
        block.note(on_the_order("score", given.scores, names))
    return given.scores


def _with_after(block: Block, read: _Read, names: Names) -> _Read:
    given, reach = read_scores(block["after"], names, read.dealt.deal.rules.form), read.reach
    given = given._replace(scores=tuple(min(reach.hole, score) for score in given.scores))
    if given.scores.count(reach.hole) > 1:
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
        counts = read_counts(block["counts"], rules.form)
        dealt, notes = shown(deal, counts)
    for note in (*reading.notes, *notes):
        block.note(note)
    dealt = replace(dealt, irregular_play=block["play"] if reading.is_irregular else "")
    return _Read(dealt, reach_of(dealt.deal, counts, reading.has_renege))


def parse_transcript(text: str, rules: Rules = STANDARD) -> Game:
    """Read a game. The text's own rules are added to those that are given."""
    if not isinstance(text, str):
        raise NotationError(f"text must be a game as text, not {quoted(text)}.")
    blocks, deals, before = blocks_of(text), [], None
    with blocks[0].blaming("rules"):
        rules, scoring = _rules(blocks[0]["rules"], rules)
    for block in blocks:
        check_seats(block, rules)
    with blocks[0].blaming("names" if blocks[0]["names"] else "score"):
        names = _names(blocks[0], rules)
    terms = Terms(tuple(map(Player, names)), rules, scoring=scoring)
    for block in blocks:
        seated = tuple(names[terms.player_at(seat, block.number)] for seat in range(len(names)))
        with block.blaming("score"):
            scores = _start(block, before, seated, terms)
        before = _deal(block, rules, scores)
        if block["after"]:
            with block.blaming("after"):
                before = _with_after(block, before, seated)
        deals.append(before.dealt)
    notes = dict.fromkeys(note for block in blocks for note in block.notes)
    return Game(terms, tuple(deals), tuple(notes))
