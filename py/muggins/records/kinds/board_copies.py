"""How two copies of a game on the board compare, and which of them counts in the records."""

from dataclasses import replace

from muggins.board.log import BoardGame


def _leads_to(earlier: BoardGame, later: BoardGame) -> bool:
    """Return whether the later copy begins with the earlier. A player may have been renamed."""
    same_start = (earlier.rules, earlier.first_dealer) == (later.rules, later.first_dealer)
    return same_start and later.applied[: len(earlier.applied)] == earlier.applied


def _rules_on(later: BoardGame, earlier: BoardGame) -> bool:
    """Return whether one goes on from the other, with a ruling among its further changes."""
    further = (entry for change in later.applied[len(earlier.applied) :] for _, entry in change)
    has_ruling = any(entry and (entry.ruling or entry.kind == "renege") for entry in further)
    return has_ruling and _leads_to(earlier, later)


def _lowers(ours: BoardGame, theirs: BoardGame) -> bool:
    figures = zip(ours.scores + ours.game_points, theirs.scores + theirs.game_points, strict=True)
    return any(after < before for before, after in figures)


def _replaces(later: BoardGame, earlier: BoardGame) -> bool:
    """Return whether the earlier copy can be dropped for the later.

    Only a ruling may lower a score with no copy left behind. A copy that the player chose gives
    way only to further play, and a finished one has none.
    """
    is_further_play = _leads_to(earlier, later) and not _lowers(earlier, later)
    if earlier.preferred > later.preferred and earlier.applied != later.applied:
        return is_further_play and earlier.winner is None
    return is_further_play or _rules_on(later, earlier)


def has_all_of(ours: BoardGame, theirs: BoardGame) -> bool:
    """Return whether theirs adds nothing. Redoing what was undone here adds only a win."""
    with_redo = replace(ours, undone=0) if theirs.winner is None else ours
    is_known = ours.applied == theirs.applied or _leads_to(theirs, with_redo)
    return is_known and theirs.preferred <= ours.preferred


def continued(ours: BoardGame, theirs: BoardGame) -> BoardGame | None:
    """Return the further copy, marked as preferred if either was, or None if they have parted."""
    for later, earlier in (ours, theirs), (theirs, ours):
        if _replaces(later, earlier):
            choice = max(ours.preferred, theirs.preferred)
            return replace(ours, changes=later.changes, undone=later.undone, preferred=choice)
    return None


def _false_claims(game: BoardGame) -> set[tuple[int, int]]:
    """Return the deal and the side of each false claim of game."""
    return {
        (row.deal, row.entry.side)
        for row in game.standing.rows
        if row.moves
        and row.entry.ruling
        and row.entry.ruling.actual < row.needs <= row.entry.points
    }


def _overrules(other: BoardGame, game: BoardGame) -> bool:
    """Return whether the other copy goes on from this one, or rules its win a false claim.

    They may have parted, if the claim was undone and entered again to be checked.
    """
    win = game.standing.deal, game.winner
    goes_on = _leads_to(game, other) and game.applied != other.applied
    return goes_on or win in _false_claims(other) - _false_claims(game)


def rank(game: BoardGame, copies: list[BoardGame]) -> tuple[int, ...]:
    """Rank a copy by the player's choice, then a later ruling, then a finish, then more play."""
    is_overruled = any(_overrules(other, game) for other in copies)
    return -game.preferred, is_overruled, game.winner is None, -len(game.applied)


def preferred(game: BoardGame, copies: list[BoardGame]) -> BoardGame:
    return replace(game, preferred=max(copy.preferred for copy in copies) + 1)
