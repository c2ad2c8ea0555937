"""Fixtures for both suites. QGIS's Python loads this too, so the engine is imported on demand."""

import os
from importlib.util import find_spec
from pathlib import Path

import pytest

# Torch's threads slow each other down badly on a busy machine.
os.environ.setdefault("OMP_NUM_THREADS", "1")

pytest_plugins = ["flights"] if find_spec("onnxruntime") else []


@pytest.fixture(scope="session")
def reference():
    """The folder of real data and scoring tools, which is not part of the project."""
    folder = os.environ.get("RACEME_REFERENCE_DATA", "")
    if not folder or not Path(folder, "data").is_dir():
        pytest.skip("needs the reference data: set RACEME_REFERENCE_DATA")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def cli():
    """Run `raceme ...` in this process. With `fails=True`, expect a message and no traceback."""
    from click.testing import CliRunner

    from raceme.cli.main import raceme

    def run(*arguments, fails=False):
        result = CliRunner().invoke(raceme, list(map(str, arguments)), catch_exceptions=False)
        assert (result.exit_code != 0) == fails, result.output
        return result

    return run
