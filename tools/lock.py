"""Resolve pyproject.toml's ranges into lock/: `python -m tools.lock [--upgrade | --check]`.

Versions that are locked already stay, unless `--upgrade` is given. `--check` writes nothing, and
fails unless each lock resolves to itself: to packages and wheels that exist, with those hashes.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import tomlkit
from rattler import RepoDataRecord

from . import conda, micromamba

ROOT = Path(__file__).resolve().parent.parent
PYTHON = "3.12.13"
_TARGETS = {
    "linux-64": "x86_64-manylinux_2_28",
    "win-64": "x86_64-pc-windows-msvc",
    "osx-arm64": "aarch64-apple-darwin",
    "osx-64": "x86_64-apple-darwin",
}
_BASE = [f"python=={PYTHON}", "pip", "pysocks"]  # pip needs PySocks for a SOCKS proxy
_FROM_CONDA = {"pip", "pysocks", "win_inet_pton", "pytorch"}  # other Python packages are wheels


def resolve(platform: str, old: dict[str, Any]) -> dict[str, Any]:
    project = tomlkit.parse((ROOT / "pyproject.toml").read_text("utf-8")).unwrap()["project"]
    extras = project["optional-dependencies"]
    wanted = {name: extras[name] for name in ("train", "cluster", "test")}
    # Both builds of OpenCV own the same files, and the one that SAHI asks for needs libGL.
    engine = [
        item.replace("opencv-python", "opencv-python-headless") for item in project["dependencies"]
    ]
    from_conda, excluded = {"engine": _BASE}, ["opencv-python"]
    if platform == "osx-64":  # PyTorch's last wheel for it is older than numpy 2
        del wanted["train"]
    if platform == "linux-64":  # PyTorch's wheel for it brings several GB of GPU libraries
        (torch,) = (item for item in wanted["train"] if _name(item) == "torch")
        from_conda["train"] = [f"py{torch}[build=cpu_mkl*]"]
        excluded.append("torch")

    kept = [
        "{} =={} {}".format(*re.split(r"/|\.conda#|\.tar\.bz2#", pin)[1].rsplit("-", 2))
        for pins in old.get("conda", {}).values()
        for pin in pins
    ]
    records = conda.solve(platform, [spec for specs in from_conda.values() for spec in specs], kept)
    solved = {record.name.normalized: record for record in records}
    packages = {group: _needed(specs, solved) for group, specs in from_conda.items()}
    if "pytorch" in solved:
        needs = (spec for spec in solved["pytorch"].depends if _is_wheel(spec, solved))
        wanted["train"] = [*wanted["train"], *needs]

    pins = [*old.get("uv", []), *(pin for pins in old.get("wheels", {}).values() for pin in pins)]
    everything = ["uv", *engine, *(item for items in wanted.values() for item in items)]
    together = _wheels(platform, everything, excluded, pins)
    wheels = {
        group: _wheels(platform, [*engine, *items], excluded, together)
        for group, items in {"engine": [], **wanted}.items()
    }
    release, program = micromamba.fetch(platform)
    return {
        "micromamba": {"release": release, "hash": f"sha256:{hashlib.sha256(program).hexdigest()}"},
        "uv": _wheels(platform, ["uv"], [], together),
        "conda": _beyond_engine(packages),
        "wheels": _beyond_engine(wheels),
    }


def _name(requirement: str) -> str:
    return re.split(r"[^\w.-]", requirement)[0]


def _is_wheel(spec: str, solved: dict[str, RepoDataRecord]) -> bool:
    record = solved.get(name := _name(spec))
    return bool(record and name not in _FROM_CONDA and "python" in map(_name, record.depends))


def _needed(specs: list[str], solved: dict[str, RepoDataRecord]) -> list[str]:
    """Return the files of some conda packages, and of what they need besides wheels."""
    found, waiting = {}, list(specs)
    while waiting:
        name = _name(waiting.pop())
        if name in solved and name not in found and not _is_wheel(name, solved):
            record = solved[name]
            found[name] = f"{record.subdir}/{record.file_name}#{(record.sha256 or b'').hex()}"
            waiting += record.depends
    return sorted(found.values())


def _wheels(platform: str, wanted: list[str], excluded: list[str], pins: list[str]) -> list[str]:
    lists = {"wanted": wanted, "excluded": excluded, "kept": [pin.split()[0] for pin in pins]}
    with tempfile.TemporaryDirectory() as folder:
        for name, lines in lists.items():
            Path(folder, f"{name}.txt").write_text("\n".join(lines), "utf-8")
        command = "-m uv --quiet pip compile wanted.txt --excludes excluded.txt -c kept.txt"
        command += f" --only-binary :all: --format pylock.toml --python-version {PYTHON}"
        text = subprocess.check_output(
            [sys.executable, *command.split(), "--python-platform", _TARGETS[platform]],
            cwd=folder,
            env={
                **os.environ,
                "MACOSX_DEPLOYMENT_TARGET": conda.SYSTEMS[platform].get("__osx", ""),
            },
        )
    return [
        f"{package['name']}=={package['version']}"
        + "".join(sorted(f" --hash=sha256:{w['hashes']['sha256']}" for w in package["wheels"]))
        for package in tomlkit.parse(text).unwrap()["packages"]
    ]


def _beyond_engine(groups: dict[str, list[str]]) -> dict[str, Iterable[str]]:
    return {
        group: [pin for pin in pins if group == "engine" or pin not in groups["engine"]]
        for group, pins in groups.items()
    }


def main(option: str = "") -> None:
    for platform in _TARGETS:
        path = ROOT / "lock" / f"{platform}.json"
        old = {} if option == "--upgrade" else json.loads(path.read_text("utf-8"))
        new = resolve(platform, old)
        if option != "--check":
            path.write_text(json.dumps(new, indent=1) + "\n", "utf-8")
        elif new != old:
            sys.exit(f"{path.name} does not resolve to itself: run make lock")
        print(platform, {group: len(pins) for group, pins in new["wheels"].items()}, "wheels")


if __name__ == "__main__":
    main(*sys.argv[1:])
