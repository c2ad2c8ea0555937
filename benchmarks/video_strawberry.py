"""Train and track on real footage: python benchmarks/video_strawberry.py CLIP OUT

Fine-tunes the bundled GhP2-YOLOn to three classes on the first 30 frames, then tracks all 41,
and the same walked there and back.
The clip has no true tracks and most of it is training data, so this gives
annotated videos to look at, and no accuracy.
"""

import argparse
import json
import logging
import re
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from raceme.api import train, video
from raceme.bundled import BUD_MODEL

TRAINING_FRAMES, STEPS, FRAME_RATE = 30, 2500, 10


def yolo_labels(coco: dict[str, Any], image: dict[str, Any]) -> str:
    kinds, lines = [category["id"] for category in coco["categories"]], []
    for label in coco["annotations"]:
        if label["image_id"] == image["id"]:
            corner, size = np.reshape(label["bbox"], (2, 2)) / (image["width"], image["height"])
            numbers = [kinds.index(label["category_id"]), *(corner + size / 2), *size]
            lines.append(" ".join(map(str, numbers)))
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clip", type=Path)
    parser.add_argument("out", type=Path)
    clip, out = vars(parser.parse_args()).values()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    coco = json.loads((clip / "coco.json").read_text())
    images = sorted(coco["images"], key=lambda i: [*map(int, re.findall(r"\d+", i["file_name"]))])
    paths = [clip / "images" / image["file_name"] for image in images]

    model, data = out / "strawberry.onnx", out / "data"
    if not model.exists():
        data.mkdir(parents=True, exist_ok=True)
        (data / "classes.txt").write_text("\n".join(c["name"] for c in coco["categories"]))
        for image, path in zip(images[:TRAINING_FRAMES], paths, strict=False):
            # At half size a training slice holds four times as many of the few fruits.
            half = cv2.resize(np.asarray(cv2.imread(str(path))), None, fx=0.5, fy=0.5)
            cv2.imwrite(str(data / f"{path.stem}.png"), half)
            (data / f"{path.stem}.txt").write_text(yolo_labels(coco, image))
        train(data, output=model, from_=BUD_MODEL, steps=STEPS, validation=0)

    videos, size_px = out / "videos", (images[0]["width"], images[0]["height"])
    videos.mkdir(exist_ok=True)
    for name, order in {"there": paths, "back": paths + paths[-2::-1]}.items():
        codec = cv2.VideoWriter.fourcc(*"mp4v")
        writer = cv2.VideoWriter(str(videos / f"{name}.mp4"), codec, FRAME_RATE, size_px)
        for path in order:
            writer.write(np.asarray(cv2.imread(str(path))))
        writer.release()
    outputs = {"tracks": out / "tracks.txt", "annotated": out / "annotated.mp4"}
    video(videos, model=model, counts=out / "counts.csv", **outputs)


if __name__ == "__main__":
    main()
