"""Matches between bots, from the library and the command line."""

import json
import sys
from statistics import stdev

import pytest

import muggins
from muggins.cli import main
from muggins.notation.game.reader import parse_transcript
from muggins.referee.rules import FORMS

SHORT = muggins.Rules(target=31)


def lowest(view):
    return min(view.moves, key=lambda cards: sum(card.rank for card in cards))


def test_games_come_in_pairs_on_the_same_cards_and_read_back_with_their_winners():
    result = muggins.match(lowest, "club", games=20, seed="a", rules=SHORT, scoring="2/3/3")
    games = [parse_transcript(text) for text in result.games]
    assert [game.terms.names for game in games] == [("lowest", "club"), ("club", "lowest")] * 10
    hands = [[set(hand) for hand in game.deals[0].deal.setup.hands] for game in games]
    assert (hands[::2], hands[0] != hands[2]) == (hands[1::2], True)
    for game, won in zip(games, result.won, strict=True):
        names = game.terms.names if len(game.deals) % 2 else game.terms.names[::-1]
        assert (dict(zip(names, game.deals[-1].scores, strict=True))["lowest"] == 31) == won
    pairs = [sum(result.won[at : at + 2]) / 2 for at in range(0, 20, 2)]
    assert result.share == sum(result.won) / 20 < 0.5
    assert result.margin == pytest.approx(1.96 * stdev(pairs) / 10**0.5)
    assert games[0].terms.scoring == "2/3/3"


def test_a_seed_fixes_the_match_and_a_game_can_be_reviewed():
    once, again, other = (
        muggins.match("club", "club", 2, seed=s, rules=SHORT) for s in (1, "1", 2)
    )
    assert (once == again != other, once.share, once.names) == (True, 0.5, ("club", "club 2"))
    short = muggins.match("expert", lowest, 2, rules=muggins.Rules(target=6))
    assert muggins.review(short.games[0]).accuracy[0] == 100


@pytest.mark.parametrize(
    ("form", "seatings"),
    [
        ("five-card", ["lowest, club", "club, lowest"]),
        ("three-player", ["lowest, club, club 2", "club, club 2, lowest", "club 2, lowest, club"]),
        ("partners", ["lowest, club, lowest 2, club 2", "club, lowest 2, club 2, lowest"]),
    ],
)
def test_the_same_cards_are_played_from_every_side(form, seatings):
    rules, sides = muggins.Rules(game=form, target=20), len(seatings)
    result = muggins.match(lowest, "club", 4 * sides, rules=rules)
    games = [parse_transcript(text) for text in result.games]
    assert [", ".join(game.terms.names) for game in games] == seatings * 4
    hands = [tuple(map(frozenset, game.deals[0].deal.setup.hands)) for game in games]
    assert (len({*hands[:sides]}), len({*hands})) == (1, 4)
    assert result.won == tuple("lowest" in game.terms.names[game.winner] for game in games)
    groups = [sum(result.won[at : at + sides]) / sides for at in range(0, 4 * sides, sides)]
    assert result.margin == pytest.approx(1.96 * stdev(groups) / 2)


def test_three_players_have_whole_groups_of_games_by_default():
    rules = muggins.Rules(game="three-player", target=1)
    assert len(muggins.match(lowest, lowest, rules=rules).games) == 99


def test_a_bot_sees_its_seat_the_rules_and_the_whole_play():
    views, rules = [], muggins.Rules(game="partners", target=40)
    result = muggins.match(lambda view: views.append(view) or lowest(view), "club", 2, rules=rules)
    plays = parse_transcript(result.games[0]).deals[0].deal.play.plays
    own = [at for at, one in enumerate(plays) if one.player in (0, 2)]
    assert [(view.seat, view.rules) for view in views[:2]] == [(0, rules), (2, rules)]
    for at, view in zip(own, views[2:10], strict=True):
        assert view.laid == tuple((one.player, one.card) for one in plays[:at])


def test_a_fault_in_a_bot_is_told_with_the_game_and_the_position():
    def brittle(view):
        return view.moves[0] if not (view.dealer and view.laid) else view.moves[99]

    said = (
        r"brittle failed at test_match.py, line \d+, with IndexError: list index out of range. "
        r"That was in game 1, deal 2, as the dealer "
        r"\(held (\w\w ?){4}; thrown \w\w \w\w; cut \w\w; played \w\w; scores \d+-\d+\)"
    )
    with pytest.raises(muggins.MugginsError, match=said) as caught:
        muggins.match(brittle, "club", 2)
    assert isinstance(caught.value.__cause__, IndexError)
    with pytest.raises(muggins.ImpossibleError, match=r"chose None.*game 1, deal 1, as pone"):
        muggins.match(lambda view: None, "club", 2)


