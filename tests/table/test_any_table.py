"""Whole games in every form, with people and Muggins in any seats."""

import json
import random
from dataclasses import replace
from functools import cache

import pytest

from muggins.game.events import LetStand
from muggins.game.game import Game
from muggins.game.shuffle import cut_for_deal
from muggins.game.turn import Turn
from muggins.records.kinds import challenge, table_games
from muggins.records.statistics import player_stats, table_record
from muggins.referee.errors import MugginsError
from muggins.referee.moves import Call
from muggins.referee.rules import FORMS, Rules
from muggins.table import turns
from muggins.table.game import Help, Sharing, TableGame
from muggins.table.match import other_seat, rematch
from muggins.table.players import HOST, filled, muggins, person
from muggins.table.summary import summary_of
from muggins.table.table_talk import Topic, remark, topic
from muggins.table.terms import TableTerms
from muggins.work import finish
from tests.table.playing import moved, played
from tests.ui.player import Player

NAMES = "Ann", "Bob", "Cy", "Di"
# A seating has a P for each person, and an m for Muggins.
SEATINGS = {2: "Pm PP", 3: "Pmm PPm PmP PPP", 4: "Pmmm PPmm PmPm PPPm PPPP"}
TABLES = [(form, seats) for form in FORMS for seats in SEATINGS[FORMS[form].players].split()]
ALONE = [(form, seats) for form, seats in TABLES if seats.count("P") == 1]


def table(form, seats, counting="automatic", seed="a", **rules):
    people = [person(NAMES[at], counting) if one == "P" else None for at, one in enumerate(seats)]
    terms = TableTerms.by_cut(seed, Rules(game=form, **rules), filled(people, "beginner"), "1/2/3")
    return TableGame.begin(f"g{seed}", 1, terms.with_miscounts(counting != "automatic"))


@cache
def states(form, seats, counting):
    """Return each moment of a short game."""
    rng, found = (
        random.Random(form + seats),
        [table(form, seats, counting, seats.lower(), target=45)],
    )
    while found[-1].turn is not Turn.OVER:
        found.append(moved(found[-1], rng))
    return found


def stored_and_read(game):
    return table_games.decode(json.loads(json.dumps(table_games.encode(game))))


@pytest.mark.parametrize("counting", ["automatic", "all"])
@pytest.mark.parametrize(("form", "seats"), TABLES)
def test_a_game_finishes_and_is_stored_whole_along_the_way(form, seats, counting):
    every = states(form, seats, counting)
    for now in (*every[::7], every[-1]):
        assert stored_and_read(now) == now
        assert tuple(now.sheet.scores) == now.game.scores
    last = replace(every[-1].with_coaching(len(seats) - 1), sharing=Sharing.BETWEEN)
    assert stored_and_read(last) == last
    assert last.game.scores[last.winner] == 45
    assert summary_of(last).helped == [False] * (len(seats) - 1) + [True]


@pytest.mark.parametrize(("form", "seats"), TABLES)
def test_a_score_by_hand_waits_for_the_people_against_it_and_muggins_misses_no_slip(form, seats):
    sides, declared = FORMS[form].sides, 0
    for now in states(form, seats, "all"):
        game, who = now.game, now.game.declarer
        if who is not None and seats[who] == "P":
            against = {at for at in range(len(seats)) if (at - who) % sides}
            people = {at for at in against if seats[at] == "P"}
            is_true = game.deal.entries[-1].points == game.deal.declared_worth
            assert set(now.waits_for) == people and now.turn is Turn.CALL if people else is_true
            if people and not is_true:
                was_called = isinstance(turns.accept(game).last_move, Call)
                assert was_called == (people != against)
            declared += 1
    assert declared


def at_a_count(form, seats):
    """Return a game where a person is to count a hand that is worth at least 4."""

    def is_there(now):
        return now.turn is Turn.COUNT and now.game.count_at(now.game.deal.counted).total >= 4

    now = played(table(form, seats, "hands"), random.Random(1), is_there)
    return now.game, now.waits_for[0], now.game.count_at(now.game.deal.counted).total


@pytest.mark.parametrize(("named", "pegged"), [(0, 3), (2, 2), (4, 3)])
@pytest.mark.parametrize("step", [1, 2])
def test_the_person_who_calls_pegs_the_miss_up_to_the_number_named(step, named, pegged):
    game, owner, worth = at_a_count("three-player", "PPP")
    caller = (owner + step) % 3
    after = turns.call_muggins(turns.count(game, worth - 3), caller, named)
    gains = [now - was for now, was in zip(after.scores, game.scores, strict=True)]
    assert (gains[owner], gains[caller], sum(gains)) == (worth - 3, pegged, worth - 3 + pegged)


def test_a_short_count_that_nobody_calls_stands_and_a_partner_cannot_call_it():
    game, owner, worth = at_a_count("partners", "PPPP")
    short = turns.count(game, worth - 2)
    assert turns.accept(short).last_move == LetStand()
    assert sum(turns.accept(short).scores) == sum(game.scores) + worth - 2
    with pytest.raises(MugginsError, match="by an opponent"):
        turns.call_muggins(short, (owner + 2) % 4)


def test_nineteen_is_a_number_in_seven_card():
    def is_worthless(now):
        return now.turn is Turn.COUNT and not now.game.count_at(now.game.deal.counted).total

    games = (table("seven-card", "PP", "hands", str(seed)) for seed in range(50))
    ends = (played(one, random.Random(1), is_worthless) for one in games)
    game = next(filter(is_worthless, ends)).game
    assert turns.count(game, 19).deal.entries[-1].points == 19


