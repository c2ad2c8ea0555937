"""The SPL-YOLOv8 paper's ablation on six RFRB plots: python benchmarks/ablation.py REFERENCE

Each network trains on four plots and is scored on the other two. A pruned one starts from the
trained SPL-YOLOv8 and is fine-tuned for half as many steps again. Channels go in fours, with no
preference for any level, so that only the ranking differs between LAMP and L1.
"""

import argparse
import copy
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch
from accuracy import FOLDS, rfrb_plots

from raceme.detection.detector import Detector
from raceme.training.augmentation import Augmentation, Slices
from raceme.training.evaluate import score_image
from raceme.training.fitting import Schedule, fit
from raceme.training.footprint import measure_footprint
from raceme.training.metrics import summarise, unbiased_threshold
from raceme.training.networks import ARCHITECTURES
from raceme.training.networks.blocks import Bottleneck, C2f
from raceme.training.networks.detection import Neck, Network, PlainHead
from raceme.training.networks.spl_yolov8 import NECK_WIDTHS, STAR_LEVELS, StarBlock, starnet
from raceme.training.onnx_file import to_onnx
from raceme.training.pruning import Pruning, prune


def on_starnet(block: type[torch.nn.Module], classes: int) -> Network:
    neck = Neck(STAR_LEVELS, NECK_WIDTHS, partial(C2f, block=block))
    return Network(starnet(), neck, PlainHead(NECK_WIDTHS, classes))


NETWORKS: dict[str, Callable[[int], Network]] = {
    "YOLOv8n": ARCHITECTURES["yolov8n"],
    "+ StarNet": partial(on_starnet, Bottleneck),
    "+ C2f-Star": partial(on_starnet, StarBlock),
    "+ PGCD (SPL-YOLOv8)": ARCHITECTURES["spl-yolov8"],
}
SPEED_UPS = (1.5, 2, 2.5, 3)
# These networks see far. Trained on much smaller slices than this, they fail on whole plots.
SLICES = Augmentation(slice_px=256, batch=3)
LEARNING_RATE = 0.003  # wide star blocks do not settle at the rate that suits pruned ones
HEADER = "| Network | Parameters | GFLOPs | MB | ms per tile | AP50 | AP50-95 | Count error |"
ROW = (
    "| {name} | {parameters:,} | {gflops:.2f} | {megabytes:.2f} | {ms_per_tile:.0f} "
    "| {ap50:.3f} | {ap50_95:.3f} | {count_error:.1%} |"
)


def ablate(reference: Path, steps: int, fold: int) -> None:
    plots = rfrb_plots(reference)
    unseen = [plots.pop(name) for name in FOLDS[fold]]
    training = list(plots.values())

    def train_and_print(name: str, network: Network, steps: int) -> Network:
        schedule = Schedule(steps, LEARNING_RATE, consistency_weight=0)
        network = fit(network, Slices(training, SLICES), schedule)
        detector = Detector(to_onnx(network, {}))
        threshold = unbiased_threshold([score_image(detector, plot) for plot in training])
        figures = summarise([score_image(detector, plot) for plot in unseen], threshold)
        print(ROW.format(name=name, **figures, **measure_footprint(detector)), flush=True)
        return network

    print(HEADER, "|---" * 8 + "|", sep="\n")
    for name, architecture in NETWORKS.items():
        torch.manual_seed(0)
        full = train_and_print(name, architecture(1), steps)
    train_and_print("Not pruned, fine-tuned alike", copy.deepcopy(full), steps // 2)
    for speed_up in SPEED_UPS:
        for ranking in ("LAMP", "L1"):
            network = copy.deepcopy(full)
            prune(network, Pruning(speed_up, block=4, lamp=ranking == "LAMP"))
            train_and_print(f"{ranking} {speed_up}×", network, steps // 2)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path)
    parser.add_argument("--steps", type=int, default=400)
    parser.add_argument("--fold", type=int, default=0, choices=range(len(FOLDS)))
    ablate(**vars(parser.parse_args()))
