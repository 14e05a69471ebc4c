import random

import pytest

from muggins import Card, ImpossibleError, NotationError, Rules, odds, parse_cards, score
from muggins.notation.cards import parse_layout, write_cards, write_layout
from muggins.referee.cards import PACK


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("5H 5s 10d", "5H 5S TD"),
        ("Td 0S 1S", "TD TS AS"),
        ("10♣ J♠ 5♡ 6♥️ 7 ♢", "TC JS 5H 6H 7D"),
        ("5H,5D; 5S\t4c\u00a03c", "5H 5D 5S 4C 3C"),
        ("5-5–5—J", "5 5 5 J"),
        ("7c9h5h5c", "7C 9H 5H 5C"),
        ("555J", "5 5 5 J"),
        ("51010", "5 T T"),
        ("Jack of Clubs, five of hearts", "JC 5H"),
        ("5 six 5 seven deuce", "5 6 5 7 2"),
        ("ace ten", "A T"),
        ("two 8's, two 6’s, Ace", "8 8 6 6 A"),
        ("two 8s three fives", "8 8 5 5 5"),
        ("TWO 10S and 2 sixes", "T T 6 6"),
        ("3 Js", "3 JS"),
        ("two 8S, two, 9s", "2 8S 2 9S"),
        ("a 2 3 4", "A 2 3 4"),
        ("22 33 4", "2 2 3 3 4"),
        ("23", "2 3"),
        ("Hand: 5 6", "5 6"),
        ("['5H', \"6D\"]", "5H 6D"),
        ("\ufeff５Ｈ", "5H"),
    ],
)
def test_every_habit_reads_alike(typed, meant):
    assert write_cards(parse_cards(typed)) == meant


@pytest.mark.parametrize("cut", ["| 5C", "/ 5C", "+5C", "cut 5C", "starter: 5C", "(5C)", "5C"])
def test_the_cut_inside_the_text(cut):
    assert write_layout(parse_layout(f"5H 5D 5S JC {cut}", 4)) == "5H 5D 5S JC | 5C"


@pytest.mark.parametrize(
    ("typed", "total", "crib"),
    [
        ("Starter: 5c 5h 5d 5s jc", 29, False),
        ("cut 5c hand 5h 5d 5s jc", 29, False),
        ("hand: 2D 4D 8D QD cut: 6C", 4, False),
        ("Crib: 2D 4D 8D QD Starter: 6C", 0, True),
        ("Starter: 6C\nCrib: 3D 7D JC JD", 3, True),
        ("two 8's, two 6's, Ace", 12, False),
        ("a 7-8-8-9 with a 6 cut", 16, False),
        ("A 7-8-8-9 with a 6 cut", 16, False),
        ("4-5-5-6 with a cut of 9", 14, False),
        ("4-5-5-6 with a starter of 9", 14, False),
        ("4-5-5-6 and a cut of 9", 14, False),
        ("4-5-5-6, the cut is a 9", 14, False),
        ("2 3 4 K with a cut", 8, False),
        ("2 3 4 a cut K", 8, False),
        ("6 6 7 8 with 8 on the cut", 20, False),
        ("5C on the cut, 5H 5D 5S JC", 29, False),
        ("5H 5D 5S JC (cut 5C)", 29, False),
        (["two", "8s", 7, 6, 10], 7, False),
    ],
)
def test_labels_and_prose(typed, total, crib):
    assert (score(typed).total, score(typed).crib) == (total, crib)


def test_a_cut_word_is_not_taken_for_a_suit():
    assert write_layout(parse_layout("5 5 5 J cut 5", 4)) == "5 5 5 J | 5"
    assert write_layout(parse_layout("5 5 5 J starter 5", 4)) == "5 5 5 J | 5"


@pytest.mark.parametrize("thrown", ["(2 3)", "(2-3)"])
def test_two_cards_in_parentheses_are_discards(thrown):
    layout = parse_layout(f"5 5 ? J {thrown}", 4)
    assert (layout.cut, layout.thrown, layout.held[2]) == (None, (Card(2), Card(3)), None)


def test_the_pack_round_trips():
    assert parse_cards(write_cards(PACK)) == parse_cards(write_cards(PACK, "")) == PACK


