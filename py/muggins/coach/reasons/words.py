"""Each fact in whole sentences. Nothing is decided here."""

from collections.abc import Sequence

from muggins.coach.next_card import peg_names, points_for
from muggins.coach.phrases import about_points, any_of, how_often, rank_word
from muggins.referee.cards import FACES
from muggins.referee.speaker import Speaker
from muggins.referee.words import capital, listed, number_word

from . import facts as f
from .facts import Asset, Help, Margin, Offset, Part, Safer, Shape, Use
from .voice import Voice

_MOST_LISTED = 4  # more ranks than this are given as examples
_SHAPES = {Shape.RUN: "run", Shape.DOUBLE_RUN: "double run", Shape.FLUSH: "flush"}
_GIFTS = {
    Help.FIFTEEN: "a fifteen",
    Help.FIVE: "a 5",
    Help.PAIR: "a pair",
    Help.ADDS_TO_FIVE: "cards that add up to 5",
    Help.TOUCHING: "the start of a run",
    Help.ONE_GAP: "two cards of a run",
}
_OFFSETS = {
    Offset.CUT: "but gains less from the cut",
    Offset.CRIB: "but does worse in the crib",
    Offset.PLAY: "but does worse in the play",
    Offset.ENOUGH: "but either hand is enough",
    Offset.TOO_LATE: "but may count too late",
    Offset.NOTHING: "and is about as good",
}


def sentence(fact: f.Fact, voice: Voice) -> str:
    if isinstance(fact, f.PassedUp):
        said = _passed_up(fact, voice)
    elif isinstance(fact, f.Score):
        said = (_score_in_brief if voice.is_brief else _score)(fact, voice)
    elif isinstance(fact, f.OfAThrow):
        said = _throw(fact, voice)
    elif isinstance(fact, f.OfACard):
        said = _card(fact, voice)
    else:
        said = _remark(fact, voice)
    return capital(said)


def _verb(speaker: Speaker, verb: str) -> str:
    return speaker.does(verb).removeprefix(f"{speaker.name} ")


def _makes(pile: Sequence[int]) -> str:
    """Return what the last card does, such as "makes 15 for 2". With no pegs, it has the go."""
    names = peg_names(pile)
    if len(names) > 1:
        return f"makes {listed(names)}, for {points_for(pile)}"
    return f"makes {names[0]} for {points_for(pile)}" if names else "takes the go"


def _pegs(pile: Sequence[int], points: int) -> str:
    return f"{_makes(pile)} and takes the go" if 0 < points_for(pile) < points else _makes(pile)


def _replies(ranks: f.Ranks, on: int) -> str:
    return f"another {rank_word(on)}" if ranks == (on,) else any_of(ranks)


def _span(scores: Sequence[int]) -> str:
    return listed(scores, "or") if len(scores) <= 2 else f"{scores[0]} to {scores[-1]}"


def _passed_up(fact: f.PassedUp, v: Voice) -> str:
    match fact:
        case f.PegsMore(pile, points, Offset.NOTHING):
            return f"{v.other} {_pegs(pile, points)}, and is about as good."
        case f.PegsMore(_, points, Offset.SCORE):
            return f"{v.other} pegs {points}, but the score is against it."
        case f.PegsMore(pile, points):
            return f"{v.other} {_pegs(pile, points)}, but at a price."
        case f.HoldsMore(points, Offset.SCORE):
            return f"{v.other_keep} holds {points} more, but the score is against it."
        case f.HoldsMore(points, offset):
            return f"{v.other_keep} holds {points} more, {_OFFSETS[offset]}."
        case f.SureToGoOut(cuts, Offset.SCORE):
            return f"{v.other_keep} gets there with all {cuts} cuts, but the score asks for pegs."
        case f.SureToGoOut(cuts, offset):
            return f"{v.other_keep} gets there with all {cuts} cuts, {_OFFSETS[offset]}."
        case f.BetterForPoints():
            move = v.other_keep if v.is_throw else v.other
            return f"{move} is better for points, but not at this score."


def _of_par(holes: int) -> str:
    return "short of" if holes < 0 else "past" if holes else "on"


