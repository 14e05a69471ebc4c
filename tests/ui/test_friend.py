"""Two people play the same cards, each on a phone of their own."""

import random

import pytest

from muggins.coach.review.review import review_game
from muggins.records.backup import archive, importing
from muggins.records.kinds import friends, table_games
from muggins.records.storage.store import Store
from muggins.referee.rules import STANDARD, Rules
from muggins.table import turns
from muggins.table.game import Help
from muggins.table.players import HOST
from muggins.ui.routes.places import Place
from muggins.ui.routes.seal import unsealed
from muggins.ui.runtime.messages import ChangeSetting, FrameKey
from muggins.ui.screens.play import daily_games, sharing
from muggins.work import finish
from tests.table.playing import RIVAL, after, first_throw, played, solo_game, with_words, words_of
from tests.ui.opponent import game
from tests.ui.player import Player, text

DAY = 24 * 3600
RULES = Rules(target=25, four_card_crib_flush=True)


def keep(player, one):
    for write in table_games.saved(one), table_games.made_current(one.id):
        player.app.store.put(*write)
    return player


def play(player, seed, **until):
    return keep(player.open("#help"), played(game(player), random.Random(seed), **until))


def sender(**changes):
    terms = {
        "seed": "abc",
        "dealer": RIVAL,
        "rules": RULES,
        "level": "beginner",
        "scoring": "1/2/4",
    }
    return play(keep(Player("#help"), solo_game("a1", 1_798_000_000, **terms | changes)), 1)


def link_of(player):
    return sharing.share(game(player)).route.link


def friend_of(player, seed=2):
    return play(Player(link_of(player)).tap("Play these cards"), seed)


def compare(player):
    return player.open(sharing.comparison(player.app.store, game(player)).link)


def score(player):
    return "{}–{}".format(*game(player).sheet.scores)


def stored(player):
    return table_games.identities(player.app.store)


def label(player):
    return daily_games.todays_offer(player.app._context(None))[0]


@pytest.mark.slow
def test_both_see_the_two_games_side_by_side():
    ann = sender(helps=(Help(hints=2), Help()))
    bob = compare(friend_of(ann))
    reply = bob.tap("Send my game").effects[-1].fragment
    assert sharing.comparison(ann.app.store, game(ann)) is None
    ann.open(reply).tap("Compare our games")

    def column(player, help_had):
        own = game(player)
        accuracy = finish(review_game(own.for_review)).accuracy_of(own.player)
        return score(player), f"Accuracy {accuracy:.0f} {help_had}"

    columns = [column(ann, "With hints"), column(bob, "No help")]
    for player, expected in (ann, columns), (bob, columns[::-1]):
        for shown, facts in zip(player.find("totals").children, expected, strict=True):
            assert all(fact in text(shown) for fact in facts)
        assert "edited" not in player.read("comparison")
    leads = {one: game(one).sheet.scores[0] - game(one).sheet.scores[1] for one in (ann, bob)}
    loser, winner = sorted(leads, key=leads.get)
    assert winner.read().startswith(f"You did better By {leads[winner] - leads[loser]} hole")
    assert loser.read().startswith("Friend did better")
    for one, name in (ann, "You"), (bob, "Friend"):
        thrown = first_throw(game(one), HOST)
        assert f"{name} Threw {thrown[0].face} {thrown[1].face}" in ann.read("deal-1")


@pytest.mark.slow
def test_a_different_card_after_the_same_throw_is_shown_and_the_same_game_is_a_dead_heat():
    ann = sender()
    bob = Player(link_of(ann)).tap("Play these cards")
    keep(bob.open("#help"), with_words(game(bob), words_of(game(ann))))
    assert compare(bob).read().startswith("A dead heat")
    assert bob.read("parted") == "You made the same choices all the way."
    keep(bob, with_words(game(bob), (words_of(game(ann))[0][:3],)))
    lead = game(ann).game.deals[0].deal.play.cards[0]
    other = next(card for card in game(bob).game.view(HOST).held if card != lead)
    shown = compare(play(keep(bob, after(game(bob), turns.lay, other)), 3)).read("deal-1")
    assert f"You Led {other.face}" in shown
    assert f"Friend Led {lead.face}" in shown


