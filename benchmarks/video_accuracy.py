"""Count error on simulated videos: python benchmarks/video_accuracy.py FOLDS

FOLDS holds models named after the RFRB plots that they did not train on, such as YT24_YM79.onnx.
Needs the reference data (RACEME_REFERENCE_DATA). Videos are made once and kept.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd

from raceme.api import count as count_photo
from raceme.api import video
from raceme.video import appearance, recognition

REFERENCE = Path(os.environ.get("RACEME_REFERENCE_DATA", "../shared"))
DATA = Path(__file__).parents[1] / ".dev" / "bench-data" / "video"
# Plot → frame width of the single and the return pass, and of the lanes.
WIDTHS_PX = {
    **{"YM79": (640, 1280), "YT22": (1920, 640), "YT36": (1280, 1920)},
    **{"YM17": (1280, 640), "YT21": (1920, 1280), "YT24": (640, 1920)},  # these set the tracker
}


def simulate(plot: str, width_px: int, path: str = "") -> tuple[Path, int]:
    """Return a video and its true count. `path` is "", "return-pass", "lanes" or "relief=0.15"."""
    folder = DATA / f"{plot}-{width_px}-{path or 'single'}"
    if not (folder / "gt.txt").exists():
        tool = [sys.executable, REFERENCE / "tools/make_video.py", REFERENCE / "data/rfrb"]
        options = ["--width", str(width_px), *([f"--{path}"] if path else [])]
        subprocess.run([*tool, plot, folder, *options], check=True, capture_output=True)  # type: ignore[list-item]
    return folder / "video.mp4", len(np.unique(np.loadtxt(folder / "gt.txt", delimiter=",")[:, 1]))


def count(path: Path, model: Path) -> int:
    with tempfile.TemporaryDirectory() as folder:
        return video(path, model=model, counts=Path(folder, "counts.csv"))["total"]


def measure(plot: str, folds: Path) -> dict[str, int]:
    model, (width_px, lanes_px) = next(folds.glob(f"*{plot}*.onnx")), WIDTHS_PX[plot]
    photo = REFERENCE / f"data/rfrb/images/{plot}.png"
    single, truth = simulate(plot, width_px)
    return {
        "truth": truth,
        "still": count_photo(photo, pixel_size=3.1, model=model).plots["count"][0],
        "single": count(single, model),
        "return": count(simulate(plot, width_px, "return-pass")[0], model),
        "lanes": count(simulate(plot, lanes_px, "lanes")[0], model),
        "relief": count(simulate(plot, width_px, "relief=0.15")[0], model),
    }


@contextmanager
def without_appearance() -> Iterator[None]:
    """Nothing looks like anything, and flowers are recognised by their place alone."""
    with (
        patch.object(appearance, "normalised", np.zeros_like),
        patch.object(recognition, "_SAME_PLACE_SIMILARITY", -1),
    ):
        yield


def without_memory() -> AbstractContextManager[object]:
    """Plain StrongSORT: every track is a flower."""
    return patch.multiple(recognition, _REACH=1e-9, _SAME_PLACE=1e-9)


ABLATIONS = {"appearance": without_appearance, "memory": without_memory}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folds", type=Path)
    parser.add_argument("--without", choices=ABLATIONS)
    folds, without = vars(parser.parse_args()).values()
    with ABLATIONS[without]() if without else nullcontext():
        table = pd.DataFrame({plot: measure(plot, folds) for plot in WIDTHS_PX}).T
    print(table)
    for column in table.columns[2:]:
        error = (table[column] / table["still"] - 1).abs()
        print(f"{column} against the still: mean {error.mean():.1%}, at most {error.max():.1%}")
    change = (table["return"] / table["single"] - 1).abs()
    print(f"return against single: mean {change.mean():.1%}, at most {change.max():.1%}")


if __name__ == "__main__":
    main()