def _score_in_brief(fact: f.Score, v: Voice) -> str:
    match fact:
        case f.Needs(is_ours, points):
            return f"{(v.we if is_ours else v.they).does('need')} {points}."
        case f.MustPeg(_, theirs):
            return f"{v.they.does('need')} only {theirs}."
        case f.HandIsEnough():
            return f"{v.we.whose} hand is enough."
        case f.HandIsShort(points):
            return f"{v.we.whose} hand is {points} short."
        case f.AgainstPar(ours):
            return f"{_of_par(ours)} par, play {'on' if ours < 0 else 'off'}."
        case f.SameAtPar(ours):
            return f"{_of_par(ours)} par, it is still best."
        case f.Lead(holes):
            return f"{v.we.does('trail' if holes < 0 else 'lead')} by {abs(holes)}."
        case f.SkunkLine():
            return "a skunk is at stake."


def _score(fact: f.Score, v: Voice) -> str:
    match fact:
        case f.Needs(is_ours, points, counts_first, plan):
            who = v.we if is_ours else v.they
            if plan:
                return f"{who.does('need')} {points}, so it pays to {plan.value}."
            if counts_first:
                return f"{who.does('need')} {points} and {_verb(who, 'count')} first."
            return f"{who.does('need')} {points}."
        case f.MustPeg(ours, theirs):
            first = f"{v.they.does('count')} first, needing {theirs}"
            return f"{first}, so {v.we.does('want')} to peg {ours}."
        case f.HandIsEnough(theirs):
            return f"{v.we.whose} hand is enough, unless {v.they.does('peg')} {theirs} first."
        case f.HandIsShort(points):
            return f"{v.we.whose} hand is {points} short of going out."
        case f.AgainstPar(ours, theirs) if ours < 0 <= theirs:
            rival = f"{v.they.does('are')} {_of_par(theirs)} it"
            return f"{v.we.does('are')} short of par and {rival}, so play on."
        case f.AgainstPar(ours) if ours < 0:
            return f"{v.we.does('are')} short of par, so it pays to play on."
        case f.AgainstPar(ours):
            return f"{v.we.does('are')} {_of_par(ours)} par, so it pays to play off."
        case f.SameAtPar(ours, theirs):
            standing = f"{v.we.does('are')} {_of_par(ours)} par"
            if ours < 0 <= theirs:
                standing += f" and {v.they.does('are')} {_of_par(theirs)} it"
            return f"{standing}, but the best throw is the same."
        case f.Lead(holes) if holes < 0:
            return f"{v.we.does('trail')} by {-holes}, so it pays to play on."
        case f.Lead(holes):
            return f"{v.we.does('lead')} by {holes}, so it pays to play off."
        case f.SkunkLine(is_ours, points):
            if is_ours:
                return f"{v.we.does('need')} {points} to save the skunk."
            return f"a skunk is on: {v.they.does('need')} {points} to escape."
    raise ValueError(fact)


def _throw(fact: f.OfAThrow, v: Voice) -> str:
    best, other = v.best_keep, v.other_keep
    match fact:
        case f.Holds(points, less, Shape() as shape):
            breaks = f"throwing {v.other} breaks up the {_SHAPES[shape]}"
            return f"{breaks}, leaving {less or 'nothing'} where {best} holds {points}."
        case f.Holds(points, less):
            rival = f"only {less}" if less else "nothing"
            return f"{best} holds {points} before the cut, and {other} {rival}."
        case f.Nobs(cuts, of_cuts):
            return f"{best} keeps the jack, which scores nobs {how_often(cuts / of_cuts)}."
        case f.GoodCuts(ranks, scores, fewer):
            more, rival = _span(scores), _span(fewer)
            return f"with {any_of(ranks)} cut, {best} makes {more} and {other} only {rival}."
        case f.Reaches(points, cuts, fewer, of_cuts, short):
            gets = {None: f"reaches {points}", 0: "gets there"}.get(short, f"gets within {short}")
            often = f"all {cuts} cuts" if cuts == of_cuts else f"{cuts} of the {of_cuts} cuts"
            return f"{best} {gets} with {often}, and {other} with {fewer or 'none'}."
        case f.InTheCrib(kind, ranks):
            return _crib(kind, ranks, v)
        case f.ForThePlay(asset, ranks):
            return _play(asset, ranks, v)


