"""The edited points that go with a layer of counts: of the same flight, and all of them."""

import geopandas as gpd
import pandas as pd

from ..catalog import fields
from ..errors import RacemeError
from ..files.columns import optional_column
from ..files.layers import read_record
from ..files.record import Record
from ..files.source import Location
from ..files.tables import listing
from ..i18n import tr
from ..plots.membership import place, read_points
from ..plots.review import is_checked

_STRAY_POINTS = 3  # so few may all be false alarms, and deleted without a second thought


def edited_points(
    location: Location, plots: gpd.GeoDataFrame, record: Record, buffer_m: float
) -> pd.DataFrame:
    """Return the points that count, indexed by their plot's position."""
    theirs = read_record(location, "Point")
    for name in ("mosaic_fingerprint", "mosaic"):
        if (own := getattr(record, name)) and (other := getattr(theirs, name)):
            if own != other:
                message = tr("{path} holds the points of another mosaic than these counts.")
                raise RacemeError(message, path=location)
            break
    placed = place(_of_flight(read_points(location, plots), plots, location), plots, buffer_m)

    counted = pd.to_numeric(optional_column(plots, fields.COUNT), errors="coerce").fillna(0)
    emptied = (counted > _STRAY_POINTS) & ~pd.RangeIndex(len(plots)).isin(placed.index)
    emptied &= ~optional_column(plots, fields.CHECKED).map(is_checked).astype(bool)
    if emptied.sum() > 1:
        message = tr(
            "{path} has no points left in these plots: {plots}. Give all the points, not a "
            "selection. If you deleted them on purpose, mark those plots as checked."
        )
        raise RacemeError(message, path=location, plots=listing(plots[fields.PLOT_ID][emptied]))
    return placed


def _of_flight(
    points: gpd.GeoDataFrame, plots: gpd.GeoDataFrame, location: Location
) -> gpd.GeoDataFrame:
    """Of a season's points, return those of the plots' day. Added ones may have no day."""
    if not all(fields.DAY in table and fields.DATE in table for table in (points, plots)):
        return points
    days = pd.to_numeric(points[fields.DAY], errors="coerce").astype(float)
    on_day = days == float(plots[fields.DAY].iloc[0])
    if days.notna().any() and not on_day.any():
        raise RacemeError(tr("{path} holds the points of another day."), path=location)
    if days.nunique() > 1 and days.isna().any():
        message = tr("{path} holds several flights, and points without a 'day'. Fill that in.")
        raise RacemeError(message, path=location)
    return points[on_day | days.isna()]
