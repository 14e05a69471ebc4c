"""The lessons that make a sound club player."""

from muggins.coach.themes import Theme

from .steps import Ask, Choose, Lesson, LessonStep, Scene

_RIGHT = ""
_SKUNKS_COUNT = "1/2/3"

YOUR_CRIB = Lesson(
    "yourcrib",
    "Throwing to your crib",
    (
        Choose(
            "First find the four cards that score most together. Throw the other two.",
            Scene("5D 7C 8H 8S 9D JS", dealer=True),
            "The double run stays whole, and your crib starts with a fifteen.",
            best="5D JS",
        ),
        Choose(
            "Points in your own crib are as good as points in your hand. Fives do best there.",
            Scene("5C 5H 7D 8S 9C 9H", dealer=True),
            "Sixteen cards in the pack are worth 10, and each makes 15 with a 5.",
            best="5C 5H",
        ),
        Choose(
            "Two cards that add up to 5 do nearly the same job.",
            Scene("2C 3D 9S 10H JC JD", dealer=True),
            "They are next to each other too, so they may start a run.",
            best="2C 3D",
        ),
        Choose(
            "Look for a split that scores on both sides.",
            Scene("AS 4D 7H 8C KD KS", dealer=True),
            "Both parts have fifteens, and a 6 or 9 would give your crib a run.",
            best="7H 8C",
        ),
        Choose(
            "One more. A pair is safe in your own crib.",
            Scene("2H 2S 6D 7C 8H 9S", dealer=True),
            "Cards in a row gain from many cuts, so keep them together.",
            best="2H 2S",
        ),
    ),
    (Theme.POINTS_IN_HAND, Theme.CUTS, Theme.FEEDING),
)

THEIR_CRIB = Lesson(
    "theircrib",
    "Throwing to theirs",
    (
        Ask(
            "Now the crib is your opponent's. Which of these would help it least?",
            Scene("5C 7D 8H 9S KD"),
            "Cards that are far apart seldom make a run, and a king has ranks on only one side.",
            lit="9S KD",
            answers={
                "5 and K": "That is a fifteen already.",
                "7 and 8": "That is a fifteen, and two thirds of a run.",
                "9 and K": _RIGHT,
            },
        ),
        Choose(
            "Keep your points, and give them cards that are far apart.",
            Scene("4C 5D 6H 6S 9C KD"),
            "That is about the least that a crib can be given.",
            best="9C KD",
        ),
        Choose(
            "Hold on to a 5 if you possibly can.",
            Scene("5H 7C 8D 8S 10C KH"),
            "A 5 brings any crib at least 2, whatever joins it.",
            best="10C KH",
        ),
        Choose(
            "Do not wreck your hand to starve theirs.",
            Scene("2C 5H 9D JS QC KD"),
            "A king is a safe throw, but here it is part of your run.",
            best="2C 9D",
        ),
        Choose(
            "Sometimes it pays to keep fewer points, and give them less.",
            Scene("5C 5H 6D 7S QD KC"),
            "The 6 and 7 would feed their crib, and in your hand they gain from many cuts.",
            best="QD KC",
        ),
    ),
    (Theme.STARVING,),
)

LEADS = Lesson(
    "leads",
    "Leads",
    (
        Ask(
            "You lay the first card. Which is the most dangerous lead?",
            Scene("4C 5D 9H KS", played=""),
            "Nearly a third of the pack is worth 10, and makes 15 with it.",
            lit="5D",
            answers={
                "The 4": "No card makes 15 with a 4.",
                "The 5": _RIGHT,
                "The king": "It takes a 5 to make 15, and there are only four.",
            },
        ),
        Choose(
            "Nobody can make 15 on a card below 5. Lead.",
            Scene("AC 4D 10H QS", played=""),
            "And if they answer with a ten-card, your other low card makes 15.",
            best="4D",
        ),
        Choose(
            "A lead from a pair is better still.",
            Scene("3C 3D 8H QS", played=""),
            "If they pair it, your other 3 makes three alike.",
            best="3C",
        ),
        Choose(
            "With no low card, lead one that you can answer.",
            Scene("5C 9D 10H KS", played=""),
            "If they make 15 with a 5, you pair it.",
            best="KS",
        ),
    ),
    (Theme.LEAD,),
)

REPLIES = Lesson(
    "replies",
    "Replies and traps",
    (
        Choose(
            "As a rule, take the points that are offered.",
            Scene("5C 7D 9H KS", played="QD", dealer=True),
            "Two now are worth the risk of a pair.",
            best="5C",
        ),
        Choose(
            "Avoid leaving the count at 5 or 21, where any ten-card scores.",
            Scene("2H 6S 9C", played="KD 5H"),
            "The 6 would have made 21, and any ten-card 31.",
            best="2H",
        ),
        Choose(
            "A card within two ranks of theirs offers a run. Keep your distance.",
            Scene("3C 5D 6H QS", played="4D", dealer=True),
            "No card makes a run with a 4 and a queen. You also keep your low cards for later.",
            best="QS",
        ),
        Choose(
            "A pair invites three alike. It is a trap when you hold the fourth.",
            Scene("7H 7S 9C KD", played="7D", dealer=True),
            "If they lay the last 7, you make four alike.",
            best="7H",
        ),
        Choose(
            "Without that cover, a small score can cost more than it brings.",
            Scene("2C 9D 10H KS", played="9S", dealer=True),
            "It is close, but players often lead from a pair, and a third 9 would peg 6.",
            best="KS",
        ),
    ),
    (Theme.FIVE_OR_21, Theme.OFFERING, Theme.TRAP, Theme.DECLINING),
)

