"""Matching videos to plots by their file names."""

import logging
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import pandas as pd

from ..catalog import fields
from ..errors import RacemeError
from ..files import cells
from ..files.columns import columns_called, rename_clashes
from ..files.source import Location
from ..files.tables import labels, listing, read_table
from ..i18n import tr
from ..plots.ids import ID_NAMES, are_invented, find_id_column, no_ids, with_ids

log = logging.getLogger(__name__)

# Numbers that name no plot: a camera's serial, a date with its time, a copy's "(2)".
_NOISE = re.compile(
    r"(?<![a-z])(img|vid|mvi|mov|dji|dsc|pxl|gopr)([_-]?\d{4,})+"
    r"|(?<!\d)(20\d\d[-_.]\d\d?[-_.]\d\d?|\d\d?[-_.]\d\d?[-_.]20\d\d)"
    r"([ _t]\d\d[-_.]\d\d[-_.]\d\d)?(?!\d)"
    r"|\(\d+\)"
)
_WORD = re.compile(r"[^\W_]+")
_PLOT_PREFIX = re.compile(r"(?<![a-z])plot(?=\d)")

Words = tuple[str, ...]


class PlotTable:
    """The user's plots, and the one that each video shows."""

    def __init__(self, location: Location, id_field: str | None, videos: Sequence[Path]) -> None:
        names = [id_field] if id_field else ID_NAMES
        table = read_table(
            location,
            expected=names,
            as_text=names,
            fits=lambda table: bool(columns_called(table, names)),
        )
        if not (column := find_id_column(table, id_field, location)):
            raise no_ids(location)
        ids = labels(table, column, location)
        self._table = with_ids(table, ids, column)
        self.id_of_video = _match(videos, ids[~are_invented(ids)])
        if not self.id_of_video:
            message = tr("No video is named after a plot of {path}. Its ids are: {ids}")
            raise RacemeError(message, path=location, ids=listing(ids))
        if strays := [video.name for video in videos if video.name not in self.id_of_video]:
            log.warning(tr("No plot is named in: {names}").format(names=listing(strays)))

    def with_counts(self, counts: pd.DataFrame) -> pd.DataFrame:
        """Add counts, indexed by video with a column for each class. Other plots get NULL."""
        results = (
            counts.add_prefix(fields.CLASS_COUNT_PREFIX) if counts.shape[1] > 1 else counts[[]]
        )
        results.insert(0, fields.COUNT, counts.sum(axis=1))
        results = results.astype("Int64").loc[list(self.id_of_video)].reset_index()
        results.index = pd.Index(self.id_of_video.values())
        return rename_clashes(self._table, results.columns).join(results, on=fields.PLOT_ID)


def _match(videos: Sequence[Path], ids: Iterable[str]) -> dict[str, str]:
    named: dict[Words, list[str]] = {}
    for plot in ids:
        named.setdefault(_words(plot), []).append(plot)
    video_of_plot: dict[str, str] = {}
    for video in videos:
        plots = named.get(_words(video.stem)) or _plots_within(video.stem, named)
        if len(plots) > 1:
            message = tr("{name} could show several plots: {ids}. Name it after one unique id.")
            raise RacemeError(message, name=video.name, ids=listing(plots))
        if plots and video_of_plot.setdefault(plots[0], video.name) != video.name:
            message = tr("{first} and {second} both show plot {id}. Keep one video for each plot.")
            first = video_of_plot[plots[0]]
            raise RacemeError(message, first=first, second=video.name, id=plots[0])
    return {name: plot for plot, name in video_of_plot.items()}


def _plots_within(stem: str, named: dict[Words, list[str]]) -> list[str]:
    """Return the ids that stand in a name as whole words, and not as part of a longer id."""
    words = _words(_NOISE.sub(" ", stem.casefold()))
    spans = [(start, end) for end in range(len(words) + 1) for start in range(end)]
    spans = [(start, end) for start, end in spans if words[start:end] in named]
    return [
        plot
        for start, end in spans
        if sum(before <= start and end <= after for before, after in spans) == 1
        for plot in named[words[start:end]]
    ]


def _words(text: str) -> Words:
    return tuple(map(cells.unpadded_key, _WORD.findall(_PLOT_PREFIX.sub("plot ", cells.key(text)))))
