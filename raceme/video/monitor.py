"""`raceme monitor`: counting as the pictures come in.

Every frame follows the camera, and one in each interval is searched. The panel in QGIS gets
`state` and `frame` events, which ride on log records (see `cli.reporting`).
"""

import base64
import logging
import os
import time
from collections import deque
from contextlib import closing, suppress
from datetime import datetime
from typing import Any

import cv2
import numpy as np
import pandas as pd

from ..catalog import fields
from ..catalog import video as declared
from ..errors import RacemeError
from ..files.outputs import Outputs
from ..files.record import Record
from ..files.source import Location
from ..i18n import tr
from .counter import Tracked
from .drawing import annotate
from .feed import Feed
from .frame_detector import FrameDetector, glance
from .frames import DecodedFrame
from .sizing import SizeFollower, differ, find_size
from .sources import LiveSource
from .tracks import ROW

log = logging.getLogger(__name__)

_SIZING_FRAMES, _SIZING_EVERY_S = 4, 10.0
_MAX_MOVED_SHARE = 0.25
_SAVE_EVERY_S = 5.0
_COLUMNS = (fields.CLOCK, fields.TIME, fields.CLASS, fields.COUNT, fields.VISIBLE)


def monitor(
    source: str | None = None,
    *,
    interval: float = declared.INTERVAL_S,
    subject: str = declared.CLUSTERS,
    model: Location | None = None,
    confidence: float | None = None,
    object_size: float | None = None,
    preview_width: int = declared.PREVIEW_WIDTH_PX,
    counts: Location | None = None,
) -> dict[str, Any]:
    """Count until the source ends or the process is interrupted. Return `total` and `counts`."""
    if not (source := str(source or os.environ.get(declared.SOURCE_VARIABLE, "")).strip()):
        raise RacemeError(tr("Name a camera, a stream or a file to monitor."))
    live = LiveSource(source)
    detector = FrameDetector(subject, model, confidence)
    table = _TimedCounts(counts, [live.path, model], detector.record.then("monitor", {}))
    watch = _Watch(detector, interval, object_size)
    with suppress(KeyboardInterrupt), closing(table), closing(Feed(live)) as feed:
        for frame in feed:
            if (rows := watch.add(frame)) is not None:
                visible = watch.by_class(rows["kind"])
                table.add(frame.time_s, watch.counts, visible)
                _publish(frame, rows, watch.counts, visible, preview_width)
    return {"total": sum(watch.counts.values()), "counts": watch.counts}


class _Watch:
    """Tracks live frames. The flowers' size is sought until it is found, and checked at times."""

    def __init__(self, detector: FrameDetector, interval_s: float, object_px: float | None) -> None:
        self._finder, self._interval_s, self._given_px = detector, interval_s, object_px
        self._counter = detector.counter()
        self._size: SizeFollower | None = None
        self._recent: deque[DecodedFrame] = deque(maxlen=_SIZING_FRAMES)
        self._report_at_s = self._search_s = self._size_at_s = 0.0
        self.counts = self.by_class(np.empty(0, int))

    def add(self, frame: DecodedFrame) -> np.ndarray | None:
        """Return the counted flowers in a frame, or None until an interval has passed."""
        if frame.time_s < self._report_at_s:
            # Or a quick camera would carry flowers past between two searches.
            if self._counter.moved_share(frame.size_px) > _MAX_MOVED_SHARE:
                self._search(frame)
            else:
                self._counter.follow(glance(frame), frame.size_px)
            return None
        tracked = self._search(frame)
        # A model that is too slow for the interval must not leave the picture ever further behind.
        self._report_at_s = frame.time_s + max(self._interval_s, 1.5 * self._search_s) - 1e-3
        flower_ids = self._counter.scene.flower_ids(tracked.ids)
        counted = self._counter.scene.counted()
        self.counts = self.by_class(counted["kind"])
        _, shown, indices = np.intersect1d(flower_ids, counted["id"], return_indices=True)
        rows = np.zeros(len(shown), ROW)
        rows["flower"], rows["kind"] = indices, counted["kind"][indices]
        rows["box"] = tracked.found.boxes[shown]
        return rows

    def by_class(self, kinds: np.ndarray) -> dict[str, int]:
        names = self._finder.class_names
        return dict(zip(names, np.bincount(kinds, minlength=len(names)).tolist(), strict=True))

    def _search(self, frame: DecodedFrame) -> Tracked:
        object_px = self._given_px or self._object_px(frame)
        started_s = time.thread_time()
        view = self._finder.search(frame, object_px)
        self._search_s = time.thread_time() - started_s
        if self._size:
            self._size.watch(view.found, frame.time_s)
        return self._counter.add(view)

    def _object_px(self, frame: DecodedFrame) -> float:
        self._recent.append(frame)
        if self._size is None or frame.time_s >= self._size_at_s:
            size = find_size(self._finder, self._recent)
            if self._size is None or (size.sure and differ(size.object_px, self._size.object_px)):
                self._size = SizeFollower(size.object_px, self._finder.confidence)
            self._size_at_s = frame.time_s + (_SIZING_EVERY_S if size.sure else 1)
        return self._size.object_px


class _TimedCounts:
    """The CSV. It is replaced whole every few seconds, so that a crash loses little."""

    def __init__(
        self, destination: Location | None, inputs: list[Location | None], record: Record
    ) -> None:
        self._destination, self._record = {"counts": destination}, record
        self._wanted = "counts" in Outputs(self._destination, inputs)
        self._rows: list[tuple[str, float, str, int, int]] = []
        self._save_at_s = time.monotonic() + _SAVE_EVERY_S

    def add(self, time_s: float, counts: dict[str, int], visible: dict[str, int]) -> None:
        if not self._wanted:
            return
        clock = datetime.now().astimezone().isoformat(timespec="milliseconds")
        self._rows += [(clock, round(time_s, 3), *row, visible[row[0]]) for row in counts.items()]
        if (started_s := time.monotonic()) >= self._save_at_s:
            try:
                self.close()
            except RacemeError as error:  # someone has opened it in Excel, perhaps
                log.warning(str(error))
            self._save_at_s = started_s + max(_SAVE_EVERY_S, 100 * (time.monotonic() - started_s))

    def close(self) -> None:
        if self._rows:
            with Outputs(self._destination) as outputs:
                outputs.write("counts", pd.DataFrame(self._rows, columns=_COLUMNS), self._record)


def _publish(
    frame: DecodedFrame,
    rows: np.ndarray,
    counts: dict[str, int],
    visible: dict[str, int],
    side_px: int,
) -> None:
    rgb = frame.rgb(side_px / max(frame.size_px))
    event = {"time_s": frame.time_s, "counts": counts, "visible": visible, "raw": _jpeg(rgb)}
    annotate(rgb, frame, rows, counts)
    summary = ", ".join(f"{name}: {count}" for name, count in counts.items())
    message = tr("{seconds:.1f} s: {counts}").format(seconds=frame.time_s, counts=summary)
    log.info(message, extra={"event": ("frame", event | {"annotated": _jpeg(rgb)})})


def _jpeg(rgb: np.ndarray) -> str:
    _, data = cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 80])
    return base64.b64encode(data.tobytes()).decode()
