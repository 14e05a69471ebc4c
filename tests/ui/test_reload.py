"""Under any taps, a reload, a shared link and the screen agree, and nothing raises."""

import copy
import random

import pytest

from muggins.referee.rules import FORMS
from muggins.ui.routes.places import ADDRESSES, DOUBTS, Link, Place, first_link
from muggins.ui.runtime.messages import ChangeSetting, FrameKey
from muggins.ui.runtime.nodes import walk
from tests.ui.player import Player, name, text

TAPS = 40
# These show a friend the same answer. The others share a score, a puzzle or an invitation.
CALCULATORS = (Place.HAND, Place.THE_PLAY, Place.WHAT_TO_THROW, Place.WHAT_TO_PLAY)
STARTS = [place for place in Place if ADDRESSES[place].tab and place not in DOUBTS]


def headline(player):
    shown = player.find("result")
    return shown and text(next(node for node in walk(shown) if node.tag == "h2"))


def is_ruling(said):
    return said.startswith(("Worth", "Renege", "That ", "Was that"))


def reloaded(player):
    """On copies of what is stored, so that the player's own tab is not disturbed."""
    twin = copy.copy(player)
    twin.storage, twin.session = copy.deepcopy((player.storage, player.session))
    return twin.reloaded()


def controls(player):
    main = next(node for node in walk(player.view()) if node.tag == "main")
    return [
        node
        for node in walk(main)
        if "disabled" not in node.attrs
        and (node.tag == "button" or node.attrs.get("href", "").startswith("#"))
    ]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("start", STARTS)
def test_a_reload_and_a_link_show_what_the_screen_does(start, form):
    rng, player, taps = random.Random(f"{start} {form}"), Player("#settings"), []
    player.app.send(ChangeSetting("game", form))
    player.open(first_link(start))
    home = player.tap("Deal").link if start is Place.TABLE else None
    for _ in range(TAPS):
        if not controls(player) or (player.app.place is not start and rng.random() < 0.15):
            player.open(home or player.app.trail.to_place(start))
        if not (offered := controls(player)):
            break
        control = rng.choice(offered)
        taps.append(name(control))
        player.press(control)
        shown = headline(player)
        assert headline(reloaded(player)) == shown, (player.link, taps)
        if Link.of(player.link).place in CALCULATORS and Link.of(player.link).params:
            player.app.send(FrameKey.SHARE)
            sent = player.effects[-1].fragment
            if Link.of(sent).place is not player.app.place and not is_ruling(shown):
                assert "hand" not in Link.of(sent).params  # Advice sent the table alone
            else:
                assert headline(Player(sent)) == shown, (player.link, taps)
