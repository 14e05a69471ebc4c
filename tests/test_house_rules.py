"""Each rule reaches the settings, links, page, flags and manual, and is applied."""

import json
from dataclasses import fields, replace
from pathlib import Path

import pytest

import muggins
from muggins import Rules
from muggins.board.log import BoardGame
from muggins.cli import main
from muggins.cli.arguments import parser
from muggins.cli.report import rules_of
from muggins.records.kinds import games, settings
from muggins.records.storage import documents
from muggins.referee.position import Pegged, pegs_after, pegs_before
from muggins.referee.rule_kinds import Choice, Switch
from muggins.referee.rules import HOUSE_RULES, STANDARD
from muggins.referee.score_sheet import Entry
from muggins.ui import frame
from muggins.ui.routes import codec, links
from muggins.ui.routes.to.hand import HandRoute
from muggins.ui.runtime.nodes import walk
from muggins.ui.screens.help.view import HOUSE_RULES_EXPLAINED
from tests.ui.player import Player, name


def unusual_values(field):
    rule, usual = HOUSE_RULES[field], getattr(STANDARD, field)
    if isinstance(rule, Choice):
        return [value for value in rule.options if value != usual]
    return [not usual] if isinstance(rule, Switch) else [77]


def test_every_rule_is_explained_in_help():
    shown = Player("#help").read("help-screen")
    for field in HOUSE_RULES.keys() - {"game", "target", "muggins"}:
        assert " ".join(HOUSE_RULES_EXPLAINED[field]) in shown


def test_every_rule_is_described():
    assert list(HOUSE_RULES) == [field.name for field in fields(Rules)]


@pytest.mark.parametrize(
    ("field", "value"), [(field, value) for field in HOUSE_RULES for value in unusual_values(field)]
)
class TestARule:
    def test_travels_in_links(self, field, value):
        rules = Rules(**{field: value})
        _, params = links.parse(HandRoute(rules=rules).link)
        assert list(params) == [field]
        assert codec.read(HandRoute, params).rules == rules

    def test_is_stored_with_a_game(self, field, value):
        rules = Rules(**{field: value})
        game = BoardGame("g", 0, ("Ann", "Bob", "Cy")[: rules.form.sides], rules)
        stored = documents.dump("game", games.encode(game))
        assert games.decode(documents.load("game", stored)) == game

    def test_is_saved_by_its_control(self, field, value):
        player, rule = Player("#settings"), HOUSE_RULES[field]
        if isinstance(rule, Switch):
            player.tap(rule.label)
        elif isinstance(rule, Choice):
            group = next(n for n in walk(player.view()) if n.attrs.get("aria-label") == rule.label)
            player.press(next(n for n in group.children if name(n) == rule.options[value].label))
        else:
            player.type("set-" + field.replace("_", "-"), str(value))
        assert json.loads(player.storage.read("muggins:settings"))[field] == value
        assert Player(storage=player.storage).app.saved.rules == Rules(**{field: value})

    @pytest.mark.parametrize("crib", [False, True])
    def test_is_scored_alike_by_the_count_the_total_and_the_odds(self, field, value, crib):
        rules = Rules(**{field: value})
        for cards in ("JH 5H 6H 7H 8H", "JS 5C 5D 4H 5H"):  # between them, every kind of point
            hand = muggins.parse_cards(cards)[: rules.held(crib)]
            for cut in muggins.odds(hand, crib=crib, rules=rules).cuts:
                count = muggins.score(hand, cut.card, crib=crib, rules=rules)
                assert count.total == muggins.total(hand, cut.card, crib=crib, rules=rules)
                assert count.total == pytest.approx(cut.mean)

    def test_is_in_the_banner(self, field, value):
        overruling = HOUSE_RULES[field].overruled_by
        without = Rules(**{overruling: False}) if overruling else STANDARD
        before, after = (
            set(frame.unusual_rules(settings.Settings(rules)))
            for rules in (without, replace(without, **{field: value}))
        )
        (added,) = after - before
        assert added

    def test_has_the_flag_that_the_manual_gives(self, field, value):
        manual = (Path(__file__).parent.parent / "docs/rules.md").read_text(encoding="utf-8")
        (row,) = (line for line in manual.splitlines() if line.startswith(f"| `{field}` |"))
        flag = row.split("`")[3].split()[0]
        given = [flag] if isinstance(value, bool) else [flag, str(value)]
        assert rules_of(parser().parse_args(["score", "5", *given])) == Rules(**{field: value})


