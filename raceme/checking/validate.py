"""The `validate` algorithm."""

import logging

import geopandas as gpd
import numpy as np
import pandas as pd

from ..catalog import fields
from ..errors import RacemeError
from ..files.layers import read_record
from ..files.outputs import Outputs
from ..files.record import Record
from ..files.source import Location, fingerprint
from ..files.tables import listing, numbers
from ..i18n import tr
from ..imagery.colours import BandSettings
from ..plots.membership import require_one_flight
from ..plots.reading import read_plot_table
from . import truth
from .agreement import LOWEST_THRESHOLD, ThresholdSweep, agreement
from .buffer import counted_buffer
from .points import edited_points

log = logging.getLogger(__name__)

_SAME_COUNTS = 0.03


def validate(
    counts: Location,
    *,
    hand_counts: Location | None = None,
    hand_field: str | None = None,
    id_field: str | None = None,
    sheet: str | None = None,
    points: Location | None = None,
    ortho: Location | None = None,
    model: Location | None = None,
    buffer: float | None = None,
    output: Location | None = None,
    chart: Location | None = None,
) -> dict[str, float | None]:
    """Compare the model's counts with hand counts or checked plots, and return the figures."""
    inputs = [counts, hand_counts, points, ortho, model]
    with Outputs({"comparison": output, "chart": chart}, inputs, files=["chart"]) as outputs:
        table = read_plot_table(counts)
        require_one_flight(table, counts)
        ids = table[fields.PLOT_ID]
        counted = numbers(
            table, fields.MODEL_COUNT if fields.MODEL_COUNT in table else fields.COUNT, counts
        )
        record, placed, buffer_m = read_record(counts), None, 0.0
        if points or ortho:
            if not isinstance(table, gpd.GeoDataFrame):
                message = tr("{path} has no outlines, which the points and the mosaic need.")
                raise RacemeError(message, path=counts)
            buffer_m = counted_buffer(table, counts, buffer)
        if points:
            placed = edited_points(points, table, record, buffer_m)

        if hand_counts:
            true = truth.from_table(table, hand_counts, sheet, id_field, hand_field)
        elif hand_field:
            true = truth.from_field(table, hand_field, counts)
        else:
            true = truth.from_checked(table, placed, counts)
        comparison = _compare(ids, true, counted)
        hand = comparison["hand_count"].to_numpy()
        figures = {"plots": len(hand)} | agreement(hand, hand + comparison["error"].to_numpy())
        if len(hand) < 3:  # any two points lie on a line
            figures |= dict.fromkeys(("r2", "pearson_r2"))

        sweep = None
        if ortho:
            scores = _search_again(
                table.loc[comparison.index],
                counted[comparison.index],
                ortho,
                model,
                record,
                buffer_m,
            )
            sweep = ThresholdSweep.of(_by_plot(scores, len(hand)), hand)
        elif placed is not None:
            sweep = _sweep_points(placed.set_axis(table.index[placed.index]), comparison, record)
        figures["best_threshold"] = sweep.best(sweep.mae) if sweep else None
        figures["best_threshold_mae"] = float(sweep.mae.min()) if sweep else None

        outputs.write("comparison", comparison, record.without_folders().then("validate", figures))
        if chart:
            from .chart import draw  # matplotlib is slow to import

            draw(outputs.stage("chart"), comparison, _summary(figures), sweep)
    log.info(_summary(figures))
    _advise(sweep)
    return figures


def _compare(ids: pd.Series, true: pd.Series, counted: pd.Series) -> pd.DataFrame:
    if (unseen := true.notna() & counted.isna()).any():
        message = tr("Left out, because the model's count is NULL: {plots}")
        log.warning(message.format(plots=listing(ids[unseen])))
    pairs = pd.DataFrame(
        {fields.PLOT_ID: ids, "hand_count": true, fields.MODEL_COUNT: counted}
    ).dropna()
    if pairs.empty:
        message = tr("No plot has both a count and a hand count. The counts' plots are: {plots}")
        raise RacemeError(message, plots=listing(ids))
    error = pairs[fields.MODEL_COUNT] - pairs["hand_count"]
    percent = 100 * error / pairs["hand_count"].replace(0, np.nan)
    return pairs.assign(error=error, error_percent=percent.round(2))


