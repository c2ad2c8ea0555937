"""Reading the user's plot polygons."""

import logging

import geopandas as gpd
import pandas as pd
import shapely

from ..catalog import fields
from ..errors import RacemeError
from ..files.columns import find_column, require_column
from ..files.layers import read_layer
from ..files.source import Location
from ..files.tables import labels, listing
from ..i18n import tr
from .ids import with_ids

log = logging.getLogger(__name__)

MAX_PLOTS = 1_000_000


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
        raise RacemeError(tr("{path} holds no polygons, so it has no plots."), path=location)
    numbers = plots.pop(fields.LAYER_ROW) if fields.LAYER_ROW in plots else plots.index + 1
    rows = pd.Series(numbers).astype(str)
    if id_field:
        column: str | None = require_column(plots, id_field, location)
    else:
        column = find_column(plots, fields.PLOT_ID)
    ids = labels(plots, column, location).replace("", None).fillna("#" + rows) if column else rows
    if repeated := listing(ids[ids.duplicated()].unique()):
        message = tr("Duplicate plot ids in '{field}': {ids}. Choose an id field that is unique.")
        if unique_ids:
            raise RacemeError(message, field=column, ids=repeated)
        log.warning(message.format(field=column, ids=repeated))
    return with_ids(plots, ids, column)
