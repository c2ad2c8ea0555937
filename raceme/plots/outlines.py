"""Plots' outlines: repaired, and laid on a mosaic."""

import logging
from collections.abc import Iterable

import geopandas as gpd
import numpy as np
import pyproj
import shapely

from ..errors import RacemeError
from ..i18n import tr
from ..imagery.mosaic import Mosaic

log = logging.getLogger(__name__)


def outlines_on(mosaic: Mosaic, plots: gpd.GeoDataFrame) -> np.ndarray:
    """Return the plots as valid polygons in the mosaic's CRS; empty where nothing is usable."""
    if plots.crs is None:
        message = tr("The plots have no CRS, so that of the mosaic is used: {crs}.")
        log.warning(message.format(crs=mosaic.crs.name))
    try:
        moved = plots.geometry if plots.crs is None else plots.geometry.to_crs(mosaic.crs)
    except pyproj.exceptions.ProjError as error:
        raise _no_overlap(mosaic, plots) from error
    outlines = polygons_only(moved.to_numpy())
    if not shapely.intersects(outlines, mosaic.footprint).any():
        raise _no_overlap(mosaic, plots)
    return outlines


def polygons_only(geometries: np.ndarray) -> np.ndarray:
    """Repair geometries and keep what has an area."""
    usable = np.isfinite(shapely.bounds(geometries)).all(axis=1) & (
        shapely.get_dimensions(geometries) == 2
    )
    polygons = np.where(usable, geometries, shapely.Polygon())
    broken = ~shapely.is_valid(polygons)
    polygons[broken] = shapely.make_valid(
        polygons[broken], method="structure", keep_collapsed=False
    )
    mixed = shapely.get_type_id(polygons) == shapely.GeometryType.GEOMETRYCOLLECTION
    polygons[mixed] = shapely.buffer(polygons[mixed], 0)
    return polygons


def are_malformed(geometries: np.ndarray) -> np.ndarray:
    """Say which outlines cross themselves, so that a repair has to guess what was meant."""
    return ~np.isclose(shapely.area(polygons_only(geometries)), shapely.area(geometries), 0.01, 0)


def _no_overlap(mosaic: Mosaic, plots: gpd.GeoDataFrame) -> RacemeError:
    def extent(bounds: Iterable[float]) -> str:
        return "{:.8g}, {:.8g} – {:.8g}, {:.8g}".format(*bounds)

    def label(crs: pyproj.CRS | None) -> str:
        return " ".join([":".join(crs.to_authority() or []), crs.name]).strip() if crs else "?"

    message = tr(
        "The plots do not overlap the mosaic. The plots lie at {plots_extent} ({plots_crs}), "
        "{name} at {mosaic_extent} ({mosaic_crs}). Check the files and their CRSs."
    )
    ours = {"plots_extent": extent(plots.total_bounds), "plots_crs": label(plots.crs)}
    theirs = {"mosaic_extent": extent(mosaic.footprint.bounds), "mosaic_crs": label(mosaic.crs)}
    return RacemeError(message, name=mosaic.path.name, **ours, **theirs)
