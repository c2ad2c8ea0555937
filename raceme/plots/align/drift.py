"""Drift of one flight against another, from a few views spread over the trial.

Positions and shifts are complex numbers, x + iy, in metres of trial coordinates.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
import shapely

from ... import progress
from ...imagery.mosaic import Mosaic
from ...imagery.reading import map_frames
from ...imagery.similarity import Similarity
from .greenness import GSD_M, greenness
from .layout import PlotLayout
from .matching import REACH_M, match_views

_VIEW_SIDE_M = 2 * REACH_M
_STRIP_PX = 20  # a view is read in strips, so that every core has work
_BEYOND_EDGE_M = 1.0
_VIEWED_SHARE = 0.2  # of the plots' area, which keeps drift far cheaper than counting
_AGREEMENT_M = 0.08
_MAX_TWIST = 0.02  # about a degree, or 2% of scale


@dataclass(frozen=True)
class Comparison:
    drift: Similarity | None = None
    distorted: bool = False  # the views are clear, but no one drift explains them


def choose_views(layout: PlotLayout, rows: np.ndarray) -> np.ndarray:
    """Return the middles of views on these plots: corners first, where plots stop repeating."""
    corners = shapely.get_coordinates(shapely.envelope(layout.outlines[rows])) @ (1, 1j)
    inset_m = _VIEW_SIDE_M / 2 - _BEYOND_EDGE_M
    candidates = [
        corners[(corners * np.conj(outward)).real.argmax()] - inset_m * outward
        for outward in (-1 - 1j, 1 + 1j, 1 - 1j, -1 + 1j)
    ]
    candidates.append(corners[np.abs(corners - corners.mean()).argmin()])
    places: list[complex] = []
    for candidate in candidates:
        if all(abs(candidate - place) > _VIEW_SIDE_M for place in places):
            places.append(candidate)
    affordable = _VIEWED_SHARE * shapely.area(layout.outlines[rows]).sum() / _VIEW_SIDE_M**2
    return np.array(places[: max(1, int(affordable))])


def read_views(
    mosaic: Mosaic, layout: PlotLayout, places_m: np.ndarray, workers: int | None
) -> np.ndarray:
    middles_m = np.column_stack([places_m.real, places_m.imag])
    boxes = np.hstack([middles_m - _VIEW_SIDE_M / 2, middles_m + _VIEW_SIDE_M / 2])
    side_px = round(_VIEW_SIDE_M / GSD_M)
    frames = [
        view.crop(0, top, side_px, top + _STRIP_PX)
        for view in layout.frames(mosaic, boxes, GSD_M)
        for top in range(0, side_px, _STRIP_PX)
    ]
    with progress.listen(lambda _: None):
        strips = map_frames(mosaic, frames, lambda _, rgba: greenness(rgba), workers)
    return np.reshape(strips, (-1, side_px, side_px))


def compare(
    first: np.ndarray, second: np.ndarray, places_m: np.ndarray, max_shift_m: np.ndarray
) -> Comparison:
    """Find the drift from one flight's views to another's, if most of the views agree on it."""
    shared = (np.isfinite(first) & np.isfinite(second)).any(axis=(1, 2))
    matches = [match_views(a, b, max_shift_m) for a, b in zip(first, second, strict=True)]
    clear = np.array([match is not None for match in matches])
    if not clear.any() or clear.sum() < shared.sum() / 2:
        return Comparison()
    places_m, shifts_m = places_m[clear], np.array(matches)[clear].astype(complex)
    # One view proposes a plain shift, and two a twist too. In a tie the plain shift wins.
    subsets = [list(rows) for size in (1, 2) for rows in combinations(range(len(places_m)), size)]
    proposals = [_fit(places_m[rows], shifts_m[rows], twisted=len(rows) > 1) for rows in subsets]
    supporters = {
        drift: np.abs(drift.displacement(places_m) - shifts_m) < _AGREEMENT_M
        for drift in proposals
        if abs(drift.factor - 1) <= _MAX_TWIST
    }
    best, agreeing = max(supporters.items(), key=lambda item: item[1].sum())
    twisted = best.factor != 1
    if agreeing.mean() <= 0.5 or (twisted and not agreeing.all() and agreeing.sum() < 3):
        return Comparison(distorted=True)
    return Comparison(_fit(places_m[agreeing], shifts_m[agreeing], twisted))


def _fit(places_m: np.ndarray, shifts_m: np.ndarray, twisted: bool) -> Similarity:
    if not twisted:
        return Similarity(shift=complex(shifts_m.mean()))
    twist, shift_m = np.linalg.lstsq(np.vander(places_m, 2), shifts_m)[0].tolist()
    return Similarity(1 + twist, shift_m)
