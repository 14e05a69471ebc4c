"""Any text gives a result or one of the package's own errors."""

import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import muggins
from muggins.notation.cards import parse_layout, write_layout
from muggins.notation.play import read_line, write_line
from muggins.referee.rules import FORMS
from muggins.ui.routes import links
from muggins.ui.routes.places import ADDRESSES, Place
from muggins.ui.runtime.nodes import to_html, walk
from tests.quick import fewer
from tests.ui.player import Player, name
from tests.ui.ways_in import WAYS_IN, go_in

PIECES = (
    "A 2 4 5 6 9 10 J K 1 0 H s ♦ of go / | ? ( ) (15-2) (29-1) - x cut nineteen İ ² % &".split()
)
TEXTS = st.text(max_size=20) | st.lists(st.sampled_from([*PIECES, " "]), max_size=14).map("".join)
VALID = """5H5D5SJC 876A ??J5 K-Q-9-go 5C5D6H7SKDQC 5C 1 3 19 64-61 120-119 on me dealer pone held
yes five-card seven-card partners three-player teaching count catch peg throw 5H5D5SJC5C""".split()
NAMES = """hand cut declared called crib one-suit jack seat dealer without at-least pairs flush
played card pegged role score held thrown opponent game target mode muggins
drill cards says""".split()
LINKS = st.builds(
    links.write,
    st.sampled_from(sorted({address.word for address in ADDRESSES.values()})),
    st.dictionaries(st.sampled_from(NAMES), st.sampled_from(VALID) | TEXTS, max_size=4),
)


@settings(max_examples=fewer(600))
@given(TEXTS)
def test_cards_that_read_are_written_back_the_same(text):
    with suppress(muggins.MugginsError):
        muggins.audit(text, declared=text)
    try:
        layout = parse_layout(text, 4)
    except muggins.MugginsError:
        return
    assert parse_layout(write_layout(layout), 4)[:2] == layout[:2]


@settings(max_examples=fewer(600))
@given(TEXTS)
def test_the_valid_part_of_a_play_reads_back_the_same(text):
    line = read_line(text)
    again = read_line(write_line(line.tokens, "-"))
    assert (again.error, again.play.cards) == (None, line.play.cards)


@settings(max_examples=fewer(400))
@given(LINKS | TEXTS)
def test_any_link_draws_a_page_and_saves_nothing(link):
    player = Player(link)
    assert "<main>" in to_html(player.view())
    assert player.storage.texts == {}


@pytest.mark.slow
def test_every_place_has_a_way_in():
    players = [go_in(way) for way in WAYS_IN]
    assert [player.link for player in players if "That won't work" in player.read("app")] == []
    assert {player.app.place for player in players} == set(Place)


@pytest.mark.parametrize("is_filled", [True, False], ids=["filled", "emptied"])
@pytest.mark.parametrize("way", WAYS_IN)
def test_any_taps_leave_unique_ids_and_a_store_that_reads_back(way, is_filled):
    rng, player = random.Random(f"{way} {is_filled}"), go_in(way)
    home, place = player.link, player.app.place
    if not is_filled:
        player = Player(home)
    for _ in range(fewer(30)):
        identities = [node.attrs["id"] for node in walk(player.view()) if "id" in node.attrs]
        assert len(identities) == len(set(identities)), player.link
        is_astray = player.app.place != place and rng.random() < 0.3
        if (offered := player.controls()) and not is_astray:
            player.press(rng.choice(offered))
        else:
            player.open(home)
        if rng.random() < 0.7:  # otherwise the next tap comes during any pause
            player.wait()
        assert player.app.store.unreadable == {}


@pytest.mark.parametrize("form", FORMS)
def test_any_taps_on_a_board_and_its_recounts_leave_a_game_that_reads_back(form):
    rng, player = (
        random.Random(form),
        Player("#board").tap(FORMS[form].title, "61", "Start the game"),
    )
    for _ in range(fewer(700)):
        keys = [key for key in player.controls() if "New match" not in name(key)]
        is_astray = not player.link.startswith("#board") and rng.random() < 0.08
        player.press(player.control("Board") if is_astray else rng.choice(keys))
        assert player.app.store.unreadable == {}
