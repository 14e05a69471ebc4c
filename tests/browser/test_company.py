"""Whole games in every form, alone and with several people on one device."""

import random

import pytest
from playwright.sync_api import expect

from muggins.game.turn import Turn
from muggins.referee.rules import FORMS
from muggins.table.game import Sharing
from tests.browser.test_game import OUT_OF_VIEW, settled
from tests.ui.company import next_taps, sit_round, table_for
from tests.ui.test_game_secrets import secrets

pytestmark = pytest.mark.shared_tab


def sit_down(phone, table):
    phone.page.emulate_media(reduced_motion="reduce")
    player = sit_round(table, pace="quick")
    return phone.restart(player.link, player.storage.texts)


def owners_in_view(phone, now):
    page = phone.page.content()
    return {owner for card, owner in secrets(now).items() if card.name in page}


def play_out(phone, choose):
    rng = random.Random(1)
    while (now := settled(phone)).turn is not Turn.OVER:
        assert phone.fits().page.evaluate(OUT_OF_VIEW) == []
        taps = next_taps(now, rng)
        if now.turn in (Turn.THROW, Turn.LAY):
            choose(phone, now, taps)
        elif now.turn is Turn.NEXT:
            phone.press(phone.page.locator(".table-keys .main"))
        else:
            phone.tap(*taps)
    phone.shows(f"{now.sheet.names[now.winner]} win").fits()


def at_once(phone, now, taps):
    phone.tap(*taps)


def once_handed_over(phone, now, taps):
    who = now.waits_for[0]
    assert owners_in_view(phone, now) == set()
    expect(phone.page.locator(".pegs")).to_be_in_viewport()
    phone.tap(f"Show {now.game.terms.names[who]}'s cards")
    assert owners_in_view(phone, now) == {who}
    phone.fits().tap(*taps[:-1])
    phone.double_tap(taps[-1]) if now.turn is Turn.THROW else phone.tap(taps[-1])


def by_keyboard_at_an_edge(phone, now, taps):
    who = now.waits_for[0]
    assert owners_in_view(phone, now) == set()
    phone.page.locator(".hold", has_text=now.game.terms.names[who]).press("Enter")
    expect(phone.control(taps[0])).to_be_visible()
    assert owners_in_view(phone, now) == {who}
    for label in taps:
        phone.control(label).press("Enter")


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_a_game_alone_in_every_form(phone, form):
    play_out(sit_down(phone, table_for(1, form, target=12)), at_once)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("people", "form", "counting"), [(2, "six-card", "hands"), (4, "partners", "automatic")]
)
def test_a_game_on_a_phone_that_is_handed_over(phone, people, form, counting):
    table = table_for(people, form, counting=counting, target=12)
    play_out(sit_down(phone, table), once_handed_over)


@pytest.mark.slow
@pytest.mark.parametrize(("people", "form"), [(2, "six-card"), (4, "partners")])
def test_a_game_on_a_tablet_that_lies_between_them(phone, people, form):
    phone.page.set_viewport_size({"width": 1024, "height": 768})
    table = table_for(people, form, Sharing.BETWEEN, target=12)
    play_out(sit_down(phone, table), by_keyboard_at_an_edge)


def test_a_hand_that_was_shown_is_down_after_back_or_a_hidden_page(phone):
    now = settled(sit_down(phone, table_for(2, seed=1)))
    phone.tap("Show Ann's cards", "Leave").page.go_back()
    phone.tap("Show Ann's cards")
    assert owners_in_view(phone, now) == {0}
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.control("Show Ann's cards")).to_be_visible()
    assert owners_in_view(phone, now) == set()


def test_a_hand_at_an_edge_is_up_only_while_it_is_held(phone):
    phone.page.set_viewport_size({"width": 768, "height": 1024})
    now = settled(sit_down(phone, table_for(2, sharing=Sharing.BETWEEN)))
    key = phone.page.locator(".hold", has_text="Ben")
    key.hover()
    phone.page.mouse.down()
    expect(key).to_have_attribute("aria-pressed", "true")
    assert owners_in_view(phone, now) == {1}
    phone.page.mouse.up()
    expect(key).to_have_attribute("aria-pressed", "false")
    assert owners_in_view(phone, now) == set()
