"""A review agrees with the board, and so does the review of the board's text."""

import random
from dataclasses import replace

import pytest

import muggins
from muggins import Rules
from muggins.board.as_game import as_game, can_review
from muggins.board.log import FIRST_HAND, BoardGame
from muggins.coach.review.choices import choices_in
from muggins.coach.review.review import review_from, review_game
from muggins.notation.game.reader import parse_transcript
from muggins.notation.game.writer import write_transcript
from muggins.referee.cards import PACK
from muggins.referee.rules import FORMS
from muggins.referee.score_sheet import KINDS, Entry, Ruling
from muggins.work import finish
from tests import reference
from tests.quick import fewer

RULES = [
    Rules(),
    Rules(target=61),
    Rules(target=31, overcount="two"),
    Rules(target=61, muggins=False, give_back=True),
    Rules(target=61, no_heels_from=10, overcount="none", four_card_crib_flush=True, renege="two"),
]


def game_of(*entries, names=("Ann", "Bob"), rules=RULES[0], first_dealer=1):
    return BoardGame("id", 0, names, rules, first_dealer, changes=(tuple(enumerate(entries)),))


def claim(rng, kind, side, worth, cards=""):
    """Most claims are right. Of the wrong ones most are called, and so is a right one at times."""
    points = max(0, worth + rng.choice([0] * 7 + [-2, -1, 2]))
    is_called = rng.random() < (0.8 if points != worth else 0.05)
    ruling = Ruling(worth, 1 - side, rng.choice([0, 0, 1, 2])) if is_called else None
    return Entry(kind, side, points, ruling, cards)


def kept_play(rng, keeps, pone):
    """Card by card, by rank alone, with a go wherever the board asks for one."""
    play, held = muggins.peg(""), [[muggins.parse_cards(c[0])[0] for c in keep] for keep in keeps]
    while play.turn is not None:
        seat = play.turn
        if card := next((card for card in held[seat] if play.fits(card)), None):
            held[seat].remove(card)
            play = play.lay(card)
            yield claim(rng, "play", (pone + seat) % 2, play.plays[-1].points, str(card))
        elif (play := play.go()).plays[-1].go_point:
            yield claim(rng, "play", (pone + play.plays[-1].player) % 2, 1, "go")
        else:
            yield Entry("play", (pone + seat) % 2, cards="go")


def deal_at_a_table(rng, pone):
    pack = [str(card) for card in rng.sample(PACK, 13)]
    *keeps, crib, (cut,) = pack[:4], pack[4:8], pack[8:12], pack[12:]
    if cut[0] == "J" and rng.random() < 0.8:
        yield Entry("heels", 1 - pone, 2, cards=rng.choice(["", "J"]))
    elif rng.random() < 0.5:
        yield Entry("cut", cards=cut[0])
    if rng.random() < 0.5:
        yield from kept_play(rng, keeps, pone)
    else:
        for _, seat, _, points in reference.play_out(keeps, lambda fitting: fitting[0])[1]:
            entry = claim(rng, "play", (pone + seat) % 2, points)
            yield from [entry] if entry.points or entry.ruling else []
    for place, cards in enumerate([*keeps, crib]):
        yield Entry("step", 0, FIRST_HAND + place)
        kind, side = "crib" if cards is crib else "hand", 1 - pone if place else pone
        width = rng.choice([1, 2])  # with suits, or without
        shown = f"{' '.join(card[:width] for card in cards)} | {cut[:width]}"
        worth = reference.total(cards, cut, cards is crib)
        entry = claim(rng, kind, side, worth, rng.choice([shown, shown, ""]))
        if not (entry.ruling or entry.cards) and entry.points > 2:
            yield Entry(kind, side, 2)
            entry = entry._replace(points=entry.points - 2)
        yield entry
    yield Entry("deal")


