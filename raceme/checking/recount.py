"""The `recount` algorithm."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import geopandas as gpd
import numpy as np
import pandas as pd

from ..catalog import fields
from ..errors import RacemeError
from ..files import cells
from ..files.layers import read_record
from ..files.outputs import Outputs
from ..files.source import Location, name_of
from ..files.tables import listing, numbers
from ..i18n import tr
from ..plots.reading import read_plots
from .buffer import counted_buffer
from .membership import place, read_points, require_one_flight

log = logging.getLogger(__name__)


def recount(
    plots: Location,
    points: Location,
    *,
    counts: Location | None = None,
    buffer: float | None = None,
) -> gpd.GeoDataFrame:
    """Rebuild the counts in `plots` from edited `points`. Returns what is written to `counts`."""
    with Outputs({"counts": counts}, inputs=[plots, points]) as outputs:
        table = read_plots(plots)
        require_one_flight(table, plots)
        needed = (fields.COUNT, fields.DENSITY, fields.AREA, fields.VALID_FRACTION)
        if missing := [name for name in needed if name not in table]:
            message = tr("{path} lacks {names}. Give the layer of counts, not the bare plots.")
            raise RacemeError(message, path=plots, names=listing(missing))
        before, density, area_m2, seen = (numbers(table, name, plots) for name in needed)
        buffer_m = counted_buffer(table, plots, buffer)
        placed = place(read_points(points, table), table, buffer_m)

        def total(rows: pd.Index) -> pd.Series:
            return pd.Series(np.bincount(rows, minlength=len(table)), table.index)

        def count(rows: pd.Index) -> pd.Series:
            return total(rows).where(before.notna()).astype("Int64")

        if fields.MODEL_COUNT not in table:
            table[fields.MODEL_COUNT] = before.astype("Int64")
        table[fields.COUNT] = count(placed.index)
        per_m2 = (total(placed.index) / (area_m2 * seen)).round(4)
        # `area_m2` is rounded, so an untouched plot keeps its density to the last digit.
        table[fields.DENSITY] = per_m2.where(density.notna()).mask(
            total(placed.index) == before, density
        )
        record = read_record(plots)
        for name, rows in _rows_by_class(table, placed, record.classes).items():
            table[name] = count(rows)

        settings = replace(record.settings, buffer=buffer_m)
        record = record.then("recount", {}, settings=settings, edited_points=name_of(points))
        outputs.write("counts", table, record)
    change = (table[fields.COUNT] - before).dropna()
    message = tr("The count changed in {plots} plot(s), by {change:+} in all.")
    log.info(message.format(plots=(change != 0).sum(), change=int(change.sum())))
    return table


def _rows_by_class(
    table: pd.DataFrame, placed: pd.DataFrame, classes: Sequence[str]
) -> dict[str, pd.Index]:
    """Return the points' plots for each `count_<class>` field that the table has."""
    given = placed.get(fields.CLASS, pd.Series("", placed.index)).map(cells.label)
    prefixes = (fields.CLASS_COUNT_PREFIX, fields.SHAPEFILE_CLASS_COUNT_PREFIX)
    names = {prefix + name: name for name in classes or given.unique() for prefix in prefixes}
    columns = {column: name for column, name in names.items() if column in table}
    keys = given.map(cells.key)
    if columns and (unknown := (~keys.isin(map(cells.key, columns.values()))).sum()):
        message = tr("{count} point(s) have none of the classes {names}, so only 'count' has them.")
        log.warning(message.format(count=unknown, names=listing(columns.values())))
    return {column: placed.index[keys == cells.key(name)] for column, name in columns.items()}
