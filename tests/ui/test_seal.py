"""A shared link arrives whole or is refused, and any link survives the sentence around it."""

import random
import re
from urllib.parse import quote, unquote

import pytest

from muggins.referee.errors import NotationError
from muggins.ui.routes import links
from muggins.ui.routes.pasted_links import link_in
from muggins.ui.routes.places import BY_WORD, Link, Place
from muggins.ui.routes.to.club import ClubRoute

SIGNS = ["5H", "a", "7", "-", " ", "\n", "Ж", "🂡", "$-", "&seal=0123abcd", *".,:?/()!%#+~_"]
MESSAGES = [
    "{}",
    "Who did better? https://example.org/muggins/{}. See you #game night!",
    "#daily fun (http://localhost:8000/index.html?from=chat{}).",
    "“file:///muggins.html{}”, she wrote",
    "<https://example.org/{}>\n\nSent from my phone",
]


def some_links(count, longest):
    rng = random.Random(longest)
    for _ in range(count):
        signs = rng.sample(SIGNS, rng.randint(1, 6))
        params = {
            name: "".join(rng.choices(signs, k=rng.randint(1, longest)))
            for name in rng.sample(["text", "seed", "s", "cards", "day"], rng.randint(1, 3))
        }
        word = rng.choice([*filter(None, BY_WORD)])
        yield links.write(word, params), (word, params)


def test_a_link_of_any_length_opens_as_it_was_written_and_has_no_run_that_imessage_breaks():
    for link, meant in some_links(100, 600):
        sent = links.to_send(link)
        assert links.parse(link) == links.parse(sent) == meant
        assert links.to_send(sent) == sent
        assert max(map(len, sent.split("-"))) <= 300
        unquote(sent, errors="strict")  # no break falls inside a character
        assert not re.search("%(?![0-9A-F]{2})", sent)


def test_a_link_cut_anywhere_in_its_parameters_is_refused():
    for link, _ in some_links(30, 40):
        sent = links.to_send(link)
        for length in range(sent.index("?") + 2, len(sent)):
            for stop in "", ".":
                with pytest.raises(NotationError, match="cut short"):
                    links.parse(sent[:length] + stop)


def test_a_link_that_lost_its_middle_is_refused():
    rng = random.Random(0)
    for link, _ in some_links(100, 10):
        sent = links.to_send(link)
        at = rng.randrange(sent.index("&") + 1, len(sent))
        with pytest.raises(NotationError, match="changed on its way"):
            links.parse(sent[:at] + sent[at + 1 :])


def test_an_app_may_escape_a_link_in_its_own_way():
    sent = links.to_send(links.write("train", {"cards": "5H,6:Ж"}))
    changed = sent.replace(",", "%2c").replace(":", "%3A").replace(quote("Ж"), "Ж")
    assert links.parse(changed) == ("train", {"cards": "5H,6:Ж"})


def test_the_end_of_a_sentence_is_harmless():
    for link, meant in some_links(100, 5):
        for stop in ".", "...", "!", ").", ".)":
            assert links.parse(link + stop) == links.parse(links.to_send(link) + stop) == meant
    assert Link.of("#help.").place is Place.HELP


@pytest.mark.parametrize("value", ["5-5-5-?", "4-6-5(15-3)", "2,", "5H::", "sealed"])
def test_a_link_written_by_hand_keeps_its_last_sign(value):
    for stop in "", ".":
        assert links.parse(f"#pegging?played={value}{stop}")[1] == {"played": value}


def test_a_shared_link_is_found_in_a_message():
    for link, meant in some_links(40, 200):
        sent = links.to_send(link)
        wrapped = "\r\n ".join(re.findall(".{1,60}", sent))
        redirected = f"https://mail.example/?url={quote('https://a.example/' + sent, safe='')}&b=1"
        for pasted in redirected, wrapped, *(message.format(sent) for message in MESSAGES):
            assert links.parse(link_in(pasted)) == meant, pasted


@pytest.mark.parametrize("link", ["#count?hand=5-5-5-?", "#pegging?played=4-6-5(15-3)", "#board"])
def test_a_link_with_no_seal_is_found_in_a_message(link):
    assert {link_in(message.format(link)) for message in MESSAGES} == {link}


def test_no_link_is_written_that_would_not_open():
    club = ClubRoute("legs", players="\n".join(["Ж" * 100] * 24))
    assert Link.of(club.link_that_fits).params == {"kind": "legs", "players": club.players}
    assert ClubRoute("legs", players="Ж" * links.LONGEST).link_that_fits == "#club?kind=legs"
    with pytest.raises(NotationError, match="too long"):
        links.to_send("#review?text=" + "5" * (links.LONGEST - 20))
