"""The 1:1 chart, with the error by threshold beside it."""

from pathlib import Path

import pandas as pd
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import get_font_names

from ..catalog import fields
from ..i18n import tr
from .agreement import ThresholdSweep

_GREEN, _GREY, _ORANGE = "#2f6b3c", "#8a8f87", "#c4620a"
_NAMED_PLOTS = 3
# matplotlib's own font has no Chinese. These come with Windows, macOS and Linux desktops.
_CHINESE_FONTS = (
    *("Microsoft YaHei", "Hiragino Sans GB", "Arial Unicode MS"),
    *("Noto Sans CJK SC", "Noto Sans CJK JP", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei"),
)
_FONTS = ["DejaVu Sans", *(name for name in _CHINESE_FONTS if name in get_font_names())]


@rc_context({"font.family": _FONTS})
def draw(path: Path, comparison: pd.DataFrame, summary: str, sweep: ThresholdSweep | None) -> None:
    panels = 2 if sweep else 1
    figure = Figure(figsize=(5.2 * panels, 5.2), layout="constrained")
    axes = figure.subplots(1, panels, squeeze=False)[0]
    _one_to_one(axes[0], comparison)
    axes[0].set_title(summary, fontsize=10)
    if sweep:
        _errors(axes[1], sweep)
    for each in axes:
        each.spines[["top", "right"]].set_visible(False)
        each.set_box_aspect(1)
    figure.savefig(path, dpi=150)


def _one_to_one(axes: Axes, comparison: pd.DataFrame) -> None:
    hand, counted, errors = (
        comparison[name] for name in ("hand_count", fields.MODEL_COUNT, "error")
    )
    top = max(1, 1.08 * hand.max(), 1.08 * counted.max())
    axes.axline((0, 0), slope=1, color=_GREY, linewidth=1, linestyle="--", label="1:1")
    axes.scatter(hand, counted, color=_GREEN, alpha=0.75, clip_on=False)
    for row in errors[errors != 0].abs().nlargest(_NAMED_PLOTS).index:
        offset, side = ((-5, 5), "right") if errors[row] > 0 else ((5, -10), "left")
        name, place = comparison[fields.PLOT_ID][row], (hand[row], counted[row])
        axes.annotate(
            name, place, offset, textcoords="offset points", ha=side, fontsize=8, parse_math=False
        )
    axes.set(xlim=(0, top), ylim=(0, top), xlabel=tr("Hand count"), ylabel=tr("Model's count"))
    axes.legend(frameon=False, loc="lower right")


def _errors(axes: Axes, sweep: ThresholdSweep) -> None:
    threshold, mae = sweep.best(sweep.mae), sweep.mae.min()
    axes.plot(sweep.thresholds, sweep.mae, color=_GREEN)
    axes.scatter([threshold], [mae], color=_ORANGE, zorder=3, clip_on=False)
    title = tr("Best threshold {threshold:g}: MAE {mae:.1f}").format(threshold=threshold, mae=mae)
    axes.set_title(title, fontsize=10)
    axes.set(xlim=(0, 1), xlabel=tr("Score threshold"), ylabel=tr("Mean absolute error"))
    axes.set_ylim(bottom=0)
