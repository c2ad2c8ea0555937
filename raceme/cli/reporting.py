"""How a running command talks: to a person at a terminal, or to QGIS."""

import json
import logging
import os
import signal
import sys
import threading
from contextlib import ExitStack
from typing import Any, NoReturn

from tqdm import tqdm

from .. import progress
from ..i18n import tr

_PROGRESS_STEPS = 500


class Reporter(logging.Handler):
    """Shows the engine's log and progress on standard error, for the length of a `with` block."""

    _bar: tqdm | None = None
    has_written = False

    def __enter__(self) -> None:
        self._cleanup = ExitStack()
        self._cleanup.enter_context(progress.listen(self.advance))
        log = logging.getLogger(__name__.split(".")[0])
        log.setLevel(logging.DEBUG)
        log.addHandler(self)
        self._cleanup.callback(log.removeHandler, self)

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno < logging.INFO:
            self.has_written |= hasattr(record, "is_written")
            return
        self.say("warning" if record.levelno >= logging.WARNING else "info", record.getMessage())

    def fail(self, message: str, status: int = 1) -> NoReturn:
        self.say("error", message)
        sys.exit(status)

    def say(self, level: str, message: str) -> None:
        prefix = {"warning": tr("Warning: "), "error": tr("Error: ")}.get(level, "")
        tqdm.write(prefix + message, file=sys.stderr)

    def advance(self, fraction: float) -> None:
        if self._bar is None:
            layout = "{percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
            bar = tqdm(total=_PROGRESS_STEPS, bar_format=layout, leave=False, disable=None)
            self._bar = self._cleanup.enter_context(bar)
        self._bar.update(int(fraction * _PROGRESS_STEPS) - self._bar.n)

    def results(self, figures: dict[str, Any]) -> None:
        """Pass on an algorithm's figures. A person has read them in the log already."""


class EventReporter(Reporter):
    """`raceme --events NAME ...`: one JSON object a line on standard output.

    Each has one key: `info`, `warning` or `error` (text), `progress` (0 to 1) or `results`.
    A log record with an `event` of key and value is sent as that, in place of its text.
    The run is cancelled when standard input closes. That works on every platform, and also
    when the parent dies.
    """

    _step = -1

    def __enter__(self) -> None:
        super().__enter__()
        # On Windows a pending read of standard input itself can hang the loading of DLLs.
        pipe = os.dup(0)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        threading.Thread(target=_interrupt_when_closed, args=[pipe], daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        if event := getattr(record, "event", None):
            self.say(*event)
        else:
            super().emit(record)

    def say(self, level: str, message: Any) -> None:
        print(json.dumps({level: message}, default=float), flush=True)

    def advance(self, fraction: float) -> None:
        if (step := int(fraction * _PROGRESS_STEPS)) != self._step:
            self._step = step
            self.say("progress", fraction)

    def results(self, figures: dict[str, Any]) -> None:
        self.say("results", figures)


def _interrupt_when_closed(pipe: int) -> None:
    os.read(pipe, 1)
    signal.raise_signal(signal.SIGTERM)
