"""Self-play needs tens of millions of deals, so its functions are compiled by Numba.

Their state is kept in NumPy records, whose fixed sizes let the compiler unroll each loop.
"""

from collections.abc import Callable
from math import ceil
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from llvmlite.binding import get_host_cpu_features
from numba import config, njit

Record: TypeAlias = Any  # its fields are listed by the dtype that it is made from
Array: TypeAlias = Any
CACHE_LINE = 64  # bytes
F = TypeVar("F", bound=Callable[..., object])

# The compiler shuns the widest vectors by default, but here they save a third of the time.
_HOST = get_host_cpu_features()
if _HOST.get("avx512f"):
    vars(config)["CPU_FEATURES"] = f"{_HOST.flatten()},-prefer-256-bit"


def compiled(function: F) -> F:
    """It may not make arrays. In return it counts no references to them."""
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}
    return cast(F, njit(**options)(function))


def records(kind: np.dtype[np.void], number: int) -> Array:
    """They start at zero, and each on a line of the processor's cache."""
    size = ceil(kind.itemsize / CACHE_LINE) * CACHE_LINE
    names = kind.names or ()
    kind = np.dtype(
        {"names": names, "formats": [kind[name] for name in names], "itemsize": size}, align=True
    )
    room = np.zeros(kind.itemsize * number + CACHE_LINE, np.uint8)
    return room[-room.ctypes.data % CACHE_LINE :][: kind.itemsize * number].view(kind)