LAST_DEAL = Lesson(
    "lastdeal",
    "The last deal",
    (
        Choose(
            "You need 10 to reach 121, or “go out”, and you count first. "
            "Their crib will not matter, so keep what is sure.",
            Scene("5C 5H 6D 7S QD KC", scores=(111, 118)),
            "This hand gets there with any cut. Earlier in a game, you would not give them 6-7.",
            best="6D 7S",
        ),
        Choose(
            "The same idea: you need 8.",
            Scene("3H 4C 5D 5S 7C 8D", scores=(113, 110)),
            "You are out before the crib is counted.",
            best="7C 8D",
        ),
        Choose(
            "Now they count first, and need only 5. You must peg your 3 in the play.",
            Scene("AC 2D 4H 9S QC KD", dealer=True, scores=(118, 116)),
            "Low cards of different ranks get the most gos and pairs.",
            best="QC KD",
        ),
        Choose(
            "They need 6. Give them no card that wins on the spot.",
            Scene("2C 8D 9H KS", played="8S", dealer=True, scores=(112, 115)),
            "After a pair, a third 8 would have pegged them out.",
            best="KS",
        ),
    ),
    (Theme.COUNTING_OUT, Theme.PEGGING_OUT, Theme.PEGGING_HAND),
)

SKUNKS = Lesson(
    "skunks",
    "Skunks",
    (
        LessonStep(
            "A loser who has not reached 91 is skunked, and the game often counts double. "
            "The line on the board marks the place.",
            Scene(scores=(88, 121)),
        ),
        Ask(
            "The dealer will almost surely go out in this deal. What is there left to play for?",
            Scene(scores=(83, 112)),
            "Play as if the game ended at 91.",
            answers={
                "Reaching 91": _RIGHT,
                "Reaching 121": "That is 38 away, and pone averages 10.",
            },
        ),
        Choose(
            "You need 8 to pass the line, and you count first. Make sure of them.",
            Scene("3H 4C 5D 5S 7C 8D", scores=(83, 111), scoring=_SKUNKS_COUNT),
            "Their crib gets a fifteen, but the game is all but lost anyway.",
            best="7C 8D",
        ),
        Choose(
            "Now you need 10.",
            Scene("5C 5H 6D 7S QD KC", scores=(81, 112), scoring=_SKUNKS_COUNT),
            "No cut can leave this hand short.",
            best="6D 7S",
        ),
        Choose(
            "Here you are the one in front. Peg out before they count, and they are skunked.",
            Scene("2C 5D 9H KS", played="QD", dealer=True, scores=(119, 86), scoring=_SKUNKS_COUNT),
            "Their hand is never counted.",
            best="5D",
        ),
    ),
    (Theme.SKUNK,),
)

POSITION = Lesson(
    "position",
    "Board position",
    (
        LessonStep(
            "In one deal, the dealer averages 16 points and pone 10. So the pegs tell you who is "
            "on course to go out first.",
            Scene(scores=(70, 60), dealer=True),
        ),
        Ask(
            "Dealing from 96, you expect 16, and then 10 with first count. Is that enough?",
            Scene(scores=(96, 88), dealer=True),
            "That is why 96 is a par hole. Counting back by 26, so are 70, 44 and 18.",
            answers={"Yes, just": _RIGHT, "No": "96, 16 and 10 make 122."},
        ),
        Ask(
            "You deal from 62, and par is 70. They will deal next from well past it. "
            "How should you play?",
            Scene(scores=(62, 72), dealer=True),
            "That is playing on. Past par, you play off, and give little away.",
            answers={
                "Take risks for points": _RIGHT,
                "Keep the scoring low": "You are 8 short of par, and they are too far on to hold.",
            },
        ),
        Choose(
            "You dealt from 100, but this poor hand will leave you short. Play on.",
            Scene("3C 8D JH KS", played="7S", dealer=True, scores=(100, 92)),
            "They may answer with a run, but you need the points more than they do.",
            best="8D",
        ),
        Choose(
            "The same cards, but they need 13 and count first. Play off.",
            Scene("3C 8D JH KS", played="7S", dealer=True, scores=(112, 108)),
            "The 3 that a run would give them matters more than your 2.",
            best="KS",
        ),
    ),
    (Theme.PAR,),
)

TO_PLAY_WELL = (YOUR_CRIB, THEIR_CRIB, LEADS, REPLIES, LAST_DEAL, SKUNKS, POSITION)
