"""Checks of the facts in a reason, by the plain reference. Only the chances are the engine's.

Each check has a pattern for the words that it vouches for. A number that no check vouches for
fails the test, so a new sentence needs a new check.
"""

import re
from itertools import combinations

from muggins import Card
from muggins.coach.phrases import LONGEST
from muggins.engine.advice import TIE_POINTS
from muggins.referee.cards import PACK
from tests import reference
from tests.coach.test_figures import chance_of, next_cards, our_pegs, without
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


def card_checks(view, best, other):
    lays = {one.card.rank: one for one in (best, other)}
    pile = [str(laid.card) for laid in view.play.plays if laid.series == view.play.series]
    seen = {*view.keep, *view.thrown, view.cut, *(laid.card for laid in view.play.plays)}
    unseen = [card.rank for card in PACK if card not in seen]

    def does(ranks, words):
        cards = list(pile)
        for rank in ranks:
            cards = [] if sum(map(reference.pips, cards)) == 31 else cards
            cards.append(str(Card(rank)))
        count, points = sum(map(reference.pips, cards)), reference.card_points(cards)
        if words == "takes the go" or count > 31:
            return not points and count < 31
        alike = {"a pair": 2, "three alike": 3, "four alike": 4}
        for name in words.removeprefix("makes ").split(" for ")[0].split(" and "):
            if (
                name in alike
                and [card[0] for card in cards[-alike[name] :]] != [cards[-1][0]] * alike[name]
            ):
                return False
            if name == "a run" and not any(
                reference.is_run(cards[at:]) for at in range(len(cards) - 2)
            ):
                return False
            if name.isdigit() and int(name) != count:
                return False
        return points == int(words.split()[-1])

    def hurts(card, replies, words):
        is_other = lays[RANKS[card]] is other
        ranks = ranks_in(replies)
        on_best = [rank for rank in unseen if does([best.card.rank, rank], words)]
        least = min(points(best.card.rank, rank) or 0 for rank in ranks)
        is_apart = least < int(words.split()[-1]) and len(on_best) < left(ranks)
        return is_other and is_apart and all(does([RANKS[card], rank], words) for rank in ranks)

    def left(ranks):
        return sum(rank in ranks for rank in unseen)

    def points(*ranks):
        """What the last card pegs, or None if it does not fit."""
        cards = list(pile)
        for rank in ranks:
            cards = [] if sum(map(reference.pips, cards)) == 31 else cards
            cards.append(str(Card(rank)))
        return reference.card_points(cards) if sum(map(reference.pips, cards)) <= 31 else None

    def scorers(lay):
        return [rank for rank in unseen if points(lay.card.rank, rank)]

    def fitting(lay):
        return {rank for rank in unseen if points(lay.card.rank, rank) is not None}

    def most_after(lay, rank):
        if view.play.count + lay.card.value + min(rank, 10) == 31:
            return 0
        rest = without(view.held, lay.card)
        return max([0, *(points(lay.card.rank, rank, card.rank) or 0 for card in rest)])

    def hits_back(lay):
        return sum(most_after(lay, rank) for rank in scorers(lay))

    def unless(words, or_lower):
        ranks = ranks_in(words)
        return fitting(best) == ({r for r in unseen if r <= ranks[0]} if or_lower else {*ranks})

    def on_average(lay, field):
        return sum(reply.chance * getattr(reply, field) for reply in lay.replies)

    def gives_away(lay):
        return on_average(lay, "points") + lay.last_card

    def answers_more():
        return on_average(best, "answer_points") - on_average(other, "answer_points")

    def later_more():
        can_reply = not view.play.alone and view.play.left(view.next_seat)
        sooner = best.points - other.points + gives_away(other) - gives_away(best) + answers_more()
        return best.net - other.net - sooner - (best.go - other.go if can_reply else 0)

    def trap(card, replies, answer, words):
        ranks = [best.card.rank] if replies is None else ranks_in(replies)
        is_held = RANKS[answer] in ranks_of(without(view.held, best.card))
        lines = [[RANKS[card], rank, RANKS[answer]] for rank in ranks]
        mirrored = {*ranks, *lays} if {*ranks} & {*lays} else ranks
        said = 1 if words == "takes the go" else int(words.split()[-1])
        is_apart = all(most_after(other, rank) < said for rank in mirrored)
        is_ours = lays[RANKS[card]] is best and is_held
        return is_ours and is_apart and all(does(line, words) for line in lines)

    def pegs(card):
        return our_pegs(view.play, lays[RANKS[card]].card, view.held)

    def only(ranks):
        scoring = {rank for rank, (_, points) in next_cards(view, best).items() if points}
        return scoring <= set(ranks)

    def out(lay):
        return chance_of(next_cards(view, lay), HOLE - view.scores[1])

    def lets_us_out(replies):
        line, rest = view.play.lay(best.card), without(view.held, best.card)
        for rank in ranks_in(replies):
            after = line.lay(Card(rank))
            most = max(our_pegs(after, card, rest) for card in rest if after.fits(card))
            if view.scores[0] + our_pegs(view.play, best.card, view.held) + most < HOLE:
                return False
        return True

    def is_rarer(theirs, ours):
        ranks = ranks_in(ours)
        return {*ranks} <= {*scorers(best)} and left(ranks) < left(ranks_in(theirs))

    def short():
        return HOLE - view.scores[0] - reference.total([*map(str, view.keep)], str(view.cut))

    return score_checks(view, best, other) | {
        r"[Tt]he <R> <DOES>": lambda card, words: does([RANKS[card]], words) and pegs(card),
        r"[Tt]he <R> pegs (?:only )?(\d+|nothing)": lambda card, n: (
            pegs(card) == int(n.replace("nothing", "0"))
        ),
        r"[Tt]he <R> takes the count to <N>": lambda card, n: (
            view.play.count + min(RANKS[card], 10) == int(n)
        ),
        r"The <R> (?:takes the count to \d+, and|pegs \d+(?: too)?, but) then <ANY> <DOES>": hurts,
        r"(?:On|Don't lead) the <R>[,:] <ANY> <DOES>": hurts,
        r"the <R>: if they (?:pair it|(?:lay|score with) <ANY>), your (?:other )?<R> <DOES>": trap,
        r"They cannot play\. \w+ (.*), and your <R> <DOES>": lambda first, last, words: (
            view.play.alone
            and does([*(RANKS[r] for r in re.findall(R, first)), RANKS[last]], words)
        ),
        r"(?:then|\w[,:]) <ANY> makes [^.]*\. On the \w+ that takes <ANY>, and fewer": is_rarer,
        r"is safer|can only be|Only .* scores": lambda: len(scorers(best)) < len(scorers(other)),
        r"less to hit back with": lambda: hits_back(other) < hits_back(best),
        r"gives away <MUCH> less": lambda much: is_much(much, gives_away(other) - gives_away(best)),
        r"next card pegs <MUCH> more": lambda much: is_much(much, answers_more()),
        r"later cards tend to go <MUCH> better": lambda much: is_much(much, later_more()),
        r"The go is likelier": lambda: best.go > other.go,
        r"they may take the go": lambda: any(
            does([other.card.rank, reply.rank], "takes the go") and reply.points
            for reply in other.replies
        ),
        r"gives nothing away": lambda: only([]),
        r"can only be paired": lambda: only([best.card.rank]),
        r"Only <ANY> scores on": lambda replies: only(ranks_in(replies)),
        r"unless they hold <ANY>( or lower)?, the go is yours": unless,
        r"nothing of theirs can fit": lambda: not fitting(best),
        r"leaves them more room": lambda: fitting(best) < fitting(other),
        r"The <R> .*that is the game": lambda card: view.scores[0] + pegs(card) >= HOLE,
        r"The <R> is not enough": lambda card: view.scores[0] + pegs(card) < HOLE,
        r"<ANY> puts them out": lambda replies: all(
            view.scores[1] + next_cards(view, other)[rank][1] >= HOLE for rank in ranks_in(replies)
        ),
        r"they go out <OFTEN>": lambda words: is_about(words, out(other)),
        r"gives them less chance": lambda: 0 < out(best) < out(other),
        r"gives them no such chance": lambda: not out(best),
        r"and <ANY> lets you peg out": lets_us_out,
        r"Your hand is enough": lambda: not view.dealer and short() <= 0,
        r"Your hand is <N> short": lambda n: short() == int(n),
        r"wait out a go": lambda: "after a go" in next_cards(view, other),
        r"keeps <SET> together": lambda name: (
            {*ranks_in(name)} <= {*ranks_of(without(view.held, best.card))}
        ),
        r"lead it later, any ten-card makes 15": lambda: best.card.rank == 5,
        r"a ten-card later, it makes 15": lambda: other.card.rank == 5,
        r"low(?:er)? card is likelier to fit": lambda: (
            other.card.value < best.card.value and len(view.held) > 2
        ),
    }
