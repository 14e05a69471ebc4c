"""Every route survives the trip to an address and back, and only the codec writes a link."""

import ast
import random
import re
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from importlib import import_module
from pathlib import Path

import pytest

from muggins.referee.cards import Card
from muggins.referee.errors import MugginsError, NotationError
from muggins.referee.rules import HOUSE_RULES, Rules
from muggins.referee.worksheet import FIELDS
from muggins.ui.app import screen_at
from muggins.ui.routes import codec
from muggins.ui.routes.formats import Group, Index
from muggins.ui.routes.places import ADDRESSES, BY_WORD, Link, Place
from muggins.ui.routes.to.friend import FriendRoute, Offer
from muggins.ui.routes.to.hand import HandRoute
from muggins.ui.routes.to.the_play import PlaySoFar, WhatToPlayRoute

UI = Path(codec.__file__).parent.parent
MODULES = [f"muggins.ui.routes.to.{path.stem}" for path in sorted(UI.glob("routes/to/[a-z]*.py"))]
ROUTES = [
    kind
    for module in MODULES
    for kind in vars(import_module(module)).values()
    if isinstance(kind, type) and issubclass(kind, codec.Route) and kind.__module__ == module
]
TEXTS = [
    *"on off no yes 0 1 2 61 2,3 1,,4 5H 5H-TD none number held dealer pone me them luck".split(),
    *"menu sheet legs starving five-card catch teaching 1/2/4 pair:1,2/run:3,4,5".split(),
    *("Bob J.", "a&b=c #d+e%20", "Ж 🂡\n(15-2)", "&seal=0123abcd$-"),
]
# Without these, the link would open another screen that has the same word.
NEEDED = {Place.TABLE: {"id": "a"}, Place.SCORE_CARD: {"id": "a"}, Place.FRIEND: {"seed": "a"}}


def parameters_of(kind):
    for field in codec.fields_of(kind):
        if not isinstance(field.format, Group):
            yield field.parameter
        elif field.name == "rules":
            yield from HOUSE_RULES
        elif field.name == "subtotals":
            yield from FIELDS
        else:
            yield from parameters_of(Offer if kind is FriendRoute else type(field.default))


def some_routes(kind):
    """Returns routes read from random parameters, each of which can be read on its own."""
    rng, needed, readable = random.Random(kind.__name__), NEEDED.get(kind.place, {}), {}
    for name in parameters_of(kind):
        for text in TEXTS:
            with suppress(MugginsError):
                codec.read(kind, needed | {name: text})
                readable.setdefault(name, []).append(text)
    routes = [codec.read(kind, needed | {n: t}) for n in readable for t in readable[n]]
    for _ in range(50):
        params = {name: rng.choice(texts) for name, texts in readable.items() if rng.random() < 0.5}
        with suppress(MugginsError):  # two house rules may not go together
            routes.append(codec.read(kind, needed | params))
    return routes


def fields_that_never_vary(values):
    for field in fields(values[0]):
        seen = [getattr(value, field.name) for value in values]
        if all(value == field.default for value in seen):
            yield field.name
        elif is_dataclass(seen[0]) and not isinstance(seen[0], Rules):
            yield from fields_that_never_vary(seen)


@pytest.mark.parametrize("kind", ROUTES, ids=lambda kind: kind.__name__)
def test_a_route_comes_back_from_its_link(kind):
    routes = some_routes(kind)
    assert not [*fields_that_never_vary(routes)], "TEXTS has no value for these"
    for route in routes:
        for fragment in route.link, route.link_to_send:
            link = Link.of(fragment)
            assert screen_at(link.place).route_type is kind, fragment
            assert codec.read(kind, link.params) == route, fragment


def test_every_screen_has_a_route_and_no_two_fields_share_a_parameter():
    assert {screen_at(place).route_type for place in Place} == set(ROUTES)
    for kind in ROUTES:
        names = [*parameters_of(kind)]
        assert len(names) == len(set(names)), kind


@pytest.mark.parametrize(
    ("route", "link"),
    [
        (HandRoute(), "#count"),
        (HandRoute("5H5D", "5C", crib=True), "#count?hand=5H5D&cut=5C&crib=on"),
        (HandRoute(at_least="8", rules=Rules(muggins=False)), "#count?at-least=8&muggins=off"),
        (WhatToPlayRoute(), "#pegging?advice=on"),
        (
            WhatToPlayRoute(play=PlaySoFar("4-6", (1,), (2,)), is_dealer=False, score="3-4"),
            "#pegging?played=4-6&card=2&pegged=2&dealer=them&score=3-4",
        ),
    ],
)
def test_a_route_is_written_as_the_manual_says(route, link):
    assert route.link == link


def test_one_field_adds_a_parameter():
    class Pace(Enum):
        SLOW = "slow"
        QUICK = "quick"

    @dataclass(frozen=True)
    class Longer(HandRoute):
        pace: Pace = Pace.SLOW
        seen_cards: tuple[Card, ...] = ()
        lit: tuple[Index, ...] = ()

    route = Longer(pace=Pace.QUICK, seen_cards=(Card(5, "H"), Card(6)), lit=(0, 2))
    assert route.link == "#count?pace=quick&seen-cards=5H-6&lit=1,3"
    assert codec.read(Longer, Link.of(route.link).params) == route
    with pytest.raises(NotationError, match='"pace" is slow or quick, not "fast"'):
        codec.read(Longer, {"pace": "fast"})


def test_the_routes_import_no_screen():
    script = f"import sys, {', '.join(MODULES)}; print(*sys.modules)"
    command = [sys.executable, "-c", script]
    loaded = subprocess.run(command, cwd=UI.parent.parent, capture_output=True, check=True).stdout
    assert b"routes.to.hand" in loaded
    assert b"ui.screens" not in loaded
    assert b"ui.widgets" not in loaded


def links_built_by_hand(source):
    word = re.compile(rf"#({'|'.join(filter(None, BY_WORD))})(\?|$)")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and word.match(str(node.value)):
            yield node.value
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name for name in names if re.search(r"routes\.links\b", name))


def test_no_link_is_built_by_hand():
    for sample in '"#board"', 'f"#train?daily={day}"', "from muggins.ui.routes import links":
        assert [*links_built_by_hand(sample)]
    outside = [path for path in UI.rglob("*.py") if UI / "routes" not in path.parents]
    found = {path: [*links_built_by_hand(path.read_text(encoding="utf-8"))] for path in outside}
    assert not {path: links for path, links in found.items() if links}


@pytest.mark.parametrize("place", Place)
def test_a_screen_is_a_folder_with_the_usual_files(place):
    screen, name = screen_at(place), ADDRESSES[place].screen
    assert (UI / "screens" / name.replace(".", "/") / "__init__.py").exists()
    assert screen.view.__module__.endswith(".view")
    assert not screen.messages or screen.update.__module__.endswith(".update")
    assert not screen.route or screen.route.__module__ == f"muggins.ui.screens.{name}.route"
