"""Reading a field book, and finding the columns that say which plot an entry belongs to."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from ...errors import RacemeError
from ...files import cells
from ...files.layers import require_column
from ...files.source import Location
from ...files.tables import labels, read_table
from ...i18n import tr

# The likeliest first. Letter case, spaces and punctuation do not matter.
ID_NAMES = (
    *("plot_id", "observationUnitName", "plot", "plot_no", "plot_number", "plot_name"),
    *("parcelle", "parzelle", "小区", "小区号", "id"),
)
ROW_NAMES = ("row", "row_no", "rang", "ligne", "reihe", "行", "range")
COLUMN_NAMES = ("column", "col", "column_no", "colonne", "spalte", "列")
_NUMBERED = re.compile(r"(?:r|row|c|col|column)?\s*(\d{1,9})")


@dataclass(frozen=True)
class FieldBook:
    location: Location
    table: pd.DataFrame
    id_columns: list[str]  # candidates, the likeliest first
    place_columns: tuple[str, str] | None

    def places(self) -> pd.DataFrame:
        if self.place_columns is None:
            message = tr("{path} has no row and column. Name them (--book-row, --book-column).")
            raise RacemeError(message.format(path=self.location))
        return read_places(self.table, self.place_columns, self.location)


def read_field_book(
    location: Location,
    sheet: str | None,
    *,
    id_name: str | None,
    row_name: str | None,
    column_name: str | None,
    plots_id_name: str | None,
) -> FieldBook:
    """Read a book. A column named like the plots' own id field is the likeliest id."""
    usual_ids = (plots_id_name, *ID_NAMES) if plots_id_name else ID_NAMES
    ids = [id_name] if id_name else usual_ids
    rows = [row_name] if row_name else ROW_NAMES
    columns = [column_name] if column_name else COLUMN_NAMES

    def fits(table: pd.DataFrame) -> bool:
        return bool(columns_called(table, ids) or find_place_columns(table, rows, columns))

    table = read_table(location, sheet, expected=[*ids, *rows, *columns], as_text=ids, fits=fits)
    table = pd.DataFrame(table.drop(columns="geometry", errors="ignore"))
    for name in filter(None, (id_name, row_name, column_name)):
        require_column(table, name, location)
    if not fits(table):
        message = tr(
            "{path} has neither a plot id nor a row and a column among its fields: {names}. Name "
            "them (--book-id, or --book-row and --book-column). If it is a map of plot ids, give "
            "it as the layout matrix (--layout)."
        )
        raise RacemeError(message.format(path=location, names=", ".join(table.columns)))
    if table.empty:
        raise RacemeError(tr("{path} has a header but no entries.").format(path=location))
    return FieldBook(
        location, table, columns_called(table, ids), find_place_columns(table, rows, columns)
    )


def columns_called(table: pd.DataFrame, names: Sequence[str]) -> list[str]:
    by_letters = {_letters(column): column for column in reversed(table.columns)}
    return list(dict.fromkeys(by_letters[n] for n in map(_letters, names) if n in by_letters))


def find_place_columns(
    table: pd.DataFrame, rows: Sequence[str] = ROW_NAMES, columns: Sequence[str] = COLUMN_NAMES
) -> tuple[str, str] | None:
    found = columns_called(table, rows), columns_called(table, columns)
    return (found[0][0], found[1][0]) if all(found) else None


def read_places(table: pd.DataFrame, names: tuple[str, str], location: Location) -> pd.DataFrame:
    """Return whole numbers as `row` and `column`, NULL where a cell is empty. R01 is 1."""
    places = {}
    for axis, name in zip(("row", "column"), names, strict=True):
        texts = labels(table, name, location)
        found = texts.map(lambda text: _NUMBERED.fullmatch(cells.key(text)))
        for line, text in texts[found.isna() & ~texts.map(cells.is_missing)].items():
            message = tr("{path}, row {line}: '{value}' in '{name}' is not a whole number.")
            raise RacemeError(message.format(path=location, line=line, value=text, name=name))
        places[axis] = pd.array([match and int(match[1]) for match in found], "Int64")
    return pd.DataFrame(places, table.index)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", cells.key(name))
