"""Finding a Python to build on, and the variables that a child may inherit. No QGIS needed."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

# QGIS's launchers point these at its own libraries, which break any other interpreter's.
_FOREIGN_VARIABLES = (
    "PYTHON",
    "__PYVENV",
    "QT_",
    "QGIS_",
    "PROJ_LIB",
    "PROJ_DATA",
    "GDAL_DATA",
    "GDAL_DRIVER_PATH",
    "GEOTIFF_CSV",
)
# A program started from the Dock has none of these on its PATH.
_MACOS_PYTHONS = (
    "/Library/Frameworks/Python.framework/Versions/Current/bin/python3",
    "/opt/homebrew/bin/python3",
    "/usr/local/bin/python3",
)


@dataclass(frozen=True)
class Host:
    """Where QGIS runs. On Windows and macOS, `executable` is QGIS itself and not a Python."""

    platform: str = sys.platform
    prefix: Path = Path(sys.base_prefix)
    executable: Path = Path(sys.executable or "")
    version: str = f"{sys.version_info.major}.{sys.version_info.minor}"
    search_path: str = field(default_factory=lambda: os.environ.get("PATH", ""))

    def pythons(self) -> list[Path]:
        """Return the interpreters that exist here, the likeliest to work first."""
        if self.platform == "win32":
            found = [self.prefix / "python.exe", self._on_path("py.exe")]
        else:
            found = [self.prefix / "bin" / f"python{self.version}", self._on_path("python3")]
        if self.platform == "darwin":
            # The bundle's own Python is signed, and may refuse the packages' libraries.
            found = [*map(Path, _MACOS_PYTHONS), self.executable.parent / "bin" / "python3", *found]
        return list(dict.fromkeys(path for path in found if path and path.is_file()))

    def python_in(self, environment: Path) -> Path:
        return environment / ("Scripts/python.exe" if self.platform == "win32" else "bin/python")

    def _on_path(self, name: str) -> Path | None:
        found = shutil.which(name, path=self.search_path)
        return Path(found) if found else None


def child_variables(inherited: Mapping[str, str]) -> dict[str, str]:
    kept = {k: v for k, v in inherited.items() if not k.upper().startswith(_FOREIGN_VARIABLES)}
    return {**kept, "PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1"}
