"""The card table and the board, for every number of seats and sides."""

import random
import re
from dataclasses import replace
from functools import reduce

import pytest

from muggins.board.log import Standing
from muggins.notation.cards import parse_cards
from muggins.referee.cards import PACK
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import FORMS, Rules
from muggins.table.levels import LEVELS
from muggins.ui.runtime.nodes import h, to_html, walk
from muggins.ui.widgets import card_table, seating
from muggins.ui.widgets.board import board, in_every_shape, strip
from muggins.ui.widgets.card_table import CardTable
from muggins.ui.widgets.faces import face
from tests.ui.player import name, text

NAMES = ["Ann", "Bo", "Cy", "Di"]


def looking(drawn, *looks):
    nodes = walk(h("div", drawn))
    return [node for node in nodes if {*looks} <= {*node.attrs.get("class", "").split()}]


def views(game, seat, seed=1):
    """Yield a seat's view at the throw and after each step of the play, with every hand."""
    rules, form = Rules(game=game), FORMS[game]
    pack = random.Random(seed).sample(PACK, len(PACK))
    dealt = [[pack.pop() for _ in range(form.dealt)] for _ in range(form.players)]
    play, hands = Play(rules), [cards[: form.hand] for cards in dealt]
    yield PlayerView(seat, tuple(dealt[seat]), play), dealt
    while play.turn is not None:
        if card := next(filter(play.fits, hands[play.turn]), None):
            hands[play.turn].remove(card)
        play = play.lay(card) if card else play.go()
        thrown = tuple(dealt[seat][form.hand :])
        yield PlayerView(seat, tuple(hands[seat]), play, thrown, pack[0]), hands


def whole(table):
    return h("div", card_table.far_side(table), card_table.draw(table))


@pytest.mark.parametrize("game", FORMS)
def test_every_seat_sees_the_other_hands_from_its_left_and_none_of_their_cards(game):
    form = FORMS[game]
    for seat in range(form.players):
        others = [*range(seat + 1, form.players), *range(seat)]
        for view, hands in views(game, seat):
            seats = card_table.named(NAMES[: form.players], view.play.rules)
            drawn = whole(CardTable(view, seats, deal=1, has_pack=True))
            fans = looking(looking(drawn, "others"), "backs")
            assert [(name(fan).split()[0], len(looking(fan, "unknown"))) for fan in fans] == [
                (NAMES[other], len(hands[other])) for other in others
            ]
            page = to_html(drawn)
            for card in (card for other in others for card in hands[other]):
                assert card.name not in page
                assert f"1-{card}" not in page
            crib = looking(looking(drawn, "crib"), "unknown")
            assert len(crib) == (0 if view.is_throwing else form.crib)
            pieces = [
                node.attrs["data-piece"] for node in walk(drawn) if "data-piece" in node.attrs
            ]
            assert len(pieces) == len({*pieces})


@pytest.mark.parametrize(
    ("game", "tags", "sides"),
    [
        ("three-player", ["Right", "You", "Left"], [2, 0, 1]),
        ("partners", ["Right", "You", "Left", "Partner"], [1, 0, 1, 0]),
    ],
)
def test_each_laid_card_says_whose_it_is_and_partners_share_a_colour(game, tags, sides):
    for view, _ in [*views(game, 1)][1:]:
        table = CardTable(view, keeps_ended_count=True)
        shown, last = looking(card_table.pile(table), "laid"), view.play.plays[-1]
        for node, laid in zip(shown, view.play.plays[-len(shown) :], strict=True):
            assert name(node).startswith(laid.card.name)
            assert text(node).endswith(tags[laid.player])
            assert looking(node, f"by-{sides[laid.player]}")
            assert bool(looking(node, "spent")) == (laid.series < last.series)
        assert text(card_table.count(table)).split()[-1] == str(last.count)


@pytest.mark.parametrize(
    ("names", "initials"),
    [
        (["Ann", "Bo", "Cy", "Di"], "A B C D"),
        (["Muggins", "Mum", "Nobby", "Nan"], "Mg Mm No Na"),
        (["Mary", "Mark", "Mike", "Jo"], "My Mk Me J"),
        (["Ann", "Anna", "Player 1", "Player 2"], "A Aa P1 P2"),
    ],
)
def test_a_name_that_is_too_wide_for_its_card_still_tells_the_players_apart(names, initials):
    view = card_table.onlooker(
        reduce(Play.lay, parse_cards("A 2 4 6"), Play(Rules(game="partners")))
    )
    pile = card_table.pile(CardTable(view, card_table.named(names, view.rules)))
    shown = [node.attrs["data-initials"] for node in walk(pile) if node.tag == "small"]
    assert shown == initials.split()


def test_a_player_who_is_named_you_is_spoken_to():
    view, hands = next(views("three-player", 0))
    table = CardTable(view, card_table.named(["Ann", "Bo", "You"], view.rules))
    drawn = h("div", card_table.far_side(table), seating.edges(table, {2: seating.Edge(hands[2])}))
    labels = {node.attrs.get("aria-label") for node in walk(drawn)}
    assert {"Bo holds 5 cards", "You hold 5 cards", "Your cards", "Your crib"} <= labels


