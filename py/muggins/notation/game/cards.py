"""Reads the lines that give a deal's cards: the hands, the crib and the cut."""

import re

from muggins.notation.cards import parse_card, parse_cards
from muggins.notation.seats import SEAT_WORDS, seat_words
from muggins.referee.cards import check_size, faces
from muggins.referee.errors import ImpossibleError, NotationError
from muggins.referee.rules import Rules
from muggins.referee.words import number_word

from .known_cards import Cards, KnownCards, without
from .lines import Block
from .marks import NO_HEELS


def _listed(text: str) -> tuple[Cards, int]:
    """The known cards, and how many there are with the unknown ones."""
    cards = parse_cards(text.replace("?", ","))
    return cards, len(cards) + text.count("?") if cards else 0


def _hand(text: str, rules: Rules) -> tuple[Cards, Cards]:
    """The known cards among those kept, and among those thrown."""
    if not (found := re.fullmatch(r"([^()]*)(?:\(([^()]*)\)([^()]*))?", text)):
        raise NotationError("Write the cards kept, and then those thrown in one pair of brackets.")
    keep, kept = _listed(f"{found[1]} {found[3] or ''}")
    thrown, throws = _listed(found[2] or "")
    if throws:
        check_size("a throw", throws, rules.form.thrown)
    if kept == rules.form.dealt:
        if len(thrown) < rules.form.thrown:
            cards = "card that was" if rules.form.thrown == 1 else "two cards that were"
            raise NotationError(f"Put the {cards} thrown in parentheses.")
        dealt, keep = keep, without(keep, thrown)
        if len(keep) > rules.form.hand:
            strangers = faces(without(thrown, dealt), " and ")
            raise ImpossibleError(
                f"The throw has {strangers}, which the {number_word(kept)} cards do not."
            )
        thrown = _with_suits(thrown, without(dealt, keep))
    elif kept:
        check_size("a kept hand", kept, rules.form.hand)
    return keep, thrown


def _with_suits(cards: Cards, again: Cards) -> Cards:
    """Return the cards, with any suits that `again`, another list of them, adds."""
    suited = [card for card in cards if card.suit]
    found = without(again, without(again, cards))
    return (*suited, *without(found, suited), *without(cards, found))[: len(cards)]


def _with_crib(cards: KnownCards, text: str, rules: Rules) -> KnownCards:
    """Add what a "crib" line tells. It gives the one throw that is missing, unless its other
    cards may have come from another seat or from the pack."""
    crib, size = _listed(text)
    if not size:
        return cards
    check_size("a crib", size, rules.form.crib)
    thrown = [card for throw in cards.throws for card in throw]
    others = without(crib, thrown)
    if len(thrown) + len(others) > rules.form.crib:
        strangers = faces(without(thrown, crib), " and ")
        raise ImpossibleError(f"The crib lacks {strangers}, which went to it. Change one of them.")
    for seat, throw in enumerate(cards.throws):
        elsewhere = [card for by, one in enumerate(cards.throws) if by != seat for card in one]
        cards = cards.with_throw(seat, _with_suits(throw, without(crib, elsewhere)))
    short = [seat for seat, throw in enumerate(cards.throws) if len(throw) < rules.form.thrown]
    if len(short) == 1 and not rules.form.pack_to_crib:
        return cards.with_throw(short[0], cards.throws[short[0]] + others)
    return cards._replace(crib=others) if len(crib) == size else cards


def check_seats(block: Block, rules: Rules) -> None:
    """Refuse a hand for a seat that this form does not have."""
    for key in SEAT_WORDS:
        if key in block.lines and key not in seat_words(rules.form):
            forms = '"rules: three-player" or ' * (key == "second") + '"rules: partners"'
            with block.blaming(key):
                raise NotationError(f'"{key}" has no seat in {rules.game} play. Write {forms}.')


def read_cards(block: Block, rules: Rules) -> tuple[KnownCards, bool]:
    """The cards, and whether his heels was pegged if there was a jack."""
    cards = KnownCards.unknown(rules.form)
    # The cards are checked as each line is added, so that a fault falls on the right one.
    for seat, key in enumerate(seat_words(rules.form)):
        with block.blaming(key):
            keep, thrown = _hand(block[key], rules)
            cards = cards.with_keep(seat, keep).with_throw(seat, thrown)
            cards.check()
    with block.blaming("crib"):
        cards = _with_crib(cards, block["crib"], rules)
        cards.check()
    with block.blaming("cut"):
        cut, marks = re.subn(re.escape(NO_HEELS), "", block["cut"], flags=re.IGNORECASE)
        cards = cards._replace(cut=parse_card(cut, "The cut"))
        cards.check()
    return cards, not marks
