"""Drift of one flight against another, from their views.

Positions and shifts are complex numbers, x + iy, in metres of trial coordinates.
"""

from dataclasses import dataclass

import numpy as np

from ...imagery.similarity import Similarity
from .matching import Match, match_views, texture
from .views import GSD_M, Views

NEAR_M = 0.35  # a match this near the georeference is hardly a coincidence

_DETAILS_M = (0.06, 0.15)  # plants; then rows and plots, which outlast weeks of growth
_GROWTH_M = 0.4  # how far a crop that has changed completely may seem to have moved
_VETO_SHARE = 0.8  # of the best view's correlation
_MAX_TWIST = 0.05  # about three degrees, or 5% of scale
_STEPS, _SETTLED_M = 15, 0.003
_TWIST_GAIN = 0.15  # of the mismatch; less is the plants' own growth


@dataclass(frozen=True)
class Comparison:
    """Without a drift or a conflict, the flights have nothing in common."""

    drift: Similarity | None = None
    error_m: float = 0
    is_clear: bool = False  # else other plots would match as well, and the georeference decided
    conflict: bool = False  # one of the two has drifted, and the views do not say how


def compare(views: Views, first: np.ndarray, second: np.ndarray) -> Comparison:
    """Find the drift from one flight's views to another's."""
    found = []
    for detail_m in _DETAILS_M:
        textures = (
            np.array([texture(view, detail_m) for view in each]) for each in (first, second)
        )
        found.append(_compare_textures(views, *textures))
        if found[-1].is_clear:
            break
    return max(found, key=lambda each: (each.is_clear, each.conflict, bool(each.drift)))


def _compare_textures(views: Views, first: np.ndarray, second: np.ndarray) -> Comparison:
    matches = [match_views(a, b) for a, b in zip(first, second, strict=True)]
    middles_m = views.corners_m + complex(*views.shape[::-1]) * GSD_M / 2
    found = {at: each for at, each in zip(middles_m, matches, strict=True) if len(each.shifts_m)}
    if not found:
        return Comparison()
    shifts_m = {at: each.shifts_m[0] for at, each in found.items() if each.is_clear}
    is_clear = bool(shifts_m)
    if not is_clear:
        nearest = {at: min(each.shifts_m, key=abs) for at, each in found.items()}
        shifts_m = {at: shift for at, shift in nearest.items() if abs(shift) <= NEAR_M}
    if shifts_m:
        drift, correlation = _refine(views, first, second, _through(shifts_m))
        least = _VETO_SHARE * max(found[at].correlation for at in shifts_m)
        strong = {at: each for at, each in found.items() if each.correlation >= least}
        agreed = all(_allows(each, drift(at) - at) for at, each in strong.items())
        if agreed and abs(drift.factor - 1) <= _MAX_TWIST:
            return Comparison(drift, _GROWTH_M * (1 - correlation), is_clear)
    return Comparison(conflict=True)


def _allows(match: Match, shift_m: complex) -> bool:
    return bool(np.abs(match.shifts_m - shift_m).min() <= NEAR_M)


def _through(shifts_m: dict[complex, complex]) -> Similarity:
    places, shifts = np.array(list(shifts_m.items())).T
    if np.abs(shifts - shifts.mean()).max() <= GSD_M:
        return Similarity(shift=complex(shifts.mean()))
    twist, shift_m = np.linalg.lstsq(np.vander(places, 2), shifts)[0].tolist()
    return Similarity(1 + twist, shift_m)


def _refine(
    views: Views, first: np.ndarray, second: np.ndarray, start: Similarity
) -> tuple[Similarity, float]:
    """Return the drift to a fraction of a pixel, twisted only if that fits clearly better."""
    plain, twisted = (_lucas_kanade(views, first, second, start, free) for free in (2, 4))
    return twisted if twisted[1] - plain[1] > _TWIST_GAIN * max(1 - plain[1], 0.05) else plain


def _lucas_kanade(
    views: Views, first: np.ndarray, second: np.ndarray, drift: Similarity, free: int
) -> tuple[Similarity, float]:
    """Fit the shift, or with four free parameters the twist too. Return it with its correlation."""
    slope_y, slope_x = np.gradient(first, GSD_M, axis=(1, 2))
    view, y, x = seen = np.nonzero(np.isfinite(first + slope_x + slope_y))
    places_m = views.corners_m[view] + (x + 1j * y + (1 + 1j) / 2) * GSD_M
    slopes = slope_x[seen] + 1j * slope_y[seen]
    levers = slopes * places_m.conj()
    design = np.array([first[seen], slopes.real, slopes.imag, levers.real, levers.imag])[: free + 1]
    correlation = 0.0
    for _ in range(_STEPS):
        moved = views.undo(drift, second)[seen]
        shared = np.isfinite(moved)
        known, moved = design[:, shared], moved[shared]
        fitted = np.linalg.lstsq(known @ known.T, known @ moved)[0]
        if fitted[0] <= 0:
            break
        correlation = known[0] @ moved / np.linalg.norm(known[0]) / np.linalg.norm(moved)
        east, north, scale, turn = np.pad(-fitted[1:] / fitted[0], (0, 4 - free))
        step = Similarity(complex(1 + scale, turn), complex(east, north))
        drift = step.then(drift)
        if np.abs(step.displacement(places_m[[0, -1]])).max() < _SETTLED_M:
            break
    return drift, float(correlation)
