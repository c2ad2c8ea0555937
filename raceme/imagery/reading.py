"""Frames as RGBA pixels. Where the ground was not seen, all four bytes are 0."""

from collections.abc import Callable, Sequence
from contextlib import closing

import cv2
import numpy as np
import rasterio
from rasterio.transform import Affine

from ..parallel import Result, map_on_threads
from .chunks import Chunks
from .frames import Frame
from .mosaic import Mosaic

_GDAL_CACHE_BYTES = 32 * 2**20  # chunks are kept by us, for exactly as long as they are needed
_CUBIC_BELOW = 0.7  # mosaic pixels a frame pixel; bilinear enlargement is too soft beyond this
_BLANK_STEP_PX = 4
_BLANK_PATCH = np.ones((7, 7), np.uint8)  # in steps: wider than a shadow between leaves
_BLANK_TOLERANCE = 2  # JPEG does not keep flat colours exact


def map_frames(
    mosaic: Mosaic,
    frames: Sequence[Frame],
    work: Callable[[int, np.ndarray], Result],
    workers: int | None = None,
) -> list[Result]:
    """Return `work(index, rgba)` for frames of one pixel size, run on threads, with progress.

    Frames are visited from the top of the mosaic down, so a striped file is read once, in order.
    """
    if not frames:
        return []
    with rasterio.Env(GDAL_CACHEMAX=_GDAL_CACHE_BYTES), closing(Chunks(mosaic, frames)) as chunks:

        def visit(index: int) -> Result:
            return work(index, _resample(*chunks.take(index), frames[index]))

        order = np.argsort(chunks.windows[:, 1], kind="stable").tolist()
        results = dict(zip(order, map_on_threads(visit, order, workers), strict=True))
    return [results[index] for index in range(len(frames))]


def read_frame(mosaic: Mosaic, frame: Frame) -> np.ndarray:
    """Return one frame as height × width × 4 bytes. For many, `map_frames` is quicker."""
    with closing(Chunks(mosaic, [frame])) as chunks:
        return _resample(*chunks.take(0), frame)


def _resample(canvas: np.ndarray, to_canvas: Affine, frame: Frame) -> np.ndarray:
    half = Affine.translation(0.5, 0.5)  # OpenCV puts whole coordinates at pixel centres
    matrix = np.reshape(~half * to_canvas * half, (3, 3))[:2]
    enlarging = abs(to_canvas.determinant) < _CUBIC_BELOW**2
    flags = cv2.WARP_INVERSE_MAP | (cv2.INTER_CUBIC if enlarging else cv2.INTER_LINEAR)
    rgba = cv2.warpAffine(canvas, matrix, (frame.width, frame.height), flags=flags)
    _clear_unseen(rgba)
    return rgba


def _clear_unseen(rgba: np.ndarray) -> None:
    """Give every kind of hole the same look, so that the network cannot tell them apart."""
    size = rgba.shape[1::-1]
    unseen = cv2.compare(cv2.extractChannel(rgba, 3), np.array([128.0]), cv2.CMP_LT)
    coarse = cv2.resize(
        rgba, [-(-side // _BLANK_STEP_PX) for side in size], interpolation=cv2.INTER_NEAREST
    )
    blank = _padding(coarse)
    if blank.any():
        unseen = cv2.max(unseen, cv2.resize(blank, size, interpolation=cv2.INTER_NEAREST))
    if unseen.any():
        rgba.view(np.uint32)[unseen > 0] = 0


def _padding(rgba: np.ndarray) -> np.ndarray:
    """Mask what formats without alpha pad with: flat black, white, grey or a signal colour.

    Soil, leaves and petals have less blue than green, so however smooth they are, they stay.
    """
    _, green, blue, alpha = cv2.split(rgba)
    unnatural = (cv2.subtract(green, blue) <= _BLANK_TOLERANCE) & (alpha >= 128)
    middles = cv2.erode(unnatural.view(np.uint8), _BLANK_PATCH)
    if middles.any():
        spread = cv2.morphologyEx(rgba, cv2.MORPH_GRADIENT, _BLANK_PATCH)
        flat = cv2.inRange(spread, np.zeros(4), np.array([*[_BLANK_TOLERANCE] * 3, 255.0]))
        middles = cv2.min(middles, flat)
    return cv2.dilate(middles, _BLANK_PATCH) * np.uint8(255)
