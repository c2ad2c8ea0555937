"""The `recount` algorithm."""

import logging
from dataclasses import replace

import geopandas as gpd

from ..catalog import fields
from ..counting.retally import retally
from ..errors import RacemeError
from ..files.layers import read_record
from ..files.outputs import Outputs
from ..files.source import Location, name_of
from ..files.tables import listing, numbers
from ..i18n import tr
from ..plots.membership import require_one_flight
from ..plots.reading import read_plots
from .buffer import counted_buffer
from .points import edited_points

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
        record, before = read_record(plots), numbers(table, fields.COUNT, plots)
        buffer_m = counted_buffer(table, plots, buffer)
        table[list(needed)] = table[list(needed)].apply(lambda c: numbers(table, c.name, plots))
        table = retally(table, edited_points(points, table, record, buffer_m), record.classes)
        settings = replace(record.settings, buffer=buffer_m)
        record = record.then("recount", {}, settings=settings, edited_points=name_of(points))
        outputs.write("counts", table, record)
    change = (table[fields.COUNT] - before).dropna()
    message = tr("The count changed in {plots} plot(s), by {change:+} in all.")
    log.info(message.format(plots=(change != 0).sum(), change=int(change.sum())))
    return table
