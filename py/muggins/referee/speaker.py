"""Someone whom a sentence is about."""

from typing import NamedTuple

_THIRD_PERSON = {"are": "is", "have": "has", "go": "goes", "do": "does", "were": "was"}


class Speaker(NamedTuple):
    """A name that knows its person and its number, and so which form of a verb it takes."""

    name: str
    is_you: bool = False
    is_plural: bool = False  # it names partners

    @staticmethod
    def named(typed: str, is_plural: bool = False) -> "Speaker":
        """Return the speaker for a name that was typed. Some keep their score under "You"."""
        return YOU if typed.casefold() == YOU.name else Speaker(typed, is_plural=is_plural)

    @property
    def first(self) -> "Speaker":
        """This speaker at the start of a sentence. A name keeps the case that it was given."""
        return self._replace(name="You") if self.is_you else self

    @property
    def whose(self) -> str:
        if self.is_you:
            return f"{self.name}r"
        return f"{self.name}'" if self.name.endswith("s") else f"{self.name}'s"

    def does(self, verb: str) -> str:
        """Return the name with the verb, such as "you peg" or "Ann pegs"."""
        if not (self.is_you or self.is_plural):
            verb = _THIRD_PERSON.get(verb, f"{verb}s")
        return f"{self.name} {verb}"


YOU = Speaker("you", is_you=True)
