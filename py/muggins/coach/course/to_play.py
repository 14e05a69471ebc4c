"""The lessons that take someone from nothing to a first game."""

from muggins.coach.themes import Theme

from .steps import Ask, Find, Lesson, LessonStep, Peg, Scene, Total

_RIGHT = ""

CARDS = Lesson(
    "cards",
    "The cards and the goal",
    (
        LessonStep(
            "Cribbage is a race to 121 points, kept with pegs on a board. "
            "You score with cards that add up to 15, match, or make a row.",
            Scene("5H 5S 6D 7C JD"),
        ),
        LessonStep(
            "An ace is worth 1, and a number card its number. A jack, queen or king is worth 10.",
            Scene("AS 4D 10C JH QS KD"),
        ),
        Ask(
            "What do these two add up to?",
            Scene("AS KD"),
            "The ace is 1, and the king 10.",
            lit="AS KD",
            answers={"11": _RIGHT, "14": "A king is worth 10.", "21": "An ace is always worth 1."},
        ),
        Ask(
            "And these three?",
            Scene("2C 3H QS"),
            "Suits make no difference to the sum.",
            lit="QS",
            answers={"5": "The queen counts too.", "15": _RIGHT, "17": "A queen is worth 10."},
        ),
        LessonStep(
            "Each deal has three parts. You throw two of your six cards, you lay the other four "
            "in turn, and then you count their points.",
            Scene("2C 4D 7H 9D QC KS"),
        ),
        LessonStep(
            "The four that you keep are your hand. One more card, the cut, is turned up from "
            "the pack. It counts with your hand, as a fifth card.",
            Scene("2C 7H 9D KS", "8S"),
            lit="8S",
        ),
    ),
)

FIFTEENS = Lesson(
    "fifteens",
    "Fifteens",
    (
        Find(
            "Cards that add up to exactly 15 score 2. Tap two cards that do.",
            Scene("2C 7H 8D QS", "KH"),
            "That is said as “fifteen two”.",
            kind="fifteen",
        ),
        Find(
            "A fifteen can have any number of cards, and the cut may be one. Find this one.",
            Scene("2C 7H 9D KS", "3S"),
            kind="fifteen",
        ),
        Find(
            "A card can be used again in another fifteen. Find both, one at a time.",
            Scene("2C 5H JD KS", "7S"),
            "Each scores 2: “fifteen two, fifteen four”.",
            kind="fifteen",
        ),
        Total(
            "Each fifteen is 2 points. What is this hand worth?",
            Scene("5D 7C 8H QS", "KH"),
            tempting={3: "There are three fifteens, and each is worth 2."},
            points=6,
        ),
        Total(
            "And this one? Look for longer fifteens too.",
            Scene("AC 4D 6H 9S", "QD"),
            points=4,
            tempting={2: "There is a fifteen of three cards too."},
        ),
        Total(
            "And this?",
            Scene("2C 4D 8H 10S", "QD"),
            "It happens to everyone. Players call it “nineteen”, a score that no hand can make.",
            points=0,
        ),
    ),
)

RUNS = Lesson(
    "runs",
    "Pairs and runs",
    (
        Find(
            "Two cards of one rank, such as two sixes, are a pair and score 2. Find the pair.",
            Scene("4C 10H QS KD", "4H"),
            "A ten and a king are both worth 10, but they are no pair.",
            kind="pair",
        ),
        Find(
            "Three alike make more pairs than you might think. Find them all.",
            Scene("4C 4D 4H QS", "9S"),
            "So three alike score 6.",
            kind="pair",
            points=6,
        ),
        Find(
            "The ranks go A, 2 to 10, J, Q, K. Three or more in a row, in any suits, are a run. "
            "Find it.",
            Scene("2C 9D 10H JS", "KD"),
            "A run scores 1 for each card.",
            kind="run",
        ),
        Find(
            "With a pair in it, a run counts twice. Find both runs.",
            Scene("9C 10D 10H JS", "2D"),
            "Two runs and the pair are a “double run”, worth 8.",
            kind="run",
            points=8,
        ),
        Total(
            "Count the fifteens, then the runs and pairs. What is this worth?",
            Scene("6C 7D 8H KS", "KD"),
            "Players say the total so far.",
            points=7,
        ),
        Total(
            "And this?",
            Scene("3C 3D 4H 5S", "9D"),
            points=12,
            tempting={9: "Each 3 makes a run of its own."},
        ),
    ),
    (Theme.RUN_OR_FLUSH,),
)

