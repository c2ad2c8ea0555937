"""A plot's id: which field holds it, and which spellings mean the same plot."""

import pandas as pd

from ..catalog import fields
from ..files import cells
from ..files.columns import Table, rename_clashes

# The likeliest first. Letter case, spaces and punctuation do not matter.
ID_NAMES = (
    *("plot_id", "observationUnitName", "plot", "plot_no", "plot_number", "plot_name"),
    *("parcelle", "parzelle", "小区", "小区号", "id"),
)


def with_ids(table: Table, ids: pd.Series, column: str | None) -> Table:
    """Return `table` with `ids`, which came from `column`, as its `plot_id`."""
    if cells.key(column) == fields.PLOT_ID:
        table = table.rename(columns={column: fields.PLOT_ID})
    else:
        table = rename_clashes(table, [fields.PLOT_ID])
    return table.assign(**{fields.PLOT_ID: ids.astype(str)})


def common_spelling(ours: pd.Series, theirs: pd.Series) -> tuple[pd.Series, pd.Series]:
    """Respell ids so that a1 meets A1, and 007 meets Excel's 7, unless one side holds both."""
    for spelling in (cells.unpadded_key, cells.key):
        if all(side.map(spelling).nunique() == side.nunique() for side in (ours, theirs)):
            return ours.map(spelling), theirs.map(spelling)
    return ours, theirs
