"""Score the tracker with TrackEval: python benchmarks/video_tracking.py DATA/tracking

Each sequence has frames, true tracks and detections in the MOTChallenge layout. The peers come
from Roboflow's `trackers`, with their defaults, on the same detections.
"""

import argparse
import configparser
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import supervision
import trackers
from trackeval import datasets, metrics

from raceme.detection.detections import Detections
from raceme.video import appearance
from raceme.video.counter import TrackCounter, View
from raceme.video.motion import thumbnail
from raceme.video.strongsort import Tracking
from raceme.video.tracks import Sightings, write_mot

CONFIDENCE = 0.8


def frame_rate(sequence: Path) -> float:
    info = configparser.ConfigParser()
    info.read(sequence / "seqinfo.ini")
    return info.getfloat("Sequence", "frameRate")


def frames(sequence: Path) -> Iterator[tuple[int, np.ndarray, Detections]]:
    rows = np.loadtxt(sequence / "det/det.txt", delimiter=",")
    for number, path in enumerate(sorted((sequence / "img1").iterdir()), 1):
        mine = rows[rows[:, 0] == number]
        boxes = np.hstack([mine[:, 2:4], mine[:, 2:4] + mine[:, 4:6]])
        rgb = np.asarray(cv2.imread(str(path), cv2.IMREAD_COLOR_RGB))
        yield number, rgb, Detections(boxes, mine[:, 6], np.zeros(len(mine), int))


def track_with_raceme(tracking: Tracking, sequence: Path, output: Path) -> None:
    counter, rate = TrackCounter(1, CONFIDENCE, tracking), frame_rate(sequence)
    with tempfile.TemporaryFile() as spool:
        sightings = Sightings(spool, rate)
        for number, rgb, found in frames(sequence):
            side_px = float(np.median(np.sqrt(found.sizes.prod(axis=1)))) if len(found) else 1
            smoothed = appearance.smooth(rgb, side_px)
            size_px = rgb.shape[1], rgb.shape[0]
            view = View((number - 1) / rate, size_px, thumbnail(rgb, size_px), smoothed, found)
            sightings.add(number, counter.add(view))
        write_mot(output, sightings.settled(counter.scene.counted()))


def track_with_peer(name: str, sequence: Path, output: Path) -> None:
    tracker, rows = getattr(trackers, name)(frame_rate=frame_rate(sequence)), []
    for number, rgb, found in frames(sequence):
        given = supervision.Detections(found.boxes, confidence=found.scores, class_id=found.classes)
        picture = {"frame": rgb[..., ::-1].copy()} if name == "BoTSORTTracker" else {}
        tracked = tracker.update(given, **picture)
        for box, track in zip(tracked.xyxy, tracked.tracker_id, strict=True):
            if track >= 0:
                rows.append([number, track + 1, *box[:2], *(box[2:] - box[:2]), 1, -1, -1, -1])
    np.savetxt(output, rows, "%g", ",")


def score(sequence: Path, track: Callable[[Path, Path], None]) -> tuple[float, float, float]:
    """Return MOTA, IDF1 and HOTA in per cent."""
    quiet = {"PRINT_CONFIG": False}
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "tracker/data", f"{sequence.name}.txt")
        output.parent.mkdir(parents=True)
        track(sequence, output)
        dataset = datasets.MotChallenge2DBox(
            quiet
            | {"GT_FOLDER": str(sequence.parent), "TRACKERS_FOLDER": folder, "BENCHMARK": "MOT15"}
            | {"SKIP_SPLIT_FOL": True, "SEQ_INFO": {sequence.name: None}}
        )
        raw = dataset.get_raw_seq_data("tracker", sequence.name)
    data = dataset.get_preprocessed_seq_data(raw, "pedestrian")
    return (
        100 * metrics.CLEAR(dict(quiet)).eval_sequence(data)["MOTA"],
        100 * metrics.Identity(dict(quiet)).eval_sequence(data)["IDF1"],
        100 * metrics.HOTA().eval_sequence(data)["HOTA"].mean(),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    tracking = Tracking()
    contenders = {
        "Raceme": partial(track_with_raceme, tracking),
        "Raceme, motion alone": partial(track_with_raceme, replace(tracking, appearance_weight=0)),
        **{
            name: partial(track_with_peer, f"{name}Tracker")
            for name in ("SORT", "ByteTrack", "OCSORT", "BoTSORT")
        },
    }
    print("| Sequence | Tracker | MOTA | IDF1 | HOTA |\n|---|---|---|---|---|")
    for sequence in sorted(path.parent for path in folder.glob("*/seqinfo.ini")):
        for name, track in contenders.items():
            figures = " | ".join(f"{figure:.1f}" for figure in score(sequence, track))
            print(f"| {sequence.name} | {name} | {figures} |")


if __name__ == "__main__":
    main()
