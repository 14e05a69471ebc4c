from collections.abc import Callable
from typing import Any

document: Any
window: Any

def when(event_type: str, selector: object) -> Callable[[Callable[..., object]], object]: ...
