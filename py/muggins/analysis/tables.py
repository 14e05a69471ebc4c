"""The generated tables, parsed on first use. tools/generate writes them."""

import json
from functools import cache
from pathlib import Path
from typing import Any

# The page keeps them apart from the code, so that an update of one does not fetch the other.
folder = Path(__file__).parent / "data"


@cache
def load(name: str) -> Any:
    """A part that depends on the role has pone's first, then the dealer's."""
    return json.loads((folder / f"{name}.json").read_bytes())
