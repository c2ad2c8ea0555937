"""What tells crop from soil, in a way that shadows and exposure hardly change."""

import cv2
import numpy as np

GSD_M = 0.04

# Leaves and petals both lie above the top, so the coming of flowers changes little.
_RANGE = (-0.05, 0.22)
_DARK = 12  # keeps the noise of deep shade from looking like colour
_MIN_CONTRAST = 0.06
_GREENEST_SOIL = 0.08  # between grassy alleys, the crop itself is the least green


def excess_green(rgba: np.ndarray) -> np.ndarray:
    """Return each pixel's excess green over its brightness; NaN where the ground was not seen."""
    red, green, blue, alpha = cv2.split(rgba.astype(np.float32))
    return np.where(alpha > 250, (2 * green - red - blue) / (red + green + blue + _DARK), np.nan)


def saturate(green: np.ndarray) -> np.ndarray:
    return np.clip(green, *_RANGE)


def canopy_share(green: np.ndarray) -> np.ndarray | None:
    """Return how much of each pixel is canopy; None unless both canopy and soil are in view."""
    level = _from_soil_to_canopy(green)
    return None if level is None else np.clip(2 * level - 0.7, 0, 1)


def crop_share(green: np.ndarray) -> np.ndarray | None:
    """Like `canopy_share`, but a thin or pale crop counts as much as the greenest."""
    level = _from_soil_to_canopy(green, _GREENEST_SOIL)
    return None if level is None else np.clip(3 * level - 0.6, 0, 1)


def is_bare(green: np.ndarray) -> bool:
    seen = green[np.isfinite(green)]
    return bool(seen.size) and crop_share(seen) is None and np.median(seen) < _RANGE[1] / 2


def _from_soil_to_canopy(green: np.ndarray, max_soil: float = 1) -> np.ndarray | None:
    green = saturate(green)
    seen = green[np.isfinite(green)]
    if not seen.size:
        return None
    soil, canopy = np.percentile(seen, [3, 97]).tolist()
    if canopy - soil < _MIN_CONTRAST:
        return None
    soil = min(soil, max_soil)
    return (green - soil) / (canopy - soil)
