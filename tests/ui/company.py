"""Sits people and Muggins down in any form, and plays by what is on the screen."""

from dataclasses import replace

from muggins.game.turn import Turn
from muggins.referee.rules import FORMS, Rules
from muggins.table import turns
from muggins.table.game import Sharing, TableGame
from muggins.table.players import filled, person
from muggins.table.terms import TableTerms
from muggins.ui.runtime.messages import ChangeSetting
from muggins.ui.runtime.nodes import walk
from tests.ui.opponent import game, seat, true_count
from tests.ui.player import Player, name

NAMES = ("Ann", "Ben", "Cleo", "Dev")


def table_for(
    people,
    form="six-card",
    sharing=Sharing.HANDED_OVER,
    counting="automatic",
    seed=0,
    target=31,
    names=NAMES,
):
    """Return a new game, with Muggins in the seats that the people leave empty."""
    seats = [person(one, counting) for one in (names[:people] if people > 1 else ["You"])]
    players = filled([*seats, *[None] * (FORMS[form].players - people)], "beginner")
    terms = TableTerms(f"s{seed}", seed % len(players), Rules(game=form, target=target), players)
    return replace(TableGame.begin("t", 0, terms), sharing=sharing)


def sit_round(table, **settings):
    player = Player()
    for setting, value in settings.items():
        player.app.send(ChangeSetting(setting, value))
    return seat(player, table)


def labels(player):
    return [name(key) for key in player.controls()]


def hold_key(player, who):
    keys = (node for node in walk(player.view()) if node.attrs.get("class") == "hold")
    return next(key for key in keys if name(key).startswith(game(player).game.terms.names[who]))


def next_taps(now, rng):
    """Return the labels that make a true move, for the person whom the game waits for."""
    if now.turn in (Turn.THROW, Turn.LAY):
        view = now.game.view(now.waits_for[0])
        cards = rng.choice(view.moves)
        if now.turn is Turn.THROW:
            return [*(card.name for card in cards), "Throw"]
        if now.terms.counting != "all":
            return [cards[0].name]
        return [cards[0].name, str(turns.lay(now.game, cards[0]).deal.play.plays[-1].points)]
    if now.turn is Turn.COUNT:
        return [str(true_count(now))]
    if now.turn is Turn.NEXT:
        return ["Count " if now.game.deal.to_act is not None else "Next deal"]
    return [{Turn.GO: "Go", Turn.CALL: "Accept"}[now.turn]]


def take_a_turn(player, rng):
    """Make the next move that needs a person, and return the labels that were tapped."""
    now, taps = game(player.wait()), []
    if now.turn is Turn.OVER:
        return taps
    taps = next_taps(now, rng)
    if any(label.startswith("Show ") for label in labels(player)):
        taps = [f"Show {now.game.terms.names[now.waits_for[0]]}'s cards", *taps]
    elif player.find("points-pad"):  # the only card is on the pile already
        view = now.game.view(now.waits_for[0])
        taps = [str(turns.lay(now.game, view.playable[0]).deal.play.plays[-1].points)]
    elif now.sharing is Sharing.BETWEEN and now.turn in (Turn.THROW, Turn.LAY):
        player.press(hold_key(player, now.waits_for[0]))
    player.tap(*taps, within="game-screen")
    assert player.app.notice == ""
    return taps


def play_on(player, rng, until=lambda now: False):
    while not (until(now := game(player.wait())) or now.turn is Turn.OVER):
        take_a_turn(player, rng)
    return player
