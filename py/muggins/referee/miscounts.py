"""The mistakes that people make in a count, and which of them would explain a wrong total."""

from collections import Counter
from collections.abc import Sequence
from math import isclose, prod
from typing import NamedTuple

from .cards import ACE, JACK, KING, QUEEN, faces, rank_plural
from .combinations import alike_groups, run_families
from .show import Count
from .spoken import ALIKE
from .suits import ALL, HELD, MIXED
from .words import capital, listed, number_word

MOST_GUESSES = 4
MOST_MISCOUNTS = 2  # a guess with more than this only reads the count out again


class Miscount(NamedTuple):
    kind: str
    points: int
    places: tuple[int, ...]
    text: str
    odds: float  # orders the guesses; a judgement from players' lore, not a measured rate


class Guess(NamedTuple):
    """Miscounts that together account for the whole gap."""

    miscounts: tuple[Miscount, ...]

    def __repr__(self) -> str:
        return f"<Guess {self.text}>"

    @property
    def text(self) -> str:
        return capital(listed(miscount.text for miscount in self.miscounts))

    @property
    def odds(self) -> float:
        return prod(miscount.odds for miscount in self.miscounts)

    @property
    def places(self) -> tuple[int, ...]:
        return tuple(sorted({place for miscount in self.miscounts for place in miscount.places}))


def undercounts(count: Count) -> list[list[Miscount]]:
    """Ways to count too little. Miscounts in one inner list exclude each other."""
    ways = []
    for one in count.of("fifteen"):
        kind = "long fifteen" if len(one.cards) > 2 else "fifteen"
        text = f"the fifteen {faces(one.cards, '+')}"
        ways.append([Miscount(kind, 2, one.places, text, 0.04 + 0.08 * (len(one.cards) - 2))])
    in_runs = {card.rank for run in count.of("run") for card in run.cards}
    for rank, places in alike_groups(count.combinations).items():
        points, name = len(places) * (len(places) - 1), rank_plural(rank)
        text = f"the {'pair of' if points == 2 else number_word(len(places))} {name}"
        if rank in in_runs:
            ways.append([Miscount("pair in run", points, places, text + " inside the run", 0.1)])
        else:
            ways.append([Miscount("pair", points, places, text, 0.03)])
        if points > 2:
            text = f"{ALIKE[len(places)]} ({name}) counted as 2, not {points}"
            ways[-1].append(Miscount("three alike", points - 2, places, text, 0.1))
    for family in run_families(count.combinations):
        run, ranks = family[0], faces(family[0].cards)
        ways.append([])
        for lost in range(1, len(family) + 1):
            places = tuple({place for one in family[-lost:] for place in one.places})
            text = f"{lost} of the {len(family)} runs like" if len(family) > 1 else "the run"
            odds = 0.06 if lost < len(family) else 0.03
            ways[-1].append(Miscount("run", lost * run.points, places, f"{text} {ranks}", odds))
        if run.points > 3:
            text = f"the run {ranks} counted one card short"
            ways[-1].append(Miscount("run", len(family), run.places, text, 0.04))
    for flush in count.of("flush"):
        ways.append([Miscount("flush", flush.points, flush.places, "the flush", 0.12)])
        if count.suiting.flush == ALL:
            ways[-1].append(Miscount("flush", 1, flush.places, "the cut's point in the flush", 0.1))
    for nobs in count.of("nobs"):
        ways.append([Miscount("nobs", 1, nobs.places, f"nobs ({faces(nobs.cards)})", 0.25)])
    return ways


