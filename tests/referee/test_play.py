import random

import pytest

from muggins import ImpossibleError, NotationError, Rules, peg
from muggins.notation.play import read_line
from muggins.referee.disputes import near_misses
from muggins.referee.rules import FORMS
from tests import reference
from tests.quick import fewer


def written(words, rng, one_count):
    """End each count in one of the ways that the notation allows."""
    for at, word in enumerate(words):
        if isinstance(word, str):
            yield word
        elif word:
            ways = [["/"], ["go"] * len(word)]
            if at + 1 < len(words) and not one_count:
                ways.append(["go"] * (len(word) - 1))  # the next card does not fit
            yield from rng.choice(ways)


@pytest.mark.parametrize("game", FORMS)
def test_random_deals_agree_with_the_reference(game):
    rng, rules = random.Random(game), Rules(game=game)
    form = rules.form
    for _ in range(fewer(500)):
        cards = rng.sample(rng.choice([reference.PACK, reference.PACK[:28]]), 16)
        hands = [cards[form.hand * seat :][: form.hand] for seat in range(form.players)]
        words, plays = reference.play_out(hands, rng.choice, form.one_count)
        play = peg(list(written(words, rng, form.one_count)), rules=rules)
        assert [[str(p.card), p.player, p.count, p.points] for p in play.plays] == plays
        assert (play.turn, play.renege, play.pending_go) == (None, None, False)


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("6 7 8 9 go A", [0, 0, 3, 4, 2]),
        ("4 6 5", [0, 0, 5]),
        ("3 4 4 5", [0, 0, 2, 0]),
        ("6 7 8 6", [0, 0, 3, 3]),
        ("K Q 9 / 9", [0, 0, 1, 0]),
        ("K Q J A go / A", [0, 0, 3, 2, 0]),
        ("K Q 9 go", [0, 0, 0]),
    ],
)
def test_the_cases_that_scorers_get_wrong(line, points):
    assert [laid.points for laid in peg(line).plays] == points


def test_the_go_is_pending_and_then_the_other_player_leads():
    assert (peg("K Q 9 go").pending_go, peg("K Q 9 go").turn) == (True, 0)
    assert (peg("K Q 9 go go").totals, peg("K Q 9 go go").turn) == ([1, 0], 1)
    assert peg("K Q 9 go 8").plays[-1].player == 1


def test_a_forum_line():
    play = peg("2 8 5 (15-2) 4 Q (29-1) 3 Q 7 (20-1)")
    assert [laid.player for laid in play.plays] == [0, 1, 0, 1, 0, 1, 0, 1]
    assert (play.totals, play.missed, play.overcount) == ([3, 1], [0, 0], [0, 0])


@pytest.mark.parametrize(
    ("line", "missed", "overcount"),
    [
        ("7 8 9 (24-3)", [0, 2], [0, 0]),
        ("K Q 9 (29-1) A", [0, 0], [1, 0]),
        ("K Q 9 (29-1) go", [0, 0], [0, 0]),
        ("K Q 9 (29-0) go (29-1) 8", [0, 0], [0, 0]),
        ("K Q 9 2 (31-3)", [0, 0], [0, 1]),
    ],
)
def test_claims_are_audited(line, missed, overcount):
    assert (peg(line).missed, peg(line).overcount) == (missed, overcount)


def test_renege():
    renege = peg("K Q 5 go go A 9 5 9 6").renege
    assert (renege.player, [str(card) for card in renege.cards]) == (1, ["A", "5", "6"])
    assert renege.penalty == 6
    assert peg("K Q 5 / 9 2").renege.player == 0


@pytest.mark.parametrize(
    ("line", "error", "says", "valid"),
    [
        ("K Q 9 5", ImpossibleError, '5 would take .* "go"', 3),
        ("K A K go", ImpossibleError, "any card fits", 3),
        ("go", ImpossibleError, "any card fits", 0),
        ("K /", ImpossibleError, "any card fits", 1),
        ("5H 5H", ImpossibleError, "twice", 1),
        ("7 8 (16-2)", ImpossibleError, "wrong count", 2),
        ("A A 2 2 3 3 4 4 5", ImpossibleError, "over", 8),
        ("K 7 (18)", ImpossibleError, "wrong count", 2),
        ("2 7 8 22 9", NotationError, '"22" is not a card.* parentheses', 3),
        ("K Q 2 22 3 25", NotationError, '"22" is not a card', 3),
        ("K 5 15-2", NotationError, '"15" is not a card', 2),
        ("K Q 20 5", NotationError, '"20" is not a card', 2),
        ("7 8 zz", NotationError, "zz", 2),
        ("7 ? 8", NotationError, "no place", 1),
        ("(15-2)", NotationError, "after its card", 0),
    ],
)
def test_an_illegal_line_is_refused_where_it_breaks(line, error, says, valid):
    with pytest.raises(error, match=says):
        peg(line)
    assert len(read_line(line).play.plays) == valid