def _crib(kind: Help, ranks: f.Ranks, v: Voice) -> str:
    rich, poor = (v.best, v.other) if v.has_crib else (v.other, v.best)
    if v.is_brief and kind in _GIFTS:
        return f"throwing {rich} gives {v.crib} {_GIFTS[kind]}."
    than = "" if v.is_brief else f" than {rich}"
    match kind:
        case Help.FIFTEEN:
            return f"throwing {rich} gives {v.crib} a fifteen, and {poor} does not."
        case Help.FIVE:
            return f"throwing {rich} gives {v.crib} a fifteen with any ten-card."
        case Help.PAIR:
            return f"throwing {rich} gives {v.crib} a pair, and {poor} does not."
        case Help.ADDS_TO_FIVE:
            return f"{rich} adds up to 5, so any ten-card makes fifteen in {v.crib}."
        case Help.TOUCHING:
            return f"throwing {rich} starts a run in {v.crib}, with touching cards."
        case Help.ONE_GAP:
            return f"in {v.crib}, {rich} needs only {any_of(ranks)} for a run, unlike {poor}."
        case Help.JACK:
            return f"a jack in {v.crib} may score nobs, and {poor} cannot."
        case Help.END_CARD:
            return f"{poor} does less for {v.crib}{than}: {any_of(ranks)} can only end a run."
        case Help.FEWER_CARDS:
            return f"more cards score with {rich} in {v.crib} than with {poor}."


def _play(asset: Asset, ranks: f.Ranks, v: Voice) -> str:
    best, other = v.best_keep, v.other_keep
    than = "" if v.has_named_other else f" than {other}"
    match asset:
        case Asset.SAFE_LEAD:
            return f"{best} has {any_of(ranks)} for a safe lead, and {other} has no low card."
        case Asset.ANSWERS:
            return f"{best} scores on more leads{than}, such as {any_of(ranks)}."
        case Asset.LOW_CARDS:
            return f"{best} has more low cards{than}, for the go and 31."
        case Asset.PAIR_TO_LEAD:
            return f"{best} has a pair to lead from, and {other} has none."
        case Asset.CLOSE_CARDS:
            return f"{best} is closer together{than}, for pegging runs."
        case Asset.NO_FIVE:
            return f"{other} keeps a 5, which is hard for pone to lay safely."
        case Asset.VARIETY:
            return f"{best} has more ranks{than}, so more ways to dodge."


def _card(fact: f.OfACard, v: Voice) -> str:
    match fact:
        case f.Takes(pile, points, wins=True):
            return f"{v.best} {_pegs(pile, points)}, and that is the game."
        case f.Takes(pile, points, less):
            rival = f"only {less}" if less else "nothing"
            return f"{v.best} {_pegs(pile, points)}, while {v.other} pegs {rival}."
        case f.Offers():
            return _offers(fact, v)
        case f.PutsThemOut(ranks, on_best):
            if on_best:
                return f"after {v.other}, {_some(ranks)} pegs out. After {v.best}, fewer cards do."
            return f"after {v.other}, {_some(ranks)} pegs out. After {v.best}, no reply does."
        case f.PegsOut(ranks):
            return f"after {v.best}, {v.we.does('peg')} out if {v.they.does('lay')} {_some(ranks)}."
        case f.Trap(pile, ranks, answer):
            reply = f"{v.they.does('lay')} {_replies(ranks, pile[-1])} on {v.best}"
            if ranks == pile[-1:]:
                reply = f"{v.they.does('pair')} {v.best}"
            card = f"{'other ' if answer == pile[-1] else ''}{rank_word(answer)}"
            return f"if {reply}, {v.we.whose} {card} {_makes((*pile, ranks[0], answer))}."
        case f.ForTheGo(count, highest):
            if not highest:
                return f"{v.best} makes {count}, and no unseen card fits, so it takes the go."
            low = any_of([highest]) + (" or lower" if highest > 1 else "")
            return f"{v.best} makes {count}, and takes the go unless {low} follows."
        case f.GivesTheGo(is_last_card):
            point = "last card" if is_last_card else "go"
            return f"after {v.other}, {v.they.does('are')} likelier to take the {point}."
        case f.RunsOn(pile, between, is_sure):
            order = listed([v.best, *(f"the {rank_word(rank)}" for rank in between)])
            follows = f"the {rank_word(pile[-1])} follows {order} and {_makes(pile)}"
            if is_sure:
                return f"nobody else can play, so {follows}."
            return f"if {v.they.does('say')} go, {follows}."
        case f.Saves(Use.LOW_CARD):
            return f"{v.best} saves {v.other}, which is likelier to fit later, for a go or 31."
        case f.Saves(Use.NO_FIVE_TO_LEAD):
            return f"{v.other} leaves the 5 in hand, and a 5 led later gives any ten-card 15."
        case f.Saves(Use.FIVE_FOR_A_TEN):
            return f"{v.best} saves the 5, to make 15 if {v.they.does('lead')} a ten-card later."
        case f.Saves(_, ranks):
            cards = "-".join(FACES[rank] for rank in ranks)
            aim = "run" if len({*ranks}) > 1 else "pair"
            return f"{v.best} keeps {cards} together for a {aim} later, and {v.other} splits them."


