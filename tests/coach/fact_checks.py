"""Checks of the facts in a reason, by the plain reference. Only the chances are the engine's.

Each check has a pattern for the words that it vouches for. A number that no check vouches for
fails the test, so a new sentence needs a new check.
"""

import re
from itertools import combinations

from muggins.coach.phrases import LONGEST
from muggins.engine.advice import TIE_POINTS
from muggins.referee.cards import PACK
from tests import reference
from tests.engine.positions import (
    HOLE,
)

RANKS = {
    word: rank for rank, word in enumerate("ace 2 3 4 5 6 7 8 9 10 jack queen king".split(), 1)
}
RANKS |= {"A": 1, "J": 11, "Q": 12, "K": 13}
NUMBERS = dict(one=1, two=2, three=3, four=4, five=5, six=6, eight=8, nine=9, ten=10)
NUMBERS |= dict(fifteen=15, twenty=20)
R = r"(?:ace|jack|queen|king|10|[2-9])\b"
PIECES = {
    "<R>": f"({R})",
    "<N>": r"(\d+)",
    "<SET>": r"((?:(?:10|[2-9AJQK])-)+(?:10|[2-9AJQK])|(?:(?:10|[2-9AJQK])[♣♦♥♠] ?){3,5}(?<! ))",
    "<ANY>": rf"(any ten-card|another {R}|an? {R}(?:, {R})*(?: or (?:{R}|any ten-card))?)",
    "<SPAN>": r"(\d+(?: (?:or|to) \d+)?)",
    "<DOES>": r"(makes [\w ]+? for \d+|takes the go)",
    "<MUCH>": r"(a little|about (?:half a|a|\d+) points?)",
    "<OFTEN>": r"(every time|nearly always|almost never|about half the time|about .+? in \w+)",
}


def ranks_in(words):
    tens = [10, 11, 12, 13] if "ten-card" in words else []
    return sorted([RANKS[word] for word in re.findall(r"\w+", words) if word in RANKS] + tens)


def ranks_of(cards):
    return sorted(card.rank for card in cards)


def is_about(words, chance):
    said = {
        "every time": 1,
        "nearly always": 0.98,
        "almost never": 0.02,
        "about half the time": 0.5,
    }
    if words not in said:
        _, times, _, _, out_of = words.split()
        said[words] = NUMBERS[times] / NUMBERS[out_of]
    return abs(said[words] - chance) <= (1e-6 if words == "every time" else 0.051)


def verify(text, checks, met):
    assert len(text) <= LONGEST
    assert not re.search(r"\d\.\d", text)
    left = list(text)
    for pattern, check in checks.items():
        regex = re.sub(r"<[A-Z]+>", lambda piece: PIECES[piece[0]], pattern)
        for found in re.finditer(regex, text):
            assert check(*found.groups()), (pattern, text)
            left[found.start() : found.end()] = "_" * len(found[0])
            met.add(pattern)
    unchecked = re.sub(rf"{PIECES['<SET>']}|[Tt]he {R}|\w+[♣♦♥♠]", "", "".join(left))
    assert not re.search(r"\d", unchecked), text


def is_much(words, points):
    if words == "a little":
        return 0 < points < 0.5
    said = {"about half a point": 0.5, "about a point": 1}.get(words) or int(words.split()[1])
    return abs(said - points) <= 0.5


def score_checks(view, best, other):
    ours, theirs = [HOLE - score for score in view.scores] or (None, None)
    return {
        r"You need <N>(?:\.| and count first)": lambda n: int(n) == ours,
        r"You need \d+ and count first": lambda: not view.dealer,
        r"They need \d+ and count first|They count first": lambda: view.dealer,
        r"They need (?:only )?<N>": lambda n: int(n) == theirs,
        r"peg your <N>": lambda n: int(n) == ours,
        r"You need <N> to save the skunk": lambda n: view.scores[0] + int(n) == 91,
        r"the skunk": lambda: best.net - other.net < TIE_POINTS,
        r"It is close": lambda: abs(best.net - other.net) < 0.5,
        r"for (?:the go and|a go or) 31": lambda: True,
    }


