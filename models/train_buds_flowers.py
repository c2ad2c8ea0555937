"""Train the bud and flower model: python models/train_buds_flowers.py DATA OUTPUT.onnx

DATA holds the folders second-site and rfrb that the model card describes. The scores on the
tiles that are left out are printed at the end.
"""

import argparse
import csv
import json
import logging
import tempfile
from pathlib import Path

import cv2
import numpy as np

from raceme.api import evaluate, train

CLASSES = ("bud", "flower")
TRAINING_TILES = (1, 3, 7, 9, 11, 13, 14, 15, 16, 17, 19, 20)
LEFT_OUT_TILES = (4, 8, 12, 18)
TILE_ZOOM = 0.37  # a head in flower is then about 40 px wide, and one in bud 18
RFRB_PLOTS, RFRB_ZOOM, RFRB_ROWS = ("YT24", "YT36", "YM79"), 1.55, 260
COPIES, PASTED_BUDS = 6, 6  # buds are few, so each copy of a tile gets more pasted in
STEPS, SPEED_UP = 4500, 5

Tile = tuple[np.ndarray, np.ndarray]  # pixels; rows of class, left, top, right, bottom


def read_tile(data: Path, number: int) -> Tile:
    with Path(__file__).with_name("ghp2-yolon-buds-flowers.labels.csv").open() as file:
        rows = [row for row in csv.reader(file) if row[0] == str(number)]
    labels = np.array([[CLASSES.index(name), *map(int, box)] for _, name, *box in rows], int)
    return np.asarray(cv2.imread(str(data / f"second-site/{number}.jpg"))), labels.reshape(-1, 5)


def read_plot_top(data: Path, name: str) -> Tile:
    pixels = np.asarray(cv2.imread(str(data / f"rfrb/images/{name}.png")))
    boxes = np.loadtxt(data / f"rfrb/labels/{name}.txt")[:, 1:] * np.tile(pixels.shape[1::-1], 2)
    centres, halves = np.hsplit(boxes[boxes[:, 1] < RFRB_ROWS] * (1, 1, 0.5, 0.5), 2)
    flowers = np.full(len(centres), CLASSES.index("flower"))
    return pixels[:RFRB_ROWS], np.column_stack([flowers, centres - halves, centres + halves])


def paste_buds(tile: Tile, buds: list[np.ndarray], random: np.random.Generator) -> Tile:
    pixels, labels = tile[0].copy(), tile[1]
    for index in random.integers(len(buds), size=PASTED_BUDS):
        zoom = random.uniform(0.85, 1.35)
        bud = cv2.resize(np.rot90(buds[index], int(random.integers(4))), None, fx=zoom, fy=zoom)
        size = np.array(bud.shape[1::-1])
        near = random.integers(0, pixels.shape[1::-1] - size)
        far = near + size
        if ((labels[:, 1:3] < far) & (labels[:, 3:] > near)).all(axis=1).any():
            continue
        x, y = np.meshgrid(*(np.linspace(-1, 1, side) for side in size))
        opacity = np.clip((1.1 - np.hypot(x, y)) / 0.3, 0, 1)[..., None]
        window = pixels[near[1] : far[1], near[0] : far[0]]
        window[:] = opacity * bud + (1 - opacity) * window
        labels = np.vstack([labels, [CLASSES.index("bud"), *near, *far]])
    return pixels, labels


def write(folder: Path, name: str, tile: Tile, zoom: float) -> None:
    pixels, labels = tile
    folder.mkdir(exist_ok=True)
    (folder / "classes.txt").write_text("\n".join(CLASSES))
    scaled = cv2.resize(pixels, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    cv2.imwrite(str(folder / f"{name}.png"), scaled)
    near, far = np.hsplit(labels[:, 1:] / np.tile(pixels.shape[1::-1], 2), 2)
    rows = np.column_stack([labels[:, 0], (near + far) / 2, far - near])
    np.savetxt(folder / f"{name}.txt", rows, "%.5g")


def gather(data: Path, training: Path, held_out: Path) -> None:
    random = np.random.default_rng(0)
    tiles = {number: read_tile(data, number) for number in TRAINING_TILES}
    buds = [
        pixels[top:bottom, left:right]
        for pixels, labels in tiles.values()
        for kind, left, top, right, bottom in labels
        if CLASSES[kind] == "bud"
    ]
    for number, tile in tiles.items():
        for copy in range(COPIES):
            pasted = paste_buds(tile, buds, random) if copy else tile
            write(training, f"tile-{number}-{copy}", pasted, TILE_ZOOM)
    for name in RFRB_PLOTS:
        write(training, name, read_plot_top(data, name), RFRB_ZOOM)
    for number in LEFT_OUT_TILES:
        write(held_out, f"tile-{number}", read_tile(data, number), TILE_ZOOM)


def train_buds_flowers(data: Path, output: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        training, held_out = Path(scratch, "training"), Path(scratch, "held_out")
        gather(data, training, held_out)
        settings = {"steps": STEPS, "speed_up": SPEED_UP, "validation": 0}
        train(training, output=output, architecture="ghp2-yolon", **settings)
        print(json.dumps(evaluate(held_out, model=output), indent=2))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("output", type=Path)
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    train_buds_flowers(**vars(parser.parse_args()))
