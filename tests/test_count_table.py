"""The table that counts a hand before Python is up, as the build writes it into the page."""

import gzip
import json
import re
from itertools import combinations_with_replacement

import muggins
from muggins.site.markup import fill_page
from tests import reference

TABLE = re.search(r'id="count-table" type="application/json">(.*?)</script>', fill_page())[1]


def test_every_pattern_has_the_scorers_total_and_words():
    table, checked = json.loads(TABLE), 0
    patterns = combinations_with_replacement(reference.ORDER, 5)
    for ranks, code in zip(patterns, table["patterns"], strict=True):
        if len(set(ranks)) > 1:
            said = re.sub("<.*?>", "", table["answers"][ord(code) - ord("#")])
            count = muggins.score(" ".join(ranks))
            assert said.lower().split() == f"worth {count.total}. {count.spoken}.".split()
            checked += 1
    assert checked == 6175


def test_it_is_small():
    assert len(gzip.compress(TABLE.encode())) < 8000
