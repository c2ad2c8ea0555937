"""`raceme video`: from files to counts, a running count, tracks and annotated copies."""

import logging
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from .. import progress
from ..catalog import fields
from ..catalog import video as declared
from ..errors import RacemeError
from ..files.outputs import Outputs
from ..files.source import Location, Source
from ..i18n import tr
from ..parallel import all_cores
from .drawing import write_annotated
from .following import follow
from .frame_detector import FrameDetector
from .frames import VideoFile
from .plot_names import PlotTable
from .tracks import Sightings, write_mot

log = logging.getLogger(__name__)

_ANNOTATING_SHARE = 0.5  # of a video's time


def video(
    file: Location | None = None,
    *,
    counts: Location,
    folder: Location | None = None,
    subject: str = declared.CLUSTERS,
    plots: Location | None = None,
    id_field: str | None = None,
    model: Location | None = None,
    confidence: float | None = None,
    object_size: float | None = None,
    workers: int | None = None,
    timeline: Location | None = None,
    plot_counts: Location | None = None,
    tracks: Location | None = None,
    annotated: Location | None = None,
) -> dict[str, Any]:
    """Count each flower once, in a video or in each video of a folder.

    Return `total`, and `counts` by video and class. `object_size` is in frame pixels.
    """
    if bool(file) == bool(folder):
        raise RacemeError(tr("Give either a video or a folder of videos."))
    if plot_counts and not plots:
        raise RacemeError(tr("Counts per plot need the plots (--plots)."))
    source = Source.existing(file or folder or "").path
    videos = _videos_in(source) if source.is_dir() else [VideoFile(source)]
    paths = [each.path for each in videos]
    plot_table = PlotTable(plots, id_field, paths) if plots else None
    files = _per_video("tracks", tracks, paths, source.is_dir())
    files |= _per_video("annotated", annotated, paths, source.is_dir())
    tables = {"counts": counts, "timeline": timeline, "plot_counts": plot_counts}
    with Outputs({**tables, **files}, [*paths, plots, model], files=files) as outputs:
        detector = FrameDetector(subject, model, confidence)
        running = {}
        ends = np.cumsum([0, *(each.frame_count for each in videos)])
        for each, start, end in zip(videos, ends / ends[-1], ends[1:] / ends[-1], strict=False):
            with progress.step(start, end):
                running[each.path.name] = _count(
                    each, detector, object_size, workers or all_cores(), outputs
                )

        totals = pd.DataFrame({name: table.iloc[-1] for name, table in running.items()}).T
        totals = totals.rename_axis(index=fields.VIDEO)
        record = detector.record.then("video", {"object_size": object_size})
        table = totals.stack().rename(fields.COUNT).reset_index()
        if plot_table:
            table[fields.PLOT_ID] = table[fields.VIDEO].map(plot_table.id_of_video)
            outputs.write("plot_counts", plot_table.with_counts(totals), record)
        outputs.write("counts", table, record)
        steps = pd.concat(running, names=[fields.VIDEO]).stack().rename(fields.COUNT)
        outputs.write("timeline", steps.reset_index(), record)
    return {"total": int(totals.to_numpy().sum()), "counts": totals.to_dict("index")}


def _count(
    video: VideoFile,
    detector: FrameDetector,
    object_px: float | None,
    workers: int,
    outputs: Outputs,
) -> pd.DataFrame:
    """Return the running count of one video, and stage its tracks and annotated copy."""
    tracks, annotated = (f"{kind}:{video.path.name}" for kind in ("tracks", "annotated"))
    split = 1 - _ANNOTATING_SHARE * (annotated in outputs)
    with tempfile.TemporaryFile() as spool:
        is_logged = tracks in outputs or annotated in outputs
        sightings = Sightings(spool, video.frame_rate) if is_logged else None
        with progress.step(0, split):
            counter = follow(video, detector, object_px, workers, sightings)
        counted = counter.scene.counted()
        if sightings and tracks in outputs:
            write_mot(outputs.stage(tracks), sightings.settled(counted))
        if sightings and annotated in outputs:
            with progress.step(split, 1):
                settled = sightings.settled(counted)
                write_annotated(outputs.stage(annotated), video, settled, detector.class_names)

    times_s = np.append(np.arange(0, round(counter.time_s, 3), 1.0), round(counter.time_s, 3))
    running = pd.DataFrame(index=pd.Index(times_s, name=fields.TIME))
    for kind, name in enumerate(detector.class_names):
        firsts_s = np.sort(counted["first_s"][counted["kind"] == kind]).round(3)
        running[name] = np.searchsorted(firsts_s, times_s, side="right")
    summary = ", ".join(f"{name}: {count}" for name, count in running.iloc[-1].items())
    log.info(tr("Counted in {name}: {counts}.").format(name=video.path.name, counts=summary))
    return running.rename_axis(columns=fields.CLASS)


def _videos_in(folder: Path) -> list[VideoFile]:
    """Open all of a folder's videos, so that a bad one stops the run before the long work."""
    videos = []
    for path in sorted(folder.iterdir()):
        if path.suffix[1:].lower() in declared.VIDEO_EXTENSIONS and not path.name.startswith("."):
            if (found := VideoFile(path)).is_annotated:
                log.info(tr("{name} is an annotated copy, and is left out.").format(name=path.name))
            else:
                videos.append(found)
    if not videos:
        message = tr("{path} holds no video file ({extensions}).")
        extensions = ", ".join(declared.VIDEO_EXTENSIONS)
        raise RacemeError(message, path=folder, extensions=extensions)
    return videos


def _per_video(
    kind: str, location: Location | None, videos: Sequence[Path], several: bool
) -> dict[str, Path]:
    """Name an output for each video: `tracks.txt`, or for a folder `tracks_VIDEO.txt`."""
    if not location:
        return {}
    path = Source.parse(location).path
    if not several:
        return {f"{kind}:{videos[0].name}": path}
    distinct = len({each.stem.casefold() for each in videos}) == len(videos)
    return {
        f"{kind}:{each.name}": path.with_stem(f"{path.stem}_{each.stem if distinct else each.name}")
        for each in videos
    }