def _search_again(
    plots: gpd.GeoDataFrame,
    counted: pd.Series,
    ortho: Location,
    model: Location | None,
    record: Record,
    buffer_m: float,
) -> pd.Series:
    """Return the score of every candidate, indexed by its plot's position."""
    from ..counting.counter import (  # the model's libraries are slow to import
        CountOptions,
        PlotCounter,
    )
    from ..imagery.mosaic import Mosaic

    counter = PlotCounter(
        CountOptions(buffer_m, model, LOWEST_THRESHOLD, record.settings.model_pixel_size)
    )
    if record.model_sha256 not in ("", counter.detector.sha256):
        message = tr("The counts were made with another model, {name}. Give its file (--model).")
        raise RacemeError(message, name=record.model)
    mosaic = Mosaic.open(ortho, BandSettings.of(record), plots.crs)
    bare = plots[[fields.PLOT_ID, plots.geometry.name]].reset_index(drop=True)
    result = counter.count(mosaic, None if record.whole_mosaic else bare)
    if result.plots[fields.COUNT].isna().any():
        message = tr("Not all of the compared plots can be counted on {name}. Is it the right one?")
        raise RacemeError(message, name=mosaic.path.name)
    scores, threshold = result.points[fields.SCORE], record.settings.confidence
    # A copy of the mosaic under another name or compression gives the same counts again.
    if threshold and record.mosaic_fingerprint != fingerprint(mosaic.path):
        again = np.bincount(scores.index[scores >= threshold], minlength=len(plots))
        if np.abs(again - counted).sum() > _SAME_COUNTS * counted.sum():
            message = tr("{given} is not the mosaic that was counted, {counted}. Give that one.")
            raise RacemeError(message, given=mosaic.path, counted=record.mosaic)
    return scores


def _sweep_points(
    placed: pd.DataFrame, comparison: pd.DataFrame, record: Record
) -> ThresholdSweep | None:
    """Use the points' scores, unless editing has removed the very errors that are being weighed."""
    if fields.SCORE not in placed:
        return None
    scores = pd.to_numeric(placed[fields.SCORE], errors="coerce").dropna().astype(float)
    lowest = record.settings.confidence or scores.min()
    found = _by_plot(scores.set_axis(comparison.index.get_indexer(scores.index)), len(comparison))
    if not any(map(len, found)) or list(map(len, found)) != comparison[fields.MODEL_COUNT].tolist():
        return None
    return ThresholdSweep.of(found, comparison["hand_count"].to_numpy(), lowest)


def _by_plot(scores: pd.Series, plot_count: int) -> list[np.ndarray]:
    groups = dict(list(scores.groupby(level=0)))
    return [np.asarray(groups.get(row, [])) for row in range(plot_count)]


def _summary(figures: dict[str, float | None]) -> str:
    text = tr("{plots} plots: bias {bias:+.1f}, MAE {mae:.1f}, RMSE {rmse:.1f}").format(**figures)
    return text if figures["r2"] is None else f"{text}, R² {figures['r2']:.3f}"


def _advise(sweep: ThresholdSweep | None) -> None:
    if sweep is None:
        log.info(tr("To find the best score threshold, give the orthomosaic (--ortho)."))
        return
    message = tr("The score threshold {threshold:g} agrees best on these plots: MAE {mae:.1f}.")
    log.info(message.format(threshold=sweep.best(sweep.mae), mae=sweep.mae.min()))
    if sweep.best(sweep.mae) == sweep.thresholds[0] > LOWEST_THRESHOLD:
        log.warning(tr("A lower one may be better still. To find out, give the orthomosaic."))
