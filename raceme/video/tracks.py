"""Tracks: kept on disk while a video is counted, and settled when its last frame is known.

Which flower a track belongs to, its class and whether it counts can all change until then.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

import numpy as np

from .counter import Tracked

_MAX_GAP_S = 0.5  # a track that is missed for no longer than this is interpolated
ROW = np.dtype([("flower", int), ("kind", int), ("box", np.float32, 4), ("score", np.float32)])


class Sightings:
    """A log of each frame's tracked boxes, in a temporary `file`."""

    def __init__(self, file: IO[bytes], frame_rate: float) -> None:
        self._file = file
        self._max_gap = round(_MAX_GAP_S * frame_rate)
        self._track_count = 0

    def add(self, number: int, tracked: Tracked) -> None:
        rows = np.zeros(len(tracked.ids), ROW)
        rows["flower"] = tracked.ids
        rows["box"], rows["score"] = tracked.found.boxes, tracked.found.scores
        for part in (np.array([number, len(rows), len(tracked.merged)]), rows, tracked.merged):
            self._file.write(part.tobytes())
        self._track_count = max(self._track_count, tracked.ids.max(initial=-1) + 1)

    def settled(self, counted: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
        """Yield each frame's number and rows. A row's `flower` is an index into `counted`."""
        index_of_track = self._indices(counted["id"])
        sighted = ((number, rows) for number, rows, _ in self._read())
        for number, tracked in _without_gaps(sighted, self._track_count, self._max_gap):
            tracked["flower"] = index_of_track[tracked["flower"]]
            rows = tracked[tracked["flower"] >= 0]
            rows["kind"] = counted["kind"][rows["flower"]]
            yield number, rows[np.unique(rows["flower"], return_index=True)[1]]

    def _indices(self, flower_ids: np.ndarray) -> np.ndarray:
        earlier = np.arange(self._track_count)
        for _, _, merged in self._read():
            earlier[merged[:, 0]] = merged[:, 1]
        while (earlier != earlier[earlier]).any():
            earlier = earlier[earlier]
        indices = np.full(self._track_count, -1)
        indices[flower_ids] = np.arange(len(flower_ids))
        return indices[earlier]

    def _read(self) -> Iterator[tuple[int, np.ndarray, np.ndarray]]:
        def take(count: int, dtype: np.dtype) -> np.ndarray:
            return np.frombuffer(self._file.read(count * dtype.itemsize), dtype).copy()

        self._file.seek(0)
        while len(header := take(3, np.dtype(int))):
            number, rows, merges = header.tolist()
            yield number, take(rows, ROW), take(2 * merges, np.dtype(int)).reshape(-1, 2)


def _without_gaps(
    frames: Iterable[tuple[int, np.ndarray]], track_count: int, max_gap: int
) -> Iterator[tuple[int, np.ndarray]]:
    """Yield every frame from the first, with short gaps in each track filled in linearly."""
    last_rows, last_numbers = np.zeros(track_count, ROW), np.full(track_count, -np.inf)
    waiting: dict[int, list[np.ndarray]] = {}
    latest = 0
    for number, rows in frames:
        waiting.update({each: [rows[:0]] for each in range(latest + 1, number)} | {number: [rows]})
        latest, steps = number, number - last_numbers[rows["flower"]]
        steps[steps > max_gap + 1] = 1
        for back in range(1, int(steps.max(initial=1))):
            filled, share = rows[steps > back], back / steps[steps > back, None]
            filled["box"] += share * (last_rows["box"][filled["flower"]] - filled["box"])
            waiting[number - back].append(filled)
        last_rows[rows["flower"]], last_numbers[rows["flower"]] = rows, number
        for done in [each for each in waiting if each <= number - max_gap]:
            yield done, np.concatenate(waiting.pop(done))
    yield from ((number, np.concatenate(parts)) for number, parts in waiting.items())


def write_mot(path: Path, frames: Iterable[tuple[int, np.ndarray]]) -> None:
    """Write frame, id, left, top, width, height, score, class, -1, -1. Numbers start at 1."""
    with path.open("w", encoding="ascii") as file:
        for number, rows in frames:
            corners, sizes = rows["box"][:, :2], rows["box"][:, 2:] - rows["box"][:, :2]
            columns = [rows["flower"] + 1, corners, sizes, rows["score"], rows["kind"] + 1]
            line = f"{number},%d,%.1f,%.1f,%.1f,%.1f,%.3f,%d,-1,-1\n"
            file.write(line * len(rows) % tuple(np.column_stack(columns).ravel().tolist()))
