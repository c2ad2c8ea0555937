"""Which pixels are petals.

The rule uses ratios, so exposure cancels out. A petal is yellow, and far redder than the leaves
around it are green; yellowing leaves are only the former.
"""

import cv2
import numpy as np

COARSEST_GSD_M = 0.03  # beyond this, a sparse plot's clusters blend into the leaves
_SURROUNDINGS_M = 0.4
_REACH_M = 0.25
_CLIPPED_RED = 282  # what a channel stuck at 255 is taken to be


def petal_share(rgba: np.ndarray, spacing_m: float) -> np.ndarray:
    """Return how much of each pixel is petal, from 0 to 1. Pixels lie `spacing_m` apart."""
    red, green, blue, alpha = (band.astype(np.float32) + 0.5 for band in cv2.split(rgba))
    red_to_green = red / green
    red[red > 255] = _CLIPPED_RED
    blue_to_red = blue / red
    yellow = _ramp(red_to_green, 0.71, 0.79) * _ramp(red_to_green, 1.12, 1.06)
    yellow *= _ramp(blue_to_red, 0.68, 0.58)

    window = (round(_SURROUNDINGS_M / spacing_m) | 1,) * 2
    background = (1.001 - yellow) * alpha
    leaf_green = cv2.blur(green * background, window) / cv2.blur(background, window)
    stands_out = _ramp(red / np.maximum(leaf_green, 1), 1.29, 1.53)
    # A closed canopy of flowers has no leaves to stand out from.
    pure = _ramp(red_to_green, 0.92, 0.98) * _ramp(blue_to_red, 0.5, 0.4) * _ramp(red, 110, 150)
    return yellow * np.maximum(stands_out, pure) * _ramp(red, 30, 70)


def petals_around(rgba: np.ndarray, spacing_m: float, clusters: np.ndarray) -> np.ndarray:
    """Keep to the petals near the clusters' centres: straw and ripe ears can be as yellow."""
    near = np.zeros(rgba.shape[:2], np.uint8)
    columns, rows = np.clip(clusters, 0, np.subtract(near.shape[::-1], 1)).astype(int).T
    near[rows, columns] = 1
    side = 2 * round(_REACH_M / spacing_m) + 1
    return petal_share(rgba, spacing_m) * cv2.dilate(near, np.ones((side, side), np.uint8))


def _ramp(values: np.ndarray, zero_at: float, one_at: float) -> np.ndarray:
    scaled = (values - zero_at) * (1 / (one_at - zero_at))
    return np.clip(scaled, 0, 1, out=scaled)
