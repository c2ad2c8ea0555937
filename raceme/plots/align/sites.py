"""Where the plots can lie on a picture of the crop. Shifts are x + iy, in metres.

Plots must sit on crop rather than on alleys, and no side of the trial may hang over bare ground.
Crop *beside* the plots says nothing: it may be guard rows, or plots that were not selected.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy import ndimage, stats

from ...imagery.similarity import as_pairs
from .greenness import crop_share
from .layout import PlotLayout
from .views import GSD_M, REACH_M, Views

_REACH_PX = round(REACH_M / GSD_M)
_LAGS_M = np.arange(-_REACH_PX, _REACH_PX + 1) * GSD_M
_SHIFTS_M = _LAGS_M + 1j * _LAGS_M[:, None]
_PLATEAU = 0.03  # of the crop that the plots hold; they lose as much at a sixth of their size off
_ON_SITE_M = 0.15
_MIN_SEEN = 0.6
_BARE = 0.25  # of the crop in the other plots
_MOST = 0.75


@dataclass(frozen=True)
class Sites:
    held: np.ndarray  # at each shift, the crop in the plots over the most that they hold nearby
    centred_m: np.ndarray  # the shifts that centre the plots on crop
    possible_m: np.ndarray  # those of them that the trial's edges allow
    only_m: complex | None  # the one site, if the whole trial fits nowhere else

    def is_the_only(self, shift_m: complex) -> bool:
        return self.only_m is not None and abs(shift_m - self.only_m) <= _ON_SITE_M

    def fit(self, shift_m: complex) -> float:
        return float(self.held.flat[np.abs(_SHIFTS_M - shift_m).argmin()])


def find_sites(views: Views, layout: PlotLayout, green: np.ndarray) -> Sites | None:
    """Slide the plots over the views. Return None if those do not show both crop and soil."""
    crop = crop_share(green)
    if crop is None:
        return None
    pitch_px = np.ceil(np.minimum(layout.max_shift_m, REACH_M) / GSD_M).astype(int) * 2 + 1
    held, seen = [], []
    for image, corner_m, rows in zip(crop, views.corners_m, views.rows, strict=True):
        share, shown = _under_a_plot(image, views.plot_m, pitch_px)
        for x, y in ((layout.centres[rows] - (corner_m.real, corner_m.imag)) // GSD_M).astype(int):
            around = np.s_[y - _REACH_PX : y + _REACH_PX + 1, x - _REACH_PX : x + _REACH_PX + 1]
            held.append(share[around])
            seen.append(shown[around])
    total, visible, count = np.zeros((3, *_SHIFTS_M.shape), np.float32)
    for share, shown in zip(held, seen, strict=True):
        total += share
        visible += share * shown
        count += shown
    loss = (cv2.dilate(total, np.ones(pitch_px[::-1])) - total) / np.maximum(visible, 1e-6)
    usual = visible / np.maximum(count, 1)
    # A patchy crop has summits by chance.
    shares = np.array([share.flat[visible.argmax()] for share in held])
    error = stats.median_abs_deviation(shares, scale="normal") / np.sqrt(count.max() or 1)
    plateau = _PLATEAU + 3 * error / max(shares.mean(), 1e-6)
    on_crop = usual > _BARE * usual[count >= count.max() / 2].max()
    centred = (loss <= plateau) & on_crop

    over_soil, over_edge = np.zeros((2, *_SHIFTS_M.shape), bool)
    for side in _sides(layout.centres[np.hstack(views.rows)], views.plot_m):
        bare = np.mean([seen[plot] & (held[plot] < _BARE * usual) for plot in side], axis=0)
        unseen = 1 - np.mean([seen[plot] for plot in side], axis=0)
        over_soil |= (bare >= _MOST) & (len(side) > 1)  # one plot may just have failed
        over_edge |= bare + unseen >= _MOST
    whole = centred & ~over_edge
    # If it hangs over bare ground wherever it is put, a side of the trial has failed.
    possible = (centred & ~over_soil if (centred & ~over_soil).any() else centred) | (count == 0)
    whole_m, only_m = _SHIFTS_M[whole], None
    if whole.any() and (np.ptp(as_pairs(whole_m), axis=0) < 1.5 * layout.max_shift_m).all():
        possible = whole
        only_m = complex(np.average(whole_m, weights=1.01 * plateau - loss[whole]))
    return Sites(1 - loss, _SHIFTS_M[centred], _SHIFTS_M[possible], only_m)


def _under_a_plot(
    crop: np.ndarray, plot_m: np.ndarray, pitch_px: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the crop that a plot would hold at each pixel, and whether it would be seen there."""
    seen = np.isfinite(crop).astype(np.float32)
    # Unseen ground goes on like the nearest that was seen, so it neither draws nor repels a plot.
    total, weight = (cv2.blur(each, pitch_px.tolist()) for each in (np.nan_to_num(crop), seen))
    nearest = ndimage.distance_transform_edt(1 - seen, return_distances=False, return_indices=True)
    filled = np.where(seen, crop, (total / np.maximum(weight, 1e-6))[tuple(nearest)])
    # A Hann window gives a summit also to plots that were drawn larger or smaller than their crop.
    across, along = (np.hanning(2 * (side_m // (2 * GSD_M)) + 3) for side_m in plot_m)
    window = across / across.sum(), along / along.sum()
    return cv2.sepFilter2D(filled, -1, *window), cv2.sepFilter2D(seen, -1, *window) >= _MIN_SEEN


def _sides(centres: np.ndarray, plot_m: np.ndarray) -> list[np.ndarray]:
    """Return the plots of the outermost line on each of the four sides."""
    places = np.vstack([(centres / plot_m).T, -(centres / plot_m).T])
    return [np.flatnonzero(along > along.max() - 0.5) for along in places]
