"""The local tangent plane of a trial: true metres from a point in it, whatever the CRS."""

from dataclasses import dataclass, field, replace

import numpy as np
import pyproj
import shapely

from ..imagery.ground import centres, ground_metric

_SAMPLED_PLOTS = 200


@dataclass(frozen=True)
class LocalPlane:
    origin: np.ndarray  # in map units
    metric: np.ndarray  # map steps to metres east and north
    axes: np.ndarray = field(default_factory=lambda: np.eye(2))  # its x and y, as columns

    @classmethod
    def at(cls, origin: np.ndarray, crs: pyproj.CRS) -> "LocalPlane":
        """Return the plane whose x runs east and whose y runs north."""
        return cls(origin, ground_metric(crs, origin[None])[0])

    @classmethod
    def along(cls, polygons: np.ndarray, crs: pyproj.CRS) -> "LocalPlane":
        """Return the plane whose axes run along the sides that most of these plots share."""
        plane = cls.at(np.nanmedian(centres(polygons), axis=0), crs)
        some = np.linspace(0, len(polygons) - 1, min(_SAMPLED_PLOTS, len(polygons))).astype(int)
        boxes = shapely.oriented_envelope(shapely.transform(polygons[some], plane.to_metres))
        xy, rows = shapely.get_coordinates(boxes, return_index=True)
        sides = (np.diff(xy, axis=0) @ (1, 1j))[np.diff(rows) == 0]
        # A circular mean, of angles times four because a rectangle repeats every quarter turn.
        angle = np.angle(np.sum(np.abs(sides) * np.exp(4j * np.angle(sides)))) / 4
        cos, sin = np.cos(angle), np.sin(angle)
        return replace(plane, axes=np.array([[cos, -sin], [sin, cos]]))

    def to_metres(self, xy: np.ndarray) -> np.ndarray:
        return (xy - self.origin) @ self.metric.T @ self.axes

    def to_map(self, xy_m: np.ndarray) -> np.ndarray:
        return self.map_steps(xy_m) + self.origin

    def map_steps(self, shifts_m: np.ndarray) -> np.ndarray:
        return shifts_m @ (np.linalg.inv(self.metric) @ self.axes).T

    def east_north(self, shifts_m: np.ndarray) -> np.ndarray:
        return (shifts_m @ self.axes.T).round(3) + 0.0  # never a negative zero
