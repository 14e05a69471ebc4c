"""The words for the seats of a deal, which are numbered from pone."""

from muggins.referee.rules import PONE, Form, check_choice

SEAT_WORDS = ("pone", "second", "third", "dealer")


def seat_words(form: Form) -> tuple[str, ...]:
    """Return the word for each seat of this form."""
    return (*SEAT_WORDS[: form.dealer], SEAT_WORDS[-1])


def seat_named(word: str, form: Form) -> int:
    check_choice("A seat in this form of the game", word, seat_words(form))
    return seat_words(form).index(word)


def spoken(seat: int, form: Form) -> str:
    """Return the seat as a sentence names it."""
    word = seat_words(form)[seat]
    if seat == PONE:
        return word
    return f"the {word}" if seat == form.dealer else f"the {word} player"
