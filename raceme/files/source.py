"""How a layer is named: a path, with options after `|` as in QGIS. Standard library only.

trial.gpkg|layername=plots      one layer of several
ortho.tif|crs=EPSG:32650        a CRS that replaces the file's own
edits.gpkg|copyof=points.shp    what QGIS exported of another layer, whose record it keeps
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Union

from ..errors import RacemeError
from ..i18n import tr

Location = Union[str, "os.PathLike[str]"]
# The formats in which Raceme writes layers and tables.
EXTENSIONS = (".gpkg", ".shp", ".geojson", ".fgb", ".kml", ".csv", ".xlsx")
_SAMPLES, _SAMPLE_BYTES = 64, 16_384


@dataclass(frozen=True)
class Source:
    path: Path
    layer: str | None = None
    crs: str | None = None
    original: Source | None = None

    @classmethod
    def parse(cls, location: Location) -> Source:
        own, _, original = os.fspath(location).partition("|copyof=")
        path, *parts = own.split("|")
        options = dict(part.partition("=")[::2] for part in parts)
        if unknown := sorted(options.keys() - {"layername", "crs"}):
            message = tr("{location}: '{option}' is not understood. Use layername= or crs=.")
            raise RacemeError(message, location=location, option=unknown[0])
        copied = cls.parse(original) if original else None
        return cls(Path(path), options.get("layername"), options.get("crs"), copied)

    @classmethod
    def existing(cls, location: Location) -> Source:
        source = cls.parse(location)
        if not source.path.exists():
            raise RacemeError(tr("{path} does not exist."), path=source.path)
        return source

    def refuse_overwriting(self, inputs: Iterable[Source]) -> None:
        """Raise unless this output is another file, or another GeoPackage layer, than each."""
        for source in inputs:
            if any(mine.samefile(theirs) for mine in self._files() for theirs in source._files()):
                layers = {layer.casefold() for layer in (source.layer, self.layer) if layer}
                if not (self.path.suffix.lower() == ".gpkg" and len(layers) == 2):
                    message = tr(
                        "{path} is an input, and would be overwritten. Choose another output."
                    )
                    raise RacemeError(message, path=self.path)

    def _files(self) -> list[Path]:
        """Any part of a shapefile opens all of it, and GDAL writes `.shp` in lower case."""
        paths = [self.path]
        if self.path.suffix.lower() in (".shp", ".dbf", ".shx"):
            paths.append(self.path.with_suffix(".shp"))
        return [path for path in paths if path.exists()]

    def __fspath__(self) -> str:
        options = {"layername": self.layer, "crs": self.crs, "copyof": self.original}
        return "|".join([str(self.path), *(f"{k}={v}" for k, v in options.items() if v)])

    __str__ = __fspath__


def name_of(location: Location | None) -> str:
    """Return a file's name without its folder and options, as records give it."""
    return Source.parse(location).path.name if location else ""


def fingerprint(path: Path) -> str:
    """Tell files apart by their size and samples of their bytes, without reading gigabytes."""
    size = path.stat().st_size
    digest = hashlib.sha256(str(size).encode())
    with path.open("rb") as file:
        for sample in range(_SAMPLES):
            file.seek(max(size - _SAMPLE_BYTES, 0) * sample // (_SAMPLES - 1))
            digest.update(file.read(_SAMPLE_BYTES))
    return digest.hexdigest()[:16]
