"""Measuring every plot on one flight, or finding that it has been done."""

import logging
from dataclasses import dataclass

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from ..catalog import fields
from ..counting.counter import PlotCounter
from ..files.record import Record
from ..files.source import Source
from ..i18n import tr
from ..imagery.colours import AS_LABELLED
from ..imagery.ground import shrink
from ..plots.align.layout import PlotLayout
from ..plots.outlines import polygons_only
from .cache import Arrays, Cache, digest
from .flights import Flight
from .heights import canopy_heights_m
from .placement import Placement, Status
from .uniformity import uniformity

log = logging.getLogger(__name__)

_PLOT, _POINT = "plot.", "point."  # prefixes of the two tables' columns in a cache entry


@dataclass(frozen=True)
class Observation:
    outlines: gpd.GeoSeries  # the plots where they were counted
    plots: pd.DataFrame  # the measurements alone, a row for each plot
    points: pd.DataFrame  # with `row`, `x` and `y`


@dataclass(frozen=True)
class FlightCounter:
    counter: PlotCounter
    layout: PlotLayout
    cache: Cache
    terrain: Source | None

    def observe(self, flight: Flight, placement: Placement) -> Observation:
        outlines = self.layout.moved(placement.shifts_m)
        where = digest(outlines.to_wkb().tolist(), outlines.crs.to_wkt())
        if placement.status is Status.NOT_PLACED:
            plots, points = self._nothing()
        else:
            plots, points = self._recall(flight, outlines, placement.shifts_m, where)
        if self.terrain:
            surface = None if placement.status is Status.NOT_PLACED else flight.surface
            plots[fields.CANOPY_HEIGHT] = self._heights_m(surface, outlines, where)
        drift_m = self.layout.plane.east_north(placement.shifts_m)
        plots[[fields.DRIFT_EAST, fields.DRIFT_NORTH]] = drift_m
        counts = [name for name in plots if name.startswith(fields.COUNT)]
        return Observation(outlines, plots.astype(dict.fromkeys(counts, "Int64")), points)

    def _nothing(self) -> tuple[pd.DataFrame, pd.DataFrame]:
        names = [*fields.COUNT_FIELDS, fields.UNIFORMITY]
        plots = pd.DataFrame(np.nan, range(len(self.layout.plots)), names)
        plots[fields.FLAGS] = fields.WEAK_ALIGNMENT
        return plots, pd.DataFrame(columns=["row", "x", "y"], dtype=float)

    def _recall(
        self, flight: Flight, outlines: gpd.GeoSeries, shifts_m: np.ndarray, where: str
    ) -> tuple[pd.DataFrame, pd.DataFrame]:
        name, remembered = flight.mosaic.path.name, True

        def count() -> Arrays:
            nonlocal remembered
            remembered = False
            log.info(tr("{when}: counting {name}.").format(when=flight.label, name=name))
            return self._count(flight, outlines, shifts_m)

        used = self.counter.record(Record(), AS_LABELLED), self.counter.detector.provider
        key = ("counts", flight.key, where, used)
        arrays = self.cache.fetch([flight.mosaic.path], key, count)
        if remembered:
            message = tr("{when}: {name} is unchanged, so its earlier counts are used.")
            log.info(message.format(when=flight.label, name=name))
        return _table(arrays, _PLOT), _table(arrays, _POINT)

    def _count(self, flight: Flight, outlines: gpd.GeoSeries, shifts_m: np.ndarray) -> Arrays:
        # Without ids or attributes, the result stays valid when the user edits those.
        bare = gpd.GeoDataFrame({fields.PLOT_ID: ""}, outlines.index, geometry=outlines)
        result = self.counter.count(flight.mosaic, bare)
        plots = pd.DataFrame(result.plots.drop(columns=bare.columns))
        rows, xy = result.points.index.to_numpy(), shapely.get_coordinates(result.points.geometry)
        points = pd.DataFrame(result.points.drop(columns=[fields.PLOT_ID, "geometry"]))
        points = points.assign(row=rows, x=xy[:, 0], y=xy[:, 1])
        xy_m = self.layout.plane.to_metres(xy) - shifts_m[rows]
        inner = self.layout.outlines
        if buffer_m := self.counter.options.buffer:
            inner = shapely.buffer(inner, -buffer_m, join_style="mitre")
        spread = np.full(len(plots), np.nan)
        for row, own in points.groupby("row").indices.items():
            spread[row] = uniformity(inner[row], xy_m[own])
        plots[fields.UNIFORMITY] = np.where(plots[fields.COUNT].notna(), spread, np.nan)
        return _arrays(plots, _PLOT) | _arrays(points, _POINT)

    def _heights_m(self, surface: Source | None, outlines: gpd.GeoSeries, where: str) -> np.ndarray:
        terrain, buffer_m = self.terrain, self.counter.options.buffer
        if not (surface and terrain):
            return np.full(len(outlines), np.nan)

        def measure() -> Arrays:
            inner = shrink(polygons_only(outlines.to_numpy()), outlines.crs, buffer_m)
            plots = gpd.GeoSeries(inner, crs=outlines.crs)
            return {"heights": canopy_heights_m(surface, terrain, plots)}

        key = ("heights", surface.crs, terrain.crs, where, buffer_m)
        return self.cache.fetch([surface.path, terrain.path], key, measure)["heights"]


def _arrays(table: pd.DataFrame, prefix: str) -> Arrays:
    return {
        f"{prefix}{name}": column.to_numpy(float, na_value=np.nan)
        if pd.api.types.is_numeric_dtype(column)
        else np.array(column.tolist(), str)
        for name, column in table.items()
    }


def _table(arrays: Arrays, prefix: str) -> pd.DataFrame:
    own = (name for name in arrays if name.startswith(prefix))
    return pd.DataFrame({name.removeprefix(prefix): arrays[name] for name in own})
