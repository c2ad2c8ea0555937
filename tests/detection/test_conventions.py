"""Models of other families are read rightly or refused; none counts a quiet zero."""

import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper
from onnx.helper import make_node as node
from rendering import render_plot

from raceme.detection.detector import Detector
from raceme.errors import RacemeError

ROWS = [node("Transpose", ["raw"], ["rows"], perm=[0, 2, 1])]
BEST = [
    *ROWS,
    node("Gather", ["raw", "four"], ["scores"], axis=1),
    node("TopK", ["scores", "most"], ["best", "order"]),
    node("Gather", ["order", "zero"], ["which"]),
    node("Gather", ["rows", "which"], ["top"], axis=1),
]
CORNERS = np.eye(5, dtype=np.float32)
CORNERS[[0, 1, 2, 3, 2, 3], [2, 3, 0, 1, 2, 3]] = [1, 1, -0.5, -0.5, 0.5, 0.5]
CONSTANTS = {
    "zero": 0,
    "four": 4,
    "most": [900],
    "reversed": [2, 1, 0],
    "swapped": [1, 0, 3, 2, 4],
    "full": np.float32(255),
    "sides": np.float32([640, 640, 640, 640, 1]),
    "corners": CORNERS,
    "class": [0, 0, 0, 0, 0, 1],
}
SHARES = node("Div", ["top", "sides"], ["shares"])
# What a family does before the network, and after it.
FAMILIES = {
    "bytes": ([node("Div", ["given", "full"], ["images"])], ROWS),
    "blue first": ([node("Gather", ["given", "reversed"], ["images"], axis=1)], ROWS),
    "shares of the side": ([], [*ROWS, node("Div", ["rows", "sides"], ["out"])]),
    "corners": ([], [*ROWS, node("MatMul", ["rows", "corners"], ["out"])]),
    "y first": ([], [*ROWS, node("Gather", ["rows", "swapped"], ["out"], axis=2)]),
    "RT-DETR": ([], [*BEST, SHARES, node("Pad", ["shares", "class"], ["out"])]),
    "final centres": ([], [*BEST, node("Pad", ["top", "class"], ["out"])]),
}


@pytest.fixture(params=["own", "peer"])
def network(request):
    if request.param == "peer":
        return request.getfixturevalue("reference") / "peer/yolov8n.onnx"
    return request.config.rootpath / "release/stored/0.1.0/trained.onnx"


def wrapped(path, before, after):
    """Return the model without its metadata, between these steps."""
    model = onnx.load(path)
    graph = model.graph
    for step in graph.node:
        step.output[:] = ["raw" if name == "output0" else name for name in step.output]
    steps = [*before, *graph.node, *after]
    graph.ClearField("node")
    graph.node.extend(steps)
    graph.initializer.extend(
        numpy_helper.from_array(np.asarray(v), k) for k, v in CONSTANTS.items()
    )
    graph.input[0].name = "given" if before else "images"
    graph.ClearField("output")
    graph.output.append(helper.make_empty_tensor_value_info(after[-1].output[0]))
    model.ClearField("metadata_props")
    return model.SerializeToString()


@pytest.fixture(scope="module")
def photo():
    return render_plot(1.9, 1.9, 40, np.random.default_rng(0))[0]


@pytest.mark.parametrize("family", FAMILIES)
def test_other_conventions_are_refused(network, photo, family):
    with pytest.raises(RacemeError, match=r"it expects|its boxes|not two corners"):
        Detector(wrapped(network, *FAMILIES[family])).detect(photo)


def test_the_usual_conventions_pass_without_metadata(network, photo):
    assert len(Detector(wrapped(network, [], ROWS)).detect(photo)) == pytest.approx(40, abs=3)


def test_two_unnamed_classes_in_rows_are_not_taken_for_objectness(network, photo):
    after = [*ROWS, node("Pad", ["rows", "class"], ["out"])]
    detector = Detector(wrapped(network, [], after))
    assert len(detector.info.class_names) == 2
    assert len(detector.detect(photo)) == pytest.approx(40, abs=3)
