"""Choosing how plots and a field book are joined, and refusing a join that the evidence denies."""

import logging

import pandas as pd

from ...catalog import fields
from ...catalog.grid import AUTO, BY_ID, BY_POSITION
from ...errors import RacemeError
from ...files import cells
from ...files.columns import rename_clashes
from ...files.tables import labels, listing
from ...i18n import tr
from .. import evidence
from ..ids import INVENTED, is_serial
from ..places import find_place_columns, numbered
from . import joining
from .field_book import BookOptions, FieldBook
from .placing import DrawnPlots, Plots

log = logging.getLogger(__name__)


def join(trial: Plots, book: FieldBook, options: BookOptions, is_id_named: bool) -> pd.DataFrame:
    """Give the plots their entries, and return what did not match. `--join` settles any doubt."""
    is_checked = options.join == AUTO
    if _method(options, trial, book) == BY_ID:
        if not book.id_columns:
            message = tr("{path} has no plot id. Name its field (--book-id).")
            raise RacemeError(message, path=book.location)
        columns = trial.key_columns()
        ours, key = evidence.choose_keys(
            trial.layer, columns, book.table, book.id_columns, "--book-id"
        )
        ids = labels(trial.layer, ours, "")
        match = joining.match_by_id(ids, book, key, are_own=bool(trial.id_column))
        if is_checked:
            _refuse(_misplaced(trial, match.entries), key)
        if is_checked and not (is_id_named or options.book_id):
            _confirm_serial_numbers(trial, ours, match.entries)
    else:
        places = trial.places()
        if not find_place_columns(trial.layer):
            trial.layer = rename_clashes(trial.layer, places.columns).join(places)
        key, match = None, joining.match_by_place(places, book)
        if book.id_columns and not trial.id_column:
            _adopt_ids(trial, match.entries[book.id_columns])
    if is_checked:
        _refuse(evidence.contradiction(trial.layer, match.entries, key), key)
    trial.layer = joining.attach(trial.layer, match.entries)
    return match.problems


def _method(options: BookOptions, trial: Plots, book: FieldBook) -> str:
    if options.join != AUTO:
        return options.join
    if options.book_row or not book.id_columns:
        return BY_POSITION
    return BY_ID if trial.id_column or not book.place_columns else BY_POSITION


def _misplaced(trial: Plots, entries: pd.DataFrame) -> str | None:
    # Rows that were just drawn run from the start corner, where a layout's need not.
    is_drawn = isinstance(trial, DrawnPlots)
    return evidence.misplaced(trial.layer[["geometry"]] if is_drawn else trial.layer, entries)


def _confirm_serial_numbers(trial: Plots, name: str, entries: pd.DataFrame) -> None:
    """Two runs of numbers from 1 always match, even mirrored, unless rows and columns forbid it."""
    numbers, is_generic = numbered(trial.layer[name]), is_serial(trial.layer, name)
    is_from_layout = isinstance(trial, DrawnPlots) and trial.id_column
    counts_up = numbers.notna().all() and numbers.max() <= len(numbers)
    if is_from_layout or not (is_generic or counts_up):
        return
    if names := evidence.likely_place_columns(entries):
        ours, theirs = trial.places(), entries[list(names)].apply(numbered)
        is_either_way = names != find_place_columns(entries)
        turns = [theirs, theirs.iloc[:, ::-1]] if is_either_way else [theirs]
        if not any(evidence.same_places(ours, each) for each in turns):
            _refuse(", ".join(names), name)
    elif is_generic:
        message = tr(
            "The plots' '{name}' is a serial number, and nothing in the field book confirms that "
            "it numbers the plots alike. If it does, give --join id."
        )
        raise RacemeError(message, name=name)


def _refuse(against: str | None, key: str | None) -> None:
    if against:
        message = tr(
            "Joined by '{key}', the field book's '{names}' would contradict the plots. Check both, "
            "then choose --join id, or --join position with --start, --book-row and --book-column."
        )
        raise RacemeError(message, key=key or "row, column", names=against)


def _adopt_ids(trial: Plots, candidates: pd.DataFrame) -> None:
    """A plot whose id is missing or repeated, as fillers' are, is named after its place."""
    texts = candidates.astype(object).map(cells.label)
    unique = texts.apply(lambda ids: (ids != "") & ~ids.map(cells.key).duplicated(keep=False))
    name = unique.sum().idxmax()
    invented = INVENTED + joining.place_names(trial.places())
    trial.layer[fields.PLOT_ID] = texts[name].where(unique[name], invented)
    log.info(tr("Plot ids are the field book's '{name}'.").format(name=name))
    if repeated := listing(texts[name][~unique[name] & (texts[name] != "")].unique()):
        message = tr("The field book's '{name}' repeats {ids}. Those plots are named like #r1c2.")
        log.warning(message.format(name=name, ids=repeated))
