"""No text on any screen is cut off or covered, in a narrow font or a wide one.

The views are drawn here and shown with the built stylesheet, so the browser starts no Python.
"""

import random
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from muggins.coach.course.syllabus import LESSONS
from muggins.coach.drills.questions import DRILLS
from muggins.game.turn import Turn
from muggins.site.markup import stylesheet
from muggins.site.runtime import SOURCES
from muggins.table.game import Sharing
from muggins.ui.runtime.messages import ChangeSetting
from muggins.ui.runtime.nodes import to_html
from tests.browser import fonts
from tests.browser.conftest import launch_options
from tests.notation.test_transcript import GAME
from tests.records.test_store import FullStorage
from tests.ui import company
from tests.ui.player import Player
from tests.ui.test_board import begin
from tests.ui.ways_in import WAYS_IN, go_in

FIND_FAULTS = Path(__file__).with_name("legibility.js").read_text(encoding="utf-8")
SIZES = [(320, 568), (375, 553), (667, 331), (768, 1024), (1280, 720)]
HOUSE_RULES = "&target=181&muggins=off"
LONG_NAMES = ("Grandma Margaret", "Christopher", "Wilhelmina", "Uncle Mohammed")
# Each of these is also shown under a line of house rules, and in large print.
LONG_ANSWERS = {
    "a ten cut": "#count?hand=TH5DTSJC&cut=TD",
    "a missed count": "#count?hand=8-7-6-J&cut=A&declared=5",
    "three answers about a flush": "#count?hand=8-5-6-J&cut=A&declared=5",
    "an overcount": "#count?hand=4H5H6HJH&cut=5C&declared=24",
    "a renege": "#pegging?played=K-Q-5-go-go-A",
    "a doubted peg": "#pegging?played=4-6-5&card=3&pegged=3",
    "a long pile": "#pegging?played=3H-4-4-5-K-go-A",
    "a reason to lay": "#pegging?hand=4H5D7SJC&played=KD-5D-6C&dealer=me",
    "a court card cut": "#pegging?hand=4-5-7-J&cut=K&played=4&dealer=me",
    "a reason near the end": "#pegging?hand=4H5D7SJC&played=4&dealer=me&score=100-110",
    "a renege in advice": "#pegging?hand=K-5-9-8&dealer=them&played=K-Q-5-go-go-A",
    "a reason to throw": "#discard?hand=5C5D6H7STDQC&role=pone&score=88-96",
}
TABLES = {
    "two": (1, "six-card", Sharing.HANDED_OVER),
    "three": (1, "three-player", Sharing.HANDED_OVER),
    "partners": (2, "partners", Sharing.HANDED_OVER),
    "partners at its edges": (4, "partners", Sharing.BETWEEN),
}


def drawn(player):
    return to_html(player.wait().idle().app.view())


def in_large_british_print(player):
    player.app.send(ChangeSetting("large_print", "on"))
    player.app.send(ChangeSetting("words", "british"))
    return player


def moments_of_a_deal(name, people, form, sharing):
    table = company.table_for(people, form, sharing, counting="all", target=61, names=LONG_NAMES)
    player, rng = company.sit_round(table), random.Random(0)
    moments = {
        "the throw": lambda now: now.turn is Turn.THROW,
        "the play": lambda now: len(now.game.deal.play.plays) >= 5,
        "a count": lambda now: now.turn is Turn.COUNT,
        "the show": lambda now: now.turn is Turn.NEXT and now.game.deal.to_act is None,
    }
    for moment, has_come in moments.items():
        company.play_on(player, rng, has_come)
        yield f"{moment} for {name}", to_html(player.app.view())


def with_long_names():
    first, second, third, _ = LONG_NAMES
    yield "a board for two", drawn(begin(names=(first, second)).tap(f"+2 for {first}"))
    yield "a board for three", drawn(begin("Three players", names=(first, second, third)))
    card = Player(f"#club?name1={first}").tap("Start", "Enter game")
    yield "a result being entered", drawn(card.type("name", second).tap("Next"))
    match = Player(f"#club?kind=legs&name1={first}&name2={second}").tap("Start")
    yield "a match's card", drawn(match)
    yield "a leg being entered", drawn(match.tap("Enter"))
    review = Player(f"#review?text={quote(GAME.replace('Ann', first).replace('Bob', second))}")
    yield "a named review", drawn(review)
    yield "a named replay", drawn(review.tap("Replay", "Next"))


