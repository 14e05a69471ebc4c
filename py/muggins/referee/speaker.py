"""Someone whom a sentence is about."""

from typing import NamedTuple

_THIRD_PERSON = {"are": "is", "have": "has", "go": "goes", "do": "does", "were": "was"}


class Speaker(NamedTuple):
    """A name that knows whether it is the reader, and so which form of a verb it takes."""

    name: str
    is_you: bool = False

    @staticmethod
    def named(typed: str) -> "Speaker":
        """For a name that a player wrote. Some keep their own score under "You"."""
        return YOU if typed.casefold() == YOU.name else Speaker(typed)

    @property
    def first(self) -> "Speaker":
        """For the start of a sentence. A name keeps the case that it was given."""
        return self._replace(name="You") if self.is_you else self

    @property
    def whose(self) -> str:
        if self.is_you:
            return f"{self.name}r"
        return f"{self.name}'" if self.name.endswith("s") else f"{self.name}'s"

    def does(self, verb: str) -> str:
        """Such as "you peg", or "Ann pegs"."""
        is_plural = self.is_you or " & " in self.name  # partners
        return f"{self.name} {verb if is_plural else _THIRD_PERSON.get(verb, verb + 's')}"


YOU = Speaker("you", is_you=True)
