"""Writes a game as text, with as many of its cards as are known."""

import json
from collections.abc import Iterator

from muggins.game.game import Game
from muggins.game.played_deal import PlayedDeal
from muggins.game.terms import unnamed
from muggins.notation.cards import write_cards
from muggins.notation.play import go_word
from muggins.notation.scanner import clean
from muggins.notation.seats import seat_words
from muggins.referee.deal import Deal, Hand, Phase
from muggins.referee.moves import Call, Claim, Cut, Declare, EndPlay, Lay, Move, SayGo
from muggins.referee.play import Play
from muggins.referee.rules import STANDARD, Rules
from muggins.referee.score_sheet import Scores

from .marks import END, NO_HEELS, write_mark

SCORING = "scoring"  # among the rules, the word before the game points


def write_transcript(game: Game) -> str:
    terms = game.terms.from_first_pone()
    is_named = terms.names != tuple(player.name for player in unnamed(terms.rules))
    names = ", ".join(map(_name, terms.names)) if is_named else ""
    heading = {"names": names, "rules": _rules(terms.rules, terms.scoring)}
    first, *others = map(_keys, game.deals)
    return "\n".join(
        "".join(f"{key}: {value}\n" for key, value in keys.items() if value)
        for keys in [heading | first, *others]
    )


def _name(name: str) -> str:
    """Return the name, in quotes if it would not be read back as it is."""
    is_clean = clean(name) == name
    if is_clean and name == name.strip() and not {",", '"'} & set(name):
        return name
    return json.dumps(name, ensure_ascii=not is_clean)


def _rules(rules: Rules, scoring: str | None) -> str:
    unusual = [words.written for words in rules.unusual().values()]
    form = "" if rules.game == STANDARD.game else rules.game
    return ", ".join(filter(None, [form, *unusual, scoring and f"{SCORING} {scoring}"]))


def _keys(dealt: PlayedDeal) -> dict[str, str]:
    deal = dealt.deal
    in_play, in_show = _split_at_the_show(deal)
    no_heels = f" {NO_HEELS}" if Cut(deal.cut, heels=False) in deal.moves else ""
    return {
        "score": _scores(deal.setup.scores),
        **{word: _hand(deal, seat) for seat, word in enumerate(seat_words(deal.rules.form))},
        "crib": _crib(deal),
        "cut": f"{deal.cut}{no_heels}" if deal.cut else "",
        "play": dealt.irregular_play or " ".join(_play(deal, in_play)),
        "counts": _counts(dealt, in_show),
        "after": _scores(dealt.final_scores),
    }


def _scores(scores: Scores) -> str:
    """Write the scores, with a star on the dealer's so that their order is in no doubt."""
    return "-".join(map(str, scores)) + ("*" if len(set(scores)) > 1 else "")


def _cards(cards: Hand) -> str:
    known = sorted(filter(None, cards))
    return write_cards([*known, *[None] * cards.count(None)]) if known else ""


def _hand(deal: Deal, seat: int) -> str:
    if seat >= len(deal.thrown):
        return ""
    kept, thrown = _cards(deal.keep(seat)), _cards(deal.thrown[seat])
    return f"{kept} ({thrown})".strip() if thrown else kept


def _crib(deal: Deal) -> str:
    """Return the crib, where it is whole and the throws do not give all of it."""
    is_whole = len(deal.thrown) == deal.rules.form.players and None not in deal.crib
    return _cards(deal.crib) if is_whole and (deal.setup.crib or deal.setup.to_crib) else ""


def _split_at_the_show(deal: Deal) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
    moves = deal.moves
    if deal.play.turn is not None:
        return moves, ()
    end = max(at for at, move in enumerate(moves, 1) if isinstance(move, Lay | SayGo | EndPlay))
    if end < len(moves) and isinstance(moves[end], Call):
        end += 1
    return moves[:end], moves[end:]


def _play(deal: Deal, moves: tuple[Move, ...]) -> Iterator[str]:
    so_far = Play(deal.rules)
    for at, move in enumerate(moves):
        if isinstance(move, Lay):
            so_far = so_far.lay(move.card)
            yield str(move.card)
            yield from _note(so_far, move, moves[at + 1 :], deal.play)
        elif isinstance(move, SayGo):
            yield go_word(so_far)
            so_far = so_far.go()
            yield from [] if move.declared is None else [f"(pegged {move.declared})"]
        elif isinstance(move, Claim | Call | EndPlay):
            yield write_mark(move, deal.rules.form)


def _note(so_far: Play, lay: Lay, later: tuple[Move, ...], whole: Play) -> Iterator[str]:
    """Yield what was declared. It takes in the point for a later go, as forums write it."""
    laid, claim = so_far.plays[-1], lay.declared
    is_called = bool(later) and isinstance(later[0], Call)
    if claim is None or not (claim or laid.points or is_called):
        return
    until = next((at for at, move in enumerate(later) if isinstance(move, Lay)), None)
    is_go_apart = any(isinstance(m, SayGo) and m.declared is not None for m in later[:until])
    if claim >= laid.points and not is_go_apart:
        claim += whole.plays[len(so_far.plays) - 1].points - laid.points
    yield f"({laid.count}-{claim})"


def _counts(dealt: PlayedDeal, moves: tuple[Move, ...]) -> str:
    deal, words, place = dealt.deal, [], 0
    for move in moves:
        if isinstance(move, Declare):
            sign = "+" if place in dealt.as_pegged else ""
            words.append(f"{sign}{move.points}" if sign or place in dealt.by_hand else "?")
            words += [] if move.worth is None else [f"(worth {move.worth})"]
            place += 1
        elif isinstance(move, Claim | Call):
            words.append(write_mark(move, deal.rules.form))
    # A reader would go on to count the next cards, if it knew them.
    if deal.phase is Phase.SHOW and deal.worth(deal.counted) is not None:
        words.append(END)
    return " ".join(words) if set(words) - {"?"} else ""