def _offers(fact: f.Offers, v: Voice) -> str:
    replies, makes = _replies(fact.ranks, fact.pile[-1]), _makes((*fact.pile, fact.ranks[0]))
    match Safer.UNSAID if v.is_brief else fact.safer:
        case Safer.UNSAID:
            return f"after {v.other}, {replies} {makes}."
        case Safer.FEW_SCORE:
            few = f"Only {any_of(fact.on_best)}" if fact.on_best else "Nothing"
            return f"after {v.other}, {replies} {makes}. {few} scores on {v.best}."
        case Safer.FEWER_UNSEEN:
            return f"after {v.other}, {replies} {makes}. Fewer cards do that to {v.best}."
        case Safer.LESS_LIKELY:
            rarer = f"{capital(v.they.does('are'))} less likely to do that to {v.best}"
            return f"after {v.other}, {replies} {makes}. {rarer}."


def _some(ranks: f.Ranks) -> str:
    is_long = len({min(rank, 10) for rank in ranks}) > _MOST_LISTED
    return f"any of {number_word(len(ranks))} ranks" if is_long else any_of(ranks)


def _remark(fact: f.Measured | f.LittleInIt | f.Aside, v: Voice) -> str:
    match fact:
        case f.GivesAFive():
            return f"throwing {v.other} also gives {v.crib} a 5."
        case f.LeavesATen(count):
            return f"{v.other} also leaves {count} for a ten-card."
        case f.Measured(part, halves):
            return _measured(part, about_points(halves / 2) if halves else "a little", v)
        case f.LittleInIt(margin):
            return _little_in_it(margin, v)


def _measured(part: Part, much: str, v: Voice) -> str:
    match part:
        case Part.HAND:
            return f"with the cut, {v.best_keep} averages {much} more than {v.other_keep}."
        case Part.CRIB:
            way = "more" if v.has_crib else "less"
            return f"{v.crib} averages {much} {way} with {v.best} than with {v.other}."
        case Part.PLAY:
            return f"in the pegging, {v.best_keep} does {much} better than {v.other_keep}."
        case Part.REPLY:
            return f"on the likely replies, {v.best} gives away {much} less than {v.other}."
        case Part.ANSWER:
            return f"{v.we.whose} next card pegs {much} more after {v.best} than after {v.other}."
        case Part.LATER:
            better = f"does {much} better than {v.other_keep}"
            return f"later in the play, holding {v.best_keep} {better}."


def _little_in_it(margin: Margin, v: Voice) -> str:
    best, other = (f"throwing {one}" if v.is_throw else one for one in (v.best, v.other))
    move = "throw" if v.is_throw else "card"
    match margin:
        case Margin.TIE:
            return f"it is close: {other} is about as good as {best}."
        case Margin.CLOSE:
            return f"it is close, with little between {best} and {other}."
        case Margin.ANY_MOVE:
            return f"at this score, any {move} wins about as often."
        case Margin.ALL_BUT_WON:
            return f"{v.we.does('are')} all but home, whichever {move} it is."
        case Margin.ALL_BUT_LOST:
            return f"{v.we.does('need')} a long shot now, and no {move} makes it much likelier."
        case Margin.ONLY_POINTS:
            return f"it hardly matters by now, but {best} makes more points."
        case Margin.FORCED:
            return f"{v.we.does('have')} no other choice."
        case Margin.GO:
            return f"none of {v.we.whose} cards fits."
