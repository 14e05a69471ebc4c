"""On the screens of the throw and the play, a reload, a link and the screen always agree."""

import random

import pytest

from muggins.referee.rules import FORMS
from muggins.ui.routes import links
from muggins.ui.runtime.nodes import walk
from tests.quick import fewer
from tests.ui.player import Player, name, text
from tests.ui.test_reload import is_ruling

STARTS = [
    "#pegging?played=K-9",
    "#discard?hand=5-5-6-7&score=100-110",
    "#pegging?advice=on&played=6-7",
    "#pegging?hand=K-5-9-2&played=K-Q&score=112-116",
]
TYPED = {
    "played": ["K Q 5 go go A", "4 6 5 (15-3)", "K Q 9 8", "7 x"],
    "cards": ["4 5 ? J", "K 5 9 2 (3 3) | J", "5H 5H", "2 3"],
    "thrown": ["3 4", "3"],
    "mine": ["119", "-5", "9*", ""],
    "theirs": ["120", "0"],
    "called": ["2", "x"],
}


def act(player, rng):
    """One tap or one piece of typing, with the keys of the table the likeliest."""
    stage = next(n for n in walk(player.view()) if "stage" in n.attrs.get("class", "").split())
    boxes = [n.attrs["id"] for n in walk(stage) if n.attrs.get("id") in TYPED]
    if boxes and rng.random() < 0.5:
        box = rng.choice(boxes)
        player.type(box, rng.choice(TYPED[box]))
        return
    keys = [n for n in walk(stage) if n.tag == "button" and "disabled" not in n.attrs]
    weights = {"Go": 8, "Done": 8, "Cards": 3, "Change card": 4, "Clear": 0.2}
    player.press(rng.choices(keys, [weights.get(name(key), 1) for key in keys])[0])


def check_agreement(start, seed, steps):
    rng, player = random.Random(seed), Player(start)
    for _ in range(fewer(steps)):
        act(player, rng)
        sent = player.tap("Share").effects[-1].fragment
        said = player.find("result").children[0]
        again = player.reloaded()
        assert again.find("result").children[0] == said, player.link
        if "That won't work" not in player.read():  # a link may tidy the text that is quoted
            assert again.read() == player.read(), player.link
        asked = links.parse(sent)[1]
        assert not ({"hand", "thrown"} & set(asked) and {"card", "about"} & set(asked))
        friend = Player(sent)
        if friend.find("result").children[0] != said:
            # Advice sends the table alone if it has a ruling on it.
            assert friend.app.place != player.app.place, sent
            assert not is_ruling(text(said)), sent
            assert is_ruling(friend.read()), sent
            assert asked.get("played") == links.parse(player.link)[1].get("played")


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("start", STARTS)
def test_a_reload_and_a_shared_link_give_the_same_answer(start, form):
    is_short = "discard" in start or (form != "six-card" and start != STARTS[0])
    check_agreement(f"{start}&game={form}", f"{start} {form}", 12 if is_short else 60)


@pytest.mark.parametrize(
    ("link", "cards"),
    [("#pegging?played=4-6", 2), ("#discard?hand=5-6", 2), ("#pegging?hand=4-5-6-7&played=4", 5)],
)
@pytest.mark.parametrize("key", ["Delete card", "Undo"])
def test_a_links_rules_end_when_its_cards_are_gone(link, cards, key):
    player = Player(link + "&muggins=off").tap(*[key] * (cards - 1))
    assert "muggins off" in player.read("rules")
    assert (player.tap(key).find("rules"), "muggins" in player.link) == (None, False)
