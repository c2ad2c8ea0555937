"""How evenly a plot flowers: the inverse of Morisita's index of dispersion.

It is 1 where clusters lie at random or more evenly, and 0.5 where they fill half the plot. A
coefficient of variation would instead rank plots by how many clusters they have.
"""

import numpy as np
import shapely

CELL_M = 0.5
MIN_CLUSTERS = 20
_MIN_CELLS = 4


def uniformity(outline: shapely.Geometry, xy_m: np.ndarray) -> float:
    """Both are in trial coordinates. NaN if there are too few clusters or cells to tell."""
    if len(xy_m) < MIN_CLUSTERS or outline.is_empty:
        return np.nan
    low, high = np.reshape(outline.bounds, (2, 2))
    shape = np.maximum(np.round((high - low) / CELL_M), 1).astype(int)
    cell_m = (high - low) / shape
    cells = np.clip((xy_m - low) // cell_m, 0, shape - 1).astype(int)
    occupied, counts = np.unique(np.ravel_multi_index(cells.T, shape), return_counts=True)
    if outline.area < _MIN_CELLS * cell_m.prod() * 0.9:
        return np.nan
    if outline.area > 0.98 * (high - low).prod():
        areas_m2 = np.full(len(occupied), cell_m.prod())
    else:
        corners = low + np.column_stack(np.unravel_index(occupied, shape)) * cell_m
        boxes = shapely.box(*corners.T, *(corners + cell_m).T)
        areas_m2 = np.maximum(shapely.area(shapely.intersection(boxes, outline)), 1e-4)
    pairs = np.sum(counts * (counts - 1) * outline.area / areas_m2)
    return round(1 / max(pairs / (len(xy_m) * (len(xy_m) - 1)), 1), 3)
