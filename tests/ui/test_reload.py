"""Under any taps, a reload brings back the whole screen, and a shared link gives its answer."""

import copy
import random

import pytest

from muggins.referee.rules import FORMS
from muggins.ui.runtime.nodes import walk
from tests.quick import fewer
from tests.ui.player import Player, name, text
from tests.ui.ways_in import WAYS_IN, go_in

TAPS = 25
MOST_TAPS_AGAIN = 3  # a pane, a line in it, and a card
TYPED = ("Ann", "5", "Ann and Bob and Cy", "")
CALCULATORS = ("#count", "#pegging", "#discard", "#pegging?advice=on")
# A reload empties these boxes and shortens a list again, as on any web page.
UNKEPT = ("pasted-link", "new-name", "Show more")
STATES = ("aria-label", "value", "aria-pressed", "aria-checked", "aria-current", "disabled")


def is_ruling(said):
    is_refusal = said.startswith("That won't work")
    return said.startswith(("Worth", "Renege", "That ", "Was that")) and not is_refusal


def label(key):
    """Returns a key's name, which is the same whether or not its card is lit."""
    return name(key).removesuffix(", lit")


def has_look(node, look):
    return look in node.attrs.get("class", "").split()


def is_forgotten(node):
    """A reload forgets the steps that Undo could take back, and which card a suit would go on."""
    return node.attrs.get("aria-label") == "Suit" or (node.tag == "button" and name(node) == "Undo")


def remembered(root):
    """Returns the nodes that a reload has to bring back."""
    nodes = list(walk(root))
    forgotten = {id(part) for node in nodes if is_forgotten(node) for part in walk(node)}
    return [node for node in nodes if id(node) not in forgotten]


def whole_screen(player):
    """Returns all that the screen says, with the name and the state of every control."""
    lines = [
        [child for child in node.children if isinstance(child, str)]
        + [f"{state}={node.attrs[state]}" for state in STATES if state in node.attrs]
        for node in remembered(player.main())
    ]
    return [" ".join(line) for line in lines if line]


def reloaded(player):
    """Reloads on copies of what is stored, so that the player's own tab is not disturbed."""
    twin = copy.copy(player)
    twin.storage, twin.session = copy.deepcopy((player.storage, player.session))
    return twin.reloaded().wait()


def pressed(player):
    """Returns the names of the open pane, and of any card or line that is picked out."""
    stages = [node for node in walk(player.main()) if has_look(node, "stage")]
    keys = [node for stage in stages for node in remembered(stage)]
    return [label(key) for key in keys if key.attrs.get("aria-pressed") == "true"]


def after_a_reload(player):
    """A reload closes a pane and drops a selection. These are tapped again, and change no link."""
    twin = reloaded(player)
    link, wanted = twin.link, pressed(player)
    offered = {label(key) for key in twin.controls()}
    if any(said.startswith("Card ") and said not in offered for said in wanted):
        twin.tap("Cut")  # in Advice, a tap lays a playable card unless another card is picked
    for _ in range(MOST_TAPS_AGAIN):
        found = pressed(twin)
        keys = [key for key in twin.controls() if (label(key) in wanted) != (label(key) in found)]
        if not keys:
            break
        twin.press(min(keys, key=lambda key: label(key) in found))
    assert twin.link == link
    return twin.wait()


def is_asking(player):
    """A reload rightly withdraws a question about what to delete, or what to do with a card."""
    return bool({"Keep it", "Change card"} & set(map(name, player.controls())))


def answer(player):
    shown = player.find("result")
    return shown and text(next(node for node in walk(shown) if node.tag == "h2"))


def act(player, rng):
    """Taps a key or types in a box, and returns what was done."""
    boxes = [node for node in walk(player.main()) if node.tag in ("input", "textarea")]
    boxes = [box.attrs["id"] for box in boxes if box.attrs.get("type", "text") == "text"]
    boxes = [box for box in boxes if box not in UNKEPT]
    if boxes and rng.random() < 0.2:
        player.type(box := rng.choice(boxes), typed := rng.choice(TYPED))
        return box, typed
    control = rng.choice([key for key in player.controls() if name(key) not in UNKEPT])
    player.press(control)
    return name(control)


def wander(player, rng):
    """Acts at random, mostly where the player began, and yields what has been done so far."""
    home, place, done = player.link, player.app.place, []
    player.keeps_drawing = True
    for _ in range(fewer(TAPS)):
        player.wait()
        yield done
        if not player.controls() or (player.app.place != place and rng.random() < 0.5):
            player.open(home)
        if player.controls():
            done.append(act(player, rng))


def check_reloads(player, rng):
    for done in wander(player, rng):
        if is_asking(player):
            assert answer(reloaded(player)) == answer(player), (player.link, done)
        else:
            assert whole_screen(after_a_reload(player)) == whole_screen(player), (player.link, done)


def in_form(form, link):
    return Player("#settings").tap(FORMS[form].title).open(link)


@pytest.mark.parametrize("way", WAYS_IN)
def test_a_reload_brings_back_the_whole_screen(way):
    check_reloads(go_in(way), random.Random(way))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("link", [*CALCULATORS, "#board", "#train"])
def test_a_reload_brings_back_the_whole_screen_in_every_form(link, form):
    check_reloads(in_form(form, link), random.Random(f"{link} {form}"))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("link", CALCULATORS)
def test_a_shared_link_gives_the_same_answer(link, form):
    player = in_form(form, link)
    for done in wander(player, random.Random(f"share {link} {form}")):
        if "?" in player.link and player.link.startswith(CALCULATORS):
            said = answer(player)
            sent = player.tap("Share").effects[-1].fragment
            if player.app.place != Player(sent).app.place and not is_ruling(said):
                assert "hand=" not in sent  # Advice sends a table with a ruling on it alone
            else:
                assert answer(Player(sent)) == said, (player.link, done)
