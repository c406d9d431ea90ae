"""Values as JSON can hold them."""

import math
from collections.abc import Mapping
from typing import Any


def plain_values(value: Any) -> Any:
    """Dicts, lists, text and finite numbers. NaN and infinity become None."""
    if isinstance(value, Mapping):
        return {str(key): plain_values(item) for key, item in value.items()}
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [plain_values(item) for item in value]
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    return value if value is None or isinstance(value, int | str) else str(value)
