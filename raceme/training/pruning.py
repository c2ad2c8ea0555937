"""LAMP channel pruning of a network's backbone and neck."""

from dataclasses import dataclass, field

import torch
import torch_pruning
from torch import Tensor, nn

from .footprint import TILE_PX
from .networks.detection import Network

PROBE_PX = 64
# LAMP alone leaves all layers about equally wide. But those at strides 2 and 4 cost the most time,
# and small objects are told apart at stride 8.
FINE_LEVELS_FIRST = {2: 0.1, 4: 0.5, 8: 3.0}


@dataclass(frozen=True)
class Pruning:
    """How far to prune, and what to remove first."""

    speed_up: float = 3.0
    """FLOPs fall by at least this factor, or as far as they can."""
    block: int = 16
    """Channels go this many at a time. Vector kernels are twice as slow on other widths."""
    lamp: bool = True
    """Rank by LAMP score; otherwise by plain L1 magnitude."""
    worth: dict[int, float] = field(default_factory=dict)
    """Stride → a factor on the scores of its layers. Above 1, they keep their channels longer."""


def count_gflops(network: Network) -> float:
    """Return twice the convolutions' multiply-adds on a 640 px tile, in billions."""
    calls = _convolution_strides(network)
    return sum(2e-9 * conv.weight.numel() * (TILE_PX / stride) ** 2 for conv, stride in calls)


def lamp_scores(squared_magnitudes: Tensor) -> Tensor:
    """Divide each channel's value by the sum of itself and all larger ones."""
    ordered, order = squared_magnitudes.sort(descending=True)
    return torch.empty_like(ordered).scatter_(0, order, ordered / ordered.cumsum(0))


def prune(network: Network, pruning: Pruning) -> None:
    """Remove the lowest-scoring channels across the network, in place."""
    network.cpu().eval()
    strides = _convolution_strides(network)
    stride_of = dict(strides)

    def cost() -> float:
        return sum(conv.weight.numel() / stride**2 for conv, stride in strides)

    graph = torch_pruning.DependencyGraph().build_dependency(
        network, example_inputs=torch.zeros(1, 3, PROBE_PX, PROBE_PX), verbose=False
    )
    groups = graph.get_all_groups(network.head.unprunable(), root_module_types=[nn.Conv2d])
    magnitude = torch_pruning.importance.GroupMagnitudeImportance(
        p=2 if pruning.lamp else 1, normalizer=None
    )
    blocks, remaining = [], {}
    for group in groups:
        conv = group[0].dep.target.module
        scores = lamp_scores(magnitude(group)) if pruning.lamp else magnitude(group)
        scores = scores * pruning.worth.get(stride_of[conv], 1.0)
        remaining[conv] = list(range(len(scores)))
        for channels in scores.argsort(descending=True).split(pruning.block)[1:]:
            blocks.append((float(scores[channels].mean()), conv, channels.tolist()))

    goal = cost() / pruning.speed_up
    for _, conv, channels in sorted(blocks, key=lambda block: block[0]):
        if cost() <= goal:
            break
        places = [remaining[conv].index(channel) for channel in channels]
        graph.get_pruning_group(conv, torch_pruning.prune_conv_out_channels, places).prune()
        remaining[conv] = [channel for channel in remaining[conv] if channel not in channels]


def _convolution_strides(network: Network) -> list[tuple[nn.Conv2d, int]]:
    """List every call of a convolution with the stride of its output."""
    calls: list[tuple[nn.Conv2d, int]] = []
    hooks = [
        conv.register_forward_hook(lambda conv, _, y: calls.append((conv, PROBE_PX // y.shape[2])))
        for conv in network.modules()
        if isinstance(conv, nn.Conv2d)
    ]
    with torch.no_grad():
        network.eval()(next(network.parameters()).new_zeros(1, 3, PROBE_PX, PROBE_PX))
    for hook in hooks:
        hook.remove()
    return calls
