"""Frames: grids of square ground pixels, turned to fit a plot.

A plot's frame depends on that plot alone. Its count therefore cannot change with which other
plots are counted, and barely changes with the mosaic's CRS, origin or rotation. A frame also
holds a third fewer pixels than a north-up window on a trial turned by 12°.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from rasterio.transform import Affine

from .ground import centres, ground_metric
from .mosaic import Mosaic

# Plots often lie exactly on pixel corners. Rounding at an odd fraction keeps the last digits of
# a reprojected outline from choosing another frame.
_TIE_BREAK = 0.37
_ANGLES = np.radians(np.arange(-179, 181) / 4)
_AXES = np.array([[np.cos(_ANGLES), np.sin(_ANGLES)], [-np.sin(_ANGLES), np.cos(_ANGLES)]])
# Of two equal fits, the smaller turn wins; no turn at all, which spares resampling, gets 1% grace.
_TURN_PENALTY = 1 + 0.01 * (_ANGLES != 0) + 1e-3 * np.abs(_ANGLES - 1e-4)
_SAME_SCALE = 0.01


@dataclass(frozen=True)
class Frame:
    to_mosaic: Affine  # frame pixels to mosaic pixels
    to_map: Affine  # frame pixels to the mosaic's CRS
    width: int
    height: int
    gsd_m: float

    def crop(self, left: int, top: int, right: int, bottom: int) -> "Frame":
        shift = Affine.translation(left, top)
        return Frame(
            self.to_mosaic * shift, self.to_map * shift, right - left, bottom - top, self.gsd_m
        )

    def to_pixels(self, geometry: shapely.Geometry) -> shapely.Geometry:
        """Move a geometry, or an array of them, from the mosaic's CRS into this frame."""
        inverse = ~self.to_map
        return shapely.transform(geometry, lambda xy: apply_affine(inverse, xy))


def apply_affine(affine: Affine, xy: np.ndarray) -> np.ndarray:
    return xy @ [[affine.a, affine.d], [affine.b, affine.e]] + (affine.c, affine.f)


def frames_around(
    mosaic: Mosaic,
    outlines: Sequence[shapely.Geometry] | np.ndarray,
    gsd_m: float,
    *,
    margin_px: float = 0,
    multiple_px: int = 1,
    turn: bool = True,
) -> list[Frame]:
    """Fit a frame around each outline, which is in the mosaic's CRS and not empty.

    The sides are rounded up to `multiple_px`. Without `turn`, frames keep the mosaic's axes.
    """
    to_pixels = ~mosaic.transform
    pixel_steps = np.reshape(mosaic.transform, (3, 3))[:2, :2]
    metrics = ground_metric(mosaic.crs, centres(np.asarray(outlines, object))) @ pixel_steps
    frames = []
    for outline, metric in zip(outlines, metrics, strict=True):
        hull = apply_affine(to_pixels, shapely.get_coordinates(outline.convex_hull))
        anchor = np.floor((hull.min(axis=0) + hull.max(axis=0)) / 2 + _TIE_BREAK)
        matrix = _square_pixels(metric / gsd_m)
        true_gsd_m = math.sqrt(abs(np.linalg.det(metric) / np.linalg.det(matrix)))
        if turn:
            matrix = _tightest_turn((hull - anchor) @ matrix.T) @ matrix
        xy = (hull - anchor) @ matrix.T
        low, high = xy.min(axis=0), xy.max(axis=0)
        steps = np.ceil((high - low + 2 * margin_px - _TIE_BREAK) / multiple_px)
        size = np.maximum(steps, 1) * multiple_px
        corner = np.floor((low + high - size) / 2 + _TIE_BREAK)
        (a, b), (d, e) = np.linalg.inv(matrix)
        to_mosaic = Affine(a, b, anchor[0], d, e, anchor[1]) * Affine.translation(*corner)
        width, height = map(int, size)
        frames.append(Frame(to_mosaic, mosaic.transform * to_mosaic, width, height, true_gsd_m))
    return frames


def _square_pixels(metric: np.ndarray) -> np.ndarray:
    """Return the stretch in `metric` without its rotation, mirrored if the mosaic is south-up."""
    _, lengths, axes = np.linalg.svd(metric)
    stretch = np.round(axes.T * lengths @ axes, 6)
    if np.abs(stretch - np.eye(2)).max() < _SAME_SCALE:
        stretch = np.eye(2)
    return stretch * [[1], [-1 if np.linalg.det(metric) > 0 else 1]]


def _tightest_turn(xy: np.ndarray) -> np.ndarray:
    extents = np.ptp(np.einsum("ija,nj->ian", _AXES, xy), axis=2)
    return _AXES[:, :, np.argmin(extents.prod(axis=0) * _TURN_PENALTY)]