def lessons_and_drills():
    for lesson in LESSONS.values():
        for step in range(1, len(lesson.steps) + 1):
            yield f"{lesson.name} {step}", drawn(Player(f"#lessons?name={lesson.name}&step={step}"))
    for drill, title in DRILLS.items():
        yield title, drawn(Player(f"#train?drill={drill}"))
    yield "a count being built", drawn(Player("#train?drill=count").tap("Build the count"))


def a_tap_further_in():
    for way, key in {
        "a throw with partners": "Partner's crib",
        "the board": "Score sheet",
        "the games to review": "Tap in the cards",
    }.items():
        yield f"{way}, after {key}", drawn(go_in(way).tap(key))
    yield "a board that is not being saved", drawn(Player("#board", FullStorage()).tap("Start"))


def every_view():
    for way in WAYS_IN:
        yield way, drawn(go_in(way))
    for name, link in LONG_ANSWERS.items():
        yield name, drawn(Player(link))
        yield f"{name}, by house rules", drawn(Player(link + HOUSE_RULES))
        yield f"{name}, in large British print", drawn(in_large_british_print(Player(link)))
    yield from a_tap_further_in()
    yield from lessons_and_drills()
    yield from with_long_names()
    for name, terms in TABLES.items():
        yield from moments_of_a_deal(name, *terms)


@pytest.fixture(scope="module")
def views():
    return dict(every_view())


@pytest.fixture(scope="module", params=[fonts.NARROW, fonts.WIDE], ids=["narrow", "wide"])
def typeface(request):
    return request.param


@pytest.fixture(scope="module")
def blank(browser_type, typeface, tmp_path_factory):
    """A page with the app's styles, and nothing in it."""
    environment = fonts.environment(typeface, tmp_path_factory.mktemp("fonts"))
    with browser_type.launch(**launch_options(), env=environment) as browser:
        page = browser.new_page(reduced_motion="reduce")
        styles = stylesheet(SOURCES / "static" / "css")
        page.set_content(f'<!doctype html><html lang="en"><style>{styles}</style><div id="root">')
        yield page


def faults_in(page, views, width, height):
    page.set_viewport_size({"width": width, "height": height})
    return [f"{view}: {fault}" for view, fault in page.evaluate(FIND_FAULTS, views)]


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height"), SIZES)
def test_nothing_is_cut_off_or_covered(blank, views, width, height):
    faults = faults_in(blank, views, width, height)
    assert not faults, "\n".join(faults)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("view", "style", "fault"),
    [
        ("a renege", "#result { max-height: 2em; overflow: auto !important }", "is cut off"),
        ("the board", ".tile bdi { max-width: 5px; overflow: hidden }", "is cut off"),
        ("help", "nav a { flex: 0 0 20px; min-width: 0 }", "overlaps"),
        ("settings", ".switch { width: 3em }", "breaks within"),
        ("a doubted peg", ".card em { top: 0; left: 20% }", "is covered by em"),
        ("a doubted peg", ".laid .face i { display: block !important }", "covers the pips"),
        ("a ten cut", ".rank-10 .face b { letter-spacing: 1em }", "is covered by a pip"),
        ("the board", ".track { stroke-width: 40 }", "off the wood"),
    ],
)
def test_a_style_broken_on_purpose_is_found(blank, views, view, style, fault):
    broken = {view: f"{views[view]}<style>#app {style}</style>"}
    assert any(fault in found for found in faults_in(blank, broken, 375, 553))


@pytest.mark.slow
def test_the_browser_uses_the_fonts_that_it_was_brought(blank, typeface):
    blank.evaluate("root.innerHTML = '<h1>Muggins</h1><p>Muggins</p>'")
    expect(blank.locator("p")).to_be_visible()  # text has no font until it is laid out
    devtools = blank.context.new_cdp_session(blank)
    page = devtools.send("DOM.getDocument")["root"]["nodeId"]
    devtools.send("CSS.enable")
    for selector, family in (("p", typeface.sans), ("h1", typeface.serif)):
        node = devtools.send("DOM.querySelector", {"nodeId": page, "selector": selector})
        used = devtools.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert [font["familyName"] for font in used] == [family]
