"""Every rule reaches every place that docs/architecture.md lists."""

from dataclasses import fields, replace
from pathlib import Path

import pytest

from muggins import Rules
from muggins.board.log import Game
from muggins.cli.arguments import parser
from muggins.cli.report import rules_of
from muggins.records import documents, games
from muggins.records.settings import settings_for
from muggins.ui import frame, links
from muggins.ui.messages import ChangeSetting
from muggins.ui.nodes import walk
from tests.ui.player import Player

# For each rule: some rules in which it is not the default, and the flags that say so.
UNUSUAL = {
    "game": (Rules(game="partners"), "--game partners"),
    "muggins": (Rules(muggins=False), "--no-muggins"),
    "four_card_crib_flush": (Rules(four_card_crib_flush=True), "--four-card-crib-flush"),
    "overcount": (Rules(overcount="two"), "--overcount two"),
    "target": (Rules(target=61), "--target 61"),
    "give_back": (Rules(muggins=False, give_back=True), "--no-muggins --give-back"),
}


def test_every_rule_has_an_example_here():
    assert set(UNUSUAL) == {field.name for field in fields(Rules)}


@pytest.mark.parametrize("name", UNUSUAL)
class TestARule:
    def test_is_a_setting_that_travels_in_links(self, name):
        settings = settings_for(UNUSUAL[name][0])
        assert settings.rules == UNUSUAL[name][0]
        assert name in links.terms(settings)

    def test_is_stored_with_a_game(self, name):
        game = Game("g", 0, ("Ann", "Bob"), UNUSUAL[name][0])
        stored = documents.dump("game", games.encode(game))
        assert games.decode(documents.load("game", stored)) == game

    def test_has_a_control_and_a_banner(self, name):
        sent = [node.sends for node in walk(Player("#settings").view())]
        assert name in [message.name for message in sent if isinstance(message, ChangeSetting)]
        rules = UNUSUAL[name][0]
        without = replace(rules, **{name: getattr(Rules(), name)})
        assert frame.unusual_rules(settings_for(rules)) != frame.unusual_rules(
            settings_for(without)
        )

    def test_has_a_flag(self, name):
        rules, flags = UNUSUAL[name]
        assert rules_of(parser().parse_args(["score", "5", *flags.split()])) == rules

    def test_is_in_the_manual(self, name):
        docs = Path(__file__).parent.parent / "docs"
        for page, spelling in {
            "library.md": f"{name}=",
            "storage.md": f"`{name}`",
            "notation.md": f"`{name.replace('_', '-')}",
        }.items():
            assert spelling in (docs / page).read_text(encoding="utf-8"), page
