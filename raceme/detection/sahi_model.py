"""Raceme's models for SAHI's own tools, such as `get_sliced_prediction`."""

from typing import Any

import numpy as np
from sahi.models.base import DetectionModel
from sahi.prediction import ObjectPrediction

from ..files.source import Location
from .detector import Detector


class RacemeDetectionModel(DetectionModel):
    """Takes RGB images at the model's ground resolution. The defaults are the bundled model's."""

    def __init__(
        self, model_path: Location | None = None, confidence_threshold: float | None = None
    ) -> None:
        detector = Detector(model_path, threads=0)
        super().__init__(
            model=detector,
            confidence_threshold=confidence_threshold or detector.info.confidence,
            category_mapping={str(i): name for i, name in enumerate(detector.info.class_names)},
        )

    def set_model(self, model: Detector, **_: Any) -> None:
        self.model = model

    def set_device(self, device: str | None = None) -> None:
        self.device = "cpu"  # onnxruntime chooses; SAHI's own choice would import torch

    def perform_inference(self, image: np.ndarray) -> None:
        self._original_predictions = self.model.detect(image, self.confidence_threshold)

    def _create_object_prediction_list_from_original_predictions(
        self, shift_amount_list: Any = None, full_shape_list: Any = None
    ) -> None:
        found = self._original_predictions
        shift = np.ravel(shift_amount_list or [0, 0]).tolist()
        full_shape = np.ravel(full_shape_list).tolist() if full_shape_list else None
        rows = zip(found.boxes.clip(0).tolist(), found.scores, found.classes.tolist(), strict=True)
        self._object_prediction_list_per_image = [
            [
                ObjectPrediction(
                    bbox=box,
                    score=float(score),
                    category_id=index,
                    category_name=self.model.info.class_names[index],
                    shift_amount=shift,
                    full_shape=full_shape,
                )
                for box, score, index in rows
            ]
        ]
