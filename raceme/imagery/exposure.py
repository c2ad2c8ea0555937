"""Whether a plot is too dark or too bright to tell petals from leaves.

The limits lie where counts of real plots begin to fall by a tenth: at about 0.35 and 1.8 times a
normal exposure. Each needs two signs, since black soil is dark and open petals clip in good photos.
"""

import cv2
import numpy as np

_DARK_MEAN_GREEN, _DIM_MEAN_GREEN = 38, 50
_HIGHLIGHT_GREEN, _FEWEST_HIGHLIGHTS = 90, 0.005
_CLIPPED_GREEN, _MOST_CLIPPED = 250, 0.3
_BLEACHED_BLUE, _MOST_BLEACHED = 200, 0.06

Light = tuple[float, float, float, float, float]
NO_LIGHT: Light = (0, 0, 0, 0, 0)


def measure_light(rgba: np.ndarray, usable: np.ndarray) -> Light:
    """Return sums over the usable pixels, which add up across the tiles of a plot."""
    green, blue = (
        cv2.calcHist([rgba], [band], usable.view(np.uint8), [256], [0, 256]).ravel()
        for band in (1, 2)
    )
    return (
        green.sum(),
        float(green @ np.arange(256)),
        green[_HIGHLIGHT_GREEN:].sum(),
        green[_CLIPPED_GREEN:].sum(),
        blue[_BLEACHED_BLUE:].sum(),
    )


def are_poorly_lit(light: np.ndarray) -> np.ndarray:
    """Say whether the light may be what spoils a plot: one sign is enough for that."""
    pixels, green, _, clipped, bleached = light.T
    dark = green < _DIM_MEAN_GREEN * pixels
    return (
        dark
        | (clipped > _MOST_CLIPPED * pixels)
        | (bleached > _MOST_BLEACHED * pixels) & (clipped > _MOST_BLEACHED * pixels)
    )


def are_badly_exposed(light: np.ndarray) -> np.ndarray:
    """Judge each row, a plot's sum of `measure_light`. A plot that was not seen passes."""
    pixels, green, highlights, clipped, bleached = light.T
    dark = (green < _DARK_MEAN_GREEN * pixels) & (highlights < _FEWEST_HIGHLIGHTS * pixels)
    bright = (clipped > _MOST_CLIPPED * pixels) & (bleached > _MOST_BLEACHED * pixels)
    return dark | bright