def throw_checks(view, best, other):
    cuts = [str(cut) for cut in PACK if cut not in view.held]
    keeps = {tuple(ranks_of(one.keep)): one for one in (other, best)}

    def kept(name):
        if "-" in name:
            return keeps[tuple(ranks_in(name))]
        return next(one for one in (best, other) if name == " ".join(c.face for c in one.keep))

    def scores(option, words="", least=0):
        named = [cut for cut in cuts if not words or rank_of(cut) in ranks_in(words)]
        found = [reference.total([*map(str, option.keep)], cut) for cut in named]
        return [score for score in found if score >= least]

    def rank_of(card):
        return reference.ORDER.index(card[0]) + 1

    def sure(option):
        flush = 4 * (len({card.suit for card in option.keep}) == 1)
        return by_rank([*map(str, option.keep)]) + flush

    def by_rank(cards):
        groups = [g for size in range(2, 6) for g in combinations(cards, size)]
        runs = [len(g) for g in groups if len(g) > 2 and reference.is_run(g)]
        pairs = sum(len(g) == 2 and g[0][0] == g[1][0] for g in groups)
        fifteens = sum(sum(map(reference.pips, g)) == 15 for g in groups)
        return 2 * (pairs + fifteens) + sum(run for run in runs if run == max(runs))

    def spans(option, words, span):
        said, found = [*map(int, re.findall(r"\d+", span))], set(scores(option, words))
        return said == ([min(found), max(found)] if "to" in span else sorted(found))

    def reaches(least, ours, theirs):
        said = [
            46 if ours == "all 46 cuts" else int(ours.split()[0]),
            int(theirs.replace("none", "0")),
        ]
        return said == [len(scores(one, least=least)) for one in (best, other)]

    def helpers(name):
        throw = next(
            [*map(str, o.throw)] for o in (best, other) if ranks_of(o.throw) == ranks_in(name)
        )
        return [rank_of(cut) for cut in cuts if by_rank([*throw, cut]) > by_rank(throw)]

    def has_more(ours, theirs, examples):
        return len(ours) > len(theirs) and {*ranks_in(examples)} <= {*ours} - {*theirs}

    def needs_only(name, middle, whose):
        (low, high), (rank,) = ranks_in(name), ranks_in(middle)
        rich, poor = (best, other) if view.dealer else (other, best)
        is_named = (whose == "your") == view.dealer and [low, high] == ranks_of(rich.throw)
        return is_named and low + 1 == rank == high - 1 and width(poor.throw) not in (1, 2)

    def width(cards):
        return ranks_of(cards)[-1] - ranks_of(cards)[0]

    def crib_differs(whose, much, good, bad):
        gap = best.crib - other.crib if view.dealer else other.crib - best.crib
        is_named = [ranks_in(good), ranks_in(bad)] == [ranks_of(best.throw), ranks_of(other.throw)]
        return (whose == "Your") == view.dealer and is_named and is_much(much, gap)

    def gives(name, whose, what):
        low, high = ranks_in(name)
        pips, rich = min(low, 10) + min(high, 10), best if view.dealer else other
        facts = {"a fifteen.": pips == 15, "a fifteen with": pips == 5, "a 5": 5 in (low, high)}
        facts |= {"a pair": low == high, "touching": high - low == 1}
        facts |= {"a jack": 11 in (low, high)}
        is_named = (whose == "your") == view.dealer and [low, high] == ranks_of(rich.throw)
        return is_named and facts[what] and rich.crib == max(best.crib, other.crib)

    def leads(option):
        pegs = [
            [reference.card_points([led, str(c)]) for c in option.keep] for led in reference.ORDER
        ]
        return [rank for rank, points in enumerate(pegs, 1) if any(points)]

    def lows(option):
        return sum(card.rank < 5 for card in option.keep)

    def nobs():
        suits = {card.suit for card in best.keep if card.rank == 11}
        return sum(cut[1] in suits and cut[0] != "J" for cut in cuts) / 46

    def run(option):
        return any(reference.is_run([*map(str, g)]) for g in combinations(option.keep, 3))

    often = r"with (all 46 cuts|\d+ of the 46 cuts), and \S.*? with (\d+|none)"
    what = r"(a fifteen\.|a fifteen with|a 5|a pair|touching|a jack)"
    return score_checks(view, best, other) | {
        r"<SET>(?:: it)? has <N> already": lambda k, n: kept(k) is best and sure(best) == int(n),
        r"<SET> has only <N>": lambda k, n: kept(k) is other and sure(other) == int(n) < sure(best),
        r"<SET> has nothing": lambda k: kept(k) is other and not sure(other),
        r"giving up <N> in hand": lambda n: sure(other) - sure(best) == int(n),
        r"(?:breaks up|Keep) the (?:double )?run": lambda: run(best),
        r"the double run": lambda: len({card.rank for card in best.keep}) == 3,
        r"breaks up the flush": lambda: (
            [len({c.suit for c in o.keep}) > 1 for o in (best, other)] == [False, True]
        ),
        r"Keep .*Cut <ANY> and it is <SPAN>\.": lambda cut, span: spans(best, cut, span),
        r"Cut <ANY> and it is <SPAN>, where <SET> is <SPAN>": lambda cut, one, name, two: (
            spans(kept(name), cut, two) and spans(other if kept(name) is best else best, cut, one)
        ),
        rf"reaches <N> {often}": lambda n, *said: reaches(int(n), *said),
        rf"gets (?:there|within <N>) {often}": lambda n, *said: reaches(
            HOLE - view.scores[0] - int(n or 0), *said
        ),
        r"scores 1 for nobs <OFTEN>": lambda words: is_about(words, nobs()),
        rf"<SET>(?:: it)? gives (your|their) crib {what}": gives,
        r"<SET>(?:: it)? needs only <ANY> for a run in (your|their) crib": needs_only,
        r"More cards score with <SET> than with <SET>, such as <ANY>": lambda a, b, ranks: has_more(
            helpers(a), helpers(b), ranks
        ),
        r"(Your|Their) crib averages <MUCH> \w+ with <SET> than with <SET>": crib_differs,
        r"<SET> averages <MUCH> more than": lambda name, much: (
            kept(name) is best and is_much(much, best.hand - other.hand)
        ),
        r"<SET> tends to do <MUCH> better": lambda name, much: (
            kept(name) is best and is_much(much, best.pegging - other.pegging)
        ),
        r"closer together": lambda: width(best.keep) < width(other.keep),
        r"of <SET> are too far apart": lambda name: ranks_in(name)[1] - ranks_in(name)[0] > 2,
        r"The (ace|king) in <SET> can only end": lambda end, name: RANKS[end] in ranks_in(name),
        r"more leads, such as <ANY>": lambda ranks: has_more(leads(best), leads(other), ranks),
        r"more low cards": lambda: lows(best) > lows(other),
        r"has the <R> for a safe lead": lambda r: RANKS[r] < 5 and RANKS[r] in ranks_of(best.keep),
        r"a pair to lead from": lambda: len({card.rank for card in best.keep}) < 4,
        r"pegs (?:better|less well)": lambda: best.pegging > other.pegging,
        r"less from the cut|for the cut": lambda: best.hand > other.hand,
    }