def test_the_released_names_still_set_the_rules():
    rules = Rules(
        game="partners",
        muggins=False,
        give_back=True,
        four_card_crib_flush=True,
        overcount="two",
        target=61,
    )
    flags = "--game partners --no-muggins --give-back --four-card-crib-flush --overcount two"
    assert rules_of(parser().parse_args(["score", "5", *flags.split(), "--target", "61"])) == rules
    link = "game=partners&muggins=off&give-back=on&four-card-crib-flush=on&overcount=two&target=61"
    assert HandRoute(rules=rules).link == f"#count?{link}"
    assert Player(f"#count?hand=5H&{link}").read("rules") == (
        "This link's rules: Partners · muggins off · missed points given back · "
        "crib flush without the cut · overcounts cost 2 · game to 61"
    )


def test_an_overruled_rule_is_not_in_the_banner():
    assert frame.unusual_rules(settings.Settings(Rules(give_back=True))) == []


def test_the_rarer_rules_and_the_game_points_are_under_a_fold():
    player = Player("#settings").tap("1/1/1", "A flat 2", "By turns", within="morerules")
    player.type("set-no-heels-from", "115")
    assert player.app.saved.scoring == "1/1/1"
    assert player.open("#count").read("rules") == (
        "No heels from 115 · reneges cost 2 · first crib by turns"
    )
    player.open("#settings").type("set-no-heels-from", "")
    assert player.app.saved.rules.no_heels_from is None


@pytest.mark.parametrize("typed", ["late", "-3", "1000"])
def test_a_bad_hole_is_refused_by_name(typed):
    player = Player("#settings").type("set-no-heels-from", typed)
    assert "The hole for no heels" in player.read("message")
    assert player.app.saved.rules == STANDARD


def test_a_renege_can_cost_a_flat_two(capsys):
    for flags, penalty in [([], 6), (["--renege", "two"], 2)]:
        main(["peg", "K 5 K go / A", "--held", "5 6", "--json", *flags])
        assert json.loads(capsys.readouterr().out)["renege"]["penalty"] == penalty


class TestNoHeels:
    RULES = Rules(no_heels_from=115)

    @pytest.mark.parametrize(("before", "after"), [(114, 116), (115, 115), (120, 120)])
    def test_a_cut_jack_moves_only_a_dealer_who_is_short_of_the_hole(self, before, after):
        assert pegs_after([90, before], Pegged(True), self.RULES) == [90, after]

    def test_a_score_given_after_the_cut_stays_as_it_was_given(self):
        pegged = Pegged(True, (Entry("play", 0, 0), Entry("play", 1, 2)))
        for hole in range(110, 121):
            start = pegs_before([90, hole], pegged, self.RULES)
            assert pegs_after(start, pegged, self.RULES) == [90, hole]

    @pytest.mark.parametrize(("term", "is_over"), [("", True), ("&no-heels-from=115", False)])
    def test_on_the_pegging_screen(self, term, is_over):
        player = Player(f"#pegging?dealer=them&hand=A-4-6-9&score=100-119{term}")
        player.type("cards", "A 4 6 9 | J")
        assert ("The game is over" in player.read()) == is_over

    def test_advice_at_a_score_says_that_it_ignores_the_rule(self):
        def said(score, rules):
            terms = dict(dealer=False, score=score, rules=rules)
            throws = muggins.discard("AC 4D 6H 9S KD QC", **terms)
            lays = muggins.play("9", played="K 5 6 4 A 2", **terms)
            return ["no heels from 115" in " ".join(s) for s in (throws.assumptions, lays.notes)]

        assert said((110, 116), self.RULES) == [True, True]
        assert said(None, self.RULES) == said((110, 116), STANDARD) == [False, False]
        assert said((50, 56), replace(self.RULES, target=61)) == [False, False]

    def test_the_note_on_a_cut_jack_gives_the_hole(self):
        assert "short of hole 115" in muggins.score("2C 4D 6H 8S JD", rules=self.RULES).notes[0]
