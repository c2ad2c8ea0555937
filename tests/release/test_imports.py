"""Who may import what, and whether the code that QGIS loads fits Python 3.9 and Qt 6."""

import ast
import re
import sys
from collections import Counter
from importlib.util import resolve_name
from pathlib import Path

import pytest

from raceme.catalog import COMMANDS

ROOT = Path(__file__).parents[2]
ENGINE = sorted((ROOT / "raceme").rglob("*.py"))
# From the bottom up. A folder imports only from itself and from those before it.
ENGINE_LAYERS = [
    *("catalog", "files", "imagery", "detection", "plots", "counting", "checking", "season"),
    *("genotypes", "export", "report", "training", "video", "demo", "cli"),
]
QGIS_LAYERS = ["qgis_common", "processing_provider", "plugin"]
PLUGIN = [
    ROOT / "__init__.py",
    *sorted(path for folder in QGIS_LAYERS for path in (ROOT / folder).rglob("*.py")),
]


def imports(path):
    """Return the outside packages that a file imports, and the project's own files."""
    package = ".".join(["root", *path.parent.relative_to(ROOT).parts])
    outside, own = set(), set()
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            outside |= {alias.name.split(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            outside.add(node.module.split(".")[0])
        elif isinstance(node, ast.ImportFrom):
            parts = resolve_name("." * node.level + (node.module or ""), package).split(".")[1:]
            modules = [parts[: end + 1] for end in range(len(parts))]
            for module in [*modules, *([*parts, alias.name] for alias in node.names)]:
                place = ROOT.joinpath(*module)
                own |= {p for p in (place.with_suffix(".py"), place / "__init__.py") if p.is_file()}
    return outside, own


@pytest.fixture(scope="module")
def loaded_by_qgis():
    found, waiting = set(), {*PLUGIN, *(ROOT / "raceme" / "catalog").glob("*.py")}
    while waiting:
        found.add(path := waiting.pop())
        waiting |= imports(path)[1] - found
    return found


def importers(paths, *packages):
    return {path.relative_to(ROOT).as_posix() for path in paths if imports(path)[0] & {*packages}}


def test_qgis_loads_only_itself_and_the_standard_library(loaded_by_qgis):
    assert ROOT / "raceme" / "files" / "source.py" in loaded_by_qgis
    for path in loaded_by_qgis:
        assert imports(path)[0] <= {"qgis", "osgeo", *sys.stdlib_module_names} - {"tomllib"}, path


def test_the_engine_knows_nothing_of_qgis():
    assert not importers(ENGINE, "qgis", "PyQt5", "PyQt6", "processing", "osgeo")
    assert not {own for path in ENGINE for own in imports(path)[1]} & {*PLUGIN}


def test_imports_run_from_later_stages_to_earlier_ones():
    layers = [*(ROOT / "raceme" / name for name in ENGINE_LAYERS), *map(ROOT.joinpath, QGIS_LAYERS)]
    assert {path.parent for path in ROOT.glob("raceme/*/__init__.py")} <= {*layers}

    def height(path):
        if path.name in ("api.py", "__main__.py"):
            return ENGINE_LAYERS.index("cli")
        return next((i for i, layer in enumerate(layers) if layer in path.parents), -1)

    files = [*ENGINE, *PLUGIN[1:]]
    assert [(a, b) for a in files for b in imports(a)[1] if height(b) > height(a)] == []


def test_no_folder_holds_over_a_fifth_of_the_engine():
    lines = Counter()
    for path in ENGINE:
        lines[path.relative_to(ROOT).parts[1]] += path.read_text("utf-8").count("\n")
    assert max(lines.values()) <= lines.total() / 5, lines


def test_each_algorithm_has_a_module_of_its_name():
    assert all(each.module.endswith(f".{name}") for name, each in COMMANDS.items())


def test_only_training_imports_torch_and_nothing_imports_ultralytics():
    users = importers(ENGINE, "torch", "torch_pruning")
    assert users
    assert all(path.startswith("raceme/training/") for path in users)
    assert not importers(ENGINE, "ultralytics")


def test_imports_are_relative_so_the_folder_may_have_any_name():
    assert not importers(
        [*ENGINE, *PLUGIN], "raceme", "plugin", "processing_provider", "qgis_common"
    )


def test_qgis_loads_nothing_newer_than_python_3_9(loaded_by_qgis):
    for path in loaded_by_qgis:
        text = path.read_text("utf-8")
        tree = ast.parse(text, path, feature_version=(3, 9))
        assert not re.search(r"strict=|slots=|kw_only|pairwise|StrEnum|TypeAlias", text), path
        if "from __future__ import annotations" not in text:
            assert not re.search(r"\| None\b", ast.unparse(tree)), path
