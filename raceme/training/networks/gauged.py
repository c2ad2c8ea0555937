"""SPL-YOLOv8 for mosaics: it works on halved images, and gives `detection.gauges` too."""

from functools import partial
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from .blocks import C2f, Conv
from .detection import PRIOR_LOGIT, Network, output_layer
from .spl_yolov8 import NECK_WIDTHS, PGCDHead, StarBlock

GAUGED_WIDTHS = (32, 32, 96)  # at strides 2 to 8
GAUGED_HEAD_WIDTH = 32
GAUGE_PRIORS = (PRIOR_LOGIT, PRIOR_LOGIT - 2, -2.5, 0.0)
GAUGE_COUNT = len(GAUGE_PRIORS)
CONTRAST_CELLS = 7  # of 8 px, across the window of `LocalContrast`
FLAT_VARIANCE = 3e-4  # keeps it from raising noise to full contrast
BLOCK_PX = 16


class GaugedHead(PGCDHead):
    """PGCD on one level, with the gauges as a third output.

    One cell cannot tell a faint object from a poor camera. So the gauges also hear from the
    features' means over the surroundings, as logarithms, in which ratios are linear.
    """

    gauged = True

    def __init__(self, inputs: int, classes: int) -> None:
        width = GAUGED_HEAD_WIDTH
        super().__init__([inputs], classes, width)
        self.gauges = output_layer(width, GAUGE_COUNT, 0.0)
        self.gauges.bias = nn.Parameter(torch.tensor(GAUGE_PRIORS))
        self.surroundings = nn.Sequential(
            Conv(width, 2 * width), Conv(2 * width, width), output_layer(width, GAUGE_COUNT, 0.0)
        )

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        mixed = self._mix(0, features[0])
        heard = functional.interpolate(
            self.surroundings(log_means([mixed], [4], 5)), scale_factor=4.0
        )
        return [self._boxes(0, mixed), self.gauges(mixed) + heard]


class TopDown(nn.Module):
    """A neck that joins two levels into the finer one."""

    def __init__(self, fuse: nn.Module) -> None:
        super().__init__()
        self.fuse = fuse

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        fine, coarse = features
        return [self.fuse(torch.cat([functional.interpolate(coarse, scale_factor=2.0), fine], 1))]


class LocalContrast(nn.Module):
    """Local contrast normalisation: it takes haze, exposure and a colour cast out of the input.

    Each band loses its local mean, and gets a gain that is learned from the local means and
    spreads. Black pixels are holes, and stay out of both.
    """

    def __init__(self) -> None:
        super().__init__()
        self.balance = output_layer(6, 6, 0.0)

    def forward(self, images: Tensor) -> Tensor:
        halved = functional.avg_pool2d(images, 2)
        seen = (halved[:, 1:2] * 1e3).clamp(max=1)
        cells = functional.avg_pool2d(torch.cat([halved, halved * halved, seen], 1), 4)
        sums = functional.avg_pool2d(cells, CONTRAST_CELLS, 1, CONTRAST_CELLS // 2)
        mean, square = (sums[:, :6] / (sums[:, 6:] + 1e-4)).split(3, 1)
        spread = 0.5 * ((square - mean * mean).relu() + FLAT_VARIANCE).log()
        learned = self.balance(torch.cat([(mean + 0.02).log() + 1, spread + 2], 1))
        gain = 0.3 * (learned[:, :3] - spread.mean(1, keepdim=True)).clamp(max=5).exp()
        offset = 0.5 * mean + learned[:, 3:] - mean * gain
        gain, offset = (functional.interpolate(x, scale_factor=8.0) for x in (gain, offset))
        return images * gain + offset


def log_means(maps: list[Tensor], strides: list[int], window: int) -> Tensor:
    """Average maps that are never negative over a window of blocks, around each block."""
    blocks = [
        functional.avg_pool2d(x, BLOCK_PX // stride)
        for x, stride in zip(maps, strides, strict=True)
    ]
    means = functional.avg_pool2d(
        torch.cat(blocks, 1), window, 1, window // 2, count_include_pad=False
    )
    return (means + 0.03).log()


def spl_yolov8_gauged(classes: int) -> Network:
    """For halved images, whose strides 4 and 8 cover the ground that P3 and P4 did."""
    star = partial(StarBlock, kernel=3)
    stages = [
        nn.Sequential(Conv(inputs, width, 3, 2, activation=nn.Identity), star(width))
        for inputs, width in pairwise(GAUGED_WIDTHS)
    ]
    stem = nn.Sequential(LocalContrast(), Conv(3, GAUGED_WIDTHS[0], 3, 2))
    neck = TopDown(C2f(sum(GAUGED_WIDTHS[1:]), NECK_WIDTHS[0], block=star))
    return Network([stem, *stages], neck, GaugedHead(NECK_WIDTHS[0], classes), 2, reduction=2)
