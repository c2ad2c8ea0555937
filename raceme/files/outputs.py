"""The one writer. Outputs are checked before the work, staged, and put in place at its end.

with Outputs({"counts": counts, "report": report}, inputs=[ortho, plots]) as outputs:
    ...
    outputs.write("counts", frame, record)
    outputs.stage("report").write_text(page)
"""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Collection, Iterable, Mapping
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

import pandas as pd
from pyogrio.errors import DataLayerError, DataSourceError
from xlsxwriter.exceptions import XlsxFileError

from ..errors import RacemeError
from ..i18n import tr
from . import formats
from .record import METADATA_KEY, Record, sidecar
from .source import EXTENSIONS, Location, Source

_WRITE_ERRORS = (OSError, sqlite3.Error, DataLayerError, DataSourceError, XlsxFileError)
_STAGE_PREFIX = ".raceme-"
_ABANDONED_AFTER_S = 24 * 3600
_STALE_SHAPEFILE_PARTS = (".prj", ".qix", ".sbn", ".sbx")


class Outputs:
    """The destinations of one run, by name. Those that are None are skipped.

    All are tables or layers, except the ones named in `files`, which the caller writes itself.
    """

    def __init__(
        self,
        destinations: Mapping[str, Location | None],
        inputs: Iterable[Location | None] = (),
        files: Collection[str] = (),
    ) -> None:
        self._targets = {name: Source.parse(to) for name, to in destinations.items() if to}
        self._staged: dict[Path, Path] = {}
        self._packages: dict[Path, _OpenPackage] = {}
        self._cleanup = ExitStack()
        paths = [target.path.resolve() for target in self._targets.values()]
        sources = [Source.parse(location) for location in inputs if location]
        for (name, target), path in zip(list(self._targets.items()), paths, strict=True):
            if name not in files and path.suffix.lower() not in EXTENSIONS:
                message = tr("{path}: the extension must be one of {extensions}.")
                extensions = ", ".join(EXTENSIONS)
                raise RacemeError(message, path=target.path, extensions=extensions)
            if path.suffix.lower() in formats.DRIVERS:
                formats.refuse_misread_path(path)
            target.refuse_overwriting(sources)
            _check_writable(path)
            layer = target.layer or (name if paths.count(path) > 1 else path.stem)
            self._targets[name] = replace(
                target, path=path, layer=layer if _is_package(path) else None
            )
        if len(set(self._targets.values())) < len(self._targets):
            raise RacemeError(tr("Two outputs would be written to the same file or layer."))

    def __contains__(self, name: str) -> bool:
        return name in self._targets

    def __enter__(self) -> "Outputs":
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with self._cleanup:
            if failure is None:
                # GeoPackages first: a lock is the likeliest reason to give up.
                for path in sorted(self._staged, key=lambda path: path not in self._packages):
                    try:
                        self._put_in_place(path)
                    except _WRITE_ERRORS as error:
                        raise _cannot_write(path, error) from error

    def stage(self, name: str) -> Path:
        """Return where to write the file or folder `name`. What is written beside it moves too."""
        path = self._targets[name].path
        if path not in self._staged:
            _clear_abandoned(_nearest_folder(path))
            folder = tempfile.TemporaryDirectory(prefix=_STAGE_PREFIX, dir=_nearest_folder(path))
            self._staged[path] = Path(self._cleanup.enter_context(folder)) / path.name
            if _is_package(path) and path.exists() and path.stat().st_size:
                package = self._cleanup.enter_context(closing(_OpenPackage(path)))
                package.copy_to(self._staged[path])
                self._packages[path] = package
        return self._staged[path]

    def write(self, name: str, frame: pd.DataFrame, record: Record) -> None:
        """Stage a table or layer, if the user asked for it."""
        if name not in self:
            return
        target, text = self._targets[name], record.to_json()
        try:
            staged = self.stage(name)
            formats.write_table(frame, staged, target.layer or staged.stem, {METADATA_KEY: text})
            if not _is_package(staged):
                sidecar(staged).write_text(text, "utf-8")
        except _WRITE_ERRORS as error:
            raise _cannot_write(target.path, error) from error

    def _put_in_place(self, path: Path) -> None:
        staged = self._staged[path]
        if path in self._packages:
            self._packages[path].restore_from(staged)
            return
        if path.suffix.lower() == ".shp":
            for suffix in _STALE_SHAPEFILE_PARTS:
                path.with_suffix(suffix).unlink(missing_ok=True)
        for part in [part for part in staged.parent.rglob("*") if part.is_file()]:
            destination = path.parent / part.relative_to(staged.parent)
            destination.parent.mkdir(parents=True, exist_ok=True)
            part.replace(destination)


class _OpenPackage:
    """An existing GeoPackage, changed through SQLite in one transaction.

    Replacing the file instead would lose what QGIS holds in its write-ahead log.
    """

    def __init__(self, path: Path) -> None:
        self._connection = sqlite3.connect(path)

    def close(self) -> None:
        self._connection.close()

    def copy_to(self, path: Path) -> None:
        self._version = self._data_version()
        with closing(sqlite3.connect(path)) as copy:
            self._connection.backup(copy, progress=self._refuse_to_wait)

    def restore_from(self, path: Path) -> None:
        if self._data_version() != self._version:
            raise sqlite3.OperationalError(tr("another program changed it meanwhile"))
        with closing(sqlite3.connect(path)) as copy:
            copy.backup(self._connection, progress=self._refuse_to_wait)

    def _data_version(self) -> int:
        return self._connection.execute("PRAGMA data_version").fetchone()[0]

    @staticmethod
    def _refuse_to_wait(status: int, _remaining: int, _total: int) -> None:
        if status in (5, 6):  # SQLITE_BUSY and SQLITE_LOCKED, after the connection's own timeout
            raise sqlite3.OperationalError(tr("it is locked by another program"))


def _is_package(path: Path) -> bool:
    return path.suffix.lower() == ".gpkg"


def _nearest_folder(path: Path) -> Path:
    return next(folder for folder in path.parents if folder.exists())


def _clear_abandoned(folder: Path) -> None:
    """Remove what a killed run left staged. A live run's files are never a day old."""
    for stage in folder.glob(_STAGE_PREFIX + "[a-z0-9_]" * 8):  # as tempfile names them
        with suppress(OSError):
            touched = max(part.lstat().st_mtime for part in [stage, *stage.rglob("*")])
            if time.time() - touched > _ABANDONED_AFTER_S:
                shutil.rmtree(stage)


def _check_writable(path: Path) -> None:
    existing = path if path.exists() else _nearest_folder(path)
    try:
        if not existing.stat().st_mode & 0o222 or not os.access(existing, os.W_OK):
            raise PermissionError(tr("{path} is read-only").format(path=existing))
        if existing != path and not existing.is_dir():
            raise NotADirectoryError(tr("{path} is not a folder").format(path=existing))
        if path.is_dir() and path.suffix.lower() in EXTENSIONS:
            raise IsADirectoryError(tr("it is a folder"))
        if path.is_file():
            path.open("r+b").close()  # Windows refuses this while Excel has the file open
    except OSError as error:
        raise _cannot_write(path, error) from error


def _cannot_write(path: Path, error: Exception) -> RacemeError:
    message = tr("{path} cannot be written: {error} ({free:,} MB are free on its disk).")
    free_mb = shutil.disk_usage(_nearest_folder(path)).free // 10**6
    return RacemeError(message, path=path, error=error, free=free_mb)
