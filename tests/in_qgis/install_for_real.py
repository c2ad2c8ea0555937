"""`make test-install`: it downloads the engine's packages, so it is not part of `make test`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from qgis.core import QgsVectorLayer


def test_the_zip_sets_itself_up_and_counts(install, qgis_process, count, plots, sample, tmp_path):
    fresh = {"QGIS_CUSTOM_CONFIG_PATH": install(), "RACEME_PYTHON": ""}
    values = [f"INPUT={sample}/ortho.tif", f"PLOTS={plots.source()}", f"OUTPUT={tmp_path}/c.gpkg"]
    assert "raceme:setup" in qgis_process("run", "raceme:count", "--", *values, fails=True, **fresh)
    if not os.environ.get("GITHUB_ACTIONS"):  # elsewhere, GitHub may be out of reach
        (folder := fresh["QGIS_CUSTOM_CONFIG_PATH"] / "profiles/default/raceme").mkdir()
        shutil.copy(Path(os.environ["RACEME_PYTHON"]).parents[2] / "micromamba", folder)
    qgis_process("run", "raceme:setup", **fresh)
    qgis_process("run", "raceme:count", "--", *values, **fresh)

    layers = (QgsVectorLayer(f"{tmp_path}/c.gpkg"), count(plots)["OUTPUT"])
    installed, developed = ([plot["count"] for plot in layer.getFeatures()] for layer in layers)
    assert installed == developed
    assert subprocess.run([sys.executable, "-c", "import onnxruntime"]).returncode
