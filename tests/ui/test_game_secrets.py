"""With several people on one device, a hidden card is nowhere in the page or its address."""

import random

import pytest

from muggins.game.turn import Turn
from muggins.referee.deal import Phase
from muggins.table.game import Sharing
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.runtime.nodes import plain_signs, to_html
from muggins.ui.screens.play.table.messages import TurnDown, TurnUp
from muggins.ui.screens.play.table.show import shown_place
from muggins.ui.widgets.cards import look
from tests.ui.company import hold_key, labels, next_taps, play_on, sit_round, table_for
from tests.ui.opponent import game
from tests.ui.player import Player, name

HIDING = (Sharing.HANDED_OVER, Sharing.BETWEEN)


def secrets(now):
    """Return each card that is not face up, with the player who may see it, if anyone may."""
    deal, place = now.game.deal, shown_place(now.game)
    owners = dict.fromkeys([*deal.setup.to_crib, deal.setup.cut_to_come])
    for at, dealt in enumerate(deal.setup.hands):
        owners |= dict.fromkeys(dealt, now.game.player_at(at))
    shown = [card for at in range(0 if place is None else place + 1) for card in deal.show(at)[0]]
    public = {*deal.play.cards, deal.cut, *shown}
    return {card: owner for card, owner in owners.items() if card not in public}


def given_away(player, cards):
    """Return those cards that the page holds in any form: drawn, named, or in an attribute."""
    page = to_html(player.view()) + player.link
    forms = {
        card: (card.name, plain_signs(card.face), f'-{card}"', look(card).replace(".", " ") + '"')
        for card in cards
    }
    return [card for card in cards if any(form in page for form in forms[card])]


class Fidget:
    """Plays with every kind of slip, and knows by its own taps whose cards may be in view."""

    def __init__(self, player, rng):
        self.player, self.rng = player, rng
        self.table = player.link
        self.lookers = set()
        self.links, self.hands_seen = [player.link], 0

    def check(self):
        hidden = secrets(now := game(self.player))
        found, is_open = given_away(self.player, hidden), now.sharing is Sharing.OPEN
        lookers = now.game.terms.people if is_open else self.lookers
        assert [card for card in found if hidden[card] not in lookers] == []
        self.hands_seen += bool(found) and not is_open
        self.links.append(self.player.link)

    def press(self, key):
        before = game(self.player)
        self.player.press(key)
        after = game(self.player)
        if isinstance(key.sends, TurnUp):
            self.lookers.add(key.sends.player)
        elif isinstance(key.sends, TurnDown):
            self.lookers.discard(key.sends.player)
        elif name(key) in ("Menu", "The whole board", "Play on"):
            self.lookers.clear()
        elif after.game != before.game and after.take_backs == before.take_backs:
            self.lookers -= set(before.waits_for[:1])
        self.check()

    def tap(self, label):
        if found := [key for key in self.player.controls() if name(key) == label]:
            self.press(found[0])

    def come_back(self):
        player, how = self.player, self.rng.randrange(5)
        self.lookers.clear()
        if how == 0:
            self.player = player.reloaded()
        elif how == 1:
            player.tap("Leave").back()
        elif how == 2:
            player.open(self.rng.choice(self.links))
        elif how == 3:
            player.app.refresh()
        else:
            for elsewhere in (ReviewRoute(game="t").link, "#games", "#train", "#game"):
                hidden = secrets(game(player))
                pictured = given_away(Player(elsewhere), hidden)  # a page may have cards of its own
                assert given_away(player.open(elsewhere), hidden.keys() - pictured) == []
            player.open(self.table)
        self.check()

    def rotate(self):
        """The page lets go of every hold, as tests/browser/test_holding.py shows."""
        for key in self.player.controls():
            if isinstance(key.sends, TurnDown):
                self.press(key)

    def rearrange(self):
        """Share the device in each other way, with a stray tap or none, and then as before."""
        first = game(self.player).sharing
        for sharing in (*self.rng.sample([one for one in Sharing if one is not first], 2), first):
            self.tap("Back to the game")
            self.tap("Menu")
            self.press(next(key for key in self.player.controls() if key.sends is sharing))
            self.tap("Back to the game")
            if self.rng.random() < 0.5:
                self.fiddle()

    def fiddle(self):
        keys = [key for key in self.player.controls() if key.tag == "button"]
        if not self.player.find("cover"):
            self.press(self.rng.choice(keys))

    def go_on(self):
        self.tap("Back to the game")
        self.player.wait()
        self.check()
        for label in ("Play on", *(one for one in labels(self.player) if one.startswith("Show "))):
            self.tap(label)
        now = game(self.player)
        if now.turn in (Turn.WAIT, Turn.GO, Turn.OVER):
            return
        if now.sharing is Sharing.BETWEEN and now.turn in (Turn.THROW, Turn.LAY):
            key = hold_key(self.player, now.waits_for[0])
            if isinstance(key.sends, TurnUp):
                self.press(key)
        for label in next_taps(now, self.rng):
            label = next((one for one in labels(self.player) if one.startswith(label)), label)
            self.tap(label)

    def step(self):
        roll = self.rng.random()
        if roll < 0.2:
            self.come_back()
        elif roll < 0.25:
            self.rotate()
        elif roll < 0.3:
            self.rearrange()
        elif roll < 0.6:
            self.fiddle()
        else:
            self.go_on()


