"""Fingers on a tablet that lies between the players."""

import pytest
from playwright.sync_api import expect

from muggins.table.game import Sharing
from tests.browser.test_company import owners_in_view, sit_down
from tests.browser.test_game import settled
from tests.ui.company import table_for

pytestmark = pytest.mark.shared_tab


def middle(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Tablet:
    def __init__(self, phone, people, form):
        phone.page.set_viewport_size({"width": 1024, "height": 768})
        self.phone, self.page = phone, phone.page
        self.now = settled(sit_down(phone, table_for(people, form, Sharing.BETWEEN)))
        self.devtools = phone.page.context.new_cdp_session(phone.page)

    def key(self, who):
        return self.page.locator(".hold", has_text=self.now.game.terms.names[who])

    def touch(self, kind, **fingers):
        points = [spot | {"id": ord(finger[0])} for finger, spot in fingers.items()]
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
        )

    def shows(self, *owners):
        expect(self.page.locator(".hold[aria-pressed=true]")).to_have_count(len(owners))
        assert owners_in_view(self.phone, self.now) == {*owners}


@pytest.mark.slow
def test_a_finger_that_lifts_or_slides_off_lets_go_and_so_does_a_rotation(phone):
    tablet = Tablet(phone, 4, "partners")
    ways = [
        lambda: tablet.touch("End"),
        lambda: tablet.touch("Move", thumb={"x": 512, "y": 384}),
        lambda: phone.page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: phone.page.set_viewport_size({"width": 768, "height": 1024}),
    ]
    for who, let_go in enumerate(ways):
        tablet.touch("Start", thumb=middle(tablet.key(who)))
        tablet.shows(who)
        let_go()
        tablet.shows()
        if who:
            tablet.touch("End")
            tablet.shows()


@pytest.mark.slow
def test_a_card_is_chosen_by_sliding_to_it_or_with_a_second_finger(phone):
    tablet = Tablet(phone, 2, "six-card")
    for _ in range(2):
        who = tablet.now.waits_for[0]
        first, second = sorted(tablet.now.game.view(who).held)[2:4]
        thumb = middle(tablet.key(who))
        tablet.touch("Start", thumb=thumb)
        tablet.touch("Move", thumb=middle(phone.control(first.name)))
        tablet.touch("End")
        tablet.shows()
        tablet.touch("Start", thumb=thumb)
        finger = middle(phone.control(second.name))
        tablet.touch("Start", thumb=thumb, finger=finger)
        tablet.touch("End", finger=finger)
        expect(phone.page.locator(".edge button.card.lit")).to_have_count(2)
        tablet.touch("End")
        tablet.shows()
        tablet.now = settled(phone.tap("Throw"))
        assert {*tablet.now.game.view(who).thrown} == {first, second}
