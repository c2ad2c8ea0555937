"""A live source on a thread of its own, reconnected when it drops, on one unbroken clock."""

import logging
import queue
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ..i18n import tr
from .frames import DecodedFrame
from .sources import DroppedError, LiveSource

log = logging.getLogger(__name__)

_QUEUED_FRAMES = 30
_RETRY_S = 1.0
_POLL_S = 0.1  # a blocked thread notices no interrupt


class Feed:
    """Iterate over it for frames. A source that never gives one is an error, not a drop."""

    def __init__(self, source: LiveSource) -> None:
        self._source = source
        self._queue: queue.Queue[DecodedFrame | Exception | None] = queue.Queue(_QUEUED_FRAMES)
        self._closed = threading.Event()
        # macOS asks for leave to use a camera only if the main thread is the first to open it.
        self._reader = threading.Thread(target=self._read, args=[source.frames()], daemon=True)
        self._reader.start()

    def __iter__(self) -> Iterator[DecodedFrame]:
        name, running = self._source.name, False
        _report_state("connecting", tr("Connecting to {name}.").format(name=name))
        time_s, offset_s, dropped_s = None, 0.0, 0.0
        while (item := self._next()) is not None:
            if isinstance(item, DecodedFrame):
                if not running:
                    if time_s is not None:
                        offset_s = time_s + time.monotonic() - dropped_s
                        log.info(tr("{name} is back.").format(name=name))
                    _report_state("running", tr("Counting."))
                running, time_s = True, offset_s + item.time_s
                yield replace(item, time_s=time_s)
            elif time_s is None or not isinstance(item, DroppedError):
                raise item
            elif running:
                running, dropped_s = False, time.monotonic()
                log.warning(str(item))
                _report_state("reconnecting", tr("Reconnecting."))

    def close(self) -> None:
        self._closed.set()
        self._reader.join(_RETRY_S)

    def _next(self) -> DecodedFrame | Exception | None:
        while True:
            with suppress(queue.Empty):
                return self._queue.get(timeout=_POLL_S)

    def _read(self, opened: Iterator[DecodedFrame] | None) -> None:
        while True:
            try:
                if all(self._offer(frame) for frame in opened or self._source.frames()):
                    self._offer(None)
                return
            except Exception as error:  # the consumer raises it, unless it is a drop
                if not self._offer(error) or self._closed.wait(_RETRY_S):
                    return
                opened = None

    def _offer(self, item: DecodedFrame | Exception | None) -> bool:
        while not self._closed.is_set():
            with suppress(queue.Full):
                self._queue.put(item, timeout=_POLL_S)
                return True
        return False


def _report_state(state: str, message: str) -> None:
    log.info(message, extra={"event": ("state", state)})
