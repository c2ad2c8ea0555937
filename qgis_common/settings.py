"""What the user has chosen in QGIS's options."""

from __future__ import annotations

import os

from qgis.core import QgsSettings

PYTHON_VARIABLE = "RACEME_PYTHON"
ENGINE_PYTHON = "raceme/engine_python"


def text(key: str) -> str:
    return QgsSettings().value(key, "", type=str).strip()


def chosen_python() -> str:
    """Return the interpreter to use instead of the environment that set-up builds, if any."""
    return os.environ.get(PYTHON_VARIABLE) or text(ENGINE_PYTHON)
