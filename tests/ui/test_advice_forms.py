"""Advice on the page, and from the board, in every form of the game."""

import pytest

import muggins
from muggins.notation.seats import seat_words
from muggins.referee.cards import faces
from muggins.referee.rules import FORMS, Rules
from muggins.referee.words import percent, signed
from muggins.ui.runtime.nodes import walk
from tests.ui.player import Player, name
from tests.ui.test_board import begin, peg
from tests.ui.test_study import throws_in

SEATS = [(game, seat) for game in FORMS for seat in seat_words(FORMS[game])]
CARDS = "A 2 4 5 6 J K".split()
MOST_STEPS = 50
THREE = ("Ann", "Bob", "Cy")


def lay_to_the_end(player):
    for _ in range(MOST_STEPS):
        if player.read().startswith("The play is over"):
            return player
        keys = [key for key in player.controls() if name(key).startswith("Lay the")]
        keys += [key for key in player.controls() if name(key) == "Go"]
        keys += [key for key in player.controls() if name(key) in ("10", "9", "queen")]
        player.press(keys[0])
    raise AssertionError(player.read())


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seat"), SEATS)
def test_a_deal_goes_from_the_throw_to_the_next_seat_with_its_score(game, seat):
    form, rules = FORMS[game], Rules(game=game)
    cards, score = "-".join(CARDS[: form.dealt]), "-".join(["20", "15", "10"][: form.sides])
    best = muggins.discard(cards, seat=seat, score=score, rules=rules).options[0]
    player = Player(f"#discard?hand={cards}&seat={seat}&score={score}&game={game}")
    for tab in (player, player.reloaded()):
        assert tab.read().startswith(f"Throw {faces(best.throw, ' and ')}.")
        assert f"Wins {percent(best.win)}" in tab.read()
    lay_to_the_end(player.tap("Peg this hand"))
    laid = player.link.partition("played=")[2].partition("&")[0]
    totals, side = muggins.peg(laid, rules=rules).totals, seat_words(form).index(seat)
    gains = [sum(totals[(side + at) % form.sides :: form.sides]) for at in range(form.sides)]
    pegs = [before + gain for before, gain in zip((20 + 8, 15, 10), gains, strict=False)]
    onward = player.type("my-show", "8").reloaded().tap("Next deal")
    wanted = f"seat={seat_words(form)[side - 1]}&score={'-'.join(map(str, pegs))}&game={game}"
    assert onward.tap(5).link == Player(f"#discard?{wanted}").tap(5).link
    assert f"score={'-'.join(map(str, pegs))}" in onward.link


@pytest.mark.parametrize("game", FORMS)
@pytest.mark.parametrize(
    ("link", "said"), [("#discard?", "Throw "), ("#pegging?advice=on&", "Play the")]
)
def test_an_example_is_in_the_players_form(game, link, said):
    player = Player(f"{link}game={game}").tap("Try an example")
    assert player.read().startswith(said)
    assert game == "six-card" or player.link.endswith(game)


@pytest.mark.parametrize("game", FORMS)
@pytest.mark.parametrize(("link", "said"), [("#discard", "Throw "), ("#count", "Worth ")])
def test_the_hint_in_the_box_for_cards_is_good_in_the_players_form(game, link, said):
    player = Player(f"{link}?game={game}").tap("More")
    assert player.type("cards", player.find("cards").attrs["placeholder"]).read().startswith(said)


def test_with_partners_it_is_plain_whose_crib_it_is():
    player, seen = Player("#discard?hand=5-5-6-7-K&game=partners"), []
    for crib in ("My crib", "Their crib, left", "Partner's crib", "Their crib, right"):
        is_ours = throws_in(player.tap("Throws"))[0]["Crib"].startswith("+")
        seen.append((player.link.partition("seat=")[2].partition("&")[0], is_ours))
        player.tap("Cards", crib)
    assert seen == [("dealer", True), ("third", False), ("second", True), ("pone", False)]


