"""What an ONNX detector costs: parameters, FLOPs, bytes and time. It needs no torch."""

import time

import numpy as np
import onnx
import onnxruntime

from ..detection.detector import Detector

TILE_PX = 640
_TIMED_RUNS = 7


def measure_footprint(detector: Detector) -> dict[str, float]:
    """Measure on a 640 px tile, or on the only size that the model takes."""
    width, height = detector.fixed_size_px or (TILE_PX, TILE_PX)
    model = onnx.load_from_string(detector.data)
    tensors = [tensor for tensor in model.graph.initializer if ".running_" not in tensor.name]

    factor = detector.info.reduction  # the tile is the network's
    tile = np.zeros((height * factor, width * factor, 3), np.uint8)
    seconds = []
    for _ in range(_TIMED_RUNS):
        started = time.perf_counter()
        detector.detect(tile)
        seconds.append(time.perf_counter() - started)
    return {
        "parameters": sum(int(np.prod(tensor.dims)) for tensor in tensors),
        "gflops": _convolution_flops(model, width, height) / 1e9,
        "megabytes": len(detector.data) / 1e6,
        "ms_per_tile": 1000 * min(seconds),
    }


def _convolution_flops(model: onnx.ModelProto, width: int, height: int) -> int:
    """Run the graph to learn the shapes, which inference cannot always tell."""
    convolutions = [node for node in model.graph.node if node.op_type == "Conv"]
    values = [value for node in convolutions for value in (node.input[1], node.output[0])]
    names = [f"shape of {index}" for index in range(len(values))]
    for value, name in zip(values, names, strict=True):
        model.graph.node.append(onnx.helper.make_node("Shape", [value], [name]))
        model.graph.output.add().name = name
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    feed = session.get_inputs()[0]
    tile = np.zeros((1, 3, height, width), np.float16 if "float16" in feed.type else np.float32)
    shapes = session.run(names, {feed.name: tile})
    pairs = zip(shapes[::2], shapes[1::2], strict=True)
    return sum(2 * int(kernel.prod() * output[2:].prod()) for kernel, output in pairs)
