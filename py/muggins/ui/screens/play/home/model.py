"""What has been entered on Play's first screen."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Model:
    pasted: str = ""  # what is in the box for a link
