"""The Python and packages that set-up installs, each pinned by its hash. No QGIS needed."""

from __future__ import annotations

import json
import platform
import sys
from collections.abc import Iterable

from ...raceme.errors import RacemeError
from ...raceme.i18n import tr
from .. import ROOT

FOLDER = ROOT / "lock"
_RELEASES = "https://github.com/mamba-org/micromamba-releases/releases/download"
_PLATFORMS = {
    ("linux", "x86_64"): "linux-64",
    ("win32", "AMD64"): "win-64",
    ("win32", "ARM64"): "win-64",  # emulated, as QGIS is there
    ("darwin", "arm64"): "osx-arm64",
    ("darwin", "x86_64"): "osx-64",
}


class Lock:
    """This system's pins, in groups: `engine`, and extras of pyproject.toml."""

    def __init__(self) -> None:
        system = (sys.platform, platform.machine())
        if system not in _PLATFORMS:
            raise _unserved("engine", " ".join(system))
        self.platform = _PLATFORMS[system]
        pins = json.loads((FOLDER / f"{self.platform}.json").read_text("utf-8"))
        release = pins["micromamba"]["release"]
        self.micromamba_url = f"{_RELEASES}/{release}/micromamba-{self.platform}"
        self.micromamba_hash: str = pins["micromamba"]["hash"]
        self.uv: list[str] = pins["uv"]
        self._conda: dict[str, list[str]] = pins["conda"]
        self._wheels: dict[str, list[str]] = pins["wheels"]
        self.groups = list(self._wheels)

    def conda(self, groups: Iterable[str]) -> list[str]:
        """Return paths in the channel conda-forge, each with `#` and its hash."""
        return sorted({pin for group in groups for pin in self._conda.get(group, [])})

    def wheels(self, groups: Iterable[str]) -> list[str]:
        """Return the lines of a requirements file."""
        try:
            return sorted({pin for group in groups for pin in self._wheels[group]})
        except KeyError as error:
            raise _unserved(error.args[0], self.platform) from None

    def pins(self, groups: list[str]) -> set[str]:
        return {*self.uv, *self.conda(groups), *self.wheels(groups)}


def _unserved(group: str, system: str) -> RacemeError:
    message = tr(
        'Set-up has no packages for "{group}" on this kind of computer ({system}). Install them '
        'into a Python of your own, and choose it as "Engine Python" in '
        "Settings > Options > Raceme."
    )
    return RacemeError(message, group=group, system=system)
