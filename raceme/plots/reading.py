"""The user's plot polygons: reading them, naming them, and laying them on a mosaic."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from typing import TypeVar

import geopandas as gpd
import numpy as np
import pandas as pd
import pyproj
import shapely

from ..catalog import fields
from ..errors import RacemeError
from ..files.layers import find_column, read_layer, require_column
from ..files.source import Location
from ..i18n import tr
from ..imagery.mosaic import Mosaic

log = logging.getLogger(__name__)
Table = TypeVar("Table", bound=pd.DataFrame)

MAX_PLOTS = 1_000_000
_LISTED_IDS = 10


def read_plots(
    location: Location, id_field: str | None = None, *, unique_ids: bool = False
) -> gpd.GeoDataFrame:
    """Read plots with their own attributes and a text `plot_id`.

    Repeated ids are a warning, or an error where results will be joined by id (`unique_ids`).
    """
    plots = read_layer(location, "Polygon", MAX_PLOTS, with_layer_rows=True)
    if (
        not isinstance(plots, gpd.GeoDataFrame)
        or not (shapely.get_dimensions(plots.geometry) == 2).any()
    ):
        raise RacemeError(tr("{path} holds no polygons, so it has no plots.").format(path=location))
    numbers = plots.pop(fields.LAYER_ROW) if fields.LAYER_ROW in plots else plots.index + 1
    rows = pd.Series(numbers).astype(str)
    if id_field:
        column: str | None = require_column(plots, id_field, location)
    else:
        column = find_column(plots.columns, fields.PLOT_ID)
    ids = as_ids(plots[column]).fillna("#" + rows) if column else rows
    if column and find_column([column], fields.PLOT_ID):
        plots = plots.rename(columns={column: fields.PLOT_ID})
    else:
        plots = make_room(plots, [fields.PLOT_ID])
    plots[fields.PLOT_ID] = ids.astype(str)
    if repeated := ids[ids.duplicated()].unique().tolist():
        listing = ", ".join(repeated[:_LISTED_IDS]) + (", …" if repeated[_LISTED_IDS:] else "")
        message = tr("Duplicate plot ids in '{field}': {ids}. Choose an id field that is unique.")
        if unique_ids:
            raise RacemeError(message.format(field=column, ids=listing))
        log.warning(message.format(field=column, ids=listing))
    return plots


def as_ids(values: pd.Series) -> pd.Series:
    """Return values as text without stray spaces or a needless `.0`; blanks become NA."""
    text = values.astype("string").str.strip()
    if pd.api.types.is_float_dtype(values):
        text = text.str.removesuffix(".0")
    return text.replace("", pd.NA)


def whole_mosaic(mosaic: Mosaic) -> gpd.GeoDataFrame:
    return gpd.GeoDataFrame({fields.PLOT_ID: ["1"]}, geometry=[mosaic.footprint], crs=mosaic.crs)


def make_room(table: Table, names: Iterable[str]) -> Table:
    """Rename the user's fields that results called `names` would overwrite, and say so."""
    for name in names:
        while column := find_column(table.columns, name):
            free = f"input_{column}"
            while find_column(table.columns, free):
                free = f"input_{free}"
            message = tr("The plots already have a field '{name}'. It is kept as '{new_name}'.")
            log.warning(message.format(name=column, new_name=free))
            table = table.rename(columns={column: free})
    return table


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
    return RacemeError(
        message.format(
            plots_extent=extent(plots.total_bounds),
            plots_crs=label(plots.crs),
            name=mosaic.path.name,
            mosaic_extent=extent(mosaic.footprint.bounds),
            mosaic_crs=label(mosaic.crs),
        )
    )
