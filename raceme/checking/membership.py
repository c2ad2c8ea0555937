"""Which plot each point lies in, once a person has added, moved and deleted points."""

from __future__ import annotations

import logging

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from scipy import optimize

from ..catalog import fields, season_fields
from ..errors import RacemeError
from ..files.layers import find_column
from ..files.provenance import read_provenance
from ..files.source import Location
from ..files.tables import labels, listing, numbers, read_table
from ..i18n import tr
from ..imagery import ground
from ..plots.reading import polygons_only

log = logging.getLogger(__name__)

_AREA_TOLERANCE = 0.002


def read_points(location: Location, plots: gpd.GeoDataFrame) -> gpd.GeoDataFrame:
    """Read points into the plots' CRS. A table's `x` and `y` are taken to be in it already."""
    table = read_table(location, geometry="Point", as_text=[fields.CLASS])
    if not isinstance(table, gpd.GeoDataFrame):
        xy = gpd.points_from_xy(*(numbers(table, axis, location) for axis in "xy"))
        table = gpd.GeoDataFrame(table, geometry=xy, crs=plots.crs)
    points = table.explode(ignore_index=True)
    if (shapely.get_dimensions(points.geometry.to_numpy()) > 0).any():
        raise RacemeError(tr("{path} holds other shapes than points.").format(path=location))
    return points.to_crs(plots.crs) if points.crs and plots.crs else points


def require_one_flight(table: pd.DataFrame, location: Location) -> None:
    is_season = season_fields.DAY in table and fields.DATE in table
    if is_season and table[season_fields.DAY].nunique() > 1:
        message = tr("{path} holds several flights. Filter it to one day first.")
        raise RacemeError(message.format(path=location))


def counted_buffer(plots: gpd.GeoDataFrame, location: Location, given: float | None) -> float:
    """Return the inward buffer behind `area_m2`: as recorded, else as the areas imply."""
    if given is not None:
        return given
    record = read_provenance(location)
    buffer_m = record.get("settings", {}).get("buffer")
    is_whole_mosaic = "plots" in record and not record["plots"]
    if is_whole_mosaic or plots.crs is None or fields.AREA not in plots:
        return buffer_m or 0
    recorded_m2 = numbers(plots, fields.AREA, location).to_numpy()
    outlines = polygons_only(plots.geometry.to_numpy())

    def excess(inward_m: float, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
        inner = ground.shrink(outlines[rows], plots.crs, inward_m)
        return ground.areas_m2(inner, plots.crs) / recorded_m2[rows] - 1

    if buffer_m is None:
        buffer_m, unshrunk = 0, excess(0)
        known = np.flatnonzero(np.isfinite(unshrunk))
        if len(known) > 1 and np.median(unshrunk[known]) > _AREA_TOLERANCE:
            typical = known[np.argsort(unshrunk[known])[[len(known) // 2]]]
            widest_m = np.sqrt(ground.areas_m2(outlines[typical], plots.crs)[0])
            root = optimize.brentq(
                lambda m: np.nan_to_num(excess(m, typical)[0], nan=-1), 0, widest_m
            )
            buffer_m = round(root, 3)
            message = tr("The plots' areas show an inward buffer of {buffer:g} m.")
            log.info(message.format(buffer=buffer_m))
    if (reshaped := np.abs(excess(buffer_m)) > _AREA_TOLERANCE).any():
        message = tr(
            "These plots no longer have the area that was counted: {plots}. Count them again or, "
            "if their outlines are unchanged, give the inward buffer that was used (--buffer)."
        )
        raise RacemeError(message.format(plots=listing(plots[fields.PLOT_ID][reshaped])))
    return buffer_m


def place(points: gpd.GeoDataFrame, plots: gpd.GeoDataFrame, buffer_m: float) -> pd.DataFrame:
    """Return the points that count, indexed by their plot's position.

    Where plots overlap, the count wrote a point for each, so a point stays with the plot that it
    names while that plot holds it. Any other point belongs to every plot that holds it.
    """
    require_one_flight(points, tr("The layer of points"))
    if buffer_m and plots.crs is None:
        raise RacemeError(tr("The plots have no CRS, so their inward buffer cannot be measured."))
    areas = polygons_only(plots.geometry.to_numpy())
    areas = ground.shrink(areas, plots.crs, buffer_m)
    rows, held = shapely.STRtree(points.geometry.to_numpy()).query(areas, "intersects")
    named = np.zeros(len(held), bool)
    if find_column(points.columns, fields.PLOT_ID):
        ids = labels(points, fields.PLOT_ID, "").to_numpy()
        named = ids[held] == plots[fields.PLOT_ID].to_numpy(object)[rows]
    kept = named | ~np.isin(held, held[named])
    rows, held = rows[kept], held[kept]
    if len(points) and not len(held):
        raise RacemeError(tr("No point lies in any plot. Check that the layers belong together."))
    if shared := (np.bincount(held) > 1).sum():
        if plots.crs is None:  # photos, which all lie on top of each other
            message = tr("{count} point(s) could be in several photos. Fill in their plot_id.")
            raise RacemeError(message.format(count=shared))
        message = tr("{count} point(s) lie in overlapping plots, and count in each.")
        log.warning(message.format(count=shared))
    if outside := len(points) - len(np.unique(held)):
        message = tr("{count} point(s) lie outside the counted area of these plots.")
        log.info(message.format(count=outside))
    return pd.DataFrame(points.iloc[held]).set_axis(rows)
