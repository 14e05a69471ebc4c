"""Every kind of link that Share sends, on its way to a friend's phone."""

import random

import pytest

from muggins.ui.routes.seal import unsealed
from tests.quick import fewer
from tests.ui.player import Player
from tests.ui.test_friend import game, sender


def finished(link):
    ann = sender()
    return ann.open(link.format(game(ann).id))


SENDERS = {
    "count": lambda: Player("#count?hand=5H5D5SJC&cut=5C&declared=28"),
    "ruling": lambda: Player("#pegging?played=4-6-5&card=3&pegged=3"),
    "throw": lambda: Player("#discard?hand=5-5-6-7-J-K&score=100-110"),
    "drill": lambda: Player("#train").tap("Peg it"),
    "daily set": lambda: Player("#train?daily=2026-12-25"),
    "daily game": lambda: Player("#daily"),
    "seed": lambda: Player("#game?seed=abc123&dealer=them&target=61"),
    "friend": lambda: finished("#game?id={}"),
    "review": lambda: finished("#review?game={}"),
}


def sent_by(player):
    return player.tap("Share").effects[-1].fragment


def paste(message):
    return Player("#game").type("pasted-link", message).tap("Open")


@pytest.mark.parametrize("kind", SENDERS)
def test_a_shared_link_opens_whole_or_not_at_all(kind):
    link = sent_by(SENDERS[kind]())
    whole = Player(unsealed(link)).read()
    assert "That won't work" not in whole
    assert Player(link).read() == Player(link + ".").read() == whole
    assert Player(unsealed(link) + ".").read() == whole
    assert paste(f"Try this #game (https://another.example/crib/{link}). Bye!").read() == whole
    friend, lengths = Player(), range(link.index("?") + 2, len(link))
    for length in random.Random(kind).sample(lengths, min(len(lengths), fewer(100))):
        assert "cut short" in friend.open(link[:length]).read(), link[:length]


def test_the_box_keeps_what_it_cannot_open_and_says_why():
    link = sent_by(SENDERS["seed"]())
    for pasted, why in (link[:-3], "cut short"), ("See you at #cribbage", "no Muggins link"):
        player = paste(pasted)
        assert why in player.read("message")
        assert player.find("pasted-link").attrs["value"] == pasted
    player.type("pasted-link", link).tap("Open").control("Play these cards")
    assert player.back().find("pasted-link").attrs["value"] == ""


@pytest.mark.parametrize("kind", ["friend", "seed", "daily game"])
def test_an_offer_is_copied_from_safari_into_the_installed_app(kind):
    in_safari = Player(sent_by(SENDERS[kind]()))
    in_the_app = paste(in_safari.tap("Copy the link").effects[-1].text)
    assert in_the_app.read("offer") == in_safari.read("offer")


def test_a_long_text_in_any_alphabet_survives_a_reload():
    typed = "Ж" * 5000
    player = Player("#review?draft=" + typed).tap("Share")
    assert typed in str(player.reloaded().view())
    assert typed in str(Player(player.effects[-1].fragment).view())