def test_the_friend_plays_on_the_senders_terms_and_sees_no_result_until_the_end():
    ann, bob = sender(miscounts=True), Player("#help")
    bob.app.send(ChangeSetting("muggins", "off"))
    before = dict(bob.storage.texts)
    assert score(ann) not in sharing.share(game(ann)).text + bob.open(link_of(ann)).read("app")
    assert bob.storage.texts == before
    assert "crib flush without the cut, game points 1/2/4, Muggins miscounts" in bob.read("offer")
    bob.tap("Play these cards")
    assert bob.app.place is Place.TABLE
    for term in "seed", "first_dealer", "rules", "level", "scoring", "miscounts":
        assert getattr(game(bob).terms, term) == getattr(game(ann).terms, term)
    play(bob, 2, until=lambda now: now.game.number == 2)
    assert sharing.comparison(bob.app.store, game(bob)) is None
    assert score(ann) not in bob.open(link_of(ann)).read("app")


def test_a_link_opened_twice_carries_on_with_the_one_game():
    link = link_of(sender())
    bob = Player(link)
    other_tab = Player(link, bob.storage)
    half = game(play(bob.tap("Play these cards"), 2, until=lambda now: now.game.number == 2))
    assert words_of(game(other_tab.tap("Play these cards")))[0] == words_of(half)[0]
    assert words_of(game(bob.open(link).tap("Carry on with these cards")))[0] == words_of(half)[0]
    assert len(stored(bob)) == 1
    assert play(bob, 2).open(link).find("totals")


def test_the_senders_game_outlasts_a_reload_and_a_backup():
    ann = sender()
    bob = Player(link_of(ann)).tap("Play these cards").open("#help").reloaded()
    new_phone = Player("#help")
    new_phone.now += 9 * DAY
    backup = finish(archive.export(bob.app.store)).text.encode()
    finish(importing.take_in(new_phone.app.store, backup))
    assert score(ann) in compare(play(new_phone, 2)).read("totals")
    assert new_phone.reloaded().read("comparison") == new_phone.read("comparison")
    assert finish(importing.take_in(new_phone.app.store, backup)).told == "Nothing new in it."


def test_your_own_link_is_no_friends_game():
    ann = sender()
    assert "This is your own link." in ann.open(link_of(ann)).read()
    assert unsealed(ann.tap("Challenge a friend").effects[-1].fragment) == link_of(ann)
    assert sharing.comparison(ann.app.store, game(ann)) is None


def test_several_friends_are_kept_named_and_merged():
    ann, tablet = sender(), sender()
    bob, cat = friend_of(ann, 2), friend_of(ann, 3)
    ann.open(link_of(bob)).tap("Compare our games").type("friend-name", " <b>Bob ")
    tablet.open(link_of(cat)).tap("Compare our games")
    backup = finish(archive.export(tablet.app.store)).text.encode()
    finish(importing.take_in(ann.app.store, backup))
    assert f"Friend 2 {score(cat)}" in compare(ann).read("totals")
    assert f"<b>Bob {score(bob)}" in ann.tap("<b>Bob").read("totals")
    assert "Bob" not in ann.tap("Send my game").effects[-1].fragment + ann.link


@pytest.mark.slow
def test_a_second_go_is_marked_and_the_first_is_the_one_compared():
    ann = sender()
    first, reply = score(ann), link_of(friend_of(ann))
    play(ann.open(link_of(ann)).tap("Play these cards again"), 5)
    assert (stored(ann), score(ann) != first) == (["a1", "a1-2"], True)
    assert f"You {first}" in ann.open(reply).tap("Compare our games").read("totals")
    assert "Had seen the cards" in compare(friend_of(ann)).read("totals")


def test_cards_seen_on_other_terms_make_a_second_go():
    ann, bob = sender(), sender(level="club")
    assert "You have seen these cards" in bob.open(link_of(ann)).read("offer")
    assert "Had seen the cards" in compare(play(bob.tap("Play these cards"), 2)).read("totals")


def test_a_link_cut_short_anywhere_says_so():
    link, bob = link_of(sender()), Player()
    for length in range(len("#friend"), len(link)):
        assert "cut short" in bob.open(link[:length]).read(), link[:length]
    for tail in ".", ").", "%20See%20you":
        assert bob.open(link + tail).control("Play these cards")


