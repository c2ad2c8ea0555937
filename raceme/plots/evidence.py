"""Whether two tables speak of the same plots: the key that joins them, and all else that they say.

Any two runs of numbers match each other, so a key alone proves little.
"""

import re
from collections.abc import Sequence
from itertools import combinations, product

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from ..errors import RacemeError
from ..files import cells
from ..files.columns import columns_called
from ..i18n import tr
from .ids import GENOTYPE_NAMES, PLOT_NAMES, are_invented
from .places import find_place_columns, numbered
from .plane import LocalPlane

_PLACE_WORD = re.compile(r"(?<![a-z])(row|col|column|range|pass)(?![a-z])")
_RIDGE_M2 = 0.01  # keeps the discriminant finite where each line has one plot


def choose_keys(
    plots: pd.DataFrame,
    ours: Sequence[str],
    entries: pd.DataFrame,
    theirs: Sequence[str],
    option: str,
) -> tuple[str, str]:
    """Return the plots' column and the entries' to join by, out of `ours` and `theirs`.

    Namesakes come first. Other pairs that fit must not disagree on which entry a plot gets.
    """
    pairings = {}
    for mine, other in product(ours, theirs):
        keys = _keys(entries[other]).drop_duplicates(keep=False).dropna()
        rows = _keys(plots[mine]).map(pd.Series(keys.index, keys))
        if rows.count() > min(len(plots), len(entries)) / 2:
            pairings[mine, other] = rows
    for mine, other in pairings:
        if columns_called(entries[[other]], [mine]):
            return mine, other
    for (first, rows), (second, other_rows) in combinations(pairings.items(), 2):
        if (rows != other_rows)[rows.notna() & other_rows.notna()].any():
            message = tr(
                "The plots could be joined by {first} or by {second}, which pair them differently. "
                "Choose the field with {option}."
            )
            raise RacemeError(
                message, first=" = ".join(first), second=" = ".join(second), option=option
            )
    return next(iter(pairings), (ours[0], theirs[0]))


def contradiction(plots: pd.DataFrame, entries: pd.DataFrame, key: str | None) -> str | None:
    """Name what speaks against giving each plot the entry of the same index, joined by `key`."""
    for name in columns_called(entries, PLOT_NAMES):
        # The `plot_id` of a result is a copy of whichever field was its id.
        if name != key and cells.key(name) != "plot_id" and _differ(plots, entries, name).any():
            return name
    for name in columns_called(entries, GENOTYPE_NAMES):
        # A few may have been corrected. Numbers beside names say nothing.
        differ = _differ(plots, entries, name)
        if differ.sum() > len(differ) / 2 and _share_values(plots, entries, name):
            return name
    return None


def misplaced(plots: pd.DataFrame, entries: pd.DataFrame) -> str | None:
    """Name the entries' rows and columns if they do not fit the plots' own, or the map."""
    names = likely_place_columns(entries)
    if not names:
        return None
    places, own = entries[list(names)].apply(numbered), find_place_columns(plots)
    if own and names == find_place_columns(entries):
        fits = same_places(plots[list(own)].apply(numbered), places)
    else:
        fits = lie_in_lines(plots, places)
    return None if fits else ", ".join(names)


def same_places(ours: pd.DataFrame, theirs: pd.DataFrame) -> bool:
    """A trial may be part of a larger field, so its rows may start anywhere."""
    offsets = ours.set_axis(theirs.columns, axis=1) - theirs
    return bool((offsets.nunique() <= 1).all())


def lie_in_lines(plots: pd.DataFrame, places: pd.DataFrame) -> bool:
    """Tell whether each column of `places` numbers lines of plots in order, from whichever side."""
    if not isinstance(plots, gpd.GeoDataFrame) or plots.crs is None:
        return True
    bounds = shapely.bounds(plots.geometry.to_numpy())
    xy = (bounds[:, :2] + bounds[:, 2:]) / 2
    known = np.isfinite(xy).all(axis=1) & places.notna().all(axis=1).to_numpy()
    if not known.any():
        return True
    xy_m = pd.DataFrame(LocalPlane.at(xy[known].mean(axis=0), plots.crs).to_metres(xy[known]))
    for lines in places[known].to_numpy(float).T:
        # Fisher's discriminant is the direction across the lines, also in a skewed trial.
        within = (xy_m - xy_m.groupby(lines).transform("mean")).to_numpy()
        scatter = within.T @ within + _RIDGE_M2 * np.eye(2)
        across = xy_m @ np.linalg.solve(scatter, (lines - lines.mean()) @ xy_m)
        spans = across.groupby(lines).agg(["min", "max"]).to_numpy()
        if (spans[1:, 0] <= spans[:-1, 1]).any():
            return False
    return True


def likely_place_columns(entries: pd.DataFrame) -> tuple[str, str] | None:
    """Return two columns that put each entry in a place of its own, under any likely header."""

    def words(name: str) -> str:
        return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()

    likely = [name for name in entries.columns if _PLACE_WORD.search(words(name))]
    for names in filter(None, [find_place_columns(entries), *combinations(likely, 2)]):
        places = entries[list(names)].apply(numbered).dropna()
        # Rows that start again in each replicate are no map, and neither is a serial number.
        is_serial = places.nunique().max() == len(places) and places.nunique().min() > 1
        if len(places) and not places.duplicated().any() and not is_serial:
            return names[0], names[1]
    return None


def _keys(column: pd.Series) -> pd.Series:
    keys = pd.Series(map(cells.unpadded_key, column), column.index, dtype=object)
    return keys.mask(keys == "")


def _differ(plots: pd.DataFrame, entries: pd.DataFrame, name: str) -> pd.Series:
    """Compare the plots that have a value on both sides."""
    own = next(iter(columns_called(plots, [name])), None)
    if own is None:
        return pd.Series([], dtype=bool)
    ours, theirs = _keys(plots[own]), _keys(entries[name])
    return (ours != theirs)[ours.notna() & theirs.notna() & ~are_invented(ours)]


def _share_values(plots: pd.DataFrame, entries: pd.DataFrame, name: str) -> bool:
    ours = _keys(plots[columns_called(plots, [name])[0]]).dropna()
    return bool(ours.isin(_keys(entries[name])).any())
