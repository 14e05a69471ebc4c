import re

import pytest

from muggins.ui import british
from muggins.ui.runtime.nodes import to_html, walk
from tests.ui.player import Player, text
from tests.ui.ways_in import WAYS_IN, go_in

AMERICAN = re.compile(
    r"\b(cribs?|nobs|skunk\w*|(the|same|any) cuts?(?! for))\b|(?-i:^Cut(:|$))", re.I
)
NOB = "#count?hand=JH2C4D6S&cut=8H"


def in_britain(player):
    player.app.language = "en-GB"
    return player


def wording(node):
    """Yields all that is seen or heard, but for what must stay as it is."""
    if isinstance(node, str):
        yield re.sub('"[^"]*"', "", node)
    elif node and "verbatim" not in node.attrs.get("class", ""):
        for name, value in node.attrs.items():
            if name.startswith("aria-") or name in ("title", "data-say", "data-whose"):
                yield value
        for child in () if node.tag in ("pre", "textarea") else node.children:
            yield from wording(child)


def workings(view):
    kept = ("id", "href", "data-do", "value", "placeholder")
    return [
        (node.tag, [*map(node.attrs.get, kept)], node.tag in ("pre", "textarea") and node.children)
        for node in walk(view)
    ]


@pytest.mark.parametrize("way", WAYS_IN)
def test_every_screen_changes_its_words_and_nothing_else(way):
    player = go_in(way)
    player.view()
    american, view = player.app.view(), in_britain(player).app.view()
    assert [said for said in wording(view) if AMERICAN.search(said)] == []
    assert workings(view) == workings(american)


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS_IN)
def test_no_screen_changes_a_name(way):
    player = go_in(way)
    names = {"Ann": "Crib Kings", "Gil": "Top nobs", "Bob": "Skunk Al"}
    for key, stored in player.storage.texts.items():
        player.storage.texts[key] = re.sub(r"\b(Ann|Gil|Bob)\b", lambda n: names[n[0]], stored)
    page = to_html(in_britain(player.reloaded()).idle().view())
    assert not re.search("Box Kings|Top his nob|Lurch Al", page)


@pytest.mark.parametrize(
    ("american", "expected"),
    [
        ("fifteen two, and nobs is three", "fifteen two, and one for his nob is three"),
        ("nobs is one", "one for his nob"),
        ("Nobs is one card", "His nob is one card"),
        ("no flush and no nobs", "no flush and no nob"),
        ("The crib's flush needs the cut.", "The box's flush needs the turn-up."),
        ("Is the cut the card before?", "Is the turn-up the card before?"),
        ("A cut jack is his heels", "A turned-up jack is his heels"),
        ("Cuts that help cribs", "Turn-ups that help boxes"),
        ("Skunked, in a double skunk", "Lurched, in a double lurch"),
    ],
)
def test_a_phrase_is_reworded(american, expected):
    assert british.reworded(american) == expected


@pytest.mark.parametrize(
    "said",
    [
        *("American Cribbage Congress", "Cut for the deal.", "cut for deal", "By a cut"),
        *("This link was cut short", "A card is cut.", "Ann cut the 5♥", "they all cut again"),
        *('"crib" is not a card.', "https://example.org/#count?cut=5&crib=on"),
        "two for his heels",
    ],
)
def test_a_verb_a_link_or_a_quotation_stays(said):
    assert british.reworded(said) == said


def test_the_count_is_spoken_as_it_is_shown():
    view = in_britain(Player("#settings").tap("Speak the count").open(NOB)).view()
    assert [n.attrs["data-say"] for n in walk(view) if "data-say" in n.attrs] == ["one for his nob"]
    assert "one for his nob" in text(view).lower()


def test_a_choice_outweighs_the_browser_and_is_kept():
    chose_british = Player("#settings").tap("British").reloaded()
    chose_american = in_britain(Player("#settings").tap("American").reloaded())
    assert "his nob" in text(chose_british.open(NOB).view())
    assert "his nob" not in text(chose_american.open(NOB).view())


def test_an_american_view_is_never_searched(monkeypatch):
    monkeypatch.setattr(british, "in_british", None)
    monkeypatch.setattr("muggins.ui.typed_names.TypedNames.among", None)
    assert "nobs" in text(Player(NOB).view()).lower()


def test_a_word_that_can_be_tapped_keeps_its_grammar():
    said = in_britain(Player("#help")).read("help-screen")
    assert "A card is cut." in said
    assert "counted with the turn-up" in said


def test_the_glossary_has_both_sets_of_words():
    for player in (Player("#help"), in_britain(Player("#help"))):
        assert "Crib (in Britain, box)" in player.read("glossary")


def test_help_describes_the_form_in_force():
    said = Player("#settings").tap("Five-card").open("#help").read("help-screen")
    for words in ("dealt five cards", "reach 61", "Flush: 3 or 4", "only one count", "pegs 3"):
        assert words in said


def test_large_print_is_the_first_setting():
    assert text(Player("#settings").controls()[0]).startswith("Large print")
