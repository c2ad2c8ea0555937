"""Install from conda-forge, with no conda: `python conda.py FOLDER PLATFORM PACKAGE...`."""

import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path

import rattler

# The oldest system of each kind that set-up serves.
SYSTEMS = {
    "linux-64": {"__unix": "0", "__linux": "4.18", "__glibc": "2.28"},
    "win-64": {"__win": "10"},
    "osx-arm64": {"__unix": "0", "__osx": "14.0"},
    "osx-64": {"__unix": "0", "__osx": "13.0"},
}


def solve(
    platform: str, wanted: Sequence[str], constraints: Sequence[str] = ()
) -> list[rattler.RepoDataRecord]:
    system = [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
        )
        for name, version in SYSTEMS[platform].items()
    ]
    solving = rattler.solve(
        ["conda-forge"],
        wanted,
        platforms=[platform, "noarch"],
        virtual_packages=system,
        constraints=constraints,
    )
    return asyncio.run(solving)


def install(folder: Path, platform: str, packages: list[rattler.RepoDataRecord]) -> None:
    installing = rattler.install(
        packages,
        folder.resolve(),  # it is written into the programs
        platform=rattler.Subdir(platform),
        show_progress=sys.stderr.isatty(),
    )
    asyncio.run(installing)


if __name__ == "__main__":
    folder, platform, *wanted = sys.argv[1:]
    install(Path(folder), platform, solve(platform, wanted))
