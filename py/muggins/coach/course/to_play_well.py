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
            best="5 J",
            hint="Four of these cards score more than that. Look for a double run.",
            tempting={"8 8": "That pair is worth more in your hand, where it doubles the run."},
        ),
        Choose(
            "Points in your own crib are as good as points in your hand. "
            "Fives do best there, so give it all that you have.",
            Scene("5C 5H 7D 8S 9C 9H", dealer=True),
            "Sixteen cards in the pack are worth 10, and each makes 15 with a 5.",
            best="5 5",
            hint="Your crib would like both fives, and your hand scores well without them.",
            tempting={
                "9 9": "Fives gain more in a crib than nines do, and the nines double your run."
            },
        ),
        Choose(
            "Two cards that add up to 5 do nearly the same job as a 5. Throw two that do.",
            Scene("2C 3D 9S 10H JC JD", dealer=True),
            "They are next to each other too, so they may start a run.",
            best="2 3",
            hint="Those two do not add up to 5. Two that do will make 15 with any ten-card.",
        ),
        Choose(
            "Look for a split that puts a fifteen in your hand, and another in your crib.",
            Scene("AS 4D 7H 8C KD KS", dealer=True),
            "A 6 or 9 would give your crib a run.",
            best="7 8",
            hint="Those two do not make 15, so your crib starts without one.",
            tempting={
                "K K": "The kings are a pair, but no fifteen. In your "
                "hand, each makes 15 with A-4.",
                "A 4": "A-4 needs a ten-card to make 15, and you have kept the kings.",
            },
        ),
        Choose(
            "One more. A pair is safe in your own crib, so throw it.",
            Scene("2H 2S 6D 7C 8H 9S", dealer=True),
            "Cards in a row gain from many cuts, so keep them together.",
            best="2 2",
            hint="That breaks up 6-7-8-9. The pair scores just as much in your crib.",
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
            best="9 K",
            hint="That breaks up 4-5-6-6, which is worth 12.",
            tempting={
                "4 K": "They are far apart, but the 4 is part of your double run.",
                "6 K": "They are far apart, but the second 6 doubles your run.",
            },
        ),
        Choose(
            "Hold on to a 5 if you possibly can. Keep this one, with as many points as you can.",
            Scene("5H 7C 8D 8S 10C KH"),
            "A 5 brings any crib at least 2, whatever joins it.",
            best="10 K",
            hint="Keep the 5 out of their crib, and keep the pair and its two fifteens with it.",
            tempting={
                "5 K": "That keeps your pair, but any ten-card makes 15 with the 5 in their crib.",
                "5 10": "That keeps your pair, but it hands them a fifteen.",
            },
        ),
        Choose(
            "Do not wreck your hand to starve theirs. Keep the four that score most.",
            Scene("2C 5H 9D JS QC KD"),
            "A king is a safe throw, but here it is part of your run.",
            best="2 9",
            hint="That breaks up 5-J-Q-K, which is worth 9.",
            tempting={"9 K": "9-K gives them little, but it costs you a run and a fifteen."},
        ),
        Choose(
            "Sometimes it pays to keep fewer points, and give them less. Give up just 2 here.",
            Scene("5C 5H 6D 7S QD KC"),
            "The 6 and 7 would feed their crib, and in your hand they gain from many cuts.",
            best="Q K",
            hint="That gives up more than 2 points. Keep both fives, and a run.",
            tempting={
                "6 7": "That keeps the most, 10, but 6-7 is two thirds of a run for their crib."
            },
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
            "Nobody can make 15 on a card below 5. Lead one.",
            Scene("AC 4D 10H QS", played=""),
            "And if they answer with a ten-card, your other low card makes 15.",
            best="4",
            hint="That is worth 10, so a 5 makes 15 with it.",
            also={"A": "The 4 would do as well."},
        ),
        Choose(
            "A lead from a pair is better still. Make one.",
            Scene("3C 3D 8H QS", played=""),
            "If they pair it, your other 3 makes three alike.",
            best="3",
            hint="You have only one of those. If they pair it, you cannot make three alike.",
        ),
        Choose(
            "With no low card, lead so that you can pair any card that makes 15.",
            Scene("5C 9D 10H KS", played=""),
            "If they make 15 with a 5, you pair it.",
            best="K",
            hint="A 6 makes 15 with the 9, and you have no 6 to pair it.",
            also={"10": "The king would do as well."},
            tempting={
                "5": "Any ten-card makes 15 with the 5, and you cannot pair a jack or a queen."
            },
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
            best="5",
            hint="That pegs nothing, and one of your cards makes 15.",
        ),
        Choose(
            "Avoid leaving the count at 5 or 21, where any ten-card scores.",
            Scene("2H 6S 9C", played="KD 5H"),
            "The 6 would have made 21, and any ten-card 31.",
            best="2",
            hint="The 6 makes 21, and then any ten-card makes 31.",
            also={"9": "The 2 would do as well."},
        ),
        Choose(
            "A card within two ranks of theirs offers a run. Keep your distance.",
            Scene("3C 5D 6H QS", played="4D", dealer=True),
            "No card makes a run with a 4 and a queen. You also keep your low cards for later.",
            best="Q",
            hint="That is within two ranks of their 4, so one card makes a run with them.",
        ),
        Choose(
            "A pair invites three alike. It is a trap when you hold the fourth. Set it.",
            Scene("7H 7S 9C KD", played="7D", dealer=True),
            "If they lay the last 7, you make four alike.",
            best="7",
            hint="That sets no trap. You hold two 7s: one to pair with, and one to follow theirs.",
        ),
        Choose(
            "Without that cover, a pair can cost more than it brings. Let it go, and offer no run.",
            Scene("2C 9D 10H KS", played="9S", dealer=True),
            "Players often lead from a pair, and a third 9 would peg 6.",
            best="K",
            hint="The 10 is next to their 9, so an 8 or a jack makes a run.",
            also={"2": "The king is better still."},
            tempting={"9": "That pegs 2, but a third 9 pegs them 6, and you have no fourth."},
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
            best="6 7",
            hint="Some cuts leave that hand short. Keep four cards that are worth 10 already.",
            tempting={
                "Q K": "5-5-6-7 is worth only 8, and some cuts add "
                "nothing. You need 10 for certain."
            },
        ),
        Choose(
            "Now you need 8, and you count first. Keep what is sure.",
            Scene("3H 4C 5D 5S 7C 8D", scores=(113, 110)),
            "You are out before the crib is counted.",
            best="7 8",
            hint="Some cuts leave that hand short. Keep four cards that are worth 8 already.",
            tempting={
                "4 8": "3-5-5-7 is worth only 6, and some cuts add nothing. You need 8 for certain."
            },
        ),
        Choose(
            "Now they count first, and need only 5. You must peg your 3 in the play, "
            "so keep your lowest cards.",
            Scene("AC 2D 4H 9S QC KD", dealer=True, scores=(118, 116)),
            "Low cards of different ranks get the most gos and pairs.",
            best="Q K",
            hint="You have kept a ten-card, which often will not fit. Only the play can save you.",
        ),
        Choose(
            "They need 6. Give them no card that wins on the spot.",
            Scene("2C 8D 9H KS", played="8S", dealer=True, scores=(112, 115)),
            "After a pair, a third 8 would have pegged them out.",
            best="K",
            hint="That pegs 2, but a third 8 pegs them 6, and the game.",
            also={"2": "The king is safer still.", "9": "The king is safer, as it offers no run."},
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
            best="7 8",
            hint="Some cuts leave that hand short. Keep four cards that are worth 8 already.",
            tempting={
                "4 8": "3-5-5-7 is worth only 6, and some cuts add nothing. You need 8 for certain."
            },
        ),
        Choose(
            "Now you need 10 to pass the line. Make sure of them.",
            Scene("5C 5H 6D 7S QD KC", scores=(81, 112), scoring=_SKUNKS_COUNT),
            "No cut can leave this hand short.",
            best="6 7",
            hint="Some cuts leave that hand short. Keep four cards that are worth 10 already.",
            tempting={
                "Q K": "5-5-6-7 is worth only 8, and some cuts add "
                "nothing. You need 10 for certain."
            },
        ),
        Choose(
            "Here you are the one in front. Peg out before they count, and they are skunked.",
            Scene("2C 5D 9H KS", played="QD", dealer=True, scores=(119, 86), scoring=_SKUNKS_COUNT),
            "Their hand is never counted.",
            best="5",
            hint="That pegs nothing. You need only 2, and one of your cards makes 15.",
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
            "You dealt from 100, but this poor hand will leave you short. Play on: take points.",
            Scene("3C 8D JH KS", played="7S", dealer=True, scores=(100, 92)),
            "They may answer with a run, but you need the points more than they do.",
            best="8",
            hint="That pegs nothing. To play on is to take the points, and risk the reply.",
        ),
        Choose(
            "The same cards, but they need 13 and count first. Play off: offer no run or 15.",
            Scene("3C 8D JH KS", played="7S", dealer=True, scores=(112, 108)),
            "The 3 that a run would give them matters more than your 2.",
            best="K",
            hint="The 3 makes 10, and then a 5 makes 15.",
            also={"J": "The king would do too."},
            tempting={"8": "That pegs 2, but a 6 or a 9 then gives them a run."},
        ),
    ),
    (Theme.PAR,),
)

TO_PLAY_WELL = (YOUR_CRIB, THEIR_CRIB, LEADS, REPLIES, LAST_DEAL, SKUNKS, POSITION)