def overcounts(count: Count) -> list[list[Miscount]]:
    """Ways to count too much. Miscounts in one inner list exclude each other."""
    size, ranks = len(count.hand), [card.rank for card in count.cards]
    held, everything = tuple(range(size)), tuple(range(size + 1))
    ways = [_false_flushes(count)]
    if count.cut.rank == JACK:
        as_nobs = "the cut jack taken for nobs, which must be held"
        ways.append([
            Miscount("false nobs", 1, (size,), as_nobs, 0.3),
            Miscount("heels", 2, (size,), "his heels counted again, after it was pegged", 0.15),
        ])  # fmt: skip
    elif JACK in ranks and not count.suiting.nobs:
        jacks = tuple(place for place in held if ranks[place] == JACK)
        text = "nobs claimed for a jack that is not of the cut's suit"
        ways.append([Miscount("false nobs", 1, jacks, text, 0.2)])
    for corner in ((QUEEN, KING, ACE), (KING, ACE, 2)):
        if set(corner) <= set(ranks):
            places = tuple(map(ranks.index, corner))
            text = f"{faces(count.cards[at] for at in places)} taken for a run, though ace is low"
            ways.append([Miscount("false run", 3, places, text, 0.1)])
    for run, *more in run_families(count.combinations):
        if more:
            text = "a pair counted again, after the multiple run had included it"
            ways.append([Miscount("twice", 2, everything, text, 0.12)])
        elif run.points == 4:
            ways.append(
                [Miscount("twice", 2, run.places, "a run of four taken for two of three", 0.06)]
            )
    if count.of("fifteen"):
        ways.append([Miscount("twice", 2, (), "a fifteen counted twice", 0.08)])
    else:
        ways.append([Miscount("false fifteen", 2, (), "cards wrongly added up to fifteen", 0.04)])
    return [way for way in ways if way]


def _false_flushes(count: Count) -> list[Miscount]:
    size = len(count.hand)
    held, everything = tuple(range(size)), tuple(range(size + 1))
    could_be = {suiting.flush for suiting in count.suitings}
    if HELD in could_be and not count.rules.flush_points(count.crib, with_cut=False):
        text = f"a {number_word(size)}-card flush in the crib, where the cut must match too"
        return [Miscount("crib flush", size, held, text, 0.4)]
    if could_be == {HELD}:
        return [
            Miscount("false flush", 1, everything, "the cut added to another suit's flush", 0.1)
        ]
    suit, most = Counter(card.suit for card in count.cards).most_common(1)[0]
    if could_be == {MIXED} and suit and most == size:
        places = tuple(at for at in everything if count.cards[at].suit == suit)
        text = "a flush made with the cut, though every held card must match"
        return [Miscount("false flush", size, places, text, 0.2)]
    return []


def guess(count: Count, declared: int) -> tuple[Guess, ...]:
    """What would explain a declared total, likeliest first."""
    gap = abs(count.total - declared)
    if not gap:
        return ()
    best: dict[int, list[tuple[float, tuple[Miscount, ...]]]] = {0: [(1.0, ())]}
    for way in undercounts(count) if declared < count.total else overcounts(count):
        grown = {points: list(stories) for points, stories in best.items()}
        for miscount in way:
            for points, stories in best.items():
                if points + miscount.points <= gap:
                    longer = [
                        (odds * miscount.odds, (*miscounts, miscount))
                        for odds, miscounts in stories
                    ]
                    grown.setdefault(points + miscount.points, []).extend(longer)
        best = {points: _likeliest(stories) for points, stories in grown.items()}
    return tuple(Guess(miscounts) for _, miscounts in best.get(gap, []))


def clear_favourite(guesses: Sequence[Guess]) -> Guess | None:
    """Return the first guess, unless it is long or the next one is just as likely."""
    if not guesses or len(guesses[0].miscounts) > MOST_MISCOUNTS:
        return None
    is_tied = len(guesses) > 1 and isclose(guesses[0].odds, guesses[1].odds)
    return None if is_tied else guesses[0]


def _likeliest(
    stories: list[tuple[float, tuple[Miscount, ...]]],
) -> list[tuple[float, tuple[Miscount, ...]]]:
    # Cards without suits give twins that read alike; one of them is enough.
    distinct = {tuple(sorted(miscount.text for miscount in story[1])): story for story in stories}
    return sorted(distinct.values(), key=lambda story: -story[0])[:MOST_GUESSES]
