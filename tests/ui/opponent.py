"""Plays against Muggins through the game screen's own messages."""

from dataclasses import replace

from muggins.game.turn import Turn
from muggins.records.kinds import table_games
from muggins.table import turns
from muggins.table.game import TableGame
from muggins.table.players import HOST
from muggins.ui.routes.to.table import TableRoute
from muggins.ui.screens.play import new_games
from muggins.ui.screens.play.table.messages import Key, Say, TapCard
from tests.ui.player import Player


def game(player):
    return table_games.current(player.app.store)


def seat(player, new):
    for write in new_games.begun(new):
        player.app.store.put(*write)
    return player.open(TableRoute(new.id).link)


def sit_down(*settings, seed="abc", dealer="me", target=121, level="beginner", storage=None):
    """At a game on the lobby's terms, but with these cards."""
    player = Player("#game", storage, seed=seed).tap(*settings)
    new = new_games.dealt(player.app._context(None))
    cards = {"seed": str(seed), "first_dealer": int(dealer != "me")}
    terms = new.terms._replace(**cards, rules=replace(new.terms.rules, target=target))
    return seat(player, TableGame.begin(new.id, new.started, terms.with_level(level)))


def true_count(now):
    return now.game.count_at(now.game.deal.counted).total


def move(player, rng, declare=true_count):
    """Any legal move. Muggins is given only the time that it needs to choose."""
    now, send = game(player), player.app.send
    view = now.game.view(HOST)
    if now.turn is Turn.THROW:
        for card in rng.sample(view.held, 2):
            send(TapCard(card))
        send(Key.THROW)
    elif now.turn is Turn.LAY:
        send(TapCard(card := rng.choice(view.playable)))
        if now.terms.counting == "all":
            send(Say(turns.lay(now.game, card).deal.play.plays[-1].points))
    elif now.turn is Turn.COUNT:
        send(Say(declare(now)))
    elif now.turn is Turn.WAIT:
        send(Key.SKIP)
        while game(player).game == now.game:
            player.app.tick()
    else:
        send({Turn.GO: Key.GO, Turn.NEXT: Key.NEXT, Turn.CALL: Key.ACCEPT}[now.turn])
    assert player.app.notice == ""


def play_until(player, rng, is_there=lambda now: False):
    while not (is_there(game(player)) or game(player).turn is Turn.OVER):
        move(player, rng)
    return player
