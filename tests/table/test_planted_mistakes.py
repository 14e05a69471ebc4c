"""Seeded games full of misses, overcounts and calls, with each peg held to plain arithmetic."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from muggins.game.turn import Turn, turn_of
from muggins.notation.game.reader import parse_transcript
from muggins.notation.game.writer import write_transcript
from muggins.records.kinds import table_games
from muggins.records.kinds.settings import DEFAULT
from muggins.records.migrations import versions
from muggins.records.storage.store import MemoryStorage, Store
from muggins.referee.deal import Phase
from muggins.referee.rules import Rules
from muggins.table import turns
from muggins.table.levels import choose
from muggins.table.players import HOST
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.play.table import commentary
from muggins.ui.screens.play.table.model import Model
from muggins.ui.screens.play.table.states import Over
from muggins.work import finish
from tests import reference
from tests.table.playing import RIVAL, after, solo_game
from tests.table.scorekeeper import Scorekeeper
from tests.ui.player import text

GAMES = 150


def worth_of(game, place):
    cards, is_crib = game.deal.show(place)
    cut, flush = str(game.deal.cut), game.terms.rules.four_card_crib_flush
    return reference.total([str(card) for card in cards], cut, is_crib, flush)


def lay(game, keeper, rng, met):
    view = game.view(HOST)
    card = max(view.playable, key=lambda card: keeper.worth(str(card)))
    worth = keeper.worth(str(card))
    is_go_sure = keeper.is_go_sure(HOST, str(card), [str(one) for one in view.held])
    claim = said = rng.choice([worth, worth, 0, worth + 2])
    if is_go_sure and claim in (0, worth):
        said += rng.choice([0, 1])
    met["a miss with a go"] += is_go_sure and claim < worth
    met["an overcount with a go"] += is_go_sure and claim > worth
    keeper.lay(HOST, str(card), claim, is_go_sure)
    return turns.lay(game, card, said)


def count(game, keeper, rng):
    worth = worth_of(game, game.deal.counted)
    said = max(0, worth + rng.choice([0, 0, -2, -1, 2]))
    keeper.called(HOST, said, worth)
    return turns.count(game, said)


def answer(game, keeper, rng, met):
    said, worth = game.last_move.points, worth_of(game, game.deal.counted - 1)
    call = rng.choice(["accept", "too many", "muggins"][: 3 if game.terms.rules.muggins else 2])
    met[call, (said > worth) - (said < worth)] += 1
    if call == "muggins":
        keeper.called(RIVAL, said, worth, named := rng.randint(1, 4))
        return turns.call_muggins(game, HOST, named)
    if call == "too many" and said > worth:
        keeper.called(RIVAL, said, worth)
    else:
        keeper.peg(RIVAL, said)
    return turns.accept(game) if call == "accept" else turns.call_overcount(game, HOST)


def wait(game, keeper):
    view = turns.muggins_to_choose(game)
    cards = finish(choose(view, "beginner")) if view else ()
    after = turns.by_itself(game, cards)
    if game.deal.phase is Phase.CUT:
        keeper.cut(str(after.deal.cut), (game.terms.first_pone + game.number) % 2)
    elif game.deal.phase is Phase.PLAY and cards:
        keeper.lay(RIVAL, str(cards[0]))
    elif game.deal.phase is Phase.PLAY:
        keeper.say_go(game.player_at(game.deal.to_act))
    return after


def move(game, keeper, rng, met):
    match turn_of(game, HOST):
        case Turn.THROW:
            return turns.throw(game, rng.sample(game.view(HOST).held, 2))
        case Turn.LAY:
            return lay(game, keeper, rng, met)
        case Turn.GO:
            keeper.say_go(HOST)
            return turns.say_go(game)
        case Turn.COUNT:
            return count(game, keeper, rng)
        case Turn.CALL:
            return answer(game, keeper, rng, met)
        case Turn.NEXT:
            return turns.go_on(game)
    return wait(game, keeper)


def play(number, met):
    rng = random.Random(number)
    rules = Rules(
        target=rng.randrange(3, 62),
        muggins=rng.random() < 0.8,
        give_back=rng.random() < 0.5,
        four_card_crib_flush=rng.random() < 0.2,
        overcount=rng.choice(["excess", "two", "none"]),
        no_heels_from=rng.choice([None, 5]),
    )
    solo = solo_game("id", 0, f"s{number}", number % 2, rules, "beginner", "all", miscounts=True)
    keeper = Scorekeeper(rules)
    while solo.turn is not Turn.OVER:
        solo = after(solo, move, keeper, rng, met)
        if solo.turn is not Turn.CALL:  # until then, Muggins' count is only a claim
            assert solo.sheet.scores == list(solo.game.scores) == keeper.scores, number
    return solo


@pytest.mark.slow
def test_every_peg_is_right_and_an_ending_on_a_ruling_is_told():
    met, context = Counter(), Context(DEFAULT, Store(MemoryStorage()), 0, random.Random(0))
    for number in range(GAMES):
        game = play(number, met)
        assert table_games.decode(json.loads(json.dumps(table_games.encode(game)))) == game
        again = parse_transcript(write_transcript(game.game))
        assert again.deals[-1].scores == game.game.deal.scores
        last = game.sheet.standing.rows[-1].moves[-1]
        if last.reason in ("muggins", "wrong call", "overcount", "false claim"):
            met[last.reason] += 1
            said = text(commentary.said(Model(game.id, state=Over()), game, context))
            assert f"{last.points} for {last.reason}" in said.replace("for the ", "for ")
    calls = [(call, gap) for call in ("accept", "too many", "muggins") for gap in (-1, 0, 1)]
    cases = ["a miss with a go", "an overcount with a go", "muggins", "wrong call", "overcount"]
    assert [case for case in [*calls, *cases] if not met[case]] == []


def test_released_games_keep_their_scores():
    """Some of them charged the player for a last card, and that stands."""
    fixture = Path(__file__).parent.parent / "fixtures" / "solo-1-miscounted.json"
    for stored in json.loads(fixture.read_text()):
        game = table_games.decode(versions.migrated("solo", 1, stored["game"]))
        assert [list(deal.scores) for deal in game.game.deals] == stored["scores"]
        assert (game.sheet.scores, game.turn) == (stored["final"], Turn.OVER)
