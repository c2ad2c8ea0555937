"""A layout matrix: a sheet that is a map of the trial, with one cell for each plot."""

from collections import Counter

import numpy as np

from ...errors import RacemeError
from ...files import cells
from ...files.sheets import read_sheets
from ...files.source import Location, Source
from ...files.tables import listing, only_sheet
from ...i18n import tr

_MAX_NOTE_CELLS = 2  # a title and a date


def read_matrix(
    location: Location, sheet: str | None, rows: int | None, columns: int | None
) -> np.ndarray:
    """Return the cells as text, as they lie in the sheet, with "" where there is no plot."""
    source = Source.existing(location)
    sheets = {each.name: each for each in read_sheets(source.path, sheet or source.layer)}
    lines = list(sheets[only_sheet(list(sheets), source)].rows.values())
    matrix = np.full((len(lines), max(map(len, lines))), "", object)
    for cell_row, line in zip(matrix, lines, strict=True):
        cell_row[: len(line)] = ["" if cells.is_missing(c) else cells.label(c) for c in line]
    matrix = _without_headings(_without_notes(matrix, rows, source))
    matrix = np.array(cells.label_all(matrix.flat), object).reshape(matrix.shape)
    if matrix.shape != (rows or matrix.shape[0], columns or matrix.shape[1]) or not matrix.size:
        message = tr(
            "The layout matrix {path} has {lines} rows of {cells} cells, but the trial has "
            "{rows} rows of {columns} plots. It must hold nothing but one cell for each plot."
        )
        found = {"lines": matrix.shape[0], "cells": matrix.shape[1]}
        raise RacemeError(
            message, path=source.path, rows=rows or "?", columns=columns or "?", **found
        )
    return matrix


def _without_notes(matrix: np.ndarray, rows: int | None, source: Source) -> np.ndarray:
    """Drop nearly empty lines above and below, such as a title, unless they are rows of plots."""
    matrix = matrix[(matrix != "").any(axis=1)]
    filled = (matrix != "").sum(axis=1)
    is_short = (filled <= _MAX_NOTE_CELLS) & (filled < filled.max(initial=0) / 2)
    above, below = np.logical_and.accumulate(is_short), np.logical_and.accumulate(is_short[::-1])
    outer = above | below[::-1]
    if outer.any() and len(matrix) != rows:
        # A short row of plots spells its cells like the rows inside: P17 like P1. A title does not.
        inner = set(matrix[~outer].flat) - {""}
        stems, are_ids = set(map(_stem, inner)), all(cell != _stem(cell) for cell in inner)
        is_foreign = np.array([stems.isdisjoint(map(_stem, filter(None, row))) for row in matrix])
        if not (rows or are_ids):
            message = tr("{path}: '{text}' may be a title or a plot. Give the number of --rows.")
            text = next(filter(None, matrix[outer].flat))
            raise RacemeError(message, path=source.path, text=text)
        matrix = matrix[~(outer & is_foreign)]
    return matrix[:, (matrix != "").any(axis=0)]


def _without_headings(matrix: np.ndarray) -> np.ndarray:
    """Drop column headings (V1, V2, …) and row labels, which count up or down from 1."""
    if min(matrix.shape) < 3:
        return matrix
    if _is_numbering(matrix[0, 1:]) and _is_numbering(matrix[1:, 0]):
        return matrix[1:, 1:]
    # On its own, such a row may be plots 1, 2, 3. It is a heading if it is unlike those below.
    if _is_numbering(matrix[0]) and _stem(matrix[0, 0]) not in {"", *map(_stem, matrix[1:].flat)}:
        return matrix[1:]
    return matrix


def _stem(cell: str) -> str:
    """Return a cell without its number: P of P17."""
    return cell.rstrip("0123456789.")


def _is_numbering(line: np.ndarray) -> bool:
    upwards = [f"{_stem(line[0])}{number + 1}" for number in range(len(line))]
    return list(line) in (upwards, upwards[::-1])


def seen_from(matrix: np.ndarray, start: str) -> np.ndarray:
    """Turn a matrix with north at the top so that it is indexed by row and column."""
    matrix = matrix if start.startswith("north") else matrix[::-1]
    return matrix[:, ::-1] if start.endswith("east") else matrix


def require_unique(matrix: np.ndarray, location: Location) -> None:
    if repeated := [cell for cell, count in Counter(matrix.flat).items() if cell and count > 1]:
        message = tr(
            "The layout matrix {path} repeats these plot ids: {ids}. Leave cells without a plot "
            "empty. If it holds genotypes, say so with --layout-field genotype."
        )
        raise RacemeError(message, path=location, ids=listing(repeated))
