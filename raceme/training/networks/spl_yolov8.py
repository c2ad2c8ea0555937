"""SPL-YOLOv8, and the YOLOv8n that it grew from."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import torch
from torch import Tensor, nn

from .blocks import SPPF, Bottleneck, C2f, Conv
from .detection import PRIOR_LOGIT, Head, Neck, Network, PlainHead, output_layer

NECK_WIDTHS = (64, 128, 256)
STAR_WIDTHS = (32, 16, 32, 64, 128)
STAR_LEVELS = (*STAR_WIDTHS[2:4], NECK_WIDTHS[-1])  # the widths that the neck receives
STAR_DEPTHS = (1, 1, 3, 1)
STAR_EXPANSION = 3
HEAD_WIDTH = 64
PARTIAL_WIDTH = 16


class StarBlock(nn.Module):
    """`x + DW(g(ReLU6(f1(y)) * f2(y)))` with `y = BN(DW(x))`."""

    def __init__(self, width: int, kernel: int = 7) -> None:
        super().__init__()
        hidden = STAR_EXPANSION * width
        self.dw1 = Conv(width, width, kernel, groups=width, activation=nn.Identity)
        self.f1 = nn.Sequential(nn.Conv2d(width, hidden, 1), nn.ReLU6())
        self.f2 = nn.Conv2d(width, hidden, 1)
        self.g = Conv(hidden, width, activation=nn.Identity)
        self.dw2 = nn.Conv2d(width, width, kernel, padding=kernel // 2, groups=width)

    def forward(self, x: Tensor) -> Tensor:
        y = self.dw1(x)
        return x + self.dw2(self.g(self.f1(y) * self.f2(y)))


class PGCDHead(Head):
    """A light head whose two partial convolutions and output layers serve every level.

    Departures from the paper. Its GroupNorm makes a count depend on the rest of the tile, so each
    level has its own batch normalisation, which is fixed at inference. Boxes are regressed
    directly, because decoding 16-bin distributions takes longer than the rest of the head.
    """

    bins = 1

    def __init__(self, widths: Sequence[int], classes: int, width: int = HEAD_WIDTH) -> None:
        super().__init__()
        part = PARTIAL_WIDTH
        self.convolved = nn.ModuleList(Conv(inputs, part) for inputs in widths)
        self.bypassed = nn.ModuleList(Conv(inputs, width - part) for inputs in widths)
        self.shared = nn.ModuleList(nn.Conv2d(part, part, 3, 1, 1, bias=False) for _ in range(2))
        self.norms = nn.ModuleList(nn.BatchNorm2d(part, eps=1e-3) for _ in range(2 * len(widths)))
        self.boxes = output_layer(width, 4, 0.4)
        self.classes = output_layer(width, classes, PRIOR_LOGIT)
        self.scales = nn.Parameter(torch.ones(len(widths)))

    def classifiers(self) -> list[nn.Conv2d]:
        return [self.classes]

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        return [self._boxes(level, self._mix(level, x)) for level, x in enumerate(features)]

    def _mix(self, level: int, x: Tensor) -> Tensor:
        part = self.convolved[level](x)
        for step, conv in enumerate(self.shared):
            part = self.norms[2 * level + step](conv(part)).relu()
        return torch.cat([part, self.bypassed[level](x)], 1)

    def _boxes(self, level: int, mixed: Tensor) -> Tensor:
        return torch.cat([self.boxes(mixed) * self.scales[level], self.classes(mixed)], 1)


def starnet() -> list[nn.Module]:
    stages = [
        nn.Sequential(
            Conv(inputs, width, 3, 2, activation=nn.Identity),
            *(StarBlock(width) for _ in range(depth)),
        )
        for (inputs, width), depth in zip(pairwise(STAR_WIDTHS), STAR_DEPTHS, strict=True)
    ]
    stages[-1].append(SPPF(STAR_WIDTHS[-1], NECK_WIDTHS[-1]))
    return [Conv(3, STAR_WIDTHS[0], 3, 2, activation=nn.ReLU6), *stages]


def _darknet() -> list[nn.Module]:
    residual = partial(Bottleneck, shortcut=True)
    stages = [
        nn.Sequential(Conv(width // 2, width, 3, 2), C2f(width, width, depth, residual))
        for width, depth in [(32, 1), (64, 2), (128, 2), (256, 1)]
    ]
    stages[-1].append(SPPF(256, 256))
    return [Conv(3, 16, 3, 2), *stages]


def yolov8n(classes: int) -> Network:
    return Network(_darknet(), Neck(NECK_WIDTHS, NECK_WIDTHS), PlainHead(NECK_WIDTHS, classes))


def spl_yolov8(classes: int, local: bool = False) -> Network:
    neck = Neck(STAR_LEVELS, NECK_WIDTHS, partial(C2f, block=StarBlock), local=local)
    return Network(starnet(), neck, PGCDHead(NECK_WIDTHS, classes))
