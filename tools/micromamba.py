"""Save set-up's installer, without GitHub: `python -m tools.micromamba PLATFORM FILE`.

Its makers publish the program in conda-forge's package, unchanged, as the release that set-up
downloads.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from rattler import Client
from rattler.package_streaming import download_and_extract

from . import conda

VERSION = "2.5.0"


def fetch(platform: str) -> tuple[str, bytes]:
    """Return the release's name and the program."""
    records = conda.solve(platform, [f"micromamba=={VERSION}"])
    (record,) = (record for record in records if record.name.normalized == "micromamba")
    with tempfile.TemporaryDirectory() as folder:
        # Installing it would write the folder's name into the program.
        asyncio.run(download_and_extract(Client(), record.url, Path(folder), record.sha256))
        (program,) = Path(folder).glob("**/bin/micromamba*")
        return f"{VERSION}-{record.build_number}", program.read_bytes()


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(fetch(sys.argv[1])[1])
