"""The one writer. Outputs are checked before the work, staged, and put in place at its end.

with Outputs({"counts": counts, "report": report}, inputs=[ortho, plots]) as outputs:
    ...
    outputs.write("counts", frame, record)
    outputs.stage("report").write_text(page)

If one of them cannot be put in place, or the run is cancelled just then, all are taken back.
"""

import logging
import os
import shutil
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pandas as pd
from pyogrio.errors import DataLayerError, DataSourceError
from xlsxwriter.exceptions import XlsxFileError

from ..errors import RacemeError
from ..i18n import tr
from . import formats
from .geopackage import OpenPackage
from .record import METADATA_KEY, Record, sidecar
from .sheets import sheet_names
from .source import EXTENSIONS, Location, Source
from .staging import SHAPEFILE_PARTS, move_into_place, stage_in, take_turn

log = logging.getLogger(__name__)

_WRITE_ERRORS = (OSError, sqlite3.Error, DataLayerError, DataSourceError, XlsxFileError)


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
        self.targets = {name: Source.parse(to) for name, to in destinations.items() if to}
        self._staged: dict[Path, Path] = {}
        self._layers: dict[Path, list[Callable[[Path], None]]] = {}  # to write, by GeoPackage
        self._cleanup = ExitStack()
        paths = [target.path.resolve() for target in self.targets.values()]
        sources = [Source.parse(location) for location in inputs if location]
        for (name, target), path in zip(list(self.targets.items()), paths, strict=True):
            if name not in files and path.suffix.lower() not in EXTENSIONS:
                message = tr("{path}: the extension must be one of {extensions}.")
                raise RacemeError(message, path=target.path, extensions=", ".join(EXTENSIONS))
            if path.suffix.lower() in formats.DRIVERS:
                formats.refuse_misread_path(path)
            target.refuse_overwriting(sources)
            with _explained(path):
                _check_writable(path)
            if name not in files:
                refuse_losing_sheets(path, [target.layer] if target.layer else None)
            if _is_package(path):
                layer = target.layer or (name if paths.count(path) > 1 else path.stem)
                target = replace(target, layer=layer)
            self.targets[name] = replace(target, path=path)
        places = {
            (each.path, str(each.layer).casefold() * _is_package(each.path))
            for each in self.targets.values()
        }
        if len(places) < len(self.targets):
            raise RacemeError(tr("Two outputs would be written to the same file or layer."))

    def __contains__(self, name: str) -> bool:
        return name in self.targets

    def __enter__(self) -> "Outputs":
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with self._cleanup:
            if failure is None:
                self._commit()

    def stage(self, name: str) -> Path:
        """Return where to write the file or folder `name`. What is written beside it moves too."""
        path = self.targets[name].path
        if path not in self._staged:
            with _explained(path):
                folder = self._cleanup.enter_context(stage_in(_nearest_folder(path)))
            self._staged[path] = folder / path.name
        return self._staged[path]

    def write(self, name: str, frame: pd.DataFrame, record: Record) -> None:
        """Stage a table or layer, if the user asked for it."""
        if name not in self:
            return
        target, text = self.targets[name], record.to_json()

        def write_to(path: Path) -> None:
            formats.write_table(frame, path, target.layer or "", {METADATA_KEY: text})

        with _explained(target.path):
            if _is_package(target.path):  # it is copied at the last moment, with others' layers
                target.path.parent.mkdir(parents=True, exist_ok=True)
                self._layers.setdefault(target.path, []).append(write_to)
                self.stage(name)
            else:
                write_to(self.stage(name))
                sidecar(self.stage(name)).write_text(text, "utf-8")

    def _commit(self) -> None:
        turns, packages = set(), {}
        for path, writes in sorted(self._layers.items(), key=lambda item: item[0].parent):
            staged = self._staged[path]
            with _explained(path):
                if path.parent not in turns:
                    self._cleanup.enter_context(closing(take_turn(staged)))
                    turns.add(path.parent)
                if path.exists() and path.stat().st_size:
                    packages[path] = OpenPackage(path, staged, self._cleanup)
                for write in writes:
                    write(staged)
        with ExitStack() as undo:
            # Open packages first: a lock is the likeliest reason to give up.
            for path in sorted(self._staged, key=lambda path: path not in packages):
                with _explained(path):
                    if path in packages:
                        packages[path].swap(undo)
                    else:
                        move_into_place(self._staged[path], path, undo)
            undo.pop_all()
            log.debug("The outputs are in place.", extra={"is_written": True})


def refuse_losing_sheets(path: Path, replaced: Collection[str] | None) -> None:
    """A workbook is written anew, so it may hold only the `replaced` sheets, or else just one."""
    if path.suffix.lower() == ".xlsx" and path.is_file():
        sheets = sheet_names(path)
        known = {name.casefold() for name in replaced or sheets[:1]}
        if others := [name for name in sheets if name.casefold() not in known]:
            message = tr(
                "{path} has other sheets, which would be lost: {names}. Write to a new workbook, "
                "or to a GeoPackage, which keeps its other layers."
            )
            raise RacemeError(message, path=path, names=", ".join(others))


def _is_package(path: Path) -> bool:
    return path.suffix.lower() == ".gpkg"


def _nearest_folder(path: Path) -> Path:
    return next(folder for folder in path.parents if folder.exists())


def _check_writable(path: Path) -> None:
    existing = path if path.exists() else _nearest_folder(path)
    if not existing.stat().st_mode & 0o222 or not os.access(existing, os.W_OK):
        raise PermissionError(tr("{path} is read-only").format(path=existing))
    if existing != path and not existing.is_dir():
        raise NotADirectoryError(tr("{path} is not a folder").format(path=existing))
    if path.is_dir() and path.suffix.lower() in EXTENSIONS:
        raise IsADirectoryError(tr("it is a folder"))
    parts = map(path.with_suffix, SHAPEFILE_PARTS) if path.suffix.lower() == ".shp" else [path]
    for part in parts:
        if part.is_file() and not _is_package(part):
            part.rename(part)  # Windows refuses this while Excel or QGIS has the file open


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except _WRITE_ERRORS as error:
        message = tr("{path} cannot be written: {error} ({free:,} MB are free on its disk).")
        free_mb = shutil.disk_usage(_nearest_folder(path)).free // 10**6
        raise RacemeError(message, path=path, error=error, free=free_mb) from error
