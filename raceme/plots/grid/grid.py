"""The `grid` algorithm."""

from __future__ import annotations

import logging
import re
from collections.abc import Sequence
from dataclasses import asdict

import geopandas as gpd
import pandas as pd
import shapely

from ...catalog import fields
from ...catalog.grid import ALONG_ROWS, AUTO, BY_ID, BY_POSITION, SOUTH_WEST
from ...errors import RacemeError
from ...files.outputs import Outputs
from ...files.source import Location, Source
from ...files.tables import listing
from ...i18n import tr
from ...imagery.ground import centres
from . import joining
from .field_book import FieldBook, read_field_book
from .matrix import read_matrix, require_unique, seen_from
from .outline import parse_corners, read_outline
from .placing import DrawnPlots, ExistingPlots, Plan, Plots

log = logging.getLogger(__name__)


def grid(
    outline: Location | None = None,
    *,
    output: Location | None = None,
    rows: int | None = None,
    columns: int | None = None,
    plot_width: float | None = None,
    plot_length: float | None = None,
    column_gap: float | None = None,
    row_gap: float | None = None,
    start: str = SOUTH_WEST,
    direction: str = ALONG_ROWS,
    serpentine: bool = False,
    field_book: Location | None = None,
    sheet: str | None = None,
    layout: Location | None = None,
    plots: Location | None = None,
    id_field: str | None = None,
    corners: Sequence[str | float] = (),
    crs: str | None = None,
    rows_run: str = AUTO,
    first_id: int = 1,
    join: str = AUTO,
    book_id: str | None = None,
    book_row: str | None = None,
    book_column: str | None = None,
    layout_sheet: str | None = None,
    layout_field: str = fields.PLOT_ID,
    sowing_order: Location | None = None,
    unmatched: Location | None = None,
) -> gpd.GeoDataFrame:
    """Draw plots, or take existing ones, and join the field book. Returns the plots."""
    if sum(map(bool, (outline, len(corners), plots))) != 1:
        raise RacemeError(tr("Give one of an outline, --corners or existing --plots."))
    destinations = {"plots": output, "sowing_order": sowing_order, "unmatched": unmatched}
    with Outputs(destinations, inputs=[outline, plots, field_book, layout]) as outputs:
        book = None
        if field_book:
            names = {"id_name": book_id, "row_name": book_row, "column_name": book_column}
            book = read_field_book(field_book, sheet, plots_id_name=id_field, **names)
        matrix = None
        if layout:
            matrix = read_matrix(layout, layout_sheet or (None if book else sheet), rows, columns)
            rows, columns = matrix.shape
            if layout_field == fields.PLOT_ID:
                require_unique(matrix, layout)

        plan = Plan(
            start=start,
            rows_run=rows_run,
            plot_width=plot_width,
            plot_length=plot_length,
            column_gap=column_gap,
            row_gap=row_gap,
            direction=direction,
            serpentine=serpentine,
            first_id=first_id,
        )
        trial: Plots
        if plots:
            trial = ExistingPlots(plots, id_field, plan, book)
        else:
            vertices = read_outline(outline, crs, start) if outline else parse_corners(corners, crs)
            trial = DrawnPlots(*vertices, _shape(rows, columns, book), plan)
        if matrix is not None:
            trial.fill(layout_field, seen_from(matrix, start))
        problems = pd.DataFrame(columns=joining.PROBLEM_COLUMNS)
        if book:
            problems = _join(trial, book, _method(join, trial, book, book_row))

        result = trial.finished()
        provenance = {
            "algorithm": "grid",
            "field_book": field_book and Source.parse(field_book).path.name,
            "sheet": sheet,
            "layout": layout and Source.parse(layout).path.name,
            "settings": asdict(plan),
        }
        outputs.write("plots", result, provenance)
        outputs.write("sowing_order", _sowing_line(result), provenance)
        outputs.write("unmatched", problems, provenance)
    return result


def _shape(rows: int | None, columns: int | None, book: FieldBook | None) -> tuple[int, int]:
    if rows and columns:
        return rows, columns
    if not (book and book.place_columns) or (places := book.places().dropna()).empty:
        raise RacemeError(tr("Give the number of --rows and --columns."))
    spans = places.max() - places.min() + 1
    return rows or int(spans["row"]), columns or int(spans["column"])


def _method(join: str, trial: Plots, book: FieldBook, book_row: str | None) -> str:
    if join != AUTO:
        return join
    if book_row or not book.id_columns:
        return BY_POSITION
    return BY_ID if trial.has_own_ids or not book.place_columns else BY_POSITION


def _join(trial: Plots, book: FieldBook, method: str) -> pd.DataFrame:
    if method == BY_ID:
        match = joining.match_by_id(trial.ids_to_join(), book, trial.has_own_ids)
    else:
        match = joining.match_by_place(trial.places(), book)
        if book.id_columns and not trial.has_own_ids:
            _adopt_ids(trial, match.entries[book.id_columns[0]])
    trial.layer = joining.attach(trial.layer, match.entries)
    return match.problems


def _adopt_ids(trial: Plots, entries: pd.Series) -> None:
    ids = entries.astype("string").fillna(joining.place_names(trial.places()))
    if ids.is_unique:
        trial.layer[fields.PLOT_ID] = ids
        log.info(tr("Plot ids are the field book's '{name}'.").format(name=entries.name))
    else:
        message = tr(
            "The field book's '{name}' repeats {ids}, so the plots keep their own numbers."
        )
        log.warning(message.format(name=entries.name, ids=listing(ids[ids.duplicated()].unique())))


def _sowing_line(plots: gpd.GeoDataFrame) -> gpd.GeoDataFrame:
    def natural(text: str) -> str:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(20), text)

    drawn = plots[shapely.area(plots.geometry.to_numpy()) > 0]
    drawn = drawn.sort_values(fields.PLOT_ID, key=lambda ids: ids.map(natural))
    xy = centres(drawn.geometry.to_numpy())
    ids = drawn[fields.PLOT_ID]
    return gpd.GeoDataFrame(
        {"first_plot": [ids.iloc[0]], "last_plot": [ids.iloc[-1]]},
        geometry=[shapely.LineString(xy if len(xy) > 1 else [*xy, *xy])],
        crs=plots.crs,
    )
