"""An ONNX detector on onnxruntime."""

import hashlib
import logging
import threading
from contextlib import AbstractContextManager
from dataclasses import replace

import cv2
import numpy as np
import onnxruntime

from ..bundled import CLUSTER_MODEL
from ..errors import RacemeError, explained
from ..files.record import Record
from ..files.source import Location, Source
from ..i18n import tr
from . import layouts
from .conventions import check_conventions
from .detections import Detections
from .model_info import ModelInfo
from .suppression import suppress

log = logging.getLogger(__name__)

STRIDE_PX = 32
MAX_MODEL_MB = 1000
_CPU = "CPUExecutionProvider"
_ACCELERATORS = [
    f"{name}ExecutionProvider" for name in ("CUDA", "ROCM", "MIGraphX", "Dml", "OpenVINO", "CoreML")
]
_PROBE_PX = 320


class Detector:
    """Finds objects in RGB images. Threads may share one; each call uses `threads` cores.

    `model` is a path, the bytes of an ONNX file, or None for the bundled model.
    """

    def __init__(self, model: Location | bytes | None = None, threads: int = 1) -> None:
        if isinstance(model, bytes):
            self.name, self.data = "model", model
        else:
            path = Source.existing(model or CLUSTER_MODEL).path
            if not path.is_file() or path.stat().st_size > MAX_MODEL_MB * 10**6:
                message = tr("{path} is not an ONNX model file of at most {limit} MB.")
                raise RacemeError(message, path=path, limit=MAX_MODEL_MB)
            self.name, self.data = path.name, path.read_bytes()
        self.sha256 = hashlib.sha256(self.data).hexdigest()
        with self._explained():
            self._open(threads)

    def __reduce__(self) -> "tuple[type[Detector], tuple[bytes]]":
        return Detector, (self.data,)

    def detect(self, rgb: np.ndarray, confidence: float | None = None) -> Detections:
        """Detect in one tile: height × width × 3 or 4 bytes, no larger than `fixed_size_px`."""
        threshold = self.info.confidence if confidence is None else confidence
        output = self._run(rgb)[0]
        if not np.isfinite(output).all():
            message = tr("The model {name} is broken: its output is not a number.")
            raise RacemeError(message, name=self.name)
        return suppress(self._decode(output, threshold), self.info.iou_threshold)

    def noted_in(self, record: Record) -> Record:
        classes = self.info.class_names
        return replace(record, model=self.name, model_sha256=self.sha256, classes=classes)

    def _open(self, threads: int) -> None:
        self._session = _start_session(self.data, threads)
        self.provider = self._session.get_providers()[0]
        # DirectML sessions must not run concurrently, and one device gains little from it.
        self._turns = threading.Semaphore(10**6 if self.provider == _CPU else 1)
        inputs = self._session.get_inputs()
        if len(inputs) != 1 or len(inputs[0].shape) != 4 or inputs[0].shape[1] != 3:
            raise ValueError(tr("it must take one RGB image, shaped (1, 3, height, width)"))
        self._input = inputs[0]
        height, width = self._input.shape[2:]
        fixed = isinstance(width, int) and isinstance(height, int)
        self.fixed_size_px = (width, height) if fixed else None
        self.metadata: dict[str, str] = self._session.get_modelmeta().custom_metadata_map
        info = ModelInfo.from_metadata(self.metadata)
        width, height = self.fixed_size_px or (_PROBE_PX, _PROBE_PX)
        probe = self._run(np.full((height, width, 3), 114, np.uint8))
        self._decode, class_count = layouts.recognise(probe, len(info.class_names) or None)
        if "raceme_format" not in self.metadata:
            check_conventions(self._run_floats, self._decode, (width, height))
        numbered = tuple(str(index) for index in range(class_count or 1))
        self.info = replace(info, class_names=info.class_names or numbered)

    def _run(self, rgb: np.ndarray) -> np.ndarray:
        height, width = rgb.shape[:2]
        size = self.fixed_size_px or [side + -side % STRIDE_PX for side in (width, height)]
        batch = np.empty((1, 3, size[1], size[0]), np.float32)
        batch[:, :, height:], batch[:, :, :, width:] = 0, 0
        for plane, band in zip(batch[0], cv2.split(rgb), strict=False):
            cv2.addWeighted(band, 1 / 255, band, 0, 0, plane[:height, :width], cv2.CV_32F)
        return self._run_batch(batch)

    def _run_floats(self, image: np.ndarray) -> np.ndarray:
        return self._run_batch(np.ascontiguousarray(image.transpose(2, 0, 1)[None], np.float32))

    def _run_batch(self, batch: np.ndarray) -> np.ndarray:
        feed = batch.astype(np.float16) if "float16" in self._input.type else batch
        with self._turns, self._explained():
            return self._session.run(None, {self._input.name: feed})[0]

    def _explained(self) -> AbstractContextManager[None]:
        message = tr("{name} is not a usable ONNX detection model: {error}")
        return explained(message, Exception, name=self.name)  # onnxruntime's share no base class


def _start_session(model: bytes, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    for provider in _ACCELERATORS:
        if provider in onnxruntime.get_available_providers():
            try:
                return onnxruntime.InferenceSession(model, options, providers=[provider, _CPU])
            except Exception as error:
                message = tr("{provider} could not start, so it is not used: {error}")
                log.warning(message.format(provider=provider, error=error))
    return onnxruntime.InferenceSession(model, options, providers=[_CPU])
