"""The route to advice on whatever a player has to choose."""

from muggins.notation.play import plain_words
from muggins.referee.player_view import PlayerView
from muggins.ui.routes.formats import compact
from muggins.ui.routes.seats import seat_fields

from .the_play import PlaySoFar, WhatToPlayRoute
from .what_to_throw import WhatToThrowRoute


def advice_on(view: PlayerView, scoring: str | None) -> WhatToThrowRoute | WhatToPlayRoute:
    """Returns the question at the game's own score, rules and game points."""
    score, rules = "-".join(map(str, view.scores)), view.play.rules
    seat = seat_fields(view.seat, rules.form)
    if view.is_throwing:
        hand = compact(sorted(view.held))
        return WhatToThrowRoute(hand, score=score, scoring=scoring or "", rules=rules, **seat)
    return WhatToPlayRoute(
        hand=compact(sorted(view.keep)),
        cut=str(view.cut or ""),
        play=PlaySoFar("-".join(plain_words(view.play))),
        thrown=compact(view.thrown),
        score=score,
        scoring=scoring or "",
        rules=rules,
        **seat,
    )
