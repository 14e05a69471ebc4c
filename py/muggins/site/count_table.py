"""The table from which the page counts a hand before Python is up. The scorer writes it."""

from dataclasses import replace
from itertools import combinations_with_replacement

from muggins.referee.cards import FACES, RANK_NAMES, RANKS, SUIT_NAMES, SUITS, Card
from muggins.referee.rules import STANDARD
from muggins.referee.show import count_show
from muggins.ui.runtime.nodes import Node, to_html
from muggins.ui.screens.count.hand import answer, odds, panes
from muggins.ui.screens.count.hand.model import Model

FIRST_CODE = ord("#")  # the character for the first answer, chosen to be past the quotation mark


def _inside(node: Node) -> str:
    return "".join(map(to_html, node.children))


def count_table() -> dict[str, object]:
    """`patterns` has a character for each five ranks in rising order, which picks an answer."""
    size, answers, patterns = STANDARD.form.hand, dict[str, int](), []
    for ranks in combinations_with_replacement(RANKS, size + 1):
        code = 0
        if len(set(ranks)) > 1:  # five alike cannot be entered
            # Cards of one rank take different suits, so the scorer has no missing ones to weigh.
            *hand, cut = [Card(rank, SUITS[at % len(SUITS)]) for at, rank in enumerate(ranks)]
            count = count_show(hand, cut)
            by_rank = [one for one in count.combinations if one.kind not in ("flush", "nobs")]
            said = _inside(answer.worth(replace(count, combinations=tuple(by_rank)), ""))
            code = answers.setdefault(said, len(answers))
        patterns.append(chr(FIRST_CODE + code))
    prompts = [odds.wants_the_cut(), *(answer.wanting(n) for n in range(1, size + 1))]
    return {
        "patterns": "".join(patterns),
        "answers": list(answers),
        "prompts": list(map(_inside, prompts)),  # by the number of held cards still to come
        "onward": [to_html(panes.next_key(Model(crib=crib))) for crib in (False, True)],
        "faces": FACES,
        "rankNames": RANK_NAMES,
        "suitNames": SUIT_NAMES,
    }
