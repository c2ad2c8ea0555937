"""The networks that can be trained, by the name that a model's metadata records."""

from collections.abc import Callable
from functools import partial

from . import gauged, ghp2_yolo, spl_yolov8
from .detection import Network

ARCHITECTURES: dict[str, Callable[[int], Network]] = {
    "spl-yolov8": spl_yolov8.spl_yolov8,
    "spl-yolov8-local": partial(spl_yolov8.spl_yolov8, local=True),
    "spl-yolov8-gauged": gauged.spl_yolov8_gauged,
    **ghp2_yolo.ARCHITECTURES,
    "yolov8n": spl_yolov8.yolov8n,
}
"""Name → a function from the number of classes to an untrained network."""
