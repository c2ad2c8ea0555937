"""`pip install`, outside the checkout, gives the checkout's counts."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


def run(*command, **settings):
    return subprocess.run(
        [*map(str, command)], check=True, stdout=subprocess.PIPE, text=True, **settings
    ).stdout


@pytest.fixture(scope="module")
def trial(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trial")
    cli("demo", "--folder", folder)
    cli("count", folder / "ortho.tif", folder / "plots.gpkg", "--counts", folder / "expected.csv")
    return folder


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the working tree, under another name."""
    if not shutil.which("git"):
        pytest.skip("needs git")
    folder = tmp_path_factory.mktemp("source") / "raceme-main"
    shutil.copytree(
        ROOT, folder, ignore=shutil.ignore_patterns(".dev", ".git", ".*_cache", "*.tif")
    )
    author = ["-c", "user.name=test", "-c", "user.email=test", "-c", "commit.gpgsign=false"]
    for step in (["init", "--quiet"], ["add", "."], [*author, "commit", "--message", "Test"]):
        run("git", *step, cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command(source, clone, trial, tmp_path, monkeypatch):
    package = f"git+{clone.as_uri()}"
    if source == "wheel":
        run(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, clone)
        (package,) = tmp_path.glob("*.whl")
    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", site := tmp_path / "site", package)

    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.chdir(tmp_path)
    model = run(sys.executable, "-c", "import raceme.bundled as b; print(b.CLUSTER_MODEL)")
    assert Path(model.strip()).is_relative_to(site)
    run(
        site / "bin" / "raceme",
        "count",
        trial / "ortho.tif",
        trial / "plots.gpkg",
        "--counts",
        "c.csv",
    )
    assert Path("c.csv").read_text() == (trial / "expected.csv").read_text()
