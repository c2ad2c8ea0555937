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

ROW_NAMES = ("row", "row_no", "rang", "ligne", "reihe", "行", "range")
COLUMN_NAMES = ("column", "col", "column_no", "colonne", "spalte", "列")
_NUMBERED = re.compile(r"(?:r|row|c|col|column)?\s*(\d{1,9})")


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
            raise RacemeError(message, path=location, line=line, value=text, name=name)
        places[axis] = pd.array([match and int(match[1]) for match in found], "Int64")
    return pd.DataFrame(places, table.index)
