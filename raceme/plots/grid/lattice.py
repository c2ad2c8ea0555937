"""Rows and columns of plots between four corners, as `outline.from_start` orders them."""

from dataclasses import dataclass

import numpy as np

from ...catalog.grid import ALONG_COLUMNS
from ...errors import RacemeError
from ...i18n import tr

_TOLERATED_OVERLAP = 0.05  # of a plot's size, for an outline drawn a little tight
_UNIT_SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])


class MisfitError(RacemeError):
    """The plots do not fit the outline."""


@dataclass(frozen=True)
class Spacing:
    """The plots along one side of the trial. What is None follows from the side's length."""

    count: int
    size_m: float | None = None
    gap_m: float | None = None

    def along(self, side_m: float) -> tuple[np.ndarray, float]:
        """Return the plots' centres and their size, as shares of the side."""
        alleys = self.count - 1
        size_m = self.size_m or (side_m - alleys * (self.gap_m or 0)) / self.count
        gap_m = self.gap_m
        if gap_m is None:
            gap_m = (side_m - self.count * size_m) / alleys if alleys else 0
        needed_m = self.count * size_m + alleys * gap_m
        is_tight = size_m <= 0 or gap_m < -_TOLERATED_OVERLAP * size_m
        # An outline may run down the outer alleys, but not hide a plot more or less.
        slack_m = min(gap_m + size_m / 4, (gap_m + size_m) / 2)
        if is_tight or abs(needed_m - side_m) > slack_m:
            message = tr(
                "{count} plots with their alleys take {needed:.2f} m, but that side of the outline "
                "is {side:.2f} m. Check the rows, columns, plot size and alleys."
            )
            needed_m = self.count * (self.size_m or 0) + alleys * (self.gap_m or 0)
            raise MisfitError(message, count=self.count, needed=needed_m, side=side_m)
        centres_m = (np.arange(self.count) - alleys / 2) * (size_m + gap_m)
        return 0.5 + centres_m / side_m, size_m / side_m


def plot_corners(corners_m: np.ndarray, columns: Spacing, rows: Spacing) -> np.ndarray:
    """Return rows × columns × 4 corners. Plots of a given size are exact rectangles."""
    start, row_end, far, column_end = corners_m
    along, across = row_end - start, column_end - start
    twist = far - row_end - across
    us, width = columns.along(float(np.linalg.norm(along + twist / 2)))
    vs, length = rows.along(float(np.linalg.norm(across + twist / 2)))
    u, v = us[None, :, None, None], vs[:, None, None, None]
    du, dv = _UNIT_SQUARE[:, :1], _UNIT_SQUARE[:, 1:]
    if not (columns.size_m and rows.size_m):
        u, v = u + du * width, v + dv * length
        return start + u * along + v * across + u * v * twist
    # A long plot follows its long side, where a slipped corner would cost the most.
    lengthways = across + u * twist if rows.size_m >= columns.size_m else along + v * twist
    lengthways = lengthways / np.linalg.norm(lengthways, axis=-1, keepdims=True)
    sideways = lengthways[..., ::-1] * (1, -1)
    short_m, long_m = sorted([columns.size_m, rows.size_m])
    centres = start + u * along + v * across + u * v * twist
    return centres + du * short_m * sideways + dv * long_m * lengthways


def sowing_numbers(rows: int, columns: int, direction: str, serpentine: bool) -> np.ndarray:
    """Return rows × columns places in the sowing order, from 0."""
    if direction == ALONG_COLUMNS:
        return sowing_numbers(columns, rows, "", serpentine).T
    numbers = np.arange(rows * columns).reshape(rows, columns)
    if serpentine:
        numbers[1::2] = numbers[1::2, ::-1].copy()
    return numbers


def find_places(corners_m: np.ndarray, vertices_m: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """Return the row and column, from 1, of existing plots. `owners` gives each vertex's plot."""
    start, row_end, _, column_end = corners_m
    shares = np.linalg.solve(np.column_stack([column_end - start, row_end - start]), vertices_m.T)
    firsts = np.flatnonzero(np.diff(owners, prepend=-1))
    low, high = (f.reduceat(shares, firsts, axis=1) for f in (np.minimum, np.maximum))
    places = np.column_stack([_lines(*ends) for ends in zip(low, high, strict=True)])
    if not places.all() or len(np.unique(places, axis=0)) < len(places):
        message = tr(
            "The plots do not lie in clear rows and columns. Give them fields called row and "
            "column, or join by id."
        )
        raise RacemeError(message)
    return places


def _lines(low: np.ndarray, high: np.ndarray) -> np.ndarray:
    """Number the lines that the plots form along one axis; all 0 if they form none."""
    centres, half_size = (low + high) / 2, np.median(high - low) / 2
    order = centres.argsort()
    lines = np.empty(len(order), int)
    lines[order] = np.cumsum(np.diff(centres[order], prepend=-np.inf) > half_size)
    means = np.bincount(lines - 1, centres) / np.bincount(lines - 1)
    return lines * (np.abs(centres - means[lines - 1]).max() < half_size)
