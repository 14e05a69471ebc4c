"""The Help screen: the rules in short, and a key to the shorthand."""

from muggins.ui.british import VERBATIM
from muggins.ui.routes.to.lessons import LessonsRoute
from muggins.ui.routes.to.plain import SettingsRoute
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.controls import fold, link, note, panel
from muggins.ui.widgets.glossary import BRITISH_NAMES, MEANINGS, glossed

from . import the_game

Terms = dict[str, str]

_SCREENS: Terms = {
    "Count": "Tap in a hand and the cut. Each combination is shown, and They said rules on "
    "the score that was declared. Leave a card out for the odds. The play, at the top, referees "
    "the pegging card by card.",
    "Advice": "Tap in your deal for the best throw. Peg this hand then follows you into the play, "
    "and says which card to lay. It does so in every form of the game.",
    "Board": "For a game with real cards. It follows the deal, and says what is next. Doubt a "
    "score recounts it, and pegs the ruling. Club nights and matches have score cards.",
    "Play": "A whole game against Muggins, at three levels. It can teach you the game, coach you, "
    "or leave the counting to you. Afterwards, its review tells the luck from your mistakes.",
    "Learn": "Lessons from the first fifteen to board position, and drills in what you miss.",
}
_FORMULAS: Terms = {
    "Pairs": "n cards alike score n × (n − 1): two score 2, three 6 and four 12.",
    "Runs": "Length × the number of cards of each rank. 4 4 5 6 6 is 3 × 2 × 1 × 2 = 12.",
    "Multiple runs, with their pairs": "A double run is 8, a double run of four 10, "
    "a triple run 15, and a double double run 16.",
}
_MISSED: Terms = {
    "One fifteen": "Above all of three or more cards, such as 7 + 6 + A + A.",
    "Nobs": "Look for a jack before you peg.",
    "The pair inside a double run": "3 3 4 5 is 8, not 6.",
    "Three alike": "That is three pairs: 6, not 2.",
    "A flush, or its fifth card": "Check the suits last, and then the cut.",
    "A flush in the crib": "Under the usual rules, it is an overcount unless the cut matches.",
}
_RULINGS: Terms = {
    "Muggins (ACC 10.1–10.3)": "If agreed beforehand, the opponent may claim points missed in the "
    "play, the hand or the crib, once the short peg is released. His heels cannot be claimed.",
    "At the game hole (ACC 8.3, 10.4.a)": "A short peg stands, even when the true count would "
    "have gone out. Muggins is worth only the holes that were left to peg.",
    "Naming a number (ACC 10.4.a)": "The caller gets that number or the true shortfall, whichever "
    "is less. If the count was exactly right, the accused gets it.",
    "False claim of game (ACC 8.4.b)": "The peg is corrected, the opponent scores the overclaim "
    "up to the game hole, and the offender goes back 15.",
    "Overcount (the usual remedy)": "The peg goes back, and the opponent scores the excess.",
    "Renege (the usual remedy)": "After a go by someone who could play, the later cards and points "
    "are undone. The opponent scores 2 for each card held that could have been played.",
}
# By the name of each setting. The form, the target and muggins have their own parts of Help.
HOUSE_RULES_EXPLAINED = {
    "give_back": ("Giving back", "With muggins off, the owner of missed points pegs them."),
    "four_card_crib_flush": (
        "Four-card crib flush",
        "A crib scores its flush without the cut, as a hand does.",
    ),
    "overcount": (
        "An overcount",
        "The opponent scores a flat 2, or nothing, in place of the excess.",
    ),
    "no_heels_from": (
        "No heels near the end",
        "A dealer on a given hole or past it, often 115 or 119, pegs nothing for a cut jack.",
    ),
    "renege": (
        "A renege",
        "The opponent scores a flat 2, or nothing, however many cards could have been played.",
    ),
    "next_dealer": (
        "The next game",
        "The loser usually has the first crib. It can go by turns, or by a cut.",
    ),
    "scoring": (
        "Game points",
        "A win, a skunk and a double skunk are worth 1/2/3 or 1/2/4 at home, 2/3/3 in the ACC, "
        "and 1/1/1 in British leagues.",
    ),
}
_SHORTHAND: Terms = {
    "5H 10d Td J♠": "A rank, then a suit if it matters: C, D, H or S. Words work too.",
    "555J | 5": "The cut comes after a bar, or simply last. Spaces are optional.",
    "5 5 ? ?": "A question mark is an unknown card, and brings up the odds.",
    "6 7 8 9 go A": "The play, in the order laid. A slash or a bar ends a count.",
    "8 (15-2)": "In the play: the count was 15, and 2 were pegged. Or write 8 (15 for 2).",
    "15×3 = 6": "Three fifteens, for 6 points.",
    "pair ×3 = 6": "Three pairs, for 6 points.",
    "run of 3 ×2 = 6": "Two runs of three cards, for 6 points.",
}


def _terms(terms: Terms) -> Node:
    return h("dl", [(h("dt", term), h("dd", meaning)) for term, meaning in terms.items()])


def _glossary() -> Node:
    def both_names(word: str) -> str:
        return f"{word} (in Britain, {BRITISH_NAMES[word]})" if word in BRITISH_NAMES else word

    return h(
        "dl",
        [
            (h(f"dt.{VERBATIM}", both_names(word)), h("dd", meaning))
            for word, meaning in MEANINGS.items()
        ],
    )


def view(model: None, context: Context) -> Node:
    rules = context.rules
    source = h(
        "a",
        "American Cribbage Congress",
        href="https://www.cribbage.org/",
        rel="noreferrer",
        target="_blank",
    )
    return h(
        "div#help-screen.columns",
        h(
            "div.stack",
            panel(
                "How a game goes",
                note(f"{rules.form.title}, to {rules.game_hole}."),
                h("ol.steps", [h("li", glossed(step, most=3)) for step in the_game.steps(rules)]),
                link("Learn it step by step", LessonsRoute()),
            ),
            panel("Using Muggins", _terms(_SCREENS)),
            panel("Counting a hand", _terms(the_game.show(rules))),
        ),
        h(
            "div.stack",
            fold("Pair and run formulas", _terms(_FORMULAS)),
            fold("Commonly missed", _terms(_MISSED)),
            fold("The play", _terms(the_game.play(rules))),
            fold("Muggins and penalties", _terms(_RULINGS)),
            fold(
                "House rules",
                _terms(dict(HOUSE_RULES_EXPLAINED.values())),
                link("Choose them in Settings", SettingsRoute()),
            ),
            fold("Glossary", _glossary()),
            fold("Shorthand", _terms(_SHORTHAND)),
            note(["The rules are the tournament rules of the ", source, " (ACC), 2010 edition."]),
            note(
                "Muggins sends nothing that you enter anywhere. If you turn speech on, the phone's "
                "own voice is given the counts, with no names, and on Android it may go online."
            ),
            note(
                "On an iPhone, a link in a message opens in Safari, and never in the Home Screen "
                'app. To open it there, copy it, and paste it into "Open a link" in Play.'
            ),
            h(
                "div.row.site-only.browser-only",  # a Home Screen app has no way back from a file
                h("a.button", "Download as one file", href="muggins.html", download=True),
                h("a.button", "Licences", href="licences.txt"),
            ),
            h("p.note.app-only", "For the licences, open Help in a browser."),
        ),
    )
