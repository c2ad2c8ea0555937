"""`align`: from the user's files to the user's files."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from ... import progress
from ...catalog import fields, season_fields
from ...catalog.align import MAX_PLOT_SHIFT_M, MAX_SHIFT_M
from ...files.outputs import Outputs
from ...files.source import Location, Source
from ...i18n import tr
from ...imagery.mosaic import Mosaic
from ..reading import make_room, outlines_on, read_plots
from .canopy_fit import fit_to_canopy
from .layout import Layout

log = logging.getLogger(__name__)


def align(
    ortho: Location,
    plots: Location,
    *,
    output: Location | None = None,
    id_field: str | None = None,
    max_shift: float = MAX_SHIFT_M,
    max_plot_shift: float = MAX_PLOT_SHIFT_M,
    bands: Sequence[str | int] | None = None,
    white_level: float | None = None,
    workers: int | None = None,
) -> dict[str, Any]:
    """Move plots onto the canopy. Return the trial's shift and how many plots had evidence."""
    with Outputs({"plots": output}, [ortho, plots]) as outputs:
        layer = read_plots(plots, id_field)
        mosaic = Mosaic.open(ortho, default_crs=layer.crs, bands=bands, white=white_level)
        rows = np.flatnonzero(shapely.intersects(outlines_on(mosaic, layer), mosaic.footprint))
        layer = layer.set_crs(layer.crs or mosaic.crs)
        layout = Layout(layer.geometry)
        with progress.step(0, 0.95):
            fit = fit_to_canopy(mosaic, layout, rows, max_shift, max_plot_shift, workers)
        shifts_m = np.nan_to_num(fit.trial_m) + np.nan_to_num(fit.plots_m)
        evidence = np.isfinite(fit.plots_m if max_plot_shift else fit.trial_m + shifts_m)
        placed = evidence.all(axis=1)
        east_m, north_m = layout.east_north(shifts_m).T
        added = {
            season_fields.SHIFT_EAST: east_m,
            season_fields.SHIFT_NORTH: north_m,
            season_fields.SHIFT: np.hypot(east_m, north_m).round(3),
            season_fields.ALIGNMENT: np.where(placed, "placed", fields.WEAK_ALIGNMENT),
        }
        aligned = make_room(layer, added).assign(**added).set_geometry(layout.moved(shifts_m))
        trial_east_m, trial_north_m = layout.east_north(np.nan_to_num(fit.trial_m)).tolist()
        figures = {
            "trial_east_m": trial_east_m,
            "trial_north_m": trial_north_m,
            "placed": int(placed.sum()),
            "weak": int((~placed).sum()),
        }
        settings = {"max_shift": max_shift, "max_plot_shift": max_plot_shift}
        record = {"mosaic": mosaic.path.name, "plots": Source.parse(plots).path.name}
        outputs.write("plots", aligned, record | figures | {"settings": settings})
    _summarise(figures)
    return figures


def _summarise(figures: dict[str, Any]) -> None:
    message = tr(
        "The trial moved {trial_east_m:.3f} m east and {trial_north_m:.3f} m north. "
        "{placed:,} plot(s) were placed on their canopy."
    )
    log.info(message.format(**figures))
    if figures["weak"]:
        message = tr(
            "{weak:,} plot(s) show no canopy edges within reach, along or across. In that "
            "direction they keep their place in the trial. The field 'alignment' marks them."
        )
        log.warning(message.format(**figures))
