"""A child process that talks in events and never outlives its purpose. No QGIS needed."""

from __future__ import annotations

import json
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import IO, Any, ClassVar

from ...raceme.errors import RacemeError
from ...raceme.i18n import tr

GRACE_S = 5.0
_POLL_S = 0.05
_LAST_WORDS_S = 2.0
_WINDOWS_NO_CONSOLE = 0x08000000  # CREATE_NO_WINDOW
# QGIS's launchers point these at its own libraries, which break any other interpreter's.
_FOREIGN_VARIABLES = (
    "PYTHON",
    "__PYVENV",
    "QT_",
    "QGIS_",
    "PROJ_LIB",
    "PROJ_DATA",
    "GDAL_DATA",
    "GDAL_DRIVER_PATH",
    "GEOTIFF_CSV",
)

# A kind and its value: those of `raceme --events`, and "console" for any other line.
Event = tuple[str, Any]


def child_variables(inherited: Mapping[str, str]) -> dict[str, str]:
    kept = {k: v for k, v in inherited.items() if not k.upper().startswith(_FOREIGN_VARIABLES)}
    return {**kept, "PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1"}


class Child:
    """Starts at once. Closing its input asks it to stop; `grace_s` later it is killed."""

    _running: ClassVar[set[Child]] = set()

    def __init__(
        self, command: Sequence[object], variables: Mapping[str, str], grace_s: float = GRACE_S
    ) -> None:
        try:
            self._process = subprocess.Popen(  # nosec B603
                [str(word) for word in command],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env={**child_variables(os.environ), **variables},
                encoding="utf-8",
                errors="replace",
                start_new_session=sys.platform != "win32",
                creationflags=_WINDOWS_NO_CONSOLE if sys.platform == "win32" else 0,
            )
        except OSError as error:
            message = tr("{program} cannot be started: {error}")
            raise RacemeError(message, program=command[0], error=error) from error
        self._grace_s = grace_s
        self._deadline: float | None = None
        self._events: queue.SimpleQueue[Event | None] = queue.SimpleQueue()
        self._open_streams = 2
        self._heard_s = time.monotonic()  # when it last ran or spoke
        self.status: int | None = None  # set once it has ended and every event has been taken
        self.last_lines: deque[str] = deque(maxlen=12)
        self._running.add(self)
        for stream in (self._process.stdout, self._process.stderr):
            threading.Thread(target=self._read, args=(stream,), daemon=True).start()

    @property
    def stopped(self) -> bool:
        return self._deadline is not None

    def stop(self) -> None:
        if not self.stopped:
            self._deadline = time.monotonic() + self._grace_s
            self._close_input()

    def poll(self, wait_s: float = 0) -> list[Event]:
        """Return the events so far, waiting up to `wait_s` for the first."""
        events, was_running = [], self._process.returncode is None
        with suppress(queue.Empty):
            while self._open_streams:
                event = self._events.get(timeout=wait_s)
                wait_s = 0
                if event is None:
                    self._open_streams -= 1
                else:
                    events.append(event)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(wait_s if not self._open_streams else 0)
        if events or was_running:
            self._heard_s = time.monotonic()
        overdue = self._deadline is not None and time.monotonic() >= self._deadline
        if self.status is None and (overdue or self._process.returncode is not None):
            self._kill()
            # On Windows, a program that it started may live on and hold its streams open.
            if not self._open_streams or time.monotonic() > self._heard_s + _LAST_WORDS_S:
                self._finish()
        return events

    def follow(self, is_cancelled: Callable[[], bool]) -> Iterator[Event]:
        """Yield every event until the child has ended."""
        try:
            while self.status is None:
                if is_cancelled():
                    self.stop()
                yield from self.poll(_POLL_S)
        finally:
            self.end()

    def end(self) -> None:
        """Stop the child, and wait until it is gone."""
        if self in self._running:
            self.stop()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(self._grace_s)
            self._kill()
            self._process.wait()
            self._running.discard(self)

    @classmethod
    def end_all(cls) -> None:
        for child in list(cls._running):
            child.end()

    def _finish(self) -> None:
        self.status = self._process.wait()
        self._close_input()
        self._running.discard(self)

    def _kill(self) -> None:
        """End the child and whatever it has started."""
        if sys.platform == "win32":
            self._process.kill()  # a venv's launcher holds its Python in a job object
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def _close_input(self) -> None:
        if self._process.stdin:
            self._process.stdin.close()

    def _read(self, stream: IO[str]) -> None:
        with stream:
            for line in filter(str.strip, stream):
                try:
                    (event,) = json.loads(line).items()
                except (ValueError, AttributeError):
                    event = ("console", line.rstrip())
                    self.last_lines.append(line.rstrip())
                self._events.put(event)
        self._events.put(None)
