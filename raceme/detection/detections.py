"""Boxes as arrays. Coordinates are pixels, with (0, 0) the top left corner of the image."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np


@dataclass(frozen=True)
class Detections:
    boxes: np.ndarray = field(default_factory=lambda: np.empty((0, 4), np.float32))  # x1 y1 x2 y2
    scores: np.ndarray = field(default_factory=lambda: np.empty(0, np.float32))
    classes: np.ndarray = field(default_factory=lambda: np.empty(0, np.intp))

    @classmethod
    def concatenate(cls, parts: "Iterable[Detections]") -> "Detections":
        arrays = ((part.boxes, part.scores, part.classes) for part in [cls(), *parts])
        return cls(*map(np.concatenate, zip(*arrays, strict=True)))

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, selection: np.ndarray | slice) -> "Detections":
        return Detections(self.boxes[selection], self.scores[selection], self.classes[selection])

    @property
    def centres(self) -> np.ndarray:
        return (self.boxes[:, :2] + self.boxes[:, 2:]) / 2

    @property
    def sizes(self) -> np.ndarray:
        return self.boxes[:, 2:] - self.boxes[:, :2]

    def shifted(self, x: float, y: float) -> "Detections":
        return replace(self, boxes=self.boxes + np.array([x, y, x, y], float))
