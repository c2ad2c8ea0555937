"""`count`: from the user's files to the user's files."""

import logging
import math
from dataclasses import replace
from pathlib import Path

import pandas as pd

from .. import progress
from ..catalog import fields
from ..catalog.count import TILE_SIZE_PX
from ..errors import RacemeError
from ..files.layers import read_record
from ..files.outputs import Outputs
from ..files.source import Location, Source, fingerprint, name_of
from ..i18n import tr
from ..imagery.colours import BandSettings
from ..imagery.mosaic import Mosaic
from ..parallel import map_on_threads
from ..plots import flags
from ..plots.reading import read_plots
from .counter import CountOptions, Counts, PlotCounter
from .handwork import Handwork
from .photo_scale import MOST_PHOTOS, check_pixel_size

log = logging.getLogger(__name__)

_PHOTO_EXTENSIONS = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".bmp", ".webp")


def count(
    ortho: Location,
    plots: Location | None = None,
    *,
    counts: Location | None = None,
    points: Location | None = None,
    id_field: str | None = None,
    pixel_size: float | None = None,
    tile_size: int = TILE_SIZE_PX,
    options: CountOptions,
    colours: BandSettings,
) -> Counts:
    """Count flower clusters per plot. Return `.plots` and `.points`, and write the files named."""
    source = Source.existing(ortho)
    is_photos = pixel_size is not None or source.path.is_dir()
    if is_photos and (plots or not pixel_size):
        raise RacemeError(tr("Photos need a --pixel-size and no plots: each photo is one plot."))
    photos = _list_photos(source.path) if is_photos else []
    with Outputs({"counts": counts, "points": points}, [ortho, plots, options.model]) as outputs:
        replaced, mark = [outputs.targets.get(name) for name in ("counts", "points")], ""
        threads = 1 if len(photos) > 1 else options.workers  # photos take a thread each instead
        counter = PlotCounter(replace(options, workers=threads), tile_size)
        with progress.step(0, 0.95):
            if pixel_size:
                Handwork(*replaced).refuse_replacing()
                result = _count_photos(counter, photos, colours, pixel_size / 1000, options.workers)
            else:
                layer = read_plots(plots, id_field) if plots else None
                mosaic = Mosaic.open(ortho, colours, getattr(layer, "crs", None))
                _describe(mosaic)
                mark = fingerprint(mosaic.path)
                Handwork(replaced[0], None).refuse_replacing(unless_of=mark)
                colours = BandSettings(mosaic.bands[:3], mosaic.white)
                result = counter.count(mosaic, layer)
        inputs = {"plots": name_of(plots), "id_field": id_field, "pixel_size": pixel_size}
        record = counter.record(read_record(plots), colours)
        record = replace(
            record, mosaic=name_of(ortho), mosaic_fingerprint=mark, whole_mosaic=not plots
        )
        # Read again: the review may have gone on during the run.
        result = Handwork(*replaced).carried_into(result, record)
        flags.mark_excluded(result.plots)
        inputs["tile_size"] = tile_size
        record = record.then("count", inputs, point_count=len(result.points))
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
        raise RacemeError(message, path=path, extensions=", ".join(_PHOTO_EXTENSIONS))
    return photos


def _count_photos(
    counter: PlotCounter,
    photos: list[Path],
    colours: BandSettings,
    gsd_m: float,
    workers: int | None,
) -> Counts:
    """Coordinates are each photo's pixels with y negative, which is where QGIS draws a photo."""
    stems_differ = len({photo.stem for photo in photos}) == len(photos)
    some = photos[:: math.ceil(len(photos) / MOST_PHOTOS)]
    opened = [Mosaic.open(photo, colours, photo_gsd_m=gsd_m) for photo in some]
    check_pixel_size(counter.detector, counter.gsd_m, opened)

    def count_photo(row: int) -> Counts:
        mosaic = Mosaic.open(photos[row], colours, photo_gsd_m=gsd_m)
        plot_id = photos[row].stem if stems_differ else photos[row].name
        result = counter.count(mosaic, None)
        named = (layer.assign(plot_id=plot_id) for layer in (result.plots, result.points))
        return Counts(*(layer.rename(index={0: row}) for layer in named))

    results = map_on_threads(count_photo, range(len(photos)), workers)
    plots = pd.concat([result.plots for result in results])
    points = pd.concat([result.points for result in results])
    return Counts(*(layer.set_crs(None, allow_override=True) for layer in (plots, points)))


def _describe(mosaic: Mosaic) -> None:
    message = tr("{name}: {size:.2f} mm a pixel, bands {bands} as RGB, white at {white:g}.")
    bands, size = ",".join(map(str, mosaic.bands[:3])), mosaic.gsd_m * 1000
    log.info(message.format(name=mosaic.path.name, size=size, bands=bands, white=mosaic.white))
    if mosaic.linear:
        log.info(tr("Its values look linear, as reflectance is, and are given a photo's tones."))


def _summarise(table: pd.DataFrame) -> None:
    counted = table[fields.COUNT].dropna()
    message = tr("Counted {total:,} in {counted:,} of {plots:,} plots.")
    log.info(message.format(total=counted.sum(), counted=len(counted), plots=len(table)))
    flags.warn_of(table, tr("{count:,} plot(s) are flagged '{flag}'."))
    if flags.has(table, fields.BAD_EXPOSURE).any():
        log.warning(tr("If the whole mosaic is too dark, a lower --white-level brightens it."))
