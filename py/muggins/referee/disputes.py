"""The arguments that come up in the play, answered in words."""

from .cards import ACE, FACES, KING, QUEEN, faces
from .play import Play, Renege
from .play_scoring import LIMIT, PegKind, is_run, pegs_for
from .words import capital, listed


def near_misses(play: Play, at: int) -> list[str]:
    """Why a card did not score what it might seem to."""
    laid, so_far = play.plays[at], play.plays[: at + 1]
    cards = [one.card for one in so_far if one.series == laid.series]
    ranks = [card.rank for card in cards]
    kinds = {peg.kind for peg in laid.pegs}
    run = next((peg.cards for peg in laid.pegs if peg.kind is PegKind.RUN), 0)
    said = []
    if laid.count == LIMIT:
        said.append("31 scores 2, not 3: the point for the go is one of the two.")
    if {PegKind.RUN, PegKind.FIFTEEN} <= kinds:
        said.append("A run does not hide a fifteen: both score.")
    if not run:
        said += _no_run(ranks)
    elif len(ranks) > run and ranks[-run - 1] in ranks[-run:]:
        said.append("A repeated rank never multiplies a run in the play. The run counts once.")
    if len(ranks) > 2 and ranks[-1] == ranks[-3] != ranks[-2]:
        said.append(f"{faces(cards[-3:])} is no pair: another card came between.")
    if len(cards) > 1 and ranks[-1] != ranks[-2] and cards[-1].value == cards[-2].value:
        said.append(f"{faces(cards[-2:])} is no pair: both count 10, but their ranks differ.")
    if laid.series and len(ranks) < 3:
        across = [one.card.rank for one in so_far[-3:]]
        paired = len(ranks) == 1 and across[-1] == across[-2]
        if paired or is_run(across) or (len(set(across)) == 1 and pegs_for(ranks)):
            said.append("Nothing combines with the cards of the count before.")
    suits = {card.suit for card in cards[-4:]}
    if len(cards) > 3 and len(suits) == 1 and "" not in suits:
        said.append("There is no flush in the play.")
    return said


def why_nothing(play: Play, at: int) -> str:
    """Say why a card scores nothing, where it has no near miss to explain."""
    laid, before = play.plays[at], play.plays[at - 1]
    if laid.count == laid.card.value:
        return "The first card of a count makes no 15, pair or run."
    return f"{laid.count} is not 15 or 31. It does not pair the {before.card.face}, or make a run."


def scoring_places(play: Play) -> list[int]:
    """The cards that the last one laid scores with, itself among them, by place in the play."""
    size = max((peg.cards for peg in play.plays[-1].pegs), default=0)
    return list(range(len(play.plays) - size, len(play.plays)))


def _no_run(ranks: list[int]) -> list[str]:
    for length in range(3, len(ranks) + 1):
        last = ranks[-length:]
        shown = " ".join(FACES[rank] for rank in last)
        if is_run(list(set(last))):
            repeated = next(rank for rank in reversed(last) if last.count(rank) > 1)
            return [f"{shown} is no run: the repeated {FACES[repeated]} breaks it."]
        if length == 3 and set(last) in ({QUEEN, KING, ACE}, {KING, ACE, 2}):
            return [f"{shown} is no run: ace is low, and never follows the king."]
        if length == 4 and any(is_run([*last[:gap], *last[gap + 1 :]]) for gap in (1, 2)):
            return [f"{shown} is no run: a card that does not belong came between."]
    return []


def offence(renege: Renege, who: str) -> str:
    cards = listed(card.face for card in renege.cards)
    return f"{capital(who)} said go at {renege.running}, holding {cards}."


def penalty(renege: Renege, opponent: str) -> str:
    if not renege.penalty:
        return "Renege: no penalty at this table."
    return f"Renege: a penalty of {renege.penalty} to {opponent}."


def remedy(renege: Renege, who: str, opponent: str) -> str:
    cost = f"a penalty of {renege.penalty} to {opponent}" if renege.penalty else "no penalty"
    return (
        f"{offence(renege, who)} The usual remedy is to undo the cards and points after that go. "
        f"There is {cost}."
    )
