"""The shifts at which one view of the ground matches another. Shifts are x + iy, in metres.

Plots repeat, so the correlation has a peak for every plot and its highest proves little. Peaks
are therefore tested against one another on the same ground, where all that repeats cancels and
only edges, gaps and the plants themselves count.

Views are compared by greenness, not brightness: ridges and shadows look alike a row further on,
and move with the sun.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy import fft

from .greenness import saturate
from .views import GSD_M

_BACKGROUND = 10  # times the detail
_MIN_CONTRAST = 0.008  # of greenness; bare soil has less
_MIN_OVERLAP = 0.15  # of the texture in each view
_MIN_CORRELATION = 0.3
_RIVAL_SHARE, _MAX_RIVALS = 0.6, 40
_PEAK_RADIUS_PX = 4
_CELL_PX = 6  # errors are taken as independent from one cell of this size to the next
_SIGNIFICANT = 3.0  # standard errors


@dataclass(frozen=True)
class Match:
    """No shifts at all means that the views have nothing in common."""

    shifts_m: np.ndarray  # from a thing in the first view to that in the second; the best first
    correlation: float = 0

    @property
    def is_clear(self) -> bool:
        return len(self.shifts_m) == 1


def texture(green: np.ndarray, detail_m: float) -> np.ndarray:
    """Band-pass a view, which drops noise, and the light and growth of the day."""
    seen = np.isfinite(green)
    stack = np.dstack([np.nan_to_num(saturate(green)), seen]).astype(np.float32)

    def smoothed(radius_m: float) -> np.ndarray:
        total, weight = cv2.split(cv2.GaussianBlur(stack, (0, 0), radius_m / GSD_M))
        return total / np.maximum(weight, 1e-6)

    return np.where(seen, smoothed(detail_m) - smoothed(_BACKGROUND * detail_m), np.nan)


def match_views(first: np.ndarray, second: np.ndarray) -> Match:
    """Return the peaks of two textures' correlation that no other peak refutes."""
    nothing = Match(np.array([], complex))
    if any(np.isnan(each).all() or np.nanstd(each) < _MIN_CONTRAST for each in (first, second)):
        return nothing
    (a, corner_a), (b, corner_b) = _seen_part(first), _seen_part(second)
    correlation, overlap = _correlate(a, b)
    # A sliver of one view matches some part of the other by chance.
    score = correlation * np.sqrt(overlap)
    is_peak = score == cv2.dilate(score, np.ones((2 * _PEAK_RADIUS_PX + 1,) * 2))
    is_peak &= score > _RIVAL_SHARE * _MIN_CORRELATION * np.sqrt(_MIN_OVERLAP)
    peaks = np.argwhere(is_peak)[np.argsort(-score[is_peak])]
    if not len(peaks) or (height := float(correlation[tuple(peaks[0])])) < _MIN_CORRELATION:
        return nothing
    # On a ridge, as along drill rows, the rivals lie next to the peak.
    steps = _PEAK_RADIUS_PX * np.array([(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)])
    peaks = np.clip(np.vstack([peaks[0] + steps, peaks[1:]]), 0, np.subtract(score.shape, 1))
    peaks = peaks[correlation[tuple(peaks.T)] >= _RIVAL_SHARE * height][:_MAX_RIVALS]
    lags = np.array([_summit(correlation, peak) for peak in peaks]) - np.subtract(a.shape, 1)
    errors = np.array([_squared_errors(a, b, lag, height) for lag in lags])
    best = 0
    for rival in range(1, len(lags)):
        if _lead(errors[rival], errors[best]) > _SIGNIFICANT:
            best = rival
    order = [best, *(rival for rival in range(len(lags)) if rival != best)]
    left = [rival for rival in order if _lead(errors[best], errors[rival]) < _SIGNIFICANT]
    shifts_m = (lags[left] + corner_b - corner_a) @ (1j, 1) * GSD_M
    return Match(shifts_m, float(correlation[tuple(peaks[best])]))


def _seen_part(image: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return it with unit variance, and its first row and column."""
    left, top, width, height = cv2.boundingRect(np.isfinite(image).view(np.uint8))
    part = image[top : top + height, left : left + width]
    return part / np.nanstd(part), np.array([top, left])


def _correlate(first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Masked normalised cross-correlation at every lag, and the share of texture that overlaps."""
    height, width = np.add(first.shape, second.shape) - 1
    shape = [fft.next_fast_len(int(side), real=True) for side in (height, width)]

    def slide(still: np.ndarray, moved: np.ndarray) -> np.ndarray:
        spectrum = fft.rfft2(still[::-1, ::-1], shape) * fft.rfft2(moved, shape)
        return fft.irfft2(spectrum, shape)[:height, :width]

    a, b = np.nan_to_num(first), np.nan_to_num(second)
    energy_a = slide(a**2, np.isfinite(second).astype(np.float32)).clip(1e-6)
    energy_b = slide(np.isfinite(first).astype(np.float32), b**2).clip(1e-6)
    energy = np.sqrt(energy_a * energy_b)
    overlap = energy / min(np.sum(a**2), np.sum(b**2))
    return np.where(overlap > _MIN_OVERLAP, slide(a, b) / energy, 0), overlap


def _summit(correlation: np.ndarray, peak: np.ndarray) -> np.ndarray:
    """Refine a peak by parabolas, or the rival that happens to lie on a whole pixel would win."""
    around = cv2.getRectSubPix(correlation, (3, 3), peak[::-1].tolist())
    before, top, after = np.transpose([around[:, 1], around[1]])
    return peak + np.clip(
        (after - before) / np.maximum(4 * top - 2 * (before + after), 1e-6), -1, 1
    )


def _squared_errors(a: np.ndarray, b: np.ndarray, lag: np.ndarray, gain: float) -> np.ndarray:
    """Return how badly `b` at this lag predicts each cell of `a`; NaN where it does not show it."""
    rows, columns = -(-np.array(a.shape) // _CELL_PX)
    height, width = a.shape
    errors = np.full((rows * _CELL_PX, columns * _CELL_PX), np.nan, np.float32)
    matrix = np.column_stack([np.eye(2), -lag[::-1]])
    moved = cv2.warpAffine(b, matrix, (width, height), flags=cv2.INTER_CUBIC, borderValue=(np.nan,))
    errors[:height, :width] = (a - gain * moved) ** 2
    return cv2.resize(errors, (columns, rows), interpolation=cv2.INTER_AREA)


def _lead(errors: np.ndarray, rivals: np.ndarray) -> float:
    """Vuong's test: by how many standard errors one shift explains the same cells better."""
    gains = (rivals - errors)[np.isfinite(rivals + errors)]
    if len(gains) < 4:
        return 0
    return float(gains.mean() * np.sqrt(len(gains) - 1) / (gains.std() + 1e-9))
