"""A plot's place in the trial: its row and column, as a table gives them."""

import re
from collections.abc import Sequence

import pandas as pd

from ..errors import RacemeError
from ..files import cells
from ..files.columns import columns_called
from ..files.source import Location
from ..files.tables import labels
from ..i18n import tr

# The likeliest first, with those of Breedbase and BrAPI.
ROW_NAMES = (
    *("row", "row_no", "row_number", "positionCoordinateY", "rang", "ligne", "reihe", "行"),
    *("range", "range_number"),
)
COLUMN_NAMES = (
    *("column", "col", "column_no", "col_no", "col_number", "column_number"),
    *("positionCoordinateX", "colonne", "spalte", "列"),
)
_NUMBERED = re.compile(r"(?:r|row|c|col|column)?\s*(\d{1,9})")


def find_place_columns(
    table: pd.DataFrame, rows: Sequence[str] = ROW_NAMES, columns: Sequence[str] = COLUMN_NAMES
) -> tuple[str, str] | None:
    filled = table.dropna(axis=1, how="all") if len(table) else table
    found = columns_called(filled, rows), columns_called(filled, columns)
    return (found[0][0], found[1][0]) if all(found) else None


def numbered(column: pd.Series) -> pd.Series:
    """Return whole numbers, NULL where a cell holds none. R01 is 1."""
    matches = (_NUMBERED.fullmatch(cells.key(cell)) for cell in column)
    return pd.Series([match and int(match[1]) for match in matches], column.index, "Int64")


def read_places(table: pd.DataFrame, names: tuple[str, str], location: Location) -> pd.DataFrame:
    """Return `row` and `column`, NULL where a cell is empty."""
    places = pd.DataFrame({"row": numbered(table[names[0]]), "column": numbered(table[names[1]])})
    for axis, name in zip(places, names, strict=True):
        texts = labels(table, name, location)
        for line, text in texts[places[axis].isna() & ~texts.map(cells.is_missing)].items():
            message = tr("{path}, row {line}: '{value}' in '{name}' is not a whole number.")
            raise RacemeError(message, path=location, line=line, value=text, name=name)
    return places
