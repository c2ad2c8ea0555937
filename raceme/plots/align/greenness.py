"""What tells crop from soil, in a way that shadows and exposure hardly change."""

import cv2
import numpy as np

GSD_M = 0.04

# Leaves and petals both lie above the top, so the coming of flowers changes little.
_RANGE = (-0.05, 0.22)
_DARK = 12  # keeps the noise of deep shade from looking like colour
_MIN_CONTRAST = 0.06


def greenness(rgba: np.ndarray) -> np.ndarray:
    """Return each pixel's excess green over its brightness; NaN where the ground was not seen."""
    red, green, blue, alpha = cv2.split(rgba.astype(np.float32))
    index = np.clip((2 * green - red - blue) / (red + green + blue + _DARK), *_RANGE)
    return np.where(alpha > 250, index, np.nan)


def canopy_share(green: np.ndarray) -> np.ndarray | None:
    """Return how much of each pixel is canopy; None unless both canopy and soil are in view."""
    seen = green[np.isfinite(green)]
    if not seen.size:
        return None
    soil, canopy = np.percentile(seen, [3, 97]).tolist()
    if canopy - soil < _MIN_CONTRAST:
        return None
    return np.clip(2 * (green - soil) / (canopy - soil) - 0.7, 0, 1)
