"""Giving each plot its entry. What does not match one to one is listed, never guessed at."""

import logging
from dataclasses import dataclass

import geopandas as gpd
import pandas as pd

from ...catalog import fields
from ...errors import RacemeError
from ...files import cells
from ...files.columns import find_column
from ...files.tables import labels, listing
from ...i18n import tr
from ..ids import common_spelling
from .field_book import FieldBook

log = logging.getLogger(__name__)

PROBLEM_COLUMNS = ["problem", "key", "book_row"]
_MIN_MATCHED_SHARE = 0.5  # of the plots or of the entries, whichever are fewer


@dataclass(frozen=True)
class Match:
    entries: pd.DataFrame  # indexed like the plots, NULL where a plot has none
    problems: pd.DataFrame


def match_by_id(ids: pd.Series, book: FieldBook, name: str, are_own: bool) -> Match:
    """Ids that are not the plots' own merely count them, perhaps from the wrong number."""
    theirs = labels(book.table, name, book.location)
    log.info(tr("Joining the field book by its '{name}'.").format(name=name))
    if not are_own:
        _refuse_offset(ids.astype(int), pd.to_numeric(theirs, errors="coerce"), name, "--first-id")
    return _match(*common_spelling(ids, theirs), ids, theirs, book)


def match_by_place(places: pd.DataFrame, book: FieldBook) -> Match:
    theirs = book.places()
    message = tr("Joining the field book by its '{row}' and '{column}'.")
    row, column = book.place_columns or ("", "")
    log.info(message.format(row=row, column=column))
    for axis in theirs.dropna().columns if len(theirs.dropna()) else ():
        ours, their_axis = places[axis].agg(["min", "max"]), theirs[axis].agg(["min", "max"])
        shifts = set(their_axis - ours)
        if len(shifts) == 1 and (shift := shifts.pop()):  # one trial of a larger field
            message = tr("The book's {axis} {theirs} is taken as {axis} {ours} of the plots.")
            log.info(message.format(axis=axis, theirs=their_axis["min"], ours=ours["min"]))
            theirs[axis] -= shift
        _refuse_offset(places[axis], theirs[axis], axis, "--rows, --columns")
    _refuse_transposed(places, theirs)
    ours, theirs = place_names(places), place_names(theirs)
    return _match(ours, theirs, ours, theirs, book)


def place_names(places: pd.DataFrame) -> pd.Series:
    texts = places.astype("string")
    return ("r" + texts["row"] + "c" + texts["column"]).fillna("").astype(object)


def _refuse_offset(ours: pd.Series, theirs: pd.Series, name: str, options: str) -> None:
    """Numbers that start elsewhere still match in part, but each with another plot's entry."""
    known, first = set(ours.dropna()), theirs.min()
    given = set(theirs.dropna())
    if len(known & {number - first + ours.min() for number in given}) > len(known & given):
        message = tr(
            "The field book's '{name}' starts at {theirs:.0f}, but that of the plots at "
            "{ours:.0f}, so plots would get other plots' entries. Check {options}, or renumber "
            "the book."
        )
        raise RacemeError(message, name=name, theirs=first, ours=ours.min(), options=options)


def _refuse_transposed(ours: pd.DataFrame, theirs: pd.DataFrame) -> None:
    rows, columns = ours.nunique()
    if rows != columns and list(theirs.nunique()) == [columns, rows]:
        message = tr(
            "The plots lie in {rows} rows and {columns} columns, but the field book has them the "
            "other way round. Swap --book-row and --book-column, or change how the rows run."
        )
        raise RacemeError(message, rows=rows, columns=columns)


def _match(
    ours: pd.Series,
    theirs: pd.Series,
    our_names: pd.Series,
    their_names: pd.Series,
    book: FieldBook,
) -> Match:
    keyed = theirs != ""
    repeated = keyed & theirs.duplicated(keep=False)
    distinct = theirs[keyed & ~book.table.assign(_key=theirs).duplicated()]
    usable = distinct.drop_duplicates(keep=False)
    lines = ours.map(pd.Series(usable.index, usable))
    if lines.count() <= _MIN_MATCHED_SHARE * min(len(ours), keyed.sum()):
        message = tr(
            "Only {count} of {total} plots have one entry in {path}. The plots are {ours}. The "
            "entries are {theirs}. Check --join, --id-field and --book-id."
        ).format(
            count=lines.count(),
            total=len(ours),
            path=book.location,
            ours=listing(our_names),
            theirs=listing(their_names),
        )
        if repeated.any():
            duplicates = listing(their_names[repeated].unique())
            message += " " + tr("Duplicate entries: {keys}").format(keys=duplicates)
        raise RacemeError(message)

    conflicting = repeated & ~theirs.isin(usable)
    kinds = {
        "no_entry": (our_names[~ours.isin(theirs[keyed])], tr("Plots without an entry: {keys}")),
        "no_plot": (their_names[~theirs.isin(ours)], tr("Entries without a plot: {keys}")),
        "duplicate": (
            their_names[repeated & ~conflicting],
            tr("Duplicate entries that agree, joined once: {keys}"),
        ),
        "conflicting_duplicate": (
            their_names[conflicting],
            tr("Duplicate entries that disagree, so that their plots get none: {keys}"),
        ),
    }
    problems = []
    for kind, (names, message) in kinds.items():
        if len(names):
            shown = (name or tr("row {line}").format(line=line) for line, name in names.items())
            log.warning(message.format(keys=listing(dict.fromkeys(shown))))
        problems += [(kind, name, None if kind == "no_entry" else i) for i, name in names.items()]
    return Match(
        book.table.reindex(lines).set_axis(ours.index),
        pd.DataFrame(problems, columns=PROBLEM_COLUMNS).astype({"book_row": "Int64"}),
    )


def attach(plots: gpd.GeoDataFrame, entries: pd.DataFrame) -> gpd.GeoDataFrame:
    """Add the book's fields. One that the plots have too, with other values, gets a prefix."""
    plots = plots.copy()
    for name, values in entries.items():
        while existing := find_column(plots, name):
            given = values.notna()
            if (plots[existing][given].map(cells.key) == values[given].map(cells.key)).all():
                break
            if existing != fields.PLOT_ID:
                message = tr(
                    "The field book's '{name}' differs from the plots' own, and is kept as "
                    "'book_{name}'. Check that the right plots were joined."
                )
                log.warning(message.format(name=name))
            name = f"book_{name}"
        else:
            plots[name] = values
    return plots