@pytest.mark.slow
@pytest.mark.parametrize("sharing", HIDING)
@pytest.mark.parametrize(
    ("people", "form", "settings"),
    [
        (2, "six-card", {"coach": "on"}),
        (2, "five-card", {"pace": "quick"}),
        (2, "seven-card", {}),
        (3, "three-player", {}),
        (2, "partners", {}),
        (4, "partners", {"pace": "quick"}),
    ],
)
def test_a_hand_is_in_the_page_only_while_its_owner_looks(people, form, settings, sharing):
    table = table_for(people, form, sharing, seed=people, target=15)
    fidget = Fidget(sit_round(table, **settings), random.Random(f"{form} {sharing}"))
    while game(fidget.player).turn is not Turn.OVER:
        fidget.step()
    assert fidget.hands_seen > 5  # so the search does find a card that is there


def test_no_quick_tap_after_a_move_shows_the_next_hand():
    player = sit_round(table_for(2, seed=1)).wait().tap("Show Ann's cards")
    player.tap(*next_taps(game(player), random.Random(1)))
    for _ in range(3):
        player.now += 0.25
        player.app.tick()
        player.app.send(TurnUp(1))
        assert "disabled" in player.control("Show Ben's cards").attrs
        assert given_away(player, secrets(game(player))) == []
    player.wait().app.send(TurnUp(0))
    assert given_away(player, secrets(game(player))) == []
    bens = game(player).game.view(1).held
    assert set(given_away(player.tap("Show Ben's cards"), secrets(game(player)))) == set(bens)


@pytest.mark.parametrize("sharing", HIDING)
def test_back_never_brings_out_a_card_that_was_tried_and_put_back(sharing):
    player = sit_round(table_for(2, sharing=sharing, counting="all", seed=1))
    now = game(play_on(player, random.Random(1), lambda now: now.game.deal.phase is Phase.PLAY))
    is_between, card = sharing is Sharing.BETWEEN, now.game.view(0).held[0]
    player.press(hold_key(player, 0) if is_between else player.control("Show Ann's cards"))
    tried = player.tap(card.name).link
    assert given_away(player.tap("Menu", "Back to the game"), secrets(now)) == [card]
    assert given_away(player.tap("Back").open(f"{tried}&").reloaded(), secrets(now)) == []


def test_open_hands_show_every_persons_cards_and_none_of_muggins():
    player = sit_round(table_for(2, "three-player"))
    player.tap("Menu", "Open hands", "Back to the game")
    hidden = secrets(game(player))
    assert {hidden[card] for card in given_away(player, hidden)} == {0, 1}
    player.tap("Menu", "Handed over", "Back to the game")
    assert given_away(player, hidden) == []