def test_a_link_of_a_seed_offers_its_cards_by_your_own_rules_and_spares_a_game_in_progress():
    bob = keep(Player("#help"), other := solo_game("b1", 0, "other", HOST))
    bob.open("#game?seed=abc&dealer=them&level=beginner&target=61").open("#settings")
    bob.app.send(ChangeSetting("muggins", "off"))
    bob.back()
    assert "Six-card to 61. You against Muggins (Beginner). Muggins deals first." in bob.read()
    assert "stays in Past games" in bob.read("offer")
    assert bob.control("Back to my game").attrs["href"] == "#game?id=b1"
    new = game(bob.tap("Play these cards"))
    assert (new.terms.seed, new.terms.first_dealer) == ("abc", RIVAL)
    assert (new.terms.level, new.terms.rules) == ("beginner", Rules(muggins=False, target=61))
    assert table_games.get(bob.app.store, "b1").terms.seed == other.terms.seed


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#game?seed=A!", "A seed is"),
        ("#game?seed=abc&dealer=you", '"dealer" is me, them, third or fourth'),
        ("#game?seed=abc&level=easy", "The level is"),
        ("#game?seed=abc&target=0", "The target is"),
        ("#daily?day=2026-02-30", "Write the day as"),
        ("#daily?day=2026-12", "cut short"),
        ("#daily?day=2026-12-28", "before its day"),
    ],
)
def test_a_bad_link_names_its_cause(link, cause):
    assert cause in Player(link).read()


@pytest.mark.slow
@pytest.mark.usefixtures("quick_expert")
def test_the_daily_game_is_the_same_for_everyone_and_counts_once():
    ann, bob = Player("#help"), Player("#help", seed=5)
    for name, value in {"muggins": "off", "level": "expert", "short_game": "on"}.items():
        bob.app.send(ChangeSetting(name, value))
    assert label(ann) == "Daily cribbage"
    for player in ann, bob:
        player.open("#daily").tap("Play these cards")
    assert game(ann).game.deal.setup == game(bob).game.deal.setup
    assert (game(bob).terms.rules, game(bob).terms.level) == (STANDARD, "club")
    assert label(ann) == "Daily cribbage: unfinished"
    play(ann, 1).open("#daily")
    assert label(ann) == f"Daily cribbage: won {score(ann)}"
    assert "Play these cards" not in ann.read("offer")
    shared = ann.tap("Share my result").effects[-1]
    assert unsealed(shared.fragment) == "#daily?day=2026-12-25"
    assert shared.text.startswith(f"Muggins daily game, 2026-12-25: I won {score(ann)}")
    ann.app.send(FrameKey.SHARE)
    assert ann.effects[-1] == shared

    challenge = ann.tap("Challenge a friend").effects[-1].fragment
    assert score(ann) in compare(play(bob.open(challenge).tap("Carry on"), 2)).read("totals")

    yesterdays, ann.now = game(ann), ann.now + DAY
    assert label(ann) == "Daily cribbage"
    assert "Fri Won Sat Play" in ann.open("#daily").read("week")
    assert game(ann.tap("Play these cards")).game.deal.setup != yesterdays.game.deals[0].deal.setup
    late = Player("#help")
    late.now += 3 * DAY
    assert late.open(shared.fragment).read().startswith("The game for 25 December 2026")
    assert game(late.tap("Play these cards")).terms.seed == yesterdays.terms.seed


def test_only_the_games_on_those_cards_are_replayed(monkeypatch):
    ann = sender()
    link = link_of(friend_of(ann))
    for number in range(20):
        keep(ann, solo_game(f"g{number}", 0, f"other{number}", HOST))
    game_on_abc = next(g for g in table_games.every(ann.app.store) if g.terms.seed == "abc")
    store, terms = Store(ann.storage), game_on_abc.terms.shared
    assert table_games.INDEX.at_once(store) is None
    unindexed = friends.own(store, terms)
    finish(table_games.INDEX.read(store))
    table_games.INDEX.save(store)
    monkeypatch.delattr(Store, "mentions")
    assert (friends.own(store, terms), len(unindexed.games)) == (unindexed, 1)
    checked, read = [], table_games.read_words
    monkeypatch.setattr(
        table_games,
        "read_words",
        lambda terms, words: checked.append(terms.packs.seed) or read(terms, words),
    )
    Player(link, ann.storage).tap("Compare our games").view()
    assert set(checked) - {"other19"} == {"abc"}  # the other is the game in progress
