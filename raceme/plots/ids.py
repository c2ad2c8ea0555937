"""A plot's id: which field holds it, and which spellings mean the same plot."""

import pandas as pd

from ..catalog import fields
from ..errors import RacemeError
from ..files import cells
from ..files.columns import Table, columns_called, rename_clashes, require_column
from ..files.source import Location
from ..i18n import tr

# The likeliest first. Letter case, spaces and punctuation do not matter.
PLOT_NAMES = (
    *("plot_id", "observationUnitName", "plot", "plot_no", "plot_nr", "plot_num", "plot_number"),
    *("plot_name", "parcelle", "parzelle", "小区", "小区号"),
)
GENERIC_NAME = "id"
ID_NAMES = (*PLOT_NAMES, GENERIC_NAME)
GENOTYPE_NAMES = (
    *("genotype", "germplasmName", "accession_name", "variety", "cultivar", "gen", "entry"),
    *("line", "name"),
)
INVENTED = "#"  # begins each id that Raceme makes up, so that it matches none of the user's


def id_columns(table: pd.DataFrame) -> list[str]:
    """Return the columns that may name the plots, the likeliest first; `id` only if no other."""
    for names in (PLOT_NAMES, [GENERIC_NAME]):
        if found := [name for name in columns_called(table, names) if table[name].notna().any()]:
            return found
    return []


def is_serial(table: pd.DataFrame, column: str) -> bool:
    """Tell whether a column is an `id` of whole numbers, such as any program gives its rows."""
    is_generic = cells.key(column) == GENERIC_NAME
    return is_generic and all(map(str.isdigit, cells.label_all(table[column].dropna())))


def find_id_column(table: pd.DataFrame, id_field: str | None, location: Location) -> str | None:
    """Return the column that identifies the rows of a table of plots, if there is one."""
    if id_field:
        return require_column(table, id_field, location)
    for column in id_columns(table):
        # A number that starts again in each range or block is a position, not a name.
        is_distinct = table[column].nunique() > table[column].count() / 2
        if cells.key(column) == fields.PLOT_ID or (is_distinct and not is_serial(table, column)):
            return column
    return None


def no_ids(location: Location) -> RacemeError:
    message = tr("Name the field of {path} that holds the plot ids (--id-field).")
    return RacemeError(message, path=location)


def with_ids(table: Table, ids: pd.Series, column: str | None) -> Table:
    """Return `table` with `ids`, which came from `column`, as its `plot_id`."""
    if cells.key(column) == fields.PLOT_ID:
        table = table.rename(columns={column: fields.PLOT_ID})
    else:
        table = rename_clashes(table, [fields.PLOT_ID])
    return table.assign(**{fields.PLOT_ID: ids.astype(str)})


def are_invented(ids: pd.Series) -> pd.Series:
    return ids.astype(str).str.fullmatch(rf"{INVENTED}(\d+|r\d+c\d+)")


def common_spelling(ours: pd.Series, theirs: pd.Series) -> tuple[pd.Series, pd.Series]:
    """Respell ids so that a1 meets A1, and 007 meets Excel's 7, unless one side holds both."""
    for spelling in (cells.unpadded_key, cells.key):
        if all(side.map(spelling).nunique() == side.nunique() for side in (ours, theirs)):
            return ours.map(spelling), theirs.map(spelling)
    return ours, theirs
