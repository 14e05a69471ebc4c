import pytest
from playwright.sync_api import expect

from muggins.coach.drills import dealing


@pytest.mark.slow
@pytest.mark.shared_tab
def test_each_drill_offline(phone):
    phone.open().go_offline()
    phone.open("#train").shows("Next lesson", "#next").fits()
    phone.open("#train?drill=count&cards=8C7D6HASAD").tap(11).shows("Missed 2")
    expect(phone.page.locator(".card.lit")).to_have_count(4)
    phone.tap("Next").shows("worth?")
    phone.open("#train?drill=catch&cards=5H5D5SJC5C&says=28").tap("Muggins!", 1).shows("You peg 1")
    phone.open("#train?drill=peg&cards=6-7-8-9-go-A-2-3-K&card=3").tap(3).shows("Right.")
    phone.tap("Next", 3).shows("Not quite. It pegs 4.")
    phone.open("#train?drill=throw&cards=5C5D6H7SQCKD")
    phone.tap("queen of clubs", "king of diamonds", "Throw").shows("The best throw")
    phone.reload().shows("The best throw").tap("Next", "Progress").shows("3 of 5 right")


@pytest.mark.shared_tab
def test_the_daily_set_is_the_same_in_the_browsers_python(phone):
    phone.open("#train?daily=2026-12-25&step=8")
    names = [card.name for card in dealing.daily("2026-12-25")[7].dealt()]
    expect(phone.page.locator(".card .unseen")).to_have_text(names)
