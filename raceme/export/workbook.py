"""The workbook: every table on its own sheet, formatted for reading."""

import math
import unicodedata
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from xlsxwriter import Workbook

from ..catalog import fields
from ..errors import RacemeError
from ..files import cells
from ..files.formats import WORKBOOK_OPTIONS, WORKBOOK_ROWS, without_geometry
from ..i18n import tr
from . import glossary
from .provenance import provenance
from .results import FLIGHT, Results

_OBSERVATIONS, _TRAITS, _GENOTYPES, _VARIABLES, _PROVENANCE = SHEETS = (
    tr("Observations"),
    tr("Plot traits"),
    tr("Genotypes"),
    tr("Variables"),
    tr("Provenance"),
)
_HEADER = {"bold": True, "font_color": "#ffffff", "bg_color": "#2f5233", "valign": "vcenter"}
_FLAGGED = {"bg_color": "#fdf0d5"}
_WIDEST = 90  # characters
_PADDING = 5  # for the indent and the filter button
_TEXT = "@"
_ROWS_MEASURED = 500


def write_workbook(path: Path, results: Results) -> None:
    observations = without_geometry(results.observations)
    if not results.is_season and any(results.flights):
        observations = observations.assign(**{fields.DATE: pd.to_datetime(observations[FLIGHT])})
    tables = {
        _OBSERVATIONS: observations.drop(columns=FLIGHT),
        _TRAITS: without_geometry(results.plots) if results.is_season else None,
        _GENOTYPES: results.genotypes,
    }
    sheets = {name: table for name, table in tables.items() if table is not None and len(table)}
    sheets[_VARIABLES] = _variables(list(sheets.values()), results)
    study = [("study", results.files.study)] if results.files.study else []
    sheets[_PROVENANCE] = pd.DataFrame(study + provenance(results), columns=["name", "value"])
    if (rows := max(map(len, sheets.values()))) > WORKBOOK_ROWS:
        message = tr("{count:,} rows do not fit in a workbook. Write the long table instead.")
        raise RacemeError(message, count=rows)
    with Workbook(path, WORKBOOK_OPTIONS | {"remove_timezone": True}) as book:
        book.set_properties({"title": results.files.study or ""})
        for name, table in sheets.items():
            _write_sheet(book, name, table)


def _variables(tables: list[pd.DataFrame], results: Results) -> pd.DataFrame:
    known: dict[str, glossary.Variable | None] = {}
    for table in tables:
        for name in table.columns:
            if table is results.genotypes:
                known.setdefault(name, glossary.GENOTYPE_FIELDS.get(name))
            else:
                known.setdefault(name, (glossary.DESCRIPTIVE | results.measured).get(name))
    rows = [(name, v.trait, v.method, v.scale) for name, v in known.items() if v]
    rows += [(f"{fields.FLAGS}: {flag}", "", text, "") for flag, text in glossary.FLAGS.items()]
    return pd.DataFrame(rows, columns=["variable", "trait", "method", "scale"])


def _write_sheet(book: Workbook, name: str, table: pd.DataFrame) -> None:
    if fields.PLOT_ID in table:
        table = table[[fields.PLOT_ID, *table.columns.drop(fields.PLOT_ID)]]
    sheet, last = book.add_worksheet(name), (len(table), len(table.columns) - 1)
    sheet.set_row(0, 22)
    # The traits of the Genotypes sheet share its columns, but not their orders of magnitude.
    groups = table["trait"] if "blue" in table else pd.Series(0, table.index)
    for position, (title, column) in enumerate(table.items()):
        is_text = _number_format(column) == _TEXT
        alignment = {"align": "left", "indent": 1} if is_text else {"align": "right", "indent": 2}
        sheet.write_string(0, position, title, book.add_format(_HEADER | alignment))
        widths = [_width(title)]
        for _, values in column.groupby(groups):
            number_format = _number_format(values)
            style = book.add_format({"num_format": number_format, **alignment})
            widths.append(_shown_width(values, number_format))
            for row, value in values.dropna().astype(object).items():
                if not _is_text(value):
                    sheet.write(row + 1, position, value, style)
                elif text := cells.label(value):  # `write` would take "{=…}" for a formula
                    sheet.write_string(row + 1, position, text, style)
        sheet.set_column(position, position, min(max(widths) + _PADDING, _WIDEST))
    sheet.freeze_panes(1, 2 if "blue" in table else 1)
    sheet.autofilter(0, 0, *last)
    if fields.FLAGS in table:
        position = table.columns.get_loc(fields.FLAGS)
        rule = {"type": "no_blanks", "format": book.add_format(_FLAGGED)}
        sheet.conditional_format(1, position, len(table), position, rule)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)


def _is_text(value: Any) -> bool:
    is_number = isinstance(value, int | float) and math.isfinite(value)
    return not (is_number or isinstance(value, pd.Timestamp))


def _number_format(column: pd.Series) -> str:
    """Show a column's larger numbers to about four figures."""
    if pd.api.types.is_datetime64_any_dtype(column):
        return "yyyy-mm-dd"
    if pd.api.types.is_bool_dtype(column):
        return '"TRUE";;"FALSE"'  # LibreOffice would show 1 and 0
    if not pd.api.types.is_numeric_dtype(column):
        return _TEXT
    values = column.astype(float)[np.isfinite(column.astype(float))]
    if (values % 1 == 0).all():
        return "0"
    return "0." + "0" * int(np.clip(3 - math.floor(math.log10(values.abs().max())), 1, 6))


def _shown_width(column: pd.Series, number_format: str) -> int:
    if number_format == _TEXT:
        return max(_width(cells.label(cell)) for cell in column.head(_ROWS_MEASURED))
    if number_format.startswith("0"):
        return len(f"{column.astype(float).abs().max():.0f}") + len(number_format)
    return len("2000-01-01")


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)
