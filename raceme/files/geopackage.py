"""Changing a GeoPackage that QGIS may have open.

Layers are written to a copy, which SQLite's backup then swaps in as one transaction. Replacing
the file instead would lose what QGIS holds in its write-ahead log.
"""

import shutil
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from ..i18n import tr

LOCK_TIMEOUT_S = 30
_BUSY, _LOCKED = 5, 6


class OpenPackage:
    """Copies the package at `path` to `staged`."""

    def __init__(self, path: Path, staged: Path, cleanup: ExitStack) -> None:
        self._connection = cleanup.enter_context(closing(sqlite3.connect(path, LOCK_TIMEOUT_S)))
        self._staged, self._old = staged, staged.parent.with_name("old")
        self._version = self._data_version()
        with closing(sqlite3.connect(self._old)) as copy:
            self._connection.backup(copy, progress=_refuse_to_wait)
        shutil.copyfile(self._old, staged)

    def swap(self, undo: ExitStack) -> None:
        if self._data_version() != self._version:
            raise sqlite3.OperationalError(tr("another program changed it meanwhile"))
        try:
            self._restore_from(self._staged)
        except KeyboardInterrupt:  # it may have come just after the transaction
            undo.callback(self._restore_from, self._old)
            raise
        undo.callback(self._restore_from, self._old)

    def _restore_from(self, path: Path) -> None:
        with closing(sqlite3.connect(path)) as copy:
            copy.backup(self._connection, progress=_refuse_to_wait)

    def _data_version(self) -> int:
        return self._connection.execute("PRAGMA data_version").fetchone()[0]


def _refuse_to_wait(status: int, _remaining: int, _total: int) -> None:
    if status in (_BUSY, _LOCKED):  # after the connection's own timeout
        raise sqlite3.OperationalError(tr("it is locked by another program"))
