"""The lock agrees with pyproject.toml. `make check-lock` also asks the registries."""

import json
import platform
import re
import sys

import pytest
import tomlkit
from packaging.requirements import Requirement

from tools.make_engine import ROOT, Terminal, plugin_module

PLATFORMS = ["linux-64", "osx-64", "osx-arm64", "win-64"]
RacemeError = plugin_module("raceme.errors").RacemeError


@pytest.mark.parametrize("name", PLATFORMS)
def test_every_requirement_is_pinned_within_its_range_by_hash(name):
    lock = json.loads((ROOT / "lock" / f"{name}.json").read_text("utf-8"))
    project = tomlkit.parse((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    asked = {"engine": project["dependencies"], **project["optional-dependencies"]}
    assert {*asked} - {*lock["wheels"]} == ({"bench", "train"} if name == "osx-64" else {"bench"})
    for group, wheels in lock["wheels"].items():
        conda = [*lock["conda"]["engine"], *lock["conda"].get(group, [])]
        found = [
            *(re.fullmatch(r"[\w-]+/(.+)-(.+)-.+#[0-9a-f]{64}", pin) for pin in conda),
            *(
                re.fullmatch(r"(\S+)==(\S+)(?: --hash=sha256:[0-9a-f]{64})+", pin)
                for pin in [*lock["uv"], *lock["wheels"]["engine"], *wheels]
            ),
        ]
        versions = dict(pin.groups() for pin in found)
        assert not [package for package in versions if re.match("nvidia|cuda|triton", package)]
        assert "opencv-python" not in versions
        versions["opencv-python"] = versions["opencv-python-headless"]
        versions.setdefault("torch", versions.get("pytorch"))
        for needed in map(Requirement, [f"python{project['requires-python']}", *asked[group]]):
            assert versions[needed.name] in needed.specifier, "run make lock"


@pytest.mark.parametrize(
    ("system", "machine", "extras"), [("linux", "riscv64", []), ("darwin", "x86_64", ["train"])]
)
def test_a_system_without_packages_is_told_before_any_download(
    system, machine, extras, tmp_path, monkeypatch
):
    environment = plugin_module("qgis_common.engine.environment").Environment(tmp_path / "engine")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(platform, "machine", lambda: machine)
        assert not environment.is_ready
        with pytest.raises(RacemeError, match=r"no packages.*Engine Python"):
            environment.install(extras, {}, Terminal(), pytest.fail)
    assert not list(tmp_path.iterdir())