@pytest.mark.parametrize(("form", "seats"), ALONE)
def test_a_link_replays_a_game_in_its_form_with_each_level(form, seats):
    terms = table(form, seats, "all", target=45).terms
    host, *others = terms.shared.with_counting("all").players
    terms = terms._replace(players=(host, replace(others[0], level="club"), *others[1:]))
    game = played(TableGame.begin(terms.shared.id, 1, terms), random.Random(2))
    params = challenge.written(game)
    assert challenge.read(params) == game
    assert params["moves"].isalnum()
    assert params.get("game", "six-card") == form


def test_no_two_tables_share_an_id_whatever_their_names():
    ids = [table(form, seats).terms.shared.id for form, seats in TABLES]
    assert len(set(ids)) == len(ids)
    assert table("partners", "Pmmm").terms.shared == TableTerms.alone(
        *table("partners", "Pmmm").terms[:3], level="beginner"
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_lowest_card_deals_and_anyone_may_cut_it(players):
    form, dealers = {2: "six-card", 3: "three-player", 4: "partners"}[players], set()
    for seed in map(str, range(40)):
        game = table(form, "P" * players, seed=seed).game
        ranks = [card.rank for card in cut_for_deal(seed, players)]
        lowest = ranks.pop(dealer := game.player_at(players - 1))
        assert lowest < min(ranks)
        dealers.add(dealer)
    assert len(dealers) == players


@pytest.mark.parametrize(("form", "seats"), TABLES)
def test_a_rematch_keeps_the_table_and_a_loser_deals(form, seats):
    last = replace(states(form, seats, "automatic")[-1], sharing=Sharing.OPEN)
    new = rematch(last, table("six-card", "Pm", seed="b"))
    assert (new.terms.players, new.terms.rules) == (last.terms.players, last.terms.rules)
    assert (new.terms.seed, new.sharing, sum(new.match) > 0) == ("b", Sharing.OPEN, True)
    assert last.game.scores[new.terms.first_dealer % FORMS[form].sides] == min(last.game.scores)
    by_turns = rematch(last, table("six-card", "Pm", next_dealer="turns"))
    assert by_turns.terms.first_dealer == (last.terms.first_dealer + 1) % len(seats)
    again = other_seat(last, table("six-card", "Pm", seed="b"))
    assert again.game.view(HOST).held == Game.begin(last.game.terms).view(1).held


def test_help_is_noted_for_one_player_and_never_for_a_forced_card():
    forced = 0
    for now in states("three-player", "PPP", "automatic"):
        if now.turn is Turn.LAY:
            (player,) = now.waits_for
            playable = now.game.view(player).playable
            assert (turns.forced(now.game) is not None) == (len(playable) == 1)
            if len(playable) == 1:
                assert now.with_hint(player) == now
                forced += 1
            elif len({card.rank for card in playable}) > 1:
                hints = [had.hints for had in now.with_hint(player).helps]
                assert hints == [at == player for at in range(3)]
    assert forced


def test_a_throw_is_taken_back_by_its_own_player_alone():
    new = table("partners", "PPPP")
    thrown = replace(new, game=turns.throw(new.game, new.game.view(2).held[:1]))
    assert thrown.taken_back(HOST) is None
    assert thrown.taken_back(2) == replace(new, helps=(Help(), Help(), Help(take_backs=1), Help()))


def test_games_between_people_count_head_to_head_and_not_against_muggins():
    store = Player().app.store
    couple, alone = (states("six-card", seats, "automatic")[-1] for seats in ("PP", "Pm"))
    for game in couple, alone:
        store.put(*table_games.saved(game))
    stats = player_stats.players_in([], finish(table_record.counted(store)))
    winner, loser = NAMES[couple.winner].lower(), NAMES[1 - couple.winner].lower()
    assert (stats[winner].won_against, stats[loser].games, len(stats)) == ({loser: 1}, 1, 2)
    assert [game.id for game in finish(table_record.record(store, 0)).games] == [alone.id]


@pytest.mark.parametrize(("form", "seats"), TABLES)
def test_only_muggins_talks_and_it_claims_only_what_is_its_own(form, seats):
    sides = FORMS[form].sides
    for now in states(form, seats, "automatic"):
        if not (said := remark(now.game, "a")):
            continue
        game, about = now.game, topic(now.game, said.player)
        assert seats[said.player] == "m"
        if now.winner is not None:
            has_won = about.name in ("IT_WON", "IT_WON_NARROWLY", "IT_SKUNKED", "WE_WON")
            assert has_won == (now.winner == said.player % sides)
        elif about not in (Topic.IT_LEADS, Topic.IT_TRAILS):
            doer = game.player_at(game.deals[-1].events[-1].seat)
            assert about.name.startswith("ITS") == (doer == said.player)
            assert about is not Topic.PARTNERS_SCORE or abs(doer - said.player) == 2


def test_it_is_relieved_only_when_it_wins():
    assert [one for one in Topic if "That was closer than I like." in one.value] == [
        Topic.IT_WON_NARROWLY
    ]


def test_an_empty_seat_gets_a_name_that_nobody_has():
    players = filled([None, person("peg"), None, person("Muggins")])
    assert [one.name for one in players] == ["peg", "Nobby", "Muggins", "Lurch"]


@pytest.mark.parametrize(
    ("players", "fault"),
    [
        ((person("O'Neil"), person("o’neil ")), "same name"),
        ((person("Ann"), person(" ")), "A name has"),
        ((person("Ann"), person("B" * 19)), "A name has"),
        ((muggins(), muggins(face=1)), "needs a person"),
        ((person(),), "has 2 players"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_cause(players, fault):
    with pytest.raises(MugginsError, match=fault):
        TableTerms("a", 0, players=players).in_full()
