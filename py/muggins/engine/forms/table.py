"""What self-play found in each form. tools/generate/forms.py writes the table.

Points "by side" start with the side of the player who is advised, and follow the order of play.
"""

import json
from functools import cache
from typing import NamedTuple

from muggins.engine import tables

Counts = list[int]  # by points, from 0: how often they were scored, in thousandths
Weights = dict[str, list[int]]  # by feature: what it adds to each side's points, in hundredths


class FormTable(NamedTuple):
    """A rate says how readily something is chosen, where 100 is a random choice."""

    throw_rates: list[list[int]]  # by seat and the holding that is thrown
    rank_rates: list[int]  # of being kept, by rank from the ace
    keep_rates: list[int]  # by the points that a keep has before the cut
    hands: list[list[Counts]]  # for the other sides and then the dealer's, by the cut's rank
    cribs: list[Counts]  # by the cut's rank
    keep_weights: Weights  # for the whole play, by `forecast.keep_features`
    later_weights: Weights  # for the rest of a play, by `forecast.later_features`
    pegging: list[int]  # by side from pone: its mean in the whole play, in hundredths
    whole_plays: list[list[Counts]]  # by side from pone: its pegging, from low means to high
    later_plays: list[Counts]  # any side's pegging in the rest of a play, likewise
    # The look-ahead takes the others to be greedy, and so thinks too well of its prospects.
    # This is added to its points by side, for each "seat cards-held".
    allowances: Weights


@cache
def table_of(game: str) -> FormTable:
    return FormTable(**json.loads((tables.folder / "forms.json").read_bytes())[game])
