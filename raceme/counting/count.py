"""`count`: from the user's files to the user's files."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from .. import progress
from ..catalog import fields
from ..catalog.count import TILE_SIZE_PX
from ..errors import RacemeError
from ..files.outputs import Outputs
from ..files.source import Location, Source
from ..i18n import tr
from ..imagery.mosaic import Mosaic
from ..parallel import map_on_threads
from ..plots import flags
from ..plots.reading import read_plots, whole_mosaic
from .counter import Counter, Counts, Settings

log = logging.getLogger(__name__)

_PHOTO_EXTENSIONS = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".bmp", ".webp")


def count(
    ortho: Location,
    plots: Location | None = None,
    *,
    counts: Location | None = None,
    points: Location | None = None,
    id_field: str | None = None,
    buffer: float = 0,
    model: Location | None = None,
    confidence: float | None = None,
    model_pixel_size: float | None = None,
    pixel_size: float | None = None,
    bands: Sequence[str | int] | None = None,
    white_level: float | None = None,
    tile_size: int = TILE_SIZE_PX,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Counts:
    """Count flower clusters per plot. Return `.plots` and `.points`, and write the files named."""
    source = Source.existing(ortho)
    is_photos = pixel_size is not None or source.path.is_dir()
    if is_photos and (plots or not pixel_size):
        raise RacemeError(tr("Photos need a --pixel-size and no plots: each photo is one plot."))
    photos = _list_photos(source.path) if is_photos else []
    with Outputs({"counts": counts, "points": points}, [ortho, plots, model]) as outputs:
        settings = Settings(buffer, confidence, tile_size, model_pixel_size)
        colour: dict[str, Any] = {"bands": bands, "white": white_level}
        threads = 1 if len(photos) > 1 else workers  # photos take a thread each instead
        counter = Counter(model, settings, workers=threads, scheduler=scheduler)
        with progress.step(0, 0.95):
            if pixel_size:
                colour["photo_gsd_m"] = pixel_size / 1000
                result = _count_photos(counter, photos, colour, workers)
            else:
                layer = read_plots(plots, id_field) if plots else None
                mosaic = Mosaic.open(ortho, default_crs=getattr(layer, "crs", None), **colour)
                _describe(mosaic)
                colour = {"bands": mosaic.bands[:3], "white": mosaic.white}
                result = counter.count(
                    mosaic, whole_mosaic(mosaic) if layer is None else layer, whole=not plots
                )
        flags.mark_excluded(result.plots)
        record = counter.provenance
        record.update(mosaic=source.path.name, plots=plots and Source.parse(plots).path.name)
        record["settings"] |= {"id_field": id_field, **colour}
        outputs.write("counts", result.plots, record)
        outputs.write("points", result.points, record)
    _summarise(result.plots)
    return result


def _list_photos(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    visible = (file for file in path.iterdir() if not file.name.startswith("."))
    photos = sorted(file for file in visible if file.suffix.lower() in _PHOTO_EXTENSIONS)
    if not photos:
        message = tr("{path} holds no photos ({extensions}).")
        raise RacemeError(message.format(path=path, extensions=", ".join(_PHOTO_EXTENSIONS)))
    return photos


def _count_photos(
    counter: Counter, photos: list[Path], options: dict[str, Any], workers: int | None
) -> Counts:
    """Coordinates are each photo's pixels with y negative, which is where QGIS draws a photo."""
    stems_differ = len({photo.stem for photo in photos}) == len(photos)

    def count_photo(row: int) -> Counts:
        mosaic = Mosaic.open(photos[row], **options)
        plot_id = photos[row].stem if stems_differ else photos[row].name
        result = counter.count(mosaic, whole_mosaic(mosaic).assign(plot_id=plot_id), whole=True)
        return Counts(result.plots, result.points.rename(index={0: row}))

    results = map_on_threads(count_photo, range(len(photos)), workers)
    plots = pd.concat([result.plots for result in results], ignore_index=True)
    points = pd.concat([result.points for result in results])
    return Counts(*(layer.set_crs(None, allow_override=True) for layer in (plots, points)))


def _describe(mosaic: Mosaic) -> None:
    message = tr("{name}: {size:.2f} mm a pixel, bands {bands} as RGB, white at {white:g}.")
    bands = ",".join(map(str, mosaic.bands[:3]))
    log.info(
        message.format(
            name=mosaic.path.name, size=mosaic.gsd_m * 1000, bands=bands, white=mosaic.white
        )
    )


def _summarise(table: pd.DataFrame) -> None:
    counted = table[fields.COUNT].dropna()
    message = tr("Counted {total:,} in {counted:,} of {plots:,} plots.")
    log.info(message.format(total=counted.sum(), counted=len(counted), plots=len(table)))
    for flag, plots in flags.totals(table).items():
        log.warning(tr("{plots:,} plot(s) are flagged '{flag}'.").format(plots=plots, flag=flag))
        if flag == fields.BAD_EXPOSURE:
            log.warning(tr("If the whole mosaic is too dark, a lower --white-level brightens it."))