FLUSH = Lesson(
    "flush",
    "Flush and nobs",
    (
        Find(
            "If the four cards in your hand are all of one suit, that is a flush. Tap them.",
            Scene("2H 4H 8H QH", "10S"),
            "It scores 4.",
            kind="flush",
            points=4,
        ),
        Total(
            "If the cut matches too, it adds 1. What is this worth?",
            Scene("2D 4D 8D QD", "10D"),
            tempting={4: "The cut is a diamond too, so the flush has five cards."},
            points=5,
        ),
        Ask(
            "Is this a flush?",
            Scene("2C 4C 8C QH", "10C"),
            "The cut cannot make up for a card in the hand.",
            lit="QH",
            answers={"Yes": "The Q♥ is in the hand, and is no club.", "No": _RIGHT},
        ),
        Find(
            "A jack in your hand of the cut's suit is called nobs, and scores 1. Tap it.",
            Scene("2C 8D JH JS", "4S"),
            "It is the point that is most often missed.",
            kind="nobs",
        ),
        Total(
            "A hand scores in no other way. Count this.",
            Scene("2C 5D 9H JS", "2S"),
            points=5,
            tempting={4: "The jack is of the cut's suit: 1 for nobs."},
        ),
        Total(
            "And this?",
            Scene("2H 7H 8H JH", "QH"),
            points=8,
            tempting={7: "The cut adds 1 to the flush, and makes nobs."},
        ),
    ),
)

CRIB = Lesson(
    "crib",
    "The crib",
    (
        LessonStep(
            "You are dealt six cards, and throw two of them face down. So does your opponent.",
            Scene("5C 5D JH QS 2D 8C"),
            lit="2D 8C",
        ),
        LessonStep(
            "Those four cards are the crib: an extra hand, which the dealer scores. "
            "You take turns to deal.",
            Scene("2D 8C 7H KS"),
        ),
        Ask(
            "You throw before the cut, so keep what scores already. Which two go?",
            Scene("2D 5C 5D 8C JH QS"),
            "That keeps four fifteens and a pair.",
            lit="5C 5D JH QS",
            answers={
                "2 and 8": _RIGHT,
                "The fives": "Each 5 makes a fifteen with the jack, and with the queen.",
                "J and Q": "Each of them makes a fifteen with either 5.",
            },
        ),
        Total(
            "The crib is counted with the cut, like a hand. What is this one worth?",
            Scene("2D 7H 8C KS", "KD", crib=True),
            points=4,
        ),
        Total(
            "There is one difference: a crib's flush needs the cut to match too. Count this crib.",
            Scene("2H 4H 8H QH", "QS", crib=True),
            tempting={6: "The cut is a spade, so this crib has no flush."},
            points=2,
        ),
        Ask(
            "Your opponent has dealt. Who scores the two cards that you throw?",
            Scene("5C 5D"),
            "So throw them poor cards, and keep the good ones for your own crib.",
            answers={"You": "The crib always belongs to the dealer.", "Your opponent": _RIGHT},
        ),
    ),
)

HEELS = Lesson(
    "heels",
    "The cut and his heels",
    (
        Total(
            "The cut comes once both have thrown. With this one, what is your hand worth?",
            Scene("4C 4D 6H QS", "9S"),
            points=4,
        ),
        Total(
            "The cut can change everything. Count the same hand now.",
            Scene("4C 4D 6H QS", "5S"),
            points=14,
        ),
        LessonStep(
            "If the cut is a jack, the dealer pegs 2 at once. That is called his heels.",
            Scene("2C 4D 8H KS", "JD"),
            lit="JD",
        ),
        Ask(
            "Your opponent dealt, and the cut is this jack. Who pegs?",
            Scene("2C 4D 8H KS", "JD"),
            "The 2 is pegged before any card is laid.",
            lit="JD",
            answers={
                "You": "His heels is always the dealer's.",
                "The dealer": _RIGHT,
                "Both": "Both hands count the jack later, but only the dealer pegs now.",
            },
        ),
        Total(
            "When hands are counted, a cut jack is an ordinary card, and never nobs. Count this.",
            Scene("2C 5D 9H KS", "JD"),
            tempting={
                5: "Nobs is a jack in the hand, and this one is the cut.",
                6: "His heels was pegged at the cut, and is not counted again.",
            },
            points=4,
        ),
    ),
)

PLAY = Lesson(
    "play",
    "The play",
    (
        LessonStep(
            "The play comes before hands are scored. You take turns to lay a card, and their sum "
            "is the count. Pone, who did not deal, leads off.",
            Scene("2C 9D KH", played="4H 6S"),
        ),
        Peg(
            "Whoever makes the count exactly 15 pegs 2. Tap the card that does.",
            Scene("2C 5D 8H KS", played="7C", dealer=True),
            points=2,
        ),
        Peg(
            "A card that pairs the last one pegs 2 as well. Tap it.",
            Scene("3C 9D QH", played="8S 9C"),
            points=2,
        ),
        Total(
            "A third card alike makes three pairs. What does the last 4 peg?",
            Scene(played="4C 4D 4H"),
            points=6,
        ),
        Peg(
            "Three or more ranks in a row, in any order, peg 1 each. Make a run.",
            Scene("2C 8D KH", played="9S 7C"),
            points=3,
        ),
        Total("Points add up. What does the 5 peg?", Scene(played="4C 6D 5H"), points=5),
        Total("And this 7?", Scene(played="7C 2D 7H"), points=0),
    ),
    (Theme.TAKING,),
)

