"""A score card on a small phone, in a spreadsheet's file and on paper."""

import re

import pytest

from muggins.club.event import CARD, LEGS, MOST_GAMES, Event
from muggins.club.postings import RESULT, Posting
from muggins.club.standings import unplayed
from muggins.records.kinds import events
from tests.club.test_schedule import round_robin


def filled(event):
    for slot in unplayed(event)[:MOST_GAMES]:
        loser = slot.loser or "Bartholomew Fitzgerald"
        event = event.posted(Posting(RESULT, slot.number, slot.winner, loser, slot.number))
    return event


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_result_is_entered_with_no_scroll_and_any_card_prints_on_one_page(phone):
    page = phone.page
    phone.set_font(24)
    phone.open("#board").tap("Club nights and matches")
    page.fill("#club-screen #name1", "Ann")  # the board has a box with this id too
    phone.tap("Start")
    for name in ("Zoë Fitzgerald-Smythe of the Red Lion", "=Bob", "Cy"):
        phone.tap("Enter game*")
        page.fill("#name", name)
        phone.tap("Next", "Ann won").fits().double_tap(9).fits().double_tap("Save")
    phone.shows("6 game points, 3 wins and +66, after 3 of 9.")
    with page.expect_download() as saved:
        phone.tap("Spreadsheet")
    assert saved.value.path().read_bytes().startswith('\ufeff"Game",'.encode())
    assert "Zoë Fitzgerald" in saved.value.path().read_text(encoding="utf-8")
    phone.set_font(16)
    for event in (round_robin(24), Event("a", 0, CARD, "2026-12-25", ("Ann",), MOST_GAMES)):
        phone.open(f"#club?shared={events.packed(filled(event))}").shows(event.day)
        phone.shows("Bartholomew" if event.kind == CARD else "Player 23", "#sheet")
        for paper in ("A4", "Letter"):
            margins = dict.fromkeys(("top", "bottom", "left", "right"), "12mm")
            printed = page.pdf(format=paper, margin=margins)
            assert len(re.findall(rb"/Type /Page\b", printed)) == 1


@pytest.mark.shared_tab
def test_a_match_between_long_names_fits_the_smallest_phone(phone):
    names = ("Grandma Margaret", "Wilhelmina", "Christopher", "Bartholomew")
    match = filled(Event("a", 0, LEGS, "2026-12-25", names, 5, form="partners"))
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.open(f"#club?shared={events.packed(match)}").shows("Bartholomew", "#sheet")
    assert phone.page.locator(".paper").evaluate("(one) => one.scrollWidth <= one.clientWidth")
