"""Run the plugin's set-up without QGIS: `python make_engine.py FOLDER [EXTRA...]`."""

import importlib.util
import sys
from pathlib import Path
from types import ModuleType
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parent.parent


def plugin_module(name: str) -> ModuleType:
    """Import from the checkout under the plugin's name, whatever its folder is called."""
    spec = importlib.util.spec_from_file_location("raceme_qgis", ROOT / "__init__.py")
    assert spec
    sys.modules.setdefault(spec.name, importlib.util.module_from_spec(spec))
    return importlib.import_module(f"{spec.name}.{name}")


class Terminal:
    def pushInfo(self, text: str) -> None:
        print(text, flush=True)

    def pushConsoleInfo(self, text: str) -> None:
        """Stay quiet: a failure quotes the last lines."""

    def setProgress(self, percent: float) -> None:
        """The steps' names are progress enough."""

    def isCanceled(self) -> bool:
        return False


def download(url: str) -> bytes:
    with urlopen(url, timeout=60) as response:
        return response.read()


if __name__ == "__main__":
    folder, *extras = sys.argv[1:]
    environment = plugin_module("qgis_common.engine.environment").Environment(
        Path(folder).resolve()
    )
    environment.install(extras, {}, Terminal(), download)