def test_a_hand_that_is_turned_up_shows_its_cards_and_no_others():
    view, hands = next(views("partners", 0))
    far_side = card_table.far_side(CardTable(view, turned_up={2: hands[2]}))
    shown = [name(card) for card in looking(far_side, "card") if looking(card, "face")]
    assert shown == [card.name for card in hands[2]]


def test_only_a_card_that_fits_can_be_tapped_and_the_rest_are_dimmed():
    stuck = 0
    for view, _ in views("three-player", 0):
        row = card_table.own_hand(CardTable(view, on_tap=str))
        fitting = [card.name for card in sorted(view.held) if view.count + card.value <= 31]
        assert [name(key) for key in walk(row) if key.tag == "button"] == fitting
        assert len(looking(row, "dimmed")) == len(view.held) - len(fitting)
        stuck += len(view.held) - len(fitting)
    assert stuck


@pytest.mark.parametrize("scores", [(0, 0), (31, 95), (121, 60), (5, 64, 120), (90, 121, 91)])
def test_every_layout_of_the_board_has_each_sides_peg_on_the_wood(scores):
    backs = tuple(max(0, score - 4) for score in scores)
    standing = Standing((), scores, backs, (1,) * len(scores), 1, 0, 0, None)
    for drawn in (*in_every_shape(standing, 121, ""), strip(backs, scores, 121)):
        (wood,) = looking(drawn, "wood")
        spots = set()
        for side in range(len(scores)):
            (peg,) = looking(drawn, "peg", "front", f"side-{side}")
            x, y = float(peg.attrs["cx"]), float(peg.attrs["cy"])
            assert 0 < x < float(wood.attrs["width"])
            assert 0 < y < float(wood.attrs["height"])
            spots.add((x, y))
        assert len(spots) == len(looking(drawn, "track")) == len(scores)


def faces_in(drawn):
    return [name(card) for card in looking(drawn, "card") if looking(card, "face")]


@pytest.mark.parametrize("game", FORMS)
def test_at_the_edges_only_a_hand_that_is_given_is_in_the_page(game):
    view, hands = next(views(game, 0))
    table = CardTable(replace(view, held=()), deal=1, holds=[*map(len, hands)], has_pack=True)
    for held in range(len(hands)):
        edges = seating.edges(table, {held: seating.Edge(hands[held], hold="let go")})
        drawn = h("div", seating.middle(table), edges)
        assert faces_in(drawn) == [card.name for card in hands[held]]
        assert [len(looking(edge, "card")) for edge in edges] == [*map(len, hands)]
        assert len({edge.attrs["class"] for edge in edges}) == len(hands)
        assert [key.attrs["aria-pressed"] for key in looking(drawn, "hold")] == ["true"]
        assert not looking(drawn, "in-play")


def test_a_covered_hand_is_face_down_and_the_crib_grows_as_each_player_throws():
    view, _ = next(views("three-player", 0))
    for holds, in_crib in (((5, 5, 5), 1), ((5, 4, 5), 2), ((4, 4, 5), 3), ((4, 4, 4), 4)):
        drawn = whole(CardTable(replace(view, held=()), holds=holds, is_covered=True))
        assert faces_in(drawn) == []
        assert len(looking(looking(drawn, "hand"), "unknown")) == holds[0]
        assert len(looking(looking(drawn, "crib"), "unknown")) == in_crib


def test_in_the_show_each_hand_lies_at_its_owners_seat():
    view, hands = next(views("partners", 1))
    table = CardTable(view)
    shown = [seating.Shown(seat, hands[seat][:4], NAMES[seat]) for seat in range(4)]
    for seat, where in enumerate(["at-right", "at-near", "at-left", "at-far"]):
        names = [card.name for card in hands[seat][:4]]
        assert faces_in(looking(seating.all_hands(table, shown), where)) == names
        assert faces_in(looking(seating.one_count(table, shown, seat), "held", where)) == names


def test_each_of_muggins_seats_and_levels_has_a_face_of_its_own():
    drawn = [to_html(face(level, nth)) for level in LEVELS for nth in range(3)]
    assert len({*drawn}) == len(drawn)


@pytest.mark.parametrize("scores", [(0, 0), (0, 0, 0)])
@pytest.mark.parametrize("is_long", [False, True])
def test_every_track_turns_within_the_wood(scores, is_long):
    drawn = board(Standing((), scores, scores, scores, 1, 0, 0, None), 181, "", is_long=is_long)
    width, half_a_track = float(looking(drawn, "wood")[0].attrs["width"]), 5.25
    for track in looking(drawn, "track"):
        turns = re.findall(r"A([\d.]+) \S+ 0 0 (\d) ([\d.]+)", track.attrs["d"])
        assert turns
        for reach, is_clockwise, x in turns:
            outermost = float(x) + float(reach) * (1 if is_clockwise == "1" else -1)
            assert half_a_track < outermost < width - half_a_track
