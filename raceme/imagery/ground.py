"""True metres on the ground, whatever a CRS's units and distortion."""

import numpy as np
import pyproj
import shapely
from shapely.affinity import affine_transform

_STEP_M = 1.0


def ground_metric(crs: pyproj.CRS, xy: np.ndarray) -> np.ndarray:
    """Return, for each map position, the 2 × 2 matrix from map steps to metres east and north.

    It is NaN where the position lies outside what the CRS can express.
    """
    unit = crs.axis_info[0].unit_conversion_factor
    if crs.geodetic_crs is None or (ellipsoid := crs.get_geod()) is None:  # a local site grid
        return np.tile(np.eye(2) * unit, (len(xy), 1, 1))
    step = _STEP_M / unit / (ellipsoid.a if crs.is_geographic else 1)
    to_angles = pyproj.Transformer.from_crs(crs, crs.geodetic_crs, always_xy=True)
    degrees = np.degrees(crs.geodetic_crs.axis_info[0].unit_conversion_factor)  # some use grads
    start, *ends = (
        np.multiply(to_angles.transform(*(xy + offset).T), degrees)
        for offset in [(0, 0), (step, 0), (0, step)]
    )
    columns = []
    for end in ends:
        azimuth, _, distance_m = ellipsoid.inv(*start, *end)
        heading = np.radians(azimuth)
        columns.append(np.column_stack([np.sin(heading), np.cos(heading)]) * distance_m[:, None])
    return np.stack(columns, axis=2) / step


def centres(geometries: np.ndarray) -> np.ndarray:
    """Return the middle of each geometry's bounds; NaN for an empty one."""
    bounds = shapely.bounds(geometries)
    return (bounds[:, :2] + bounds[:, 2:]) / 2


def areas_m2(geometries: np.ndarray, crs: pyproj.CRS) -> np.ndarray:
    metric = ground_metric(crs, centres(geometries))
    scale = metric[:, 0, 0] * metric[:, 1, 1] - metric[:, 0, 1] * metric[:, 1, 0]
    return shapely.area(geometries) * np.abs(scale)


def shrink(geometries: np.ndarray, crs: pyproj.CRS, inward_m: float) -> np.ndarray:
    """Move every edge inwards by a distance on the ground."""
    if not inward_m:
        return geometries
    metrics, shrunk = ground_metric(crs, centres(geometries)), geometries.copy()
    for index in np.flatnonzero(np.isfinite(metrics).all(axis=(1, 2))):
        on_ground = affine_transform(geometries[index], [*metrics[index].flat, 0, 0])
        inner = on_ground.buffer(-inward_m, join_style="mitre")
        shrunk[index] = affine_transform(inner, [*np.linalg.inv(metrics[index]).flat, 0, 0])
    return shrunk
