"""A play is entered and corrected in the same way in Count, Advice, a doubt and a review."""

import random
import re

import pytest

from muggins.referee.cards import FACES, RANK_NAMES, RANKS, SUIT_NAMES, SUITS, Card
from muggins.referee.play import Play
from muggins.referee.rules import FORMS, Rules
from muggins.ui.routes.formats import compact
from muggins.ui.runtime.nodes import walk
from muggins.ui.screens.advice.the_play import standing
from tests.quick import fewer
from tests.ui.player import Player, name
from tests.ui.test_board import begin

PACK = [Card(rank, suit) for rank in RANKS for suit in SUITS]


def pile(player):
    labels = [name(node) for node in walk(player.view()) if node.tag == "button"]
    return [found[1] for label in labels if (found := re.match(r"Card \d+: (.*?), by ", label))]


def usable(player, group):
    keys = [node for node in walk(player.find(group)) if node.tag == "button"]
    return [name(key) for key in keys if "disabled" not in key.attrs]


@pytest.mark.parametrize(
    "link", ["#pegging", "#pegging?hand=7-6-9-K", "#review?role=pone&tapped=7-6-9-K-2-2-3"]
)
def test_a_suit_goes_on_the_card_that_was_just_changed(link):
    player = Player(link)
    if "hand" in link:
        player.tap("Lay the seven")
    else:
        player.tap(7)
    player.tap("hearts", 8, "clubs", 9, "spades", "Card 1", "Change card", 6, "diamonds")
    assert "6D-8C-9S" in player.link
    assert "6C-8C-9S" in player.tap("clubs").link
    assert "6C-8C-9S-2H" in player.tap(2, "hearts").link


@pytest.mark.parametrize(
    "link",
    ["#pegging?hand=4H-3C-9S-KD&played=4H-5", "#review?role=pone&tapped=4H-3C-9S-KD-2-2-7-4H-5"],
)
def test_an_own_card_is_changed_only_to_one_that_was_held(link):
    player = Player(link).tap("Card 1", "Change card")
    assert usable(player, "ranks") == ["3", "4", "9", "king", "Delete card"]
    assert "3C-5" in player.tap(3).link
    assert [key for key in usable(player, "suits") if key in SUIT_NAMES.values()] == ["clubs"]
    assert player.read().startswith("Play the" if "pegging" in link else "Your card")


def test_a_suit_goes_on_a_card_that_is_picked():
    player = Player("#review?role=pone&tapped=7-6-9-K-2-2-3-7-8-9").tap("Card 2: eight", "clubs")
    assert "7-8C-9" in player.link


def test_an_opponents_card_is_never_changed_to_one_of_your_own():
    player = Player("#pegging?hand=4H-3C-9S-KD&played=4H-5C").tap("Card 2", "Change card", 3)
    assert pile(player) == ["four of hearts", "three"]
    assert "clubs" not in usable(player, "suits")
    assert player.read().startswith("Play the")


def test_a_suit_on_the_first_of_two_own_fours_keeps_the_advice():
    player = Player("#pegging?hand=4H-4C-9S-KD&played=4-5-4-6")
    assert player.tap("Card 1", "Change card", "hearts").read().startswith("Play the")


def test_a_reviews_link_may_leave_out_the_gos_that_its_hand_implies():
    player = Player("#review?role=pone&tapped=K-Q-9-8-2-2-3-K-J-9-A-Q").tap(5)
    assert pile(player) == ["king", "jack", "nine", "ace", "queen", "five"]
    assert player.read() == "Your card"


def test_the_adviser_works_out_the_pegs_once_for_a_tap(monkeypatch):
    player, calls = Player("#pegging?hand=4-3-9-K&played=4&score=57-61"), []
    pegged_in = standing.pegged_in
    monkeypatch.setattr(standing, "pegged_in", lambda *given: calls.append(1) or pegged_in(*given))
    player.tap(8).view()
    assert len(calls) == 1


def key_for(rank):
    return FACES[rank] if FACES[rank].isdigit() else RANK_NAMES[rank]


def taps_for_a_deal(rng, rules):
    """Returns a shuffled pack, taps that enter its play with slips and mend them, and the play."""
    pack = rng.sample(PACK, len(PACK))
    size = rules.form.hand
    hands = [pack[seat * size :][:size] for seat in range(rules.form.players)]
    play, taps = Play(rules), []
    while play.turn is not None and len(play.plays) < 8:
        fitting = [card for card in hands[play.turn] if play.fits(card)]
        if not fitting:
            play, taps = play.go(), [*taps, "Go"]
            continue
        card, slip = rng.choice(fitting), rng.choice(fitting)
        hands[play.turn].remove(card)
        play = play.lay(card)
        taps.append(key_for(slip.rank))
        if slip != card:
            changed = [f"Card {len(play.plays)}:", "Change card"]
            # Deleting the lead would end the link's rules.
            mend = rng.choice([["Delete card"], changed]) if play.plays[1:] else changed
            taps += [*mend, key_for(card.rank)]
    for at in rng.sample(range(len(play.plays)), 3):
        card = play.cards[at]
        taps += [f"Card {at + 1}:", "Change card", key_for(card.rank), SUIT_NAMES[card.suit]]
    return pack, taps, play


def entered(player, taps):
    """Returns the play in the link after these taps, whose ranks the pile must show too."""
    for tap in taps:
        within = "ranks" if tap in map(key_for, RANKS) else "app"
        player.tap(tap, within=within)
    return re.search(r"(?:played=|tapped=(?:\w+-){7})([^&]*)", player.link)[1]


def without_suits(taps):
    return [tap for tap in taps if tap not in SUIT_NAMES.values()]


@pytest.mark.parametrize("seed", range(fewer(4)))
def test_the_same_taps_give_the_same_play_in_all_four_places(seed):
    pack, taps, play = taps_for_a_deal(random.Random(seed), Rules())
    is_dealer, ranks = seed % 2, [Card(card.rank) for card in pack]
    kept = compact(ranks[4 * is_dealer :][:4])
    role, dealer = ("dealer", "me") if is_dealer else ("pone", "them")
    count = Player("#pegging")
    line = entered(count, taps)
    assert [card.split()[0] for card in pile(count)] == [RANK_NAMES[c.rank] for c in play.cards]
    assert {card for card in pile(count) if " of " in card} <= {card.name for card in play.cards}
    assert sum(" of " in card for card in pile(count)) == 3
    advice = Player(f"#pegging?hand={kept}&dealer={dealer}")
    review = Player(f"#review?role={role}&tapped={kept}-{compact(ranks[8:11])}")
    assert (entered(advice, taps), entered(review, taps)) == (line, line)
    # The board has no keys for suits.
    doubt = begin().tap("Doubt", "The play")
    assert entered(doubt, without_suits(taps)) == re.sub("[CDHS]", "", line)


@pytest.mark.parametrize("form", FORMS)
def test_the_taps_enter_the_play_in_every_form(form):
    _, taps, play = taps_for_a_deal(random.Random(form), Rules(game=form))
    count = Player(f"#pegging?game={form}")
    entered(count, taps)
    assert [card.split()[0] for card in pile(count)] == [RANK_NAMES[c.rank] for c in play.cards]