@pytest.mark.parametrize(
    ("typed", "error", "says"),
    [
        ("5 5 5 11 5", NotationError, '"11".* Write J'),
        ("5 5 5 12H 5", NotationError, "Write Q"),
        ("5 5 5 13 5", NotationError, "Write K"),
        ("5 5 5 1 H 5", NotationError, "lone 1"),
        ("5 5 5 0 5", NotationError, "lone 0"),
        ("555x 4", NotationError, "which ten-card"),
        ("2 3 4 25", NotationError, '"25" is not a card'),
        ("2 3 4 5 (26) 7", NotationError, '"26" is not a card'),
        ([2, 3, 4, 25], NotationError, "An item of a list is one card"),
        (["2", "3", "4", "25"], NotationError, "An item of a list is one card"),
        ([2, 3, 4, 55], NotationError, "An item of a list is one card"),
        ("8's 6 6 A 2", NotationError, "how many"),
        ("three 9 and two 5, K", NotationError, "several of one rank"),
        ("fives 6 6 A 2", NotationError, "how many"),
        ("a king, a queen, 5", NotationError, "one card or two"),
        ("a 5, a 6, 7", NotationError, "one card or two"),
        ("Hand: 2 3 4 Crib: 5 6", NotationError, "one hand or one crib"),
        ("5C cut 5H 5D 5S JC", ImpossibleError, "one cut"),
        ("A 4-5-5-6", NotationError, "is the first card an ace"),
        ("a 4-5-6 9", NotationError, "is the first card an ace"),
        ("5 5 5 Joker 5", NotationError, "card that it stands for"),
        ("5 5 5 \U0001f0cf 5", NotationError, "card that it stands for"),
        ("5H ZH", NotationError, '"ZH" is not a card'),
        ("5H H", NotationError, '"H" is not a card'),
        ("5 5 5 (J", NotationError, "never closed"),
        ("5 5 go 5 J", NotationError, '"go"'),
        pytest.param("5" * 10_001, NotationError, "too long", id="long"),
        ("5H 5H 2 3 4", ImpossibleError, "five of hearts .* twice"),
        ("5H 2 3 4 (5H 9) 7", ImpossibleError, "twice"),
        ("55555", ImpossibleError, "five fives"),
        ("2 3 4", ImpossibleError, "Too few"),
        ("2 3 4 5", ImpossibleError, "cut is missing"),
        ("2 3 4 5 6 7", ImpossibleError, "Too many"),
        ("2 3 4 5 | 6 7", ImpossibleError, "one cut"),
        ("2 3 4 ? 6", ImpossibleError, "every card"),
    ],
)
def test_errors_name_the_cause(typed, error, says):
    with pytest.raises(error, match=says):
        score(typed)


@pytest.mark.parametrize("made", [(0,), (14, "H"), (5, "h"), ("5",)])
def test_a_card_cannot_be_made_wrongly(made):
    with pytest.raises(ImpossibleError):
        Card(*made)


FLUSH = "3D 7D 9D KD | QS"


@pytest.mark.parametrize("brackets", ["[]", "()", "{}", "<>"])
@pytest.mark.parametrize(
    "typed",
    [
        "QS [3D,7D,9D,KD]",
        "QS+[3D,7D,9D,KD]",
        "[3D 7D 9D KD] QS",
        "[QS] 3D 7D 9D KD",
        "3D 7D [QS] 9D KD",
        "[QS] [3D 7D 9D KD]",
        "[3D 7D 9D KD][QS]",
        "[3D 7D 9D KD QS]",
        "[3D 7D 9D KD | QS]",
        "['QS', ['3D', '7D', '9D', 'KD']]",
        "Cut: [QS] Hand: [3D 7D 9D KD]",
        "[turn-up QS] 3D 7D 9D KD",
        "3D 7D 9D KD [QS turned up]",
    ],
)
def test_brackets_of_any_shape_set_the_cut_apart(typed, brackets):
    typed = typed.translate(str.maketrans("[]", brackets))
    assert write_layout(parse_layout(typed, 4)) == FLUSH
    assert score(typed).total == 4


