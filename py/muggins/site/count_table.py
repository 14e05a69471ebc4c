"""The table from which the page counts a hand before Python is up. The scorer writes it."""

from dataclasses import replace
from itertools import combinations, combinations_with_replacement

from muggins.referee.cards import (
    FACES,
    JACK,
    RANK_NAMES,
    RANKS,
    SUIT_NAMES,
    SUIT_SIGNS,
    SUITS,
    Card,
)
from muggins.referee.rules import STANDARD
from muggins.referee.show import count_show
from muggins.ui.runtime.nodes import Node, plain_signs, to_html
from muggins.ui.screens.count.hand import answer, odds, panes, proof
from muggins.ui.screens.count.hand.model import Model
from muggins.ui.widgets.breakdown import chip_title, in_rank_order

FIRST_CODE = ord("#")  # the character for the first answer, chosen to be past the quotation mark


def _inside(node: Node) -> str:
    return "".join(map(to_html, node.children))


def _flush_questions() -> dict[str, str]:
    """Return the question about a flush, for each set of answers that the cards could allow."""
    answers = proof.FLUSH_ANSWERS
    allowed = [*combinations(answers, 2), tuple(answers)]
    return {",".join(some): to_html(proof.ask_flush(some)) for some in allowed}


def count_table() -> dict[str, object]:
    """Return the table. Both `patterns` and `proofs` list every five ranks in rising order.

    A character of `patterns` picks an answer. A word of `proofs` picks a chip with each character.
    """
    size, answers, patterns = STANDARD.form.hand, dict[str, int](), []
    chips, proofs = dict[tuple[str, str, tuple[int, ...]], int](), []
    for ranks in combinations_with_replacement(RANKS, size + 1):
        code, word = 0, ""
        if len(set(ranks)) > 1:  # five alike cannot be entered
            # Cards of one rank take different suits, so the scorer has no missing ones to weigh.
            *hand, cut = [Card(rank, SUITS[at % len(SUITS)]) for at, rank in enumerate(ranks)]
            count = count_show(hand, cut)
            by_rank = [one for one in count.combinations if one.kind not in ("flush", "nobs")]
            count = replace(count, combinations=tuple(by_rank))
            code = answers.setdefault(_inside(answer.worth(count, "")), len(answers))
            for one in in_rank_order(count):
                chip = one.kind, chip_title(one), tuple(sorted(one.places))
                word += chr(FIRST_CODE + chips.setdefault(chip, len(chips)))
        patterns.append(chr(FIRST_CODE + code))
        proofs.append(word)
    with_heels = count_show([Card(rank) for rank in RANKS[:size]], Card(JACK))
    prompts = [odds.wants_the_cut(), *(answer.wanting(n) for n in range(1, size + 1))]
    return {
        "patterns": "".join(patterns),
        "answers": list(answers),
        "proofs": " ".join(proofs),
        "chips": list(chips),  # a kind, a title, and the places of its cards in rising order
        "askFlush": _flush_questions(),
        "askNobs": to_html(proof.ask_nobs()),
        "heels": "".join(map(to_html, proof.remarks(with_heels))),
        "prompts": list(map(_inside, prompts)),  # by the number of held cards still to come
        "onward": [to_html(panes.next_key(Model(crib=crib))) for crib in (False, True)],
        "odds": to_html(panes.odds_key()),
        "faces": FACES,
        "rankNames": RANK_NAMES,
        "suitNames": SUIT_NAMES,
        "suitSigns": {suit: plain_signs(sign) for suit, sign in SUIT_SIGNS.items()},
    }
