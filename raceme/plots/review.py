"""The rules that the review panel shares with the engine. Standard library only."""

from collections.abc import Callable

_TICKS = {
    *("true", "t", "1", "1.0", "-1", "yes", "y", "x", "ok", "done", "checked", "✓", "✔", "√"),
    *("oui", "vrai", "ja", "wahr", "是"),
}
_BISECTIONS = 30


def is_checked(cell: object) -> bool:
    """Only a clear yes counts. A remark such as "not yet" must not make a plot the truth."""
    return str(cell).strip().casefold() in _TICKS


def implied_buffer_m(area_after: Callable[[float], float], counted_m2: float) -> float:
    """Return the inward buffer that leaves `counted_m2`, for a layer that has lost its record."""
    low_m, high_m = 0.0, area_after(0) ** 0.5
    for _ in range(_BISECTIONS):
        middle_m = (low_m + high_m) / 2
        low_m, high_m = (
            (middle_m, high_m) if area_after(middle_m) > counted_m2 else (low_m, middle_m)
        )
    return round(low_m, 3)
