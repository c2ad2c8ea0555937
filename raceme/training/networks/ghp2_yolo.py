"""GhP2-YOLO: YOLOv8 with a stride-4 output for buds, and Ghost modules to pay for it."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import torch
from torch import Tensor, nn

from .blocks import SPPF, C2f, Conv
from .detection import Neck, Network, PlainHead


@dataclass(frozen=True)
class ModelScale:
    widths: tuple[int, ...]  # at strides 2 to 32
    depth: int


SIZES = {
    "n": ModelScale((16, 32, 64, 128, 256), 1),
    "s": ModelScale((32, 64, 128, 256, 512), 1),
    "m": ModelScale((48, 96, 192, 384, 576), 2),
}
_STAGE_DEPTHS = (1, 2, 2, 1)


class GhostConv(nn.Module):
    """Half the channels come from a convolution, and their "ghosts" from a depthwise filter."""

    def __init__(self, inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> None:
        super().__init__()
        half = outputs // 2
        self.primary = Conv(inputs, half, kernel, stride)
        self.cheap = Conv(half, half, 5, groups=half)

    def forward(self, x: Tensor) -> Tensor:
        y = self.primary(x)
        return torch.cat([y, self.cheap(y)], 1)


class GhostBottleneck(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.convs = nn.Sequential(GhostConv(width, width // 2), GhostConv(width // 2, width))

    def forward(self, x: Tensor) -> Tensor:
        return x + self.convs(x)


class C3Ghost(nn.Module):
    """Half the channels pass a chain of Ghost bottlenecks, and half go round it."""

    def __init__(self, inputs: int, outputs: int, depth: int) -> None:
        super().__init__()
        half = outputs // 2
        self.bypass = Conv(inputs, half)
        self.chain = nn.Sequential(
            Conv(inputs, half), *(GhostBottleneck(half) for _ in range(depth))
        )
        self.join = Conv(2 * half, outputs)

    def forward(self, x: Tensor) -> Tensor:
        return self.join(torch.cat([self.bypass(x), self.chain(x)], 1))


def ghp2_yolo(size: ModelScale, classes: int) -> Network:
    """Ghost modules replace the backbone's blocks and every strided convolution but the stem.

    Of the ways to place them, this is the one that fits the published parameter counts.
    """
    stages = [
        nn.Sequential(GhostConv(inputs, width, 3, 2), C3Ghost(width, width, depth * size.depth))
        for (inputs, width), depth in zip(pairwise(size.widths), _STAGE_DEPTHS, strict=True)
    ]
    stem, *levels = size.widths
    stages[-1].append(SPPF(levels[-1], levels[-1]))
    neck = Neck(levels, levels, partial(C2f, depth=size.depth), GhostConv)
    return Network([Conv(3, stem, 3, 2), *stages], neck, PlainHead(levels, classes), len(levels))


ARCHITECTURES = {f"ghp2-yolo{name}": partial(ghp2_yolo, size) for name, size in SIZES.items()}
