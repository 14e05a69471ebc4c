"""An entered play as a part of a route."""

from dataclasses import replace
from itertools import zip_longest

from muggins.notation.play import write_line
from muggins.referee.play import Play
from muggins.referee.rules import Rules
from muggins.ui.routes.to.the_play import NO_CARD, PlaySoFar
from muggins.ui.widgets.card_input import CardInput

from .line import read
from .model import CardClaim, Picked, PlayEntry, Ruled


def entry_from(given: PlaySoFar, rules: Rules) -> PlayEntry:
    line = read(given.played, rules)
    play = line.play
    claims, at = [], None
    for card, pegged, called, needs in zip_longest(
        given.card, given.pegged, given.called, given.needs
    ):
        if card is None:
            continue
        if pegged is None:
            at = card  # it is picked, and has no claim yet
        elif card in range(len(play.plays)):
            claims.append(CardClaim(card, pegged, called or "", needs or 0))
    played = given.played if line.error else write_line(line.tokens)
    entry = PlayEntry(played, tuple(claims), given.no_go, CardInput(given.held))
    if given.about is not None:
        at = None if given.about == NO_CARD else given.about
    elif claims:
        at = _taken_as_in_question(entry, play)
    if at is None or at not in range(len(play.plays)):
        return entry
    is_ruled = entry.claim(at) and not entry.asks_about_go(play, entry.claim(at))
    return replace(entry, state=Ruled(at) if is_ruled else Picked(at))


def _taken_as_in_question(entry: PlayEntry, play: Play) -> int | None:
    """Returns the card that a link is about when it does not say."""
    return entry.claims[-1].at if entry.claims and not entry.renege(play) else None


def play_so_far(entry: PlayEntry, rules: Rules) -> PlaySoFar:
    line, claims = entry.line(rules), entry.claims
    at = entry.in_question(line.play)
    is_implied = len(claims) < 2 and at == _taken_as_in_question(entry, line.play)
    return PlaySoFar(
        played=entry.played if line.error else write_line(line.tokens, "-"),
        card=tuple(claim.at for claim in claims),
        pegged=tuple(claim.pegged for claim in claims),
        called=tuple(claim.called.replace(",", ";") for claim in claims),
        needs=tuple(claim.needs or None for claim in claims),
        no_go=entry.no_go,
        held=entry.revealed.text,
        about=None if is_implied else NO_CARD if at is None else at,
    )
