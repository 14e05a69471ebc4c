"""The commands that say what is true."""

from argparse import Namespace
from datetime import date

from muggins import api
from muggins.board.log import BoardGame
from muggins.records.backup import archive
from muggins.records.kinds import games, table_games
from muggins.referee import disputes, verdict
from muggins.referee.cards import faces
from muggins.referee.errors import NotationError, printable
from muggins.referee.show import Count
from muggins.referee.words import capital
from muggins.referee.worksheet import FIELDS

from .report import Report, picked, rules_of, written


def _breakdown(count: Count) -> list[str]:
    rows = [f"  {one.kind:8}{one.points:2}  {faces(one.cards)}" for one in count.combinations]
    return [*rows, capital(count.spoken) + "."]


def score(args: Namespace) -> Report:
    """Count a hand or crib."""
    count = api.score(args.cards, args.cut, crib=args.crib, rules=rules_of(args))
    combinations = [
        {"kind": one.kind, "cards": written(one.cards), "points": one.points}
        for one in count.combinations
    ]
    return Report(
        [f"Worth {count.total}: {count.summary}", *_breakdown(count), *count.notes],
        picked(count, "total spoken summary notes")
        | count.subtotals._asdict()
        | {"combinations": combinations},
    )


def audit(args: Namespace) -> Report:
    """Rule on a declared score, from cards or from subtotals."""
    terms = dict(declared=args.declared, crib=args.crib, mode=args.mode, called=args.called)
    found = {name: value for name in FIELDS if (value := getattr(args, name)) is not None}
    if not args.cards and not args.cut:
        ruling = api.audit_subtotals(**found, **terms, rules=rules_of(args))
    elif found:
        raise NotationError("Give the cards or the subtotals, not both.")
    else:
        ruling = api.audit(args.cards, args.cut, **terms, rules=rules_of(args))
    said = f"{verdict.finding(ruling)} {verdict.ruling(ruling)}"
    lines = [said + " (Provisional.)" * ruling.provisional, *ruling.notes]
    if ruling.count:
        lines += _breakdown(ruling.count)
    guesses = [guess.text for guess in ruling.guesses]
    if guesses:
        lines += ["A guess at the cause, likeliest first:", *(f"  {text}" for text in guesses)]
    keys = (
        "declared actual missed overcount claimable penalty wrong_call returned provisional notes"
    )
    return Report(lines, picked(ruling, keys) | {"guesses": guesses})


def peg(args: Namespace) -> Report:
    """Referee the play, from the cards in the order laid."""
    play = api.peg(args.play, held=args.held, rules=rules_of(args))
    names, audits = verdict.players(play.rules), dict(play.audits(args.mode))
    lines, plays = [], []
    for at, laid in enumerate(play.plays):
        if at and laid.series != play.plays[at - 1].series:
            lines.append("")
        reasons = [one.reason for one in laid.pegs]
        scored = f"{laid.points:3}  {', '.join(reasons)}" if reasons else ""
        lines.append(f"{names[laid.player]:11}{laid.card.face:4}{laid.count:3}{scored}")
        lines += [f"    {text}" for text in disputes.near_misses(play, at)]
        if at in audits and audits[at].declared != audits[at].actual:
            lines.append(f"    {verdict.on_card(laid, audits[at], names)}")
        plays.append(
            picked(laid, "player count points") | {"card": str(laid.card), "reasons": reasons}
        )
    totals = ", ".join(f"{name} {total}" for name, total in zip(names, play.totals, strict=True))
    lines += ["", f"{capital(totals)}." + " The point for go is pending." * play.pending_go]
    lines += play.notes
    data = picked(play, "totals pending_go notes") | {"plays": plays, "renege": None}
    if audits:
        data |= picked(play, "missed overcount")
    if renege := play.renege:
        opponent = verdict.opponent_of(renege.player, names)
        lines.append(f"Renege. {disputes.remedy(renege, names[renege.player], opponent)}")
        data["renege"] = picked(renege, "player penalty") | {"cards": written(renege.cards)}
    return Report(lines, data)


def _outcome(game: BoardGame, winner: int | None) -> str:
    scores = ", ".join(f"{name} {n}" for name, n in zip(game.names, game.scores, strict=True))
    state = "unfinished" if winner is None else f"{game.names[winner]} won"
    return printable(f"{date.fromtimestamp(game.started)}  {scores}: {state}")


def replay(args: Namespace) -> Report:
    """Replay the games in a file that the page exported."""
    backup = archive.read_file(args.file)
    on_the_board, solo = backup.on(games.SHELF), backup.on(table_games.SHELF)
    lines = [_outcome(game, game.winner) for game in on_the_board]
    lines += [_outcome(game.sheet, game.winner) for game in solo]
    data: dict[str, object] = {
        "games": [picked(game, "id names scores winner game_points") for game in on_the_board],
        "solo": [picked(game, "id winner") | {"scores": game.sheet.scores} for game in solo],
    }
    return Report(lines or ["The file holds no games."], data)
