"""Checks of the facts in the reason for a card, in the manner of fact_checks.py."""

import re

from muggins import Card
from muggins.referee.cards import PACK
from tests import reference
from tests.coach.fact_checks import RANKS, R, is_about, is_much, ranks_in, ranks_of, score_checks
from tests.coach.test_figures import chance_of, next_cards, our_pegs, without
from tests.engine.positions import HOLE


def card_checks(view, best, other):
    lays = {one.card.rank: one for one in (best, other)}
    pile = [str(laid.card) for laid in view.play.plays if laid.series == view.play.series]
    seen = {*view.keep, *view.thrown, view.cut, *(laid.card for laid in view.play.plays)}
    unseen = [card.rank for card in PACK if card not in seen]

    def does(ranks, words):
        cards = list(pile)
        for rank in ranks:
            cards = [] if sum(map(reference.pips, cards)) == 31 else cards
            cards.append(str(Card(rank)))
        count, points = sum(map(reference.pips, cards)), reference.card_points(cards)
        if words == "takes the go" or count > 31:
            return not points and count < 31
        alike = {"a pair": 2, "three alike": 3, "four alike": 4}
        for name in words.removeprefix("makes ").split(" for ")[0].split(" and "):
            if (
                name in alike
                and [card[0] for card in cards[-alike[name] :]] != [cards[-1][0]] * alike[name]
            ):
                return False
            if name == "a run" and not any(
                reference.is_run(cards[at:]) for at in range(len(cards) - 2)
            ):
                return False
            if name.isdigit() and int(name) != count:
                return False
        return points == int(words.split()[-1])

    def hurts(card, replies, words):
        is_other = lays[RANKS[card]] is other
        ranks = ranks_in(replies)
        on_best = [rank for rank in unseen if does([best.card.rank, rank], words)]
        least = min(points(best.card.rank, rank) or 0 for rank in ranks)
        is_apart = least < int(words.split()[-1]) and len(on_best) < left(ranks)
        return is_other and is_apart and all(does([RANKS[card], rank], words) for rank in ranks)

    def left(ranks):
        return sum(rank in ranks for rank in unseen)

    def points(*ranks):
        """What the last card pegs, or None if it does not fit."""
        cards = list(pile)
        for rank in ranks:
            cards = [] if sum(map(reference.pips, cards)) == 31 else cards
            cards.append(str(Card(rank)))
        return reference.card_points(cards) if sum(map(reference.pips, cards)) <= 31 else None

    def scorers(lay):
        return [rank for rank in unseen if points(lay.card.rank, rank)]

    def fitting(lay):
        return {rank for rank in unseen if points(lay.card.rank, rank) is not None}

    def most_after(lay, rank):
        if view.play.count + lay.card.value + min(rank, 10) == 31:
            return 0
        rest = without(view.held, lay.card)
        return max([0, *(points(lay.card.rank, rank, card.rank) or 0 for card in rest)])

    def hits_back(lay):
        return sum(most_after(lay, rank) for rank in scorers(lay))

    def unless(words, or_lower):
        ranks = ranks_in(words)
        return fitting(best) == ({r for r in unseen if r <= ranks[0]} if or_lower else {*ranks})

    def on_average(lay, field):
        return sum(reply.chance * getattr(reply, field) for reply in lay.replies)

    def gives_away(lay):
        return on_average(lay, "points") + lay.last_card

    def answers_more():
        return on_average(best, "answer_points") - on_average(other, "answer_points")

    def later_more():
        can_reply = not view.play.alone and view.play.left(view.next_seat)
        sooner = best.points - other.points + gives_away(other) - gives_away(best) + answers_more()
        return best.net - other.net - sooner - (best.go - other.go if can_reply else 0)

    def trap(card, replies, answer, words):
        ranks = [best.card.rank] if replies is None else ranks_in(replies)
        is_held = RANKS[answer] in ranks_of(without(view.held, best.card))
        lines = [[RANKS[card], rank, RANKS[answer]] for rank in ranks]
        mirrored = {*ranks, *lays} if {*ranks} & {*lays} else ranks
        said = 1 if words == "takes the go" else int(words.split()[-1])
        is_apart = all(most_after(other, rank) < said for rank in mirrored)
        is_ours = lays[RANKS[card]] is best and is_held
        return is_ours and is_apart and all(does(line, words) for line in lines)

    def pegs(card):
        return our_pegs(view.play, lays[RANKS[card]].card, view.held)

    def only(ranks):
        scoring = {rank for rank, (_, points) in next_cards(view, best).items() if points}
        return scoring <= set(ranks)

    def out(lay):
        return chance_of(next_cards(view, lay), HOLE - view.scores[1])

    def lets_us_out(replies):
        line, rest = view.play.lay(best.card), without(view.held, best.card)
        for rank in ranks_in(replies):
            after = line.lay(Card(rank))
            most = max(our_pegs(after, card, rest) for card in rest if after.fits(card))
            if view.scores[0] + our_pegs(view.play, best.card, view.held) + most < HOLE:
                return False
        return True

    def is_rarer(theirs, ours):
        ranks = ranks_in(ours)
        return {*ranks} <= {*scorers(best)} and left(ranks) < left(ranks_in(theirs))

    def short():
        return HOLE - view.scores[0] - reference.total([*map(str, view.keep)], str(view.cut))

    return score_checks(view, best, other) | {
        r"[Tt]he <R> <DOES>": lambda card, words: does([RANKS[card]], words) and pegs(card),
        r"[Tt]he <R> pegs (?:only )?(\d+|nothing)": lambda card, n: (
            pegs(card) == int(n.replace("nothing", "0"))
        ),
        r"[Tt]he <R> takes the count to <N>": lambda card, n: (
            view.play.count + min(RANKS[card], 10) == int(n)
        ),
        r"The <R> (?:takes the count to \d+, and|pegs \d+(?: too)?, but) then <ANY> <DOES>": hurts,
        r"(?:On|Don't lead) the <R>[,:] <ANY> <DOES>": hurts,
        r"the <R>: if they (?:pair it|(?:lay|score with) <ANY>), your (?:other )?<R> <DOES>": trap,
        r"They cannot play\. \w+ (.*), and your <R> <DOES>": lambda first, last, words: (
            view.play.alone
            and does([*(RANKS[r] for r in re.findall(R, first)), RANKS[last]], words)
        ),
        r"(?:then|\w[,:]) <ANY> makes [^.]*\. On the \w+ that takes <ANY>, and fewer": is_rarer,
        r"is safer|can only be|Only .* scores": lambda: len(scorers(best)) < len(scorers(other)),
        r"less to hit back with": lambda: hits_back(other) < hits_back(best),
        r"gives away <MUCH> less": lambda much: is_much(much, gives_away(other) - gives_away(best)),
        r"next card pegs <MUCH> more": lambda much: is_much(much, answers_more()),
        r"later cards tend to go <MUCH> better": lambda much: is_much(much, later_more()),
        r"The <R> also leaves <N> for a ten-card": lambda card, count: (
            lays[RANKS[card]] is other
            and view.play.count + other.card.value == int(count) in (5, 21)
            and gives_away(other) > gives_away(best)
        ),
        r"The go is likelier": lambda: best.go > other.go,
        r"they may take the go": lambda: any(
            does([other.card.rank, reply.rank], "takes the go") and reply.points
            for reply in other.replies
        ),
        r"gives nothing away": lambda: only([]),
        r"can only be paired": lambda: only([best.card.rank]),
        r"Only <ANY> scores on": lambda replies: only(ranks_in(replies)),
        r"unless they hold <ANY>( or lower)?, the go is yours": unless,
        r"nothing of theirs can fit": lambda: not fitting(best),
        r"leaves them more room": lambda: fitting(best) < fitting(other),
        r"The <R> .*that is the game": lambda card: view.scores[0] + pegs(card) >= HOLE,
        r"The <R> is not enough": lambda card: view.scores[0] + pegs(card) < HOLE,
        r"<ANY> puts them out": lambda replies: all(
            view.scores[1] + next_cards(view, other)[rank][1] >= HOLE for rank in ranks_in(replies)
        ),
        r"they go out <OFTEN>": lambda words: is_about(words, out(other)),
        r"gives them less chance": lambda: 0 < out(best) < out(other),
        r"gives them no such chance": lambda: not out(best),
        r"and <ANY> lets you peg out": lets_us_out,
        r"Your hand is enough": lambda: not view.dealer and short() <= 0,
        r"Your hand is <N> short": lambda n: short() == int(n),
        r"wait out a go": lambda: "after a go" in next_cards(view, other),
        r"keeps <SET> together": lambda name: (
            {*ranks_in(name)} <= {*ranks_of(without(view.held, best.card))}
        ),
        r"lead it later, any ten-card makes 15": lambda: best.card.rank == 5,
        r"a ten-card later, it makes 15": lambda: other.card.rank == 5,
        r"low(?:er)? card is likelier to fit": lambda: (
            other.card.value < best.card.value and len(view.held) > 2
        ),
    }
