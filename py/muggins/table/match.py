"""How one game at the table leads to the next."""

from dataclasses import replace

from .game import TableGame
from .terms import TableTerms, dealer_by_cut

SHORT_GAME = 61


def _at_the_same_table(last: TableTerms, new: TableTerms) -> TableTerms:
    """Return the new terms with the last game's form and players.

    A person who plays alone takes today's way of counting, as they take today's house rules.
    """
    terms = new._replace(rules=replace(new.rules, game=last.rules.game), players=last.players)
    if last.is_alone and new.is_alone:
        return terms.with_counting(new.counting).with_miscounts(new.miscounts)
    return terms


def _next_dealers(last: TableGame, rule: str) -> list[int]:
    """Return the players who may deal first. If there are several, they cut for it."""
    terms, scores = last.game.terms, last.game.scores
    everyone = range(len(terms.players))
    if rule == "turns":
        return [terms.first_pone]
    return [one for one in everyone if rule == "cut" or scores[terms.side_of(one)] == min(scores)]


def rematch(last: TableGame, new: TableGame) -> TableGame:
    """Make a new game, which has a fresh seed and today's terms, the next one of a match.

    The form and the players stay the same. So does a target that today's terms could not give.
    """
    terms, was = _at_the_same_table(last.terms, new.terms), last.terms.rules
    rules = terms.rules
    if was.game != new.terms.rules.game or was.game_hole not in (SHORT_GAME, was.form.target):
        rules = replace(rules, target=was.target)
    dealers = _next_dealers(last, rules.next_dealer)
    dealer = dealers[dealer_by_cut(terms.seed, len(dealers))]
    begun = TableGame.begin(new.id, new.started, terms._replace(rules=rules, first_dealer=dealer))
    was_cut = rules.next_dealer == "cut"
    return replace(begun, match=last.sheet.match_points, was_cut=was_cut, sharing=last.sharing)


def other_seat(last: TableGame, new: TableGame) -> TableGame:
    """Give a new game the last one's cards, with each player holding those from their left."""
    terms = _at_the_same_table(last.terms, new.terms)
    terms = terms._replace(
        seed=last.terms.seed,
        first_dealer=(last.terms.first_dealer - 1) % len(terms.players),
        rules=replace(terms.rules, target=last.terms.rules.game_hole),
    )
    begun = TableGame.begin(new.id, new.started, terms).begun_after([last])
    return replace(begun, sharing=last.sharing)
