"""How far one view of the ground lies from another, if the images leave no doubt.

Views are compared by greenness, not brightness: ridges and shadows look alike a row further on,
and move with the sun.
"""

import cv2
import numpy as np
from scipy import fft

from .greenness import GSD_M

REACH_M = 3.2

_DETAIL_M, _BACKGROUND_M = 0.04, 0.4
_MIN_CONTRAST = 0.012  # of greenness; bare soil has less
_MIN_OVERLAP = 0.3
_MIN_CORRELATION = 0.35
_PEAK_RADIUS_M = 0.25
_RIVAL_SHARE = 0.85  # of the peak; a ridge or a second peak as high leaves the shift in doubt
_IN_PLACE_M, _IN_PLACE_SHARE = 0.08, 0.9


def match_views(first: np.ndarray, second: np.ndarray, max_shift_m: np.ndarray) -> complex | None:
    """Return x + iy, in metres, from a thing in `first` to the same thing in `second`.

    Plots repeat, so a flight that is one plot off also matches nearby. The search therefore
    goes well past `max_shift_m`, and so may the answer.
    """
    textures = _texture(first), _texture(second)
    if any(not np.isfinite(each).any() or np.nanstd(each) < _MIN_CONTRAST for each in textures):
        return None
    reach_px = round(REACH_M / GSD_M)
    correlation = _correlate(*textures, reach_px)
    y_m, x_m = (np.indices(correlation.shape) - reach_px) * GSD_M
    shifts_m = x_m + 1j * y_m
    near = (np.abs(x_m) <= max_shift_m[0]) & (np.abs(y_m) <= max_shift_m[1])
    nearby = _clear_peak(correlation, shifts_m, near)
    # Being off by exactly one plot takes a coincidence, so a match in place gets some benefit.
    in_place = nearby is not None and abs(nearby) < _IN_PLACE_M
    if correlation[near].max() >= correlation.max() * (_IN_PLACE_SHARE if in_place else 1):
        return nearby
    return _clear_peak(correlation, shifts_m, np.ones_like(near))


def _texture(green: np.ndarray) -> np.ndarray:
    seen = np.isfinite(green)
    stack = np.dstack([np.nan_to_num(green), seen]).astype(np.float32)

    def smoothed(radius_m: float) -> np.ndarray:
        total, weight = cv2.split(cv2.GaussianBlur(stack, (0, 0), radius_m / GSD_M))
        return total / np.maximum(weight, 1e-6)

    return np.where(seen, smoothed(_DETAIL_M) - smoothed(_BACKGROUND_M), np.nan)


def _correlate(first: np.ndarray, second: np.ndarray, reach_px: int) -> np.ndarray:
    """Return the correlation at each shift, over the ground that both views show."""
    shape = [fft.next_fast_len(side + reach_px, real=True) for side in first.shape]
    lags = np.arange(-reach_px, reach_px + 1)

    def slide(still: np.ndarray, moved: np.ndarray) -> np.ndarray:
        spectrum = fft.rfft2(still, shape).conj() * fft.rfft2(moved, shape)
        return fft.irfft2(spectrum, shape)[np.ix_(lags, lags)]

    a, b = np.nan_to_num(first), np.nan_to_num(second)
    energy_a = slide(a**2, np.isfinite(second).astype(np.float32))
    energy_b = slide(np.isfinite(first).astype(np.float32), b**2)
    energy = np.sqrt(np.maximum(energy_a * energy_b, 1e-12))
    enough = energy > _MIN_OVERLAP * np.sqrt(np.sum(a**2) * np.sum(b**2))
    return np.where(enough, slide(a, b) / energy, 0)


def _clear_peak(correlation: np.ndarray, shifts_m: np.ndarray, among: np.ndarray) -> complex | None:
    peak = np.where(among, correlation, -1).argmax()
    height, distances_m = correlation.flat[peak], np.abs(shifts_m - shifts_m.flat[peak])
    around = distances_m <= _PEAK_RADIUS_M
    rivals = (among | (distances_m < 2 * _PEAK_RADIUS_M)) & ~around
    if height < max(_MIN_CORRELATION, correlation[around].max()):
        return None
    if correlation[rivals].max(initial=0) > _RIVAL_SHARE * height:
        return None
    summit = np.maximum(correlation[around] - _RIVAL_SHARE * height, 0)
    return complex(np.average(shifts_m[around], weights=summit))