def test_a_bot_sees_its_own_cards_and_what_is_on_the_table():
    views = []
    text = muggins.match(lambda view: views.append(view) or lowest(view), "beginner", 2).games[0]
    deal = parse_transcript(text).deals[0].deal
    first, lead, reply = views[:3]
    assert (len(first.moves), first.cut, first.dealer, first.scores) == (15, None, False, (0, 0))
    assert (lead.cut, set(lead.thrown), lead.pile) == (deal.cut, set(lowest(first)), ())
    assert (reply.pile, reply.count) == (tuple(deal.play.cards[:2]), deal.play.plays[1].count)
    hidden = set(deal.setup.hands[1]) - set(reply.pile)
    assert [card for card in hidden if repr(card) in repr(vars(reply))] == []
    assert all(view.count == sum(card.value for card in view.pile) for view in views)


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        (lambda view: None, "chose None"),
        (lambda view: view.held[0], "a tuple of two cards"),
        (lambda view: view.held[:1] * 2, "a tuple of two cards"),
        (lambda view: muggins.parse_cards("5 5"), "chose 5 5,"),
        (lambda view: view.held[:2] if view.cut is None else view.thrown[:1], "one card that fits"),
        (lambda view: view.held[:2] if view.cut is None else view.held[-1:], "fits on"),
    ],
)
def test_an_illegal_move_is_named(bot, said):
    with pytest.raises(muggins.MugginsError, match=said):
        muggins.match(bot, "beginner", 20)


@pytest.mark.parametrize(
    "terms",
    [
        {"games": 3},
        {"games": 0},
        {"games": "2"},
        {"seed": 1.5},
        {"second": "master"},
        {"second": []},
        {"scoring": "1/1"},
        {"rules": muggins.Rules(game="three-player"), "games": 4},
    ],
)
def test_bad_terms_are_refused(terms):
    with pytest.raises(muggins.MugginsError):
        muggins.match(**{"first": "club", "second": "club"} | terms)


def test_the_command_loads_a_bot_from_the_current_folder(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    (tmp_path / "chatty.py").write_text(
        "def first(view):\n    print('hm')\n    return view.moves[0]\n"
    )
    command = "match club chatty:first --games 4 --target 20 --save games".split()
    assert main([*command, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["games"] == [path.read_text() for path in sorted(tmp_path.glob("games/*"))]
    assert (found["names"], found["share"]) == (["club", "first"], sum(found["won"]) / 4)
    assert main(command) == 2
    (tmp_path / "broken.py").write_text("1 / 0")
    for wrong in ("chatty:last", "chatty", "broken:first"):
        assert main(["match", "club", wrong]) == 2
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    main(command[:-2])
    out, err = capsys.readouterr()
    assert (out.startswith("club won "), "Playing: [##########" in err) == (True, True)


def test_saved_games_are_numbered_to_the_width_of_the_last(tmp_path):
    assert main(["match", "beginner", "beginner", "--target", "1", "--save", str(tmp_path)]) == 0
    assert min(tmp_path.iterdir()).name == "game-001.txt"


def to_the_end(game):
    while game.winner is None:
        game = game.after(game.view.moves[0])
    return game


@pytest.mark.parametrize("form", FORMS)
def test_a_game_is_played_one_move_at_a_time_in_every_form(form):
    rules = muggins.Rules(game=form, target=40)
    begun = muggins.Game(rules=rules, seed="a")
    over = to_the_end(begun)
    assert (over.scores[over.winner], len(over.scores)) == (40, rules.form.sides)
    assert begun == muggins.Game(rules=rules, seed="a") != muggins.Game(rules=rules, seed="b")
    assert repr(over).endswith(f"at {'-'.join(map(str, over.scores))}: side {over.winner} won>")
    with pytest.raises(muggins.MugginsError, match="The game is over"):
        over.after(begun.view.moves[0])


@pytest.mark.parametrize("form", FORMS)
def test_a_games_text_is_what_review_reads(form):
    game = to_the_end(muggins.Game(rules=muggins.Rules(game=form, target=12), seed=1))
    assert muggins.review(game.text).scores[: len(game.scores)] == game.scores


def test_a_game_names_an_illegal_move_and_cannot_be_changed():
    game = muggins.Game(seed="abc")
    assert repr(game) == "<Game of six-card at 0-0: deal 1>"
    with pytest.raises(muggins.MugginsError, match="You chose TC 3S, holding 9H 2D 2C KD 2H 9D"):
        game.after(muggins.parse_cards("TC 3S"))
    with pytest.raises(AttributeError):
        game.scores = (120, 0)


def test_any_text_is_a_seed():
    assert len(muggins.Game(seed="caf\udce9").view.held) == 6