@pytest.mark.parametrize(
    ("line", "players", "totals", "note"),
    [
        ("J 4 6 3 go 2 go 2", "010111", [0, 3], "said it already"),
        ("K J Q go A 7 7 8 go 8", "01001011", [7, 3], "had no cards"),
        ("8H 3D 8D 8S 4H 7C 3H 9D", "01010101", [2, 3], 'put "go" before the 4♥'),
        ("K 7 (17) 7 (24-2) 7 (31-8) 6", "01010", [2, 8], "no go"),
        ("2 7! Q 4 5 3 (31-5)", "010101", [0, 5], "no go"),
        ("4 9? K A 5 (29-1) ?", "01010", [1, 0], "no go"),
        ("4 6 5 (15)", "010", [5, 0], None),
        ("6 7 8 9 go A", "01011", [3, 6], None),
    ],
)
def test_lines_as_people_write_them(line, players, totals, note):
    play = peg(line)
    assert "".join(str(laid.player) for laid in play.plays) == players
    assert (play.totals, play.renege, play.missed, play.overcount) == (totals, None, [0, 0], [0, 0])
    assert [note in said for said in play.notes] == ([True] if note else [])


def test_a_slash_always_ends_the_count():
    assert peg("J 4 6 3 go 2 / 2").renege.player == 0


def go_at_every_turn(plays, form):
    """Between two cards of a player who is on alone, each of the others says go."""
    for before, (card, player, count, _) in zip([None, *plays], plays, strict=False):
        if before and count == reference.pips(card) and before[2] < 31:
            yield "/"
        elif before and count > reference.pips(card):
            yield from ["go"] * ((player - before[1] - 1) % form.players)
        yield card


STYLES = {
    "counts": lambda card, count, points, rng: f"{card} ({count})",
    "claims": lambda card, count, points, rng: f"{card} ({count}-{points})" if points else card,
    "both": lambda card, count, points, rng: f"{card} ({count}{f'-{points}' if points else ''})",
    "comments": lambda card, count, points, rng: card + rng.choice(["", "!", "?", "!?", "??"]),
}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("gos", ["once", "every turn", "left out"])
def test_random_plays_read_back_in_every_style(style, gos):
    rng, form, read = random.Random(style + gos), FORMS["six-card"], 0
    for _ in range(fewer(400)):
        cards = rng.sample(rng.choice([reference.PACK, reference.PACK[:28]]), 8)
        words, plays = reference.play_out([cards[:4], cards[4:]], rng.choice)
        words = {
            "once": list(written(words, rng, False)),
            "every turn": list(go_at_every_turn(plays, form)),
            "left out": [card for card, *_ in plays],
        }[gos]
        dressed = {card: STYLES[style](card, *rest, rng) for card, _, *rest in plays}
        line = " ".join(dressed.get(word, word) for word in words) + rng.choice(["", " ?"])
        play, _, error = read_line(line)
        found = [[str(p.card), p.player, p.count, p.points] for p in play.plays]
        if gos == "left out" and found != plays:
            assert error or play.notes
        else:
            read += 1
            assert error is None
            assert (found, play.renege, play.missed, play.overcount) == (
                plays,
                None,
                [0, 0],
                [0, 0],
            )
    assert read > fewer(40)


@pytest.mark.parametrize(
    ("line", "held", "penalty"),
    [
        ("K Q 5 go go A", "", 2),
        ("K Q 5 go go A", "5 6", 6),
        ("K Q 5 go go A", "5 9", 4),
        ("K Q 5 go", "A 5 6", 6),
        ("K Q 5 go go", "A 5 6", 6),  # pone has only two left
        ("K Q 5 go", "7 8 9", None),
    ],
)
def test_a_renege_counts_the_cards_still_held(line, held, penalty):
    renege = peg(line, held=held).renege
    assert (renege and renege.penalty) == penalty


@pytest.mark.parametrize(
    ("line", "held", "says"),
    [
        ("K Q 5 go go A", "2 3 4", "has 2 cards left, not 3"),
        ("K Q 5 go go AH", "AH", "twice"),
        ("K Q 5", "A", "nobody has said go"),
        ("K Q 5 go go", "A", "Whose"),
    ],
)
def test_held_cards_that_cannot_be(line, held, says):
    with pytest.raises(ImpossibleError, match=says):
        peg(line, held=held)


def test_five_card_has_one_count():
    with pytest.raises(ImpossibleError, match="one count only"):
        peg("K Q 9 go 8", rules=Rules(game="five-card"))


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("3 4 4 5", "3 4 4 5 is no run: the repeated 4 breaks it."),
        ("K Q 9 2", "31 scores 2, not 3"),
        ("4 6 5", "both score"),
        ("K Q 9 / 9", "count before"),
        ("Q K A", "ace is low"),
        ("3 4 9 5", "came between"),
        ("K Q", "ranks differ"),
    ],
)
def test_near_misses(line, says):
    play = peg(line)
    assert says in " ".join(near_misses(play, len(play.plays) - 1))


@pytest.mark.parametrize(
    ("line", "is_said"),
    [("K K 2 3 4", False), ("3 K 3 4 5", False), ("3 3 4 5", True), ("6 7 8 6", True)],
)
def test_a_repeated_rank_is_mentioned_only_where_it_touches_the_run(line, is_said):
    play = peg(line)
    assert ("repeated" in " ".join(near_misses(play, len(play.plays) - 1))) == is_said
