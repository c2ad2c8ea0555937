"""The output layouts of YOLO exports, each decoded into candidate boxes."""

from collections.abc import Callable

import numpy as np

from ..errors import RacemeError
from ..i18n import tr
from .detections import Detections

Decoder = Callable[[np.ndarray, float], Detections]
_MAX_FINAL_BOXES = 1000
_LARGEST_CELL_OFFSET = 16  # boxes in pixels reach beyond this somewhere in an image
_LARGEST_SHARE = 2  # of the image's side, in a box that is not in pixels


def recognise(output: np.ndarray, class_count: int | None) -> tuple[Decoder, int | None]:
    """Return the decoder for a sample of a model's output, and the number of classes if known."""
    if output.ndim == 3 and output.shape[0] == 1:
        rows, columns = output.shape[1:]
        if columns == 6 and rows <= _MAX_FINAL_BOXES and _are_integers(output[0, :, 5]):
            return _decode_final, class_count
        if 4 < rows < columns and class_count in (None, rows - 4) and _are_scores(output[0, 4:]):
            _require_centres_in_pixels(output[0, :4].T)
            return _decode_columns, rows - 4
        if 4 < columns < rows and _are_scores(output[0, :, 4:]):
            _require_centres_in_pixels(output[0, :, :4])
            if class_count == columns - 4 or not (class_count or _has_objectness(output[0])):
                return _decode_rows, columns - 4
            if class_count in (None, columns - 5):
                return _decode_rows_with_objectness, columns - 5
    message = tr(
        "its output has the shape {shape}, which is not a YOLO detector's: "
        "(1, 4+classes, N), (1, N, 5+classes) or (1, N, 6)"
    )
    raise ValueError(message.format(shape=output.shape))


def _require_centres_in_pixels(boxes: np.ndarray) -> None:
    """Judge the candidates of a whole image, which a model spreads all over it."""
    boxes = np.unique(boxes, axis=0)
    is_relative = 0 < np.abs(boxes).max() < _LARGEST_CELL_OFFSET
    are_corners = len(boxes) > _MAX_FINAL_BOXES / 10 and (boxes[:, 2:] > boxes[:, :2]).mean() > 0.9
    if is_relative or are_corners:
        raise ValueError(tr("its boxes are not a centre and a size in pixels"))


def _has_objectness(rows: np.ndarray) -> bool:
    """With it, class scores say only which class, and stay high where there is nothing."""
    rows = rows[rows.any(axis=1)]
    if rows.shape[1] == 5 or not len(rows):
        return rows.shape[1] > 5
    return bool(np.median(rows[:, 5:].sum(axis=1)) > 0.3)


def _are_integers(values: np.ndarray) -> bool:
    return bool((values == values.round()).all())


def _are_scores(values: np.ndarray) -> bool:
    return bool(((values > -1e-3) & (values < 1 + 1e-3)).all())


def _decode_columns(output: np.ndarray, confidence: float) -> Detections:
    """YOLOv8 and Raceme: centre, size and class scores, a column for each anchor."""
    kept = output[:, output[4:].max(axis=0) >= confidence].T.astype(np.float32)
    centres, halves = kept[:, :2], kept[:, 2:4] / 2
    boxes = np.hstack([centres - halves, centres + halves])
    return Detections(boxes, kept[:, 4:].max(axis=1), kept[:, 4:].argmax(axis=1))


def _decode_rows(output: np.ndarray, confidence: float) -> Detections:
    return _decode_columns(output.T, confidence)


def _decode_rows_with_objectness(output: np.ndarray, confidence: float) -> Detections:
    """YOLOv5 and YOLOv7."""
    return _decode_rows(np.hstack([output[:, :4], output[:, 5:] * output[:, 4:5]]), confidence)


def _decode_final(output: np.ndarray, confidence: float) -> Detections:
    """Exports that end in their own NMS: corners, score and class, for a fixed number of boxes."""
    kept = output[output[:, 4] >= confidence].astype(np.float32)
    are_corners = (kept[:, 2:4] >= kept[:, :2]).all() and (kept[:, 2:4] > _LARGEST_SHARE).any()
    if len(kept) and not (are_corners and _are_scores(kept[:, 4]) and _are_integers(kept[:, 5])):
        message = tr(
            "The model's rows are not two corners in pixels, a score and a class, as YOLO's are. "
            "RT-DETR and other families cannot be used."
        )
        raise RacemeError(message)
    if len(kept) == len(output):
        message = tr(
            "The model returns at most {limit} boxes for a tile, and a tile holds more. "
            "Export it without NMS or with a higher max_det, or lower the tile size."
        )
        raise RacemeError(message, limit=len(output))
    return Detections(kept[:, :4], kept[:, 4], kept[:, 5].astype(np.intp))
