"""Coarse pictures of the trial with its surroundings, in trial coordinates.

A small trial is one view. A large one is seen at its corners, where plots stop repeating, so
time and memory do not grow with it.
"""

from dataclasses import dataclass, replace

import cv2
import geopandas as gpd
import numpy as np
import shapely
from rasterio.transform import Affine

from ... import progress
from ...errors import RacemeError
from ...imagery.mosaic import Mosaic
from ...imagery.reading import map_frames
from ...imagery.similarity import Similarity
from ..outlines import outlines_on
from .greenness import excess_green
from .layout import PlotLayout

GSD_M = 0.08
REACH_M = 10.8  # a drone without RTK drifts by up to 10 m

_WHOLE_M, _CORNER_M = 24, 8  # a longer side of the trial is only seen this far from its ends
_MAX_PLOT_SIDE_M = 12
_VIEWED_SHARE = 0.2  # of the plots' area, for views beyond the first two
_STRIP_PX = 32  # a view is read in strips, so that every core has work


def within_reach(mosaic: Mosaic, plots: gpd.GeoDataFrame) -> np.ndarray:
    """Say which plots the mosaic may show, given its drift. Stop if there are none."""
    reach_px = round(REACH_M / mosaic.gsd_m)
    wider = replace(
        mosaic,
        transform=mosaic.transform * Affine.translation(-reach_px, -reach_px),
        width=mosaic.width + 2 * reach_px,
        height=mosaic.height + 2 * reach_px,
    )
    try:
        outlines = outlines_on(wider, plots)
    except RacemeError:
        outlines = outlines_on(mosaic, plots)  # which stops too, and names the true extent
    return shapely.intersects(outlines, wider.footprint)


@dataclass(frozen=True)
class Views:
    """Each view shows some plots wherever the drift has put them."""

    corners_m: np.ndarray  # of each view's pixel (0, 0), as x + iy
    shape: tuple[int, int]
    rows: list[np.ndarray]  # each view's plots
    plot_m: np.ndarray  # their usual size

    @classmethod
    def of(cls, layout: PlotLayout, rows: np.ndarray) -> "Views":
        centres = layout.centres[rows]
        low, high = centres.min(axis=0), centres.max(axis=0)
        core_m = np.where(high - low <= _WHOLE_M, high - low, _CORNER_M)
        plot_m = np.minimum(layout.size_m, _MAX_PLOT_SIDE_M)
        size_px = np.ceil((core_m + plot_m + 2 * REACH_M) / GSD_M).astype(int) + 4
        affordable = _VIEWED_SHARE * shapely.area(layout.outlines[rows]).sum() / GSD_M**2
        shown: list[np.ndarray] = []
        corners_m, left = [], np.ones(len(rows), bool)
        for outward in np.array([(-1, -1), (1, 1), (1, -1), (-1, 1)]):
            outermost = (centres @ outward).argmax()
            middle = centres[outermost] - outward * core_m / 2
            middle = np.clip(middle, low + core_m / 2, high - core_m / 2)
            inside = left & (np.abs(centres - middle) <= core_m / 2 + GSD_M).all(axis=1)
            if inside[outermost] and len(shown) < max(2, int(affordable / size_px.prod())):
                corners_m.append(complex(*(middle - size_px * GSD_M / 2)))
                shown.append(rows[inside])
                left &= ~inside
        return cls(np.array(corners_m), (int(size_px[1]), int(size_px[0])), shown, plot_m)

    def read(self, mosaic: Mosaic, layout: PlotLayout, workers: int | None) -> np.ndarray:
        """Return each view's excess green; NaN where the ground was not seen."""
        height, width = self.shape
        low_m = np.column_stack([self.corners_m.real, self.corners_m.imag])
        boxes = np.hstack([low_m, low_m + np.array([width, height]) * GSD_M])
        frames = [
            view.crop(0, top, width, min(top + _STRIP_PX, height))
            for view in layout.frames(mosaic, boxes, GSD_M)
            for top in range(0, height, _STRIP_PX)
        ]
        with progress.listen(lambda _: None):
            strips = map_frames(mosaic, frames, lambda _, rgba: excess_green(rgba), workers)
        return np.vstack(strips).reshape(-1, height, width)

    def undo(self, drift: Similarity, images: np.ndarray) -> np.ndarray:
        """Return a flight's views as they would be without its drift."""
        turn, origins_m = complex(drift.factor), self.corners_m + (1 + 1j) * GSD_M / 2
        restored = []
        for image, shift in zip(images, drift.displacement(origins_m) / GSD_M, strict=True):
            matrix = [[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]]
            flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
            size = self.shape[::-1]
            restored.append(
                cv2.warpAffine(image, np.array(matrix), size, flags=flags, borderValue=(np.nan,))
            )
        return np.array(restored)
