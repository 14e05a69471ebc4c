"""An entered play as the parameters of a link."""

from dataclasses import replace
from itertools import zip_longest

from muggins.notation.cards import parse_number
from muggins.notation.play import write_line
from muggins.referee.play import Play
from muggins.referee.rules import Rules
from muggins.ui.routes.links import Params
from muggins.ui.widgets.card_input import CardInput

from .line import read
from .model import CardClaim, Picked, PlayEntry, Ruled

NO_CARD = "none"


def read_entry(params: Params, rules: Rules) -> PlayEntry:
    line = read(params.get("played", ""), rules)
    play = line.play
    claims, picked = _read_claims(params)
    entry = PlayEntry(
        params["played"] if line.error else write_line(line.tokens),
        tuple(claim for claim in claims if claim.at in range(len(play.plays))),
        no_go=params.get("go") == "no",
        revealed=CardInput(params.get("held", "")),
    )
    if about := params.get("about"):
        at = None if about == NO_CARD else parse_number(about, '"about"') - 1
    else:
        at = _taken_as_in_question(entry, play) if entry.claims else picked
    if at is None or at not in range(len(play.plays)):
        return entry
    is_ruled = entry.claim(at) and not entry.asks_about_go(play, entry.claim(at))
    return replace(entry, state=Ruled(at) if is_ruled else Picked(at))


def _read_claims(params: Params) -> tuple[list[CardClaim], int | None]:
    """Returns the claims of a link, and any card that it picks without a claim."""
    lists = [params.get(name, "").split(",") for name in ("card", "pegged", "called", "needs")]
    claims, picked = [], None
    for card, pegged, called, needs in zip_longest(*lists, fillvalue=""):
        at = parse_number(card, '"card"') - 1 if card else None
        if at is not None and pegged.strip():
            holes = parse_number(needs or "0", '"needs"')
            claims.append(CardClaim(at, parse_number(pegged, "The peg"), called, holes))
        elif at is not None:
            picked = at
    return claims, picked


def _taken_as_in_question(entry: PlayEntry, play: Play) -> int | None:
    """Returns the card that a link is about when it does not say."""
    return entry.claims[-1].at if entry.claims and not entry.renege(play) else None


def entry_params(entry: PlayEntry, rules: Rules) -> Params:
    line, claims = entry.line(rules), entry.claims
    at = entry.in_question(line.play)
    goes_unsaid = len(claims) < 2 and at == _taken_as_in_question(entry, line.play)
    return {
        "played": entry.played if line.error else write_line(line.tokens, "-"),
        "card": ",".join(str(claim.at + 1) for claim in claims),
        "pegged": ",".join(str(claim.pegged) for claim in claims),
        "called": ",".join(claim.called.replace(",", ";") for claim in claims).rstrip(","),
        "needs": ",".join(str(claim.needs or "") for claim in claims).rstrip(","),
        "go": "no" if entry.no_go else "",
        "held": entry.revealed.text,
        "about": "" if goes_unsaid else NO_CARD if at is None else str(at + 1),
    }
