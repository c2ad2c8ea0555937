"""The trial's own coordinates: metres from its middle, along the sides of its plots."""

from __future__ import annotations

import geopandas as gpd
import numpy as np
import pyproj
import shapely
from rasterio.transform import Affine
from scipy.spatial import KDTree

from ...imagery.frames import Frame
from ...imagery.ground import apply_matrix, centres, ground_metric
from ...imagery.mosaic import Mosaic
from ..reading import polygons_only

_NEIGHBOURS = 40
_SAMPLED_PLOTS = 200
_SHARE_OF_PITCH = 0.48  # at half the pitch, a plot is as near its neighbour's place as its own


class Layout:
    """Plots with a CRS, some of them usable. Positions and shifts are in trial coordinates."""

    def __init__(self, plots: gpd.GeoSeries) -> None:
        self.plots = plots
        polygons = polygons_only(plots.to_numpy())
        self.usable = np.flatnonzero(shapely.area(polygons) > 0)
        self._origin = np.nanmedian(centres(polygons[self.usable]), axis=0)
        to_ground = ground_metric(plots.crs, self._origin[None])[0]
        on_ground = shapely.transform(polygons, lambda xy: (xy - self._origin) @ to_ground.T)
        self._to_east_north = _main_axes(on_ground[self.sample(_SAMPLED_PLOTS)])
        self._to_map = np.linalg.inv(to_ground) @ self._to_east_north
        self.outlines = apply_matrix(on_ground, self._to_east_north.T)
        self.centres = np.nan_to_num(centres(self.outlines))
        self.max_shift_m = _SHARE_OF_PITCH * self._pitch_m()

    def sample(self, limit: int, rows: np.ndarray | None = None) -> np.ndarray:
        """Return at most `limit` of `rows`, or of all usable plots, evenly spaced."""
        rows = self.usable if rows is None else rows
        return rows[np.linspace(0, len(rows) - 1, min(limit, len(rows))).astype(int)]

    def frames(self, mosaic: Mosaic, boxes: np.ndarray, gsd_m: float) -> list[Frame]:
        """Return a frame for each box. Its pixel (0, 0) starts at the box's lowest x and y."""
        points = (boxes[:, None, :2] + [(0, 0), (1, 0), (0, 1)]) @ self._to_map.T + self._origin
        to_mosaic_crs = pyproj.Transformer.from_crs(self.plots.crs, mosaic.crs, always_xy=True)
        if self.plots.crs != mosaic.crs:
            points = np.stack(to_mosaic_crs.transform(points[..., 0], points[..., 1]), axis=-1)
        sizes = np.round((boxes[:, 2:] - boxes[:, :2]) / gsd_m).astype(int).tolist()
        frames = []
        for (corner, along_x, along_y), (width, height) in zip(points, sizes, strict=True):
            (a, d), (b, e) = (along_x - corner) * gsd_m, (along_y - corner) * gsd_m
            to_map = Affine(a, b, corner[0], d, e, corner[1])
            frames.append(Frame(~mosaic.transform * to_map, to_map, width, height, gsd_m))
        return frames

    def to_trial(self, xy: np.ndarray) -> np.ndarray:
        """Convert positions from the plots' CRS."""
        return (xy - self._origin) @ np.linalg.inv(self._to_map).T

    def east_north(self, shifts_m: np.ndarray) -> np.ndarray:
        return (shifts_m @ self._to_east_north.T).round(3) + 0.0  # never a negative zero

    def moved(self, shifts_m: np.ndarray) -> gpd.GeoSeries:
        """Return the plots as given, each moved by its shift."""
        geometries = self.plots.to_numpy().copy()
        xy, rows = shapely.get_coordinates(geometries, return_index=True)
        shapely.set_coordinates(geometries, xy + (shifts_m @ self._to_map.T)[rows])
        return gpd.GeoSeries(geometries, self.plots.index, self.plots.crs)

    def _pitch_m(self) -> np.ndarray:
        """Return the usual step to the next plot on each axis; the plot's size if there is none."""
        bounds = shapely.bounds(self.outlines[self.usable])
        size_m = np.median(bounds[:, 2:] - bounds[:, :2], axis=0)
        places = self.centres[self.usable] / size_m
        sampled = self.centres[self.sample(_SAMPLED_PLOTS)] / size_m
        _, nearest = KDTree(places).query(sampled, range(1, min(_NEIGHBOURS, len(places)) + 1))
        steps = np.abs(places[nearest] - sampled[:, None])
        in_line = (steps > 0.5) & (steps[..., ::-1] < 0.5)
        pitch = np.median(np.where(in_line, steps, np.inf).min(axis=1), axis=0)
        # Scattered plots are probably a selection, with other plots unseen between them.
        return size_m * np.where(pitch < 2, pitch, 1)


def _main_axes(outlines: np.ndarray) -> np.ndarray:
    """Return the rotation whose columns run along the sides that most plots share."""
    xy, rows = shapely.get_coordinates(shapely.oriented_envelope(outlines), return_index=True)
    sides = (np.diff(xy, axis=0) @ (1, 1j))[np.diff(rows) == 0]
    angle = np.angle(np.sum(np.abs(sides) * np.exp(4j * np.angle(sides)))) / 4
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
