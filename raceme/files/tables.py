"""The one reader of users' tables: text files and workbooks as people save them, and layers.

A table's index is each row's line in its file (in a layer, its position from 1), for messages.
"""

import logging
import re
import statistics
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain, islice
from typing import Any

import pandas as pd

from ..catalog import fields
from ..errors import RacemeError
from ..i18n import tr
from . import cells
from .columns import require_column
from .layers import read_layer
from .sheets import TEXT_EXTENSIONS, WORKBOOK_EXTENSIONS, Sheet, read_sheets
from .source import Location, Source

log = logging.getLogger(__name__)

_HEADER_SEARCH_ROWS = 50
_ITEMS_LISTED = 20
_SUMMARY_ROW = re.compile(r"((grand )?totals?|sum|mean|average|moyenne|summe|合计|总计|平均):?")
_CODE = re.compile(r"0\d|\+\d+$|\d+[eE]\d+$|\d{16}")  # reads as a number, but is a name: 007, 12E3


def read_table(
    location: Location,
    sheet: str | None = None,
    *,
    geometry: str = "",
    expected: Collection[str] = (),
    as_text: Collection[str] = (),
    fits: Callable[[pd.DataFrame], bool] | None = None,
) -> pd.DataFrame:
    """Read a table. Columns that hold only numbers become numbers; "007" stays text.

    `expected` names columns that help to find the header below a title. `as_text` names columns
    that stay as typed, as `plot_id` always does. Of a workbook's sheets, exactly one must fit:
    by default, by having every expected column. Of several layers, `geometry` may pick one.
    """
    source = Source.existing(location)
    if source.path.suffix.lower() not in TEXT_EXTENSIONS + WORKBOOK_EXTENSIONS:
        layer = read_layer(location, geometry)
        return layer.set_axis(pd.RangeIndex(1, len(layer) + 1))
    wanted = {cells.key(name) for name in expected}
    texts = {cells.key(name) for name in (*as_text, fields.PLOT_ID, fields.FLAGS)}
    sheets = read_sheets(source.path, sheet or source.layer)
    tables = {each.name: _table(each, wanted, texts) for each in sheets}
    fits = fits or (lambda table: wanted <= {cells.key(name) for name in table.columns})
    fitting = [name for name, table in tables.items() if fits(table)]
    return tables[only_sheet(fitting or list(tables), source)]


def only_sheet(names: Sequence[str], source: Source) -> str:
    if len(names) > 1:
        message = tr("{path} has several sheets that could be meant: {names}. Name one (--sheet).")
        raise RacemeError(message, path=source.path, names=", ".join(names))
    return names[0]


def labels(table: pd.DataFrame, name: str, location: Location) -> pd.Series:
    """Return a column as text, with "" for empty cells."""
    column = table[require_column(table, name, location)]
    return pd.Series([cells.label(cell) for cell in column], table.index, dtype=object)


def numbers(table: pd.DataFrame, name: str, location: Location) -> pd.Series:
    """Return a column as floats, with NaN for missing values, or name the cell that is neither."""
    name = require_column(table, name, location)
    column = table[name].astype(object).where(table[name].notna(), "")
    values = table.attrs.get("number_style", cells.NumberStyle()).parse(column)
    for line, cell in column.items():
        if values[cell] is not None:
            continue
        if len(cells.readings(cells.label(cell))) > 1:
            message = tr(
                "{path}, row {line}: '{value}' in '{name}' may have a decimal mark or a "
                "thousands separator. Store it as a number in a workbook (.xlsx)."
            )
        else:
            message = tr("{path}, row {line}: '{value}' in '{name}' is not a number.")
        value = cells.label(cell)
        raise RacemeError(message, path=location, line=line, value=value, name=name)
    return column.map(values).astype(float)


def listing(items: Iterable[object]) -> str:
    """Join items for a message, cutting a long list short."""
    texts = [str(item) for item in items]
    shown = ", ".join(texts[:_ITEMS_LISTED])
    if len(texts) <= _ITEMS_LISTED:
        return shown
    return tr("{items} and {count} more").format(items=shown, count=len(texts) - _ITEMS_LISTED)


def _table(sheet: Sheet, wanted: set[str], texts: set[str]) -> pd.DataFrame:
    header_line = _find_header(sheet, wanted)
    header = sheet.rows[header_line]
    body = {line: row for line, row in sheet.rows.items() if line > header_line and row != header}
    _drop_summary_rows(body)
    for line, row in body.items():
        if _filled(row[len(header) :]):
            message = tr(
                "{path}, row {line}: there are more cells than the header in row {header} has "
                "names. A value may hold the separator '{separator}' without quotation marks."
            )
            raise RacemeError(
                message, path=sheet.name, line=line, header=header_line, separator=sheet.separator
            )
    style = cells.NumberStyle.of(chain.from_iterable(body.values()), sheet.separator)
    columns: dict[str, pd.Series] = {}
    for position, title in enumerate(header):
        values = [row[position] if position < len(row) else "" for row in body.values()]
        name = " ".join(cells.label(title).split())
        if name or _filled(values):
            name = _unused_name(name or f"field_{position + 1}", columns, sheet)
            column = pd.Series(values, list(body), dtype=object)
            columns[name] = _text(column) if cells.key(name) in texts else _typed(column, style)
    table = pd.DataFrame(columns)
    table.attrs["number_style"] = style
    return table


def _filled(row: Iterable[Any]) -> int:
    return sum(cell != "" for cell in row)


def _find_header(sheet: Sheet, wanted: set[str]) -> int:
    """Take the first row with the most expected names; among equals, the first that is full."""
    top = dict(islice(sheet.rows.items(), _HEADER_SEARCH_ROWS))
    usual = statistics.median_high(_filled(row) for row in top.values())

    def merit(line: int) -> tuple[int, bool]:
        row = top[line]
        # R and pandas leave the first name blank.
        width = _filled(row) + (row[0] == "" and _filled(row) > 1)
        return len(wanted & {cells.key(cell) for cell in row}), width >= usual

    return max(top, key=merit)


def _drop_summary_rows(body: dict[int, list[Any]]) -> None:
    for line in reversed(list(body)):
        first = next(cell for cell in body[line] if cell != "")
        if not _SUMMARY_ROW.fullmatch(cells.key(first)):
            return
        log.info(tr("Row {line} ('{name}') is a summary: skipped.").format(line=line, name=first))
        del body[line]


def _unused_name(name: str, taken: Collection[str], sheet: Sheet) -> str:
    keys = {cells.key(each) for each in taken}
    options = (f"{name}_{number}" for number in range(2, len(keys) + 3))
    unused = next(each for each in chain([name], options) if cells.key(each) not in keys)
    if unused != name:
        message = tr("{path} has two columns called '{name}'. The later one is read as '{unused}'.")
        log.warning(message.format(path=sheet.name, name=name, unused=unused))
    return unused


def _text(column: pd.Series) -> pd.Series:
    return pd.Series([text or None for text in cells.label_all(column)], column.index, "string")


def _typed(column: pd.Series, style: cells.NumberStyle) -> pd.Series:
    values = style.parse(column)
    if any(
        value is None or isinstance(cell, bool) or (isinstance(cell, str) and _CODE.match(cell))
        for cell, value in values.items()
    ):
        return _text(column)
    parsed = column.map(values).astype(float)
    present = parsed.dropna()
    if present.empty:
        return _text(column)
    whole = (present % 1 == 0).all() and present.abs().max() < 2**53
    return parsed.astype("Int64") if whole else parsed