def test_with_three_a_throws_parts_add_up_to_its_net():
    best = muggins.discard("5 5 6 7 K", seat="pone", rules=Rules(game="three-player")).options[0]
    player = Player("#discard?hand=5-5-6-7-K&seat=pone&game=three-player").tap("Throws")
    assert throws_in(player)[0]["Crib"] == signed(best.net - best.hand - best.pegging)


@pytest.mark.parametrize(
    ("given", "seat"),
    [
        ("role=pone", "pone"),
        ("role=dealer", "dealer"),
        ("score=1-2*-3", "second"),
        ("score=1-2-3*", "pone"),
    ],
)
def test_a_role_or_a_star_gives_the_seat(given, seat):
    assert f"seat={seat}" in Player(f"#discard?{given}&game=three-player").tap(5).link


@pytest.mark.parametrize(
    ("given", "cure"),
    [
        ("seat=third&game=three-player", "pone, second or dealer"),
        ("seat=second&role=dealer&game=partners", "Give the seat alone"),
        ("score=64*-61&game=three-player", "64-61-58"),
        ("score=64-61-58&game=partners", "Their score"),
    ],
)
def test_a_seat_or_a_score_that_the_form_lacks_is_refused(given, cure):
    assert cure in Player(f"#discard?hand=5-5-6-7-K&{given}").read("app")


def test_two_scores_among_three_players_leave_the_third_box_to_fill():
    player = Player("#discard?hand=5-5-6-7-K&score=64-61&game=three-player").tap("Score")
    boxes = [player.find(box).attrs["value"] for box in ("mine", "theirs", "third")]
    assert boxes == ["64", "61", ""]


@pytest.mark.parametrize(
    ("terms", "over"),
    [
        ("100-100-119&game=three-player", "The player on your right has gone out, at 100–100–121."),
        ("119-100&game=partners", "Your side has gone out, at 121–100."),
    ],
)
def test_the_game_is_won_by_whoever_goes_out(terms, over):
    player = Player(f"#pegging?hand=4-5-8-9&seat=pone&score={terms}").tap(8)
    assert player.read().startswith("Left to play.")
    assert over in player.tap(3, 4).read()


def test_with_three_a_missed_peg_goes_to_nobody_by_guesswork():
    player = Player("#pegging?hand=4-5-8-9&seat=pone&score=50-50-50&game=three-player").tap(8, 7)
    assert player.control("50–52–50")
    player.tap("Card 2: seven").tap(0, within="pegged-pad")
    assert "whoever called first" in player.read()
    assert player.reloaded().control("50–50–50")


def test_the_referee_asks_for_advice_from_the_seat_that_is_to_play():
    player = Player("#pegging?played=4-6&game=partners").tap("Advise me", 5, 9, 10, "king")
    assert "seat=third" in player.link
    assert player.read().startswith("Play the 5")


@pytest.mark.parametrize("form", [form.title for form in FORMS.values()])
def test_the_form_can_be_changed_in_the_middle_of_a_play(form):
    asked = "#pegging?hand=4-5-8-9&seat=second&played=5-T-5&score=50-50-50&game=three-player"
    player = Player(asked).tap("Settings", form, "Advice")
    assert player.reloaded().read() == player.read()


def test_the_board_gives_each_of_three_advice_from_their_own_seat():
    player = peg(peg(begin("Three players", names=THREE), "Ann", 2), "Bob", 1).tap("More")
    links = [player.control("What to throw", f"advice-{side}").attrs["href"] for side in range(3)]
    wanted = ["dealer&score=2-1-0", "pone&score=1-0-2", "second&score=0-2-1"]
    assert all(f"seat={one}&" in link for link, one in zip(links, wanted, strict=True)), links


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_the_board_gives_the_chance_of_winning(form):
    player = begin(form.title, names=THREE[: form.sides]).tap("More", "Chance of winning")
    cells = [node.children[0] for node in walk(player.main()) if node.tag == "td"]
    chances = [int(cell.rstrip("%")) for cell in cells[1:]]
    assert all(20 < chance < 70 for chance in chances)
    assert len(chances) == 1 if form.sides == 2 else abs(sum(chances) - 100) <= 1
