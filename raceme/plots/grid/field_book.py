"""Reading a field book, and finding the columns that say which plot an entry belongs to."""

from dataclasses import dataclass

import geopandas as gpd
import pandas as pd

from ...catalog.grid import AUTO
from ...errors import RacemeError
from ...files.columns import columns_called, rename_clashes, require_column
from ...files.source import Location
from ...files.tables import read_table
from ...i18n import tr
from ..ids import ID_NAMES, id_columns
from ..places import COLUMN_NAMES, ROW_NAMES, find_place_columns, read_places


@dataclass(frozen=True)
class BookOptions:
    field_book: Location | None = None
    sheet: str | None = None
    join: str = AUTO
    book_id: str | None = None
    book_row: str | None = None
    book_column: str | None = None


@dataclass(frozen=True)
class FieldBook:
    location: Location
    table: pd.DataFrame
    id_columns: list[str]  # candidates, the likeliest first
    place_columns: tuple[str, str] | None

    def places(self) -> pd.DataFrame:
        if self.place_columns is None:
            message = tr("{path} has no row and column. Name them (--book-row, --book-column).")
            raise RacemeError(message, path=self.location)
        return read_places(self.table, self.place_columns, self.location)


def read_field_book(
    location: Location, options: BookOptions, plots_id_name: str | None
) -> FieldBook:
    """Read a book. A column named like the plots' own id field is the likeliest id."""
    id_name, row_name, column_name = options.book_id, options.book_row, options.book_column
    usual_ids = (plots_id_name, *ID_NAMES) if plots_id_name else ID_NAMES
    ids = [id_name] if id_name else usual_ids
    rows = [row_name] if row_name else ROW_NAMES
    columns = [column_name] if column_name else COLUMN_NAMES

    def fits(table: pd.DataFrame) -> bool:
        return bool(columns_called(table, ids) or find_place_columns(table, rows, columns))

    table = read_table(
        location, options.sheet, expected=[*ids, *rows, *columns], as_text=ids, fits=fits
    )
    if isinstance(table, gpd.GeoDataFrame):
        table = pd.DataFrame(table.drop(columns="geometry"))
    table = rename_clashes(table, ["geometry"])
    for name in filter(None, (id_name, row_name, column_name)):
        require_column(table, name, location)
    if not fits(table):
        message = tr(
            "{path} has neither a plot id nor a row and a column among its fields: {names}. Name "
            "them (--book-id, or --book-row and --book-column). If it is a map of plot ids, give "
            "it as the layout matrix (--layout)."
        )
        raise RacemeError(message, path=location, names=", ".join(table.columns))
    if table.empty:
        raise RacemeError(tr("{path} has a header but no entries."), path=location)
    named = columns_called(table, filter(None, [id_name or plots_id_name]))
    candidates = named if id_name else list(dict.fromkeys([*named, *id_columns(table)]))
    return FieldBook(location, table, candidates, find_place_columns(table, rows, columns))
