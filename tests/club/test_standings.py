"""Totals and places, against the sums that a club's secretary would do."""

import csv
import io
import random

import pytest

from muggins.club import sheets, standings
from muggins.club.event import BEST_OF, CARD, LEGS, Event
from muggins.club.postings import FORFEIT, RESULT, STRUCK, UNDO, Posting
from tests.club.test_schedule import round_robin


def evening(seed):
    """With slips that are corrected, struck out or undone. It gives the true games too."""
    rng = random.Random(seed)
    event, true = round_robin(rng.randint(3, 12), rng.randint(0, 4)), []
    for slot in standings.unplayed(event):
        winner, loser = rng.sample([slot.winner, slot.loser], 2)
        hole = rng.choice([120, 111, 111, 91, 90, 59, rng.randrange(121)])
        kind = FORFEIT if hole == 111 and rng.random() < 0.3 else RESULT
        slip = Posting(RESULT, slot.number, loser, winner, 40)
        right = Posting(kind, slot.number, winner, loser, 121 - hole)
        postings = rng.choice(
            [
                [right],
                [slip, right],
                [right, slip, Posting(UNDO)],
                [slip, slot._replace(kind=STRUCK)],
            ]
        )
        for posting in postings:
            event = event.posted(posting)
        true += [(winner, loser, hole)] * (right in postings)
    return event, true


@pytest.mark.parametrize("seed", range(30))
def test_the_totals_and_the_order_are_the_secretarys(seed):
    event, true = evening(seed)
    sums = {name: [0, 0, 0] for name in event.names}
    for winner, loser, hole in true:
        sums[winner][0] += 3 if hole <= 90 else 2
        sums[winner][1] += 1
        sums[winner][2] += 121 - hole
        sums[loser][2] -= 121 - hole
    order, ranked = sorted(sums.values(), reverse=True), standings.ranked(event)
    assert {one.name: [one.points, one.wins, one.spread] for _, one in ranked} == sums
    assert [place for place, _ in ranked] == [order.index(one) + 1 for one in order]
    assert [sums[one.name] for _, one in ranked] == order


def with_games(event, *games):
    for number, (winner, loser, spread) in enumerate(games, 1):
        event = event.posted(Posting(RESULT, number, winner, loser, spread))
    return event


def test_each_kind_of_tie_is_explained():
    games = (
        [("A", "X", 5)] * 3 + [("B", "X", 31)] * 2 + [("C", "Y", 9), ("D", "Y", 4), ("E", "Y", 4)]
    )
    event = with_games(Event("a", 0, "round-robin", "", tuple("ABCDEXY"), 0), *games)
    assert standings.ties(event)[:3] == [
        "A is above B on games won, 3 to 2.",
        "C is above D on spread, +9 to +4.",
        "D and E are level on points, wins and spread.",
    ]


@pytest.mark.parametrize(
    ("kind", "length", "scoring", "games", "said"),
    [
        (BEST_OF, 5, "1/2/3", "A5 B5 A5", "A leads the match, 2–1."),
        (BEST_OF, 5, "1/2/3", "A5 B5 A31", "A wins the match, 3–1."),
        (BEST_OF, 5, "1/1/1", "A5 B5 A31", "A leads the match, 2–1."),
        (BEST_OF, 3, "2/3/3", "B31", "B leads the match, 3–0."),
        (BEST_OF, 3, "2/3/3", "B1 B1", "B wins the match, 4–0."),
        (BEST_OF, 2, "1/1/1", "A1 B1", "The match is drawn, 1–1."),
        (LEGS, 3, "1/1/1", "A1 A70", "A leads the match, 2–0."),
        (LEGS, 3, "1/1/1", "A1 A70 B2", "A wins the match, 2–1."),
    ],
)
def test_a_match_is_won_by_its_own_terms(kind, length, scoring, games, said):
    played = [(one[0], "AB".replace(one[0], ""), int(one[1:])) for one in games.split()]
    match = with_games(Event("a", 0, kind, "", ("A", "B"), length, scoring), *played)
    assert standings.how_it_stands(match) == said


def test_a_name_stays_text_in_a_spreadsheet():
    names = ["=1+1", "+44", "-x", "@home", "007", 'Zoë "Z", Ørn']
    card = with_games(Event("a", 0, CARD, "", ("Ann",), 6), *((name, "Ann", 7) for name in names))
    rows = list(csv.reader(io.StringIO(sheets.as_csv(card).encode().decode("utf-8-sig"))))
    assert [row[1] for row in rows[1:-1]] == [*(f"'{name}" for name in names[:-1]), names[-1]]
    assert (rows[0][0], rows[-1]) == ("Game", ["", "Won 0", "0", "0", "42"])


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_is_a_formula_whichever_mark_a_spreadsheet_splits_at(separator):
    rng = random.Random(0)
    names = ["Bo;=1+1;", *("B" + "".join(rng.choices(';;,"=+-@ 1', k=6)) for _ in range(59))]
    card = with_games(Event("a", 0, CARD, "", ("Ann",), 60), *((name, "Ann", 7) for name in names))
    rows = csv.reader(io.StringIO(sheets.as_csv(card)[1:]), delimiter=separator)
    assert [cell for row in rows for cell in row if cell.strip().startswith((*"=+-@",))] == []


@pytest.mark.parametrize(("old", "side"), [("ann", "Anne & Bob"), ("Ann & Bob", "Ann & Bob")])
def test_partners_keep_their_results_through_a_change_of_name(old, side):
    match = Event("m", 0, BEST_OF, "2026-01-01", ("Ann", "Bob", "Cy", "Di"), 3)
    match = match.posted(Posting(RESULT, 1, "Ann & Bob", "Cy & Di", 5))
    assert standings.how_it_stands(match.renamed(old, "Anne")) == f"{side} lead the match, 2–0."


def test_a_player_may_keep_their_score_as_you():
    assert standings.title(Event("a", 0, CARD, "", ("You",), 6)) == "Your card"
    event = Event("a", 0, "round-robin", "", ("You", "B", "C"), 0).with_first_draw()
    said = standings.how_it_stands(with_games(event, ("You", "B", 5)))
    assert said == "You lead, with 2 game points."


def test_a_match_names_a_double_skunk():
    match = Event("a", 0, LEGS, "", ("A", "B"), 3, "1/2/4")
    match = with_games(match, ("A", "B", 71), ("B", "A", 31))
    assert [row[1] for row in sheets.sheet(match).rows] == ["A (double skunk)", "B (skunk)"]
    assert "A beat B by 71 (double skunk)" in sheets.as_text(match)
