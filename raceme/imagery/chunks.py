"""Decoded pieces of a mosaic, shared by threads.

It is told in advance which frames will be read, so each block of the file is decoded once and
forgotten after its last use.
"""

import math
import threading
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future

import cv2
import numpy as np
from rasterio.io import DatasetReader
from rasterio.transform import Affine
from rasterio.windows import Window

from .frames import Frame, apply_affine
from .mosaic import Mosaic, open_dataset

_TILED_CHUNK_PX = 256
_STRIPED_CHUNK_ROWS = 32
_INTERPOLATION_REACH_PX = 3

Key = tuple[int, int]  # row, column


class Chunks:
    """Chunks are halved until they are about as fine as the frames, which keeps them small and
    spares the frames aliasing. "Reduced pixels" below are pixels of these halved chunks."""

    def __init__(self, mosaic: Mosaic, frames: Sequence[Frame]) -> None:
        self._mosaic = mosaic
        surplus = frames[0].gsd_m / mosaic.gsd_m
        self._reduction = 2 ** max(0, math.floor(math.log2(1.25 * surplus)))
        self._size = np.ceil(np.divide((mosaic.width, mosaic.height), self._reduction)).astype(int)
        self._striped = mosaic.block_px[0] >= mosaic.width
        least = (_TILED_CHUNK_PX, _STRIPED_CHUNK_ROWS if self._striped else _TILED_CHUNK_PX)
        units = [math.lcm(block, self._reduction) for block in mosaic.block_px]
        sides = [math.ceil(side / unit) * unit for side, unit in zip(least, units, strict=True)]
        self._chunk = np.array(sides) // self._reduction

        self._frames = frames
        self.windows = np.array([self._window(frame) for frame in frames])
        self._span = np.clip([self.windows[:, 0].min(), self.windows[:, 2].max()], 0, self._size[0])
        self._keys = [self._keys_under(*pair) for pair in zip(frames, self.windows, strict=True)]
        self._uses = Counter(key for keys in self._keys for key in keys)
        self._decoded: dict[Key, Future[np.ndarray]] = {}
        self._datasets: dict[int, DatasetReader] = {}
        self._lock = threading.Lock()

    def close(self) -> None:
        for dataset in self._datasets.values():
            dataset.close()

    def take(self, index: int) -> tuple[np.ndarray, Affine]:
        """Return RGBA pixels under a frame, and the transform from the frame to them."""
        keys = self._keys[index]
        with self._lock:
            mine = [key for key in keys if key not in self._decoded]
            self._decoded.update({key: Future() for key in mine})
            futures = {key: self._decoded[key] for key in keys}
            self._uses.subtract(keys)
            for key in keys:
                if not self._uses[key]:
                    del self._decoded[key]
        try:
            for run in _runs(mine):
                for key, pixels in zip(run, self._decode(run), strict=True):
                    futures[key].set_result(pixels)
        except BaseException as error:  # other threads may be waiting for these chunks
            for key in mine:
                if not futures[key].done():
                    futures[key].set_exception(error)
            raise

        left, top, right, bottom = self.windows[index].tolist()
        canvas = np.zeros((bottom - top, right - left, 4), np.uint8)
        for key, future in futures.items():
            x, y, _, _ = self._box(key)
            part = future.result()[max(top - y, 0) : bottom - y, max(left - x, 0) : right - x]
            row, column = max(y - top, 0), max(x - left, 0)
            canvas[row : row + part.shape[0], column : column + part.shape[1]] = part
        return canvas, Affine.translation(-left, -top) * self._to_reduced(self._frames[index])

    def _to_reduced(self, frame: Frame) -> Affine:
        return Affine.scale(1 / self._reduction) * frame.to_mosaic

    def _window(self, frame: Frame) -> np.ndarray:
        corners = np.array([(0, 0), (1, 0), (0, 1), (1, 1)]) * (frame.width, frame.height)
        xy = apply_affine(self._to_reduced(frame), corners)
        low, high = np.floor(xy.min(axis=0)), np.ceil(xy.max(axis=0))
        reach = _INTERPOLATION_REACH_PX
        return np.hstack([low - reach, high + reach]).astype(int)

    def _keys_under(self, frame: Frame, window: np.ndarray) -> list[Key]:
        low, high = np.maximum(window[:2], 0), np.minimum(window[2:], self._size)
        if (high <= low).any():
            return []
        first, last = low // self._chunk, (high - 1) // self._chunk
        cells = np.mgrid[first[1] : last[1] + 1, first[0] : last[0] + 1].reshape(2, -1).T
        # A turned frame leaves the corners of its window empty.
        to_frame = ~self._to_reduced(frame)
        middles = apply_affine(to_frame, (cells[:, ::-1] + 0.5) * self._chunk)
        spread = np.abs(np.reshape(to_frame, (3, 3))[:2, :2])
        half = np.array([frame.width, frame.height]) / 2
        reach = half + spread @ (self._chunk / 2 + _INTERPOLATION_REACH_PX)
        return list(map(tuple, cells[(np.abs(middles - half) < reach).all(axis=1)].tolist()))

    def _box(self, key: Key) -> tuple[int, int, int, int]:
        (width, height), (row, column) = self._chunk.tolist(), key
        left, right = (
            self._span.tolist() if self._striped else (column * width, (column + 1) * width)
        )
        return left, row * height, right, (row + 1) * height

    def _decode(self, run: list[Key]) -> list[np.ndarray]:
        thread = threading.get_ident()
        if thread not in self._datasets:
            self._datasets[thread] = open_dataset(self._mosaic.path)
        boxes = [self._box(key) for key in run]
        factor = self._reduction
        left, top, right, bottom = (factor * edge for edge in (*boxes[0][:2], *boxes[-1][2:]))
        width = min(right, self._mosaic.width) - left
        height = min(bottom, self._mosaic.height) - top
        pixels = self._mosaic.read(self._datasets[thread], Window(left, top, width, height))
        if factor > 1:
            padding = [(0, -height % factor), (0, -width % factor), (0, 0)]
            pixels = np.pad(pixels, padding, "edge") if np.any(padding) else pixels
            scale = 1 / factor
            pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        return [pixels[:, box[0] - boxes[0][0] : box[2] - boxes[0][0]] for box in boxes]


def _runs(keys: list[Key]) -> list[list[Key]]:
    """Group chunks that follow each other in a row: one call reads them all."""
    runs: list[list[Key]] = []
    for row, column in keys:
        if runs and runs[-1][-1] == (row, column - 1):
            runs[-1].append((row, column))
        else:
            runs.append([(row, column)])
    return runs