@pytest.mark.parametrize(
    "typed",
    [
        "[3D] [7D] [9D] [KD] [QS]",
        "QS [3D] [7D] [9D] [KD]",
        "QS [3D 7D] [9D KD]",
        "QS | 3D 7D 9D KD",
        "cut QS / 3D 7D 9D KD",
        "3D & 7D & 9D & KD plus QS",
        "3D 7D 9D KD w/ QS",
        "Starter: (QS) 3D 7D 9D KD",
        "3D 7D 9D KD (QS) on the cut",
        "with QS cut, 3D 7D 9D KD",
        "3D 7D 9D KD with a queen of spades",
        "3D 7D 9D KD with a QS turned up",
        "3D 7D 9D KD with the queen of spades on top",
        "3D 7D 9D KD, turned up QS",
        "3D 7D 9D KD, on the cut: QS",
        "My hand is 3D 7D 9D KD and the cut card was QS",
        "QS was turned up, 3D 7D 9D KD",
        "QS as the starter; 3D 7D 9D KD",
        "3D 7D QS on the cut 9D KD",
        *(
            f"{label} QS 3D 7D 9D KD"
            for label in "Turn-up:,turnup,turn up,Turned up,start card,upcard,flip,cut=".split(",")
        ),
    ],
)
def test_other_ways_to_show_the_cut(typed):
    assert write_layout(parse_layout(typed, 4)) == FLUSH


@pytest.mark.parametrize(
    ("typed", "total", "crib"),
    [
        ("Box: 2H 4H 6H 8H turn-up KS", 0, True),
        ("the kitty: 2H 4H 6H 8H KS", 0, True),
        ("2H 4H 6H 8H KS (box)", 0, True),
        ("9 & three 3s with 6 turned up", 16, False),
        ("2 3 4 K with a turned up", 8, False),
    ],
)
def test_british_words(typed, total, crib):
    assert (score(typed).total, score(typed).crib) == (total, crib)


@pytest.mark.parametrize(
    ("typed", "size", "with_cut", "meant"),
    [
        ("QS [3D 7D 9D]", 3, True, "3D 7D 9D | QS"),
        ("QS [3D 7D 9D KD 2D]", 5, True, "3D 7D 9D KD 2D | QS"),
        ("QS [3D 7D ? ?]", 4, True, "3D 7D ? ? | QS"),
        ("[3D 7D 9D KD]", 4, True, "3D 7D 9D KD"),
        ("QS [3D 7D 9D KD] [2C 4C]", 4, True, "3D 7D 9D KD (2C 4C) | QS"),
        ("3D 7D 9D KD [2C 4C]", 6, False, "3D 7D 9D KD 2C 4C"),
    ],
)
def test_brackets_in_other_layouts(typed, size, with_cut, meant):
    assert write_layout(parse_layout(typed, size, with_cut=with_cut)) == meant


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("QS 3D [7D 9D KD]", "which card is the cut"),
        ("QS [3D 7D 9D KD", r'"\[" is never closed. Add "\]"'),
        ("QS 3D 7D 9D KD]", "no place"),
        ("3D 7D 9D KD turned up QS", "the card before .* or the one after"),
        ("5 5 5 and a J", "one card or two"),
        ("555J5 (29)", '"29" is not a card'),
        ("5 5 5 J (2 3) (4 6) 5", "Brackets hold"),
        ("5 5 5 J with 2 in the box", '"in" is not a card'),
    ],
)
def test_text_with_two_readings_is_refused(typed, says):
    with pytest.raises(NotationError, match=says):
        score(typed)


@pytest.mark.parametrize("text", ["QS: 3D 7D 9D KD", "QS - 3D 7D 9D KD", "QS; 3D,7D,9D,KD"])
def test_a_first_card_that_is_set_apart_is_asked_about(text):
    with pytest.raises(NotationError, match='Is "QS" the cut'):
        parse_layout(text, 4)


def test_an_a_that_stands_apart_from_a_hand_is_no_ace():
    assert round(odds("a 4-5-5-6").mean, 2) == 15.96
    rng = random.Random(4)
    for _ in range(300):
        *hand, cut = rng.sample(PACK, 5)
        joined = write_cards(hand, rng.choice(["-", "", "–", " - "]))
        label = rng.choice(["with a cut of", "with a starter of", "and a turn-up of", "cut", "|"])
        text = f"{rng.choice(['a ', 'my hand is a ', ''])}{joined} {label} {cut}"
        assert parse_layout(text, 4) == (tuple(hand), cut, ()), text


def test_a_seven_card_crib_may_be_only_the_four_cards_thrown():
    terms = dict(crib=True, rules=Rules(game="seven-card"))
    for count in (score("5 5 J Q", "K", **terms), score(parse_cards("55JQ"), Card(13), **terms)):
        assert (count.total, count.notes[0][:24]) == (17, "This crib has four cards")
    assert score("2H 4H 6H 8H | KH", **terms).total == 5
    with pytest.raises(ImpossibleError, match="cut is missing"):
        score("5 5 J Q K", **terms)