def game_at_a_table(rng):
    rules, dealer = rng.choice(RULES), rng.randrange(2)
    deals = range(rules.game_hole // 9)
    entries = [entry for at in deals for entry in deal_at_a_table(rng, (dealer + 1 + at) % 2)]
    stop = rng.choice([None, rng.randrange(1, len(entries) // 2)])
    return game_of(*entries[:stop], rules=rules, first_dealer=dealer)


def game_in_a_muddle(rng):
    """Entries are struck out, moved, given to the other player, and added from nowhere."""
    game = game_at_a_table(rng)
    entries = list(game.entries)
    for _ in range(len(entries) // 6):
        at, other = rng.randrange(len(entries)), rng.choice(entries)
        stray = Entry(rng.choice(KINDS), rng.randrange(2), rng.randrange(5), cards=other.cards)
        swapped = entries[at]._replace(side=1 - entries[at].side, ruling=None)
        entries[at : at + 1] = rng.choice([[], [swapped], [other], [stray, entries[at]]])
    return game_of(*entries, rules=game.rules, first_dealer=game.first_dealer)


def by_player(game, values):
    return values[1 - game.first_dealer], values[game.first_dealer]


def check_agreement(game):
    """The pegs, the rulings and the text. It gives the number of miscounts that were ruled on."""
    found = as_game(game)
    assert review_from(found, {}).scores == by_player(game, game.scores)
    graded = [choice for deal in choices_in(found) for choice in deal.graded]
    assert len({choice.key for choice in graded}) == len(graded)

    ruled = [(row.deal, row.entry) for row in game.standing.rows if row.moves and row.entry.ruling]
    miscounts = [
        (deal, by_player(game, (0, 1)).index(entry.side), entry.points, entry.ruling.actual)
        for deal, entry in ruled
        if entry.points != entry.ruling.actual
    ]
    assert sorted(miscounts) == sorted(
        (one.deal, one.player, one.counted.declared, one.counted.worth)
        for one in graded
        if one.kind == "count" and one.counted.gap and one.counted.called is not None
    )
    assert parse_transcript(write_transcript(found)) == found
    return len(miscounts)


@pytest.mark.slow
@pytest.mark.parametrize("make", [game_at_a_table, game_in_a_muddle])
def test_a_review_agrees_with_the_board(make):
    games = [make(random.Random(seed)) for seed in range(30)]
    assert sum(map(check_agreement, games)) > 100
    assert 5 < sum(game.winner is None for game in games) < 25


def board_in(form, rng):
    """A game with whole cards, as the board would keep it, with some miscounts and calls."""
    rules = Rules(game=form, target=50)
    model = parse_transcript(
        muggins.match("club", "beginner", 6, rules=rules, seed=rng.randrange(999)).games[0]
    )
    sides, entries = rules.form.sides, []
    dealer = rng.randrange(sides)

    def entered(kind, turn, worth, cards):
        entry = claim(rng, kind, (dealer + turn) % sides, worth, cards)
        caller = (entry.side + rng.randrange(1, sides)) % sides
        entries.append(entry._replace(ruling=entry.ruling and entry.ruling._replace(caller=caller)))

    for number, played in enumerate(model.deals, 1):
        deal, play = played.deal, muggins.peg("", rules=rules)
        entries.append(Entry("cut", cards=str(deal.cut)))
        for card in deal.play.steps:
            last = (play := play.lay(card) if card else play.go()).plays[-1]
            if card or last.go_point:
                worth = last.points if card else last.go_point
                entered("play", number + last.player, worth, str(card or "go"))
            else:
                entries.append(Entry("play", cards="go"))
        for place, seat in enumerate(rules.form.show_order[: deal.counted]):
            cards, is_crib = deal.show(place)
            entries.append(Entry("step", 0, FIRST_HAND + place))
            shown = f"{' '.join(map(str, cards))} | {deal.cut}"
            entered("crib" if is_crib else "hand", number + seat, deal.worth(place), shown)
        entries.append(Entry("deal"))
    board = game_of(
        *entries[:-1], names=("Ann", "Bob", "Cy")[:sides], rules=rules, first_dealer=dealer
    )
    return board, model


@pytest.mark.parametrize("form", FORMS)
def test_the_board_is_a_game_in_every_form(form):
    for seed in range(fewer(4)):
        board, model = board_in(form, random.Random(seed))
        found, pone = as_game(board), (board.first_dealer + 1) % len(board.names)
        assert can_review(board)
        assert list(found.scores) == board.scores[pone:] + board.scores[:pone]
        assert [name[:2] for name in found.terms.names[:1]] == [board.names[pone][:2]]
        assert len(set(found.terms.names)) == board.rules.form.players
        first, real = found.deals[0].deal, model.deals[0].deal
        for place in range(board.rules.form.players + 1):
            assert sorted(first.show(place)[0]) == sorted(real.show(place)[0])
        assert first.play.plays == real.play.plays
        assert parse_transcript(write_transcript(found)) == found


@pytest.mark.parametrize("form", FORMS)
def test_a_muddled_board_keeps_its_scores_in_every_form(form):
    for rng in map(random.Random, range(fewer(4))):
        board, _ = board_in(form, rng)
        entries = list(board.entries)
        for _ in range(len(entries) // 6):
            entries[rng.randrange(len(entries))] = rng.choice(entries)
        board = replace(board, changes=(tuple(enumerate(entries)),))
        found, pone = as_game(board), (board.first_dealer + 1) % len(board.names)
        assert list(found.scores) == board.scores[pone:] + board.scores[:pone]
        assert parse_transcript(write_transcript(found)) == found


def test_hands_that_were_counted_out_of_turn_keep_their_cards():
    pones = Entry("hand", 0, 2, Ruling(4, 1), "2 3 K 9 | 4")
    text = write_transcript(as_game(game_of(Entry("hand", 1, 6), pones)))
    assert "counts: 2 (worth 4) (called) +6" in text


def review_of(game):
    return finish(review_game(as_game(game)))


def show(crib):
    """A deal that is pegged by numbers, but for its crib."""
    hands = Entry("hand", 0, 8), Entry("hand", 1, 4)
    return game_of(Entry("play", 1, 3), Entry("play", 0, 1), *hands, crib, Entry("deal"))


@pytest.mark.parametrize(
    ("points", "called", "mistakes"),
    [
        (2, 0, ["counted the crib as 2, not 5"]),
        (9, 0, ["counted the crib as 9, not 5"]),
        (
            2,
            1,
            [
                "counted the crib as 2, not 5",
                "called 1 on the crib, counted as 2, when it was worth 5",
            ],
        ),
        (5, 2, ["called 2 on the crib, counted as 5, when it was worth 5"]),
    ],
)
def test_a_miscount_or_a_poor_call_is_an_error_and_no_luck(points, called, mistakes):
    game = show(Entry("crib", 1, points, Ruling(5, 0, called), "2 3 9 J | 7"))
    review = review_of(game)
    assert can_review(game)
    assert [one.told for one in review.decisions if one.is_mistake] == mistakes
    assert review.luck == pytest.approx(review_of(show(Entry("crib", 1, 5))).luck, abs=1e-5)
    assert muggins.review(write_transcript(review.game)) == review


def test_a_game_of_numbers_alone_has_nothing_to_review():
    assert not can_review(show(Entry("crib", 1, 5)))


@pytest.mark.parametrize(
    "name", [",", "Lee, Jo", '"', "Ａｌ", " Al", "a\nb", "👩\u200d🍳", "\u200b", "\\"]
)
def test_any_name_survives_the_text(name):
    found = as_game(game_of(Entry("play", 0, 2), names=(name, f"{name}2")))
    assert parse_transcript(write_transcript(found)).terms.names == found.terms.names
    assert found.terms.names[0] == name.replace("\n", "\ufffd")
