from random import Random

import pytest

from muggins.notation.names import player_key, read_names
from muggins.referee.errors import NotationError

FOUR = ["Ann", "Bob", "Cy", "Di"]
PEOPLE = [*FOUR, "Mary-Jo", "O’Neil", "Zoë B.", "Andy Sand", "Иван", "李", "Al Jr.", "Ann 2", "JR"]


@pytest.mark.parametrize(
    "text",
    [
        "Tuesday players:\nAnn\n\n\u200b\nBob\n \nCy\nDi\n",
        "*Playing at 7:30:*\nAnn\nBob\nCy\nDi",
        "Players: Ann, Bob, Cy, and Di.",
        "1. Ann\n2) Bob\n- Cy\n• Di\n5.\n-----",
        "1. Ann 2. Bob 3. Cy 4. Di",
        "1: Ann\n2 - Bob\n(3) Cy\n#4 Di",
        "Ann, Bob, Cy and Di",
        "Ann, Bob,\nCy & Di",
        "*Ann*\n**Bob**\nCy\nDi",
        'Name\tNote\nAnn\t"late,\nby bus"\nBob\nCy\nDi',
        "Ann; Bob; Cy; Di",
        "Ann\tBob\tCy\tDi",
        "Name\nAnn\nBob\nCy\nDi",
        "Name\tPaid\nAnn\tyes\nBob\t\nCy\tcash\nDi",
        "Tuesday\nPaid\tName\ncash\tAnn\n\tBob\nno\tCy\n5\tDi\n\t",
        '\ufeff"Name","Paid"\r\n"Ann","1,50"\r\nBob,\r\nCy,no\r\nDi,owes',
        "No.;Player;Town\n1;Ann;Ely\n2;Bob;Rye\n3;Cy;Ely\n4;Di;Rye",
        "1\tAnn\tyes\n2\tBob\t£5\n3\tCy\tNo\n4\tDi\tdi@example.org",
    ],
)
def test_each_form_of_a_list(text):
    assert read_names(text) == FOUR


def test_a_name_in_two_parts_is_one_name():
    assert read_names("Surname\tFirst name\nLee\tAnn\nRay\tBob") == ["Ann Lee", "Bob Ray"]
    assert read_names('Name,Paid\n"Lee, Ann",yes') == ["Lee, Ann"]
    assert read_names("Zoë,\nSmith, J\n\n3. Lee, A. B.") == ["Zoë", "Smith, J", "Lee, A. B."]
    assert read_names("Ann, Bob, J\nCy, JR") == ["Ann", "Bob", "J", "Cy", "JR"]
    assert read_names("Al Ray, Jr., Bob") == ["Al Ray Jr.", "Bob"]


def test_any_names_come_back_from_any_layout():
    random = Random(1)
    for _ in range(500):
        names = random.sample(PEOPLE, random.randint(3, 9))
        bullet = random.choice(["", "{}. ", "{})", "- ", "•\t", "\u200e* ", "{}\t"])
        gap = random.choice(["\n", "\r\n", "\r", "\n\n", " \n", ", ", ",\n", "\t", " and "])
        title = random.choice(
            ["", "Tuesday players:\n", "Ann and Bob's night, week 2:\n", "\ufeff"]
        )
        text = title + gap.join(bullet.format(at) + name for at, name in enumerate(names, 1))
        assert read_names(text) == names, text


@pytest.mark.parametrize(
    "spellings",
    [
        ("O'Neil", "O’Neil", "o‘neil", "O´Neil"),
        ("Ann", "A\u200bnn", " ANN\u200d ", "\u2068Ann\u2069", "Ａｎｎ"),
        ("Zoë B", "Zoe\u0308\u00a0 b"),
        ("Mary-Jo", "Mary\u2011Jo", "Mary–Jo"),
    ],
)
def test_spellings_of_one_player(spellings):
    assert len(set(map(player_key, spellings))) == 1


def test_different_players_stay_apart():
    assert len(set(map(player_key, [*PEOPLE, "Zoe B."]))) == len(PEOPLE) + 1
    assert read_names("Ann\nann") == ["Ann", "ann"]


def test_too_long_a_list_is_refused():
    with pytest.raises(NotationError, match="too long"):
        read_names("Ann\n" * 3000)