GO = Lesson(
    "go",
    "Go and 31",
    (
        Peg(
            "The count may never pass 31, and making exactly 31 pegs 2. Do it.",
            Scene("2C 6D 9H", played="KS 5C QD", dealer=True),
            "The count then starts again from nothing.",
            points=2,
        ),
        Peg(
            "If none of your cards fits, you say go. What now?",
            Scene("7C 9D KH", played="QS 6C JD", dealer=True),
            "Your opponent now lays whatever still fits.",
        ),
        Peg(
            "You may say go only when nothing fits. What now?",
            Scene("3C 9D KH", played="QS 6C JD", dealer=True),
            "But it fits, so you must lay it.",
            points=0,
        ),
        Total(
            "When nobody can play, whoever laid the last card pegs 1. What does your jack peg?",
            Scene(played="QS 8C JD go go"),
            "The other player then starts a new count, with the cards that are left.",
            points=1,
        ),
        Total(
            "The very last card of all pegs 1 too. What does this 2 peg?",
            Scene(played="KS 10H QD go go 7H 10C 5D 6S 2H"),
            points=1,
        ),
        Ask(
            "Your card makes exactly 31. Do you peg 1 for the go as well?",
            Scene(played="KS 5C QD 6H", dealer=True),
            "It is 2 for 31, or 1 for a go, but never both.",
            points=2,
            answers={"Yes": "The 2 for 31 takes the place of the 1 for the go.", "No": _RIGHT},
        ),
    ),
    (Theme.LOW_CARDS,),
)

ORDER = Lesson(
    "order",
    "Who counts first",
    (
        LessonStep(
            "After the play, each player takes back their four cards and counts them. "
            "Pone counts first, then the dealer, and the crib comes last.",
            Scene("3C 7D 8H 9S", "2D"),
        ),
        Total("You are pone, so you go first. Count this.", Scene("3C 7D 8H 9S", "2D"), points=5),
        Ask(
            "The game ends the moment that anyone reaches 121. You are pone with 5 points in "
            "hand, and the dealer has 20. Who wins?",
            Scene("3C 7D 8H 9S", "2D", scores=(117, 119)),
            "You reach 121 first, and their hand is never counted.",
            points=5,
            answers={"You": _RIGHT, "The dealer": "They would finish higher, but you count first."},
        ),
        Ask(
            "The dealer needs 2 and makes 15 in the play. Can your hand still win the game?",
            Scene(played="7D 8C", scores=(117, 119)),
            "Every point is pegged as it is made, and the play comes before the hands.",
            points=2,
            answers={"Yes": "They have reached 121, so the game is over.", "No": _RIGHT},
        ),
        LessonStep(
            "If nobody has reached 121, the other player deals and has the next crib. "
            "A game takes about nine deals.",
            Scene("AC 3D 6H 9S JC KD"),
        ),
    ),
)

MUGGINS = Lesson(
    "muggins",
    "Muggins",
    (
        LessonStep(
            "At a real table you count your own hand aloud. If you miss points, "
            "your opponent may call “Muggins!” and peg them instead.",
            Scene("2C 5D 9H JS", "4S"),
        ),
        Total(
            "Your opponent says 4 for this hand. What is it really worth?",
            Scene("2C 5D 9H JS", "4S"),
            tempting={4: "You have both missed the jack of the cut's suit."},
            points=5,
        ),
        Ask(
            "They pegged 4, and it is worth 5. What do you get for calling muggins?",
            Scene("2C 5D 9H JS", "4S"),
            "They keep their 4, and you peg the nobs that they missed.",
            lit="JS",
            points=5,
            answers={
                "1": _RIGHT,
                "4": "They keep what they counted.",
                "5": "You get only what was missed.",
            },
        ),
        Total(
            "Now they say 6 for this. What is it worth?",
            Scene("9C 9D 10H JS", "AD"),
            "You peg the 2 that they missed.",
            tempting={6: "That is the two runs. You have both missed the pair."},
            points=8,
        ),
        LessonStep(
            "Count in the same order each time: fifteens, runs and pairs, flush, nobs. "
            "In a guided game, the counting is done for you.",
            Scene("5C 5D 5H JS", "5S"),
        ),
    ),
    (Theme.COUNTING,),
)

TO_PLAY = (CARDS, FIFTEENS, RUNS, FLUSH, CRIB, HEELS, PLAY, GO, ORDER, MUGGINS)
