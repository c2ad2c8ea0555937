"""The chart's letters."""

import os
import subprocess
import sys

from fontTools.ttLib import TTFont
from matplotlib import font_manager

_WITH_FONT = """
import sys, matplotlib.font_manager
matplotlib.font_manager.fontManager.addfont(sys.argv.pop(1))
import raceme.__main__
"""


def test_chinese_is_drawn_with_a_font_of_the_system(tmp_path):
    font = TTFont(font_manager.findfont("DejaVu Sans"))  # posing as one with Chinese letters
    for name in font["name"].names:
        name.string = "Microsoft YaHei" if name.nameID in (1, 16) else name.string
    for table in (table for table in font["cmap"].tables if table.format == 12):
        table.cmap.update(dict.fromkeys([*range(0x3000, 0xA000), *range(0xFF00, 0xFF60)], "x"))
    font.save(tmp_path / "font.ttf")
    (tmp_path / "counts.csv").write_text("plot_id,count\n甲,12\n乙,19\n丙,33", "utf-8")
    (tmp_path / "hand.csv").write_text("plot_id,hand_count\n甲,10\n乙,20\n丙,30", "utf-8")

    words = [
        "font.ttf",
        "validate",
        "counts.csv",
        "--hand-counts",
        "hand.csv",
        "--chart",
        "fit.png",
    ]
    command = [sys.executable, "-W", "error:Glyph", "-c", _WITH_FONT, *words]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"RACEME_LANGUAGE": "zh"}, check=True)
    assert (tmp_path / "fit.png").stat().st_size
